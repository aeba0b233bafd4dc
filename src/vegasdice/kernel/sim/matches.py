"""Whole games between compiled policies, added up as they are played.

Games come in sets of one a bot. A set draws an order for the bots and rotates it through the
seats, and seat 0 always starts. All its games have the same deals and dice, unless told otherwise.
"""

from ..compile.entries import entry
from ..compile.marks import inlined
from ..supported import WHOLE_WIN
from .bits import count_bits, lowest_bit, scratch
from .greedy_lanes import LANES, all_greedy, play_side_by_side
from .lanes import fits_lanes, play_in_lanes
from .layout import Table, Tables, Words
from .luck import below, branch
from .payout import total, win_share, winners
from .play import new_game, play
from .policies import GREEDY

WHOLE_MARGIN = 1 << 20
_DICE, _BOTS, _ORDER = range(3)
ROUNDS, USES, MONEY, USERS, USERS_WON, OTHERS, OTHERS_WON = range(7)
"""The columns of a tile's row. Users and others are seats in the games that had the tile."""


@inlined
def _order(key: int, number: int, seats: int) -> int:
    """A set's shuffle of the bots, packed."""
    order, luck = 0, branch(branch(key, _ORDER), number)
    for bot in range(1, seats):
        shift = 4 * below(branch(luck, bot), bot + 1)
        moved = order >> shift & 15
        order = (order | moved << 4 * bot) & ~(15 << shift) | bot << shift
    return order


@inlined
def _begin(table: Table, policies: Words, key: int, order: int, game: int, dice: int) -> None:
    for seat in range(table.seats):
        table.policy[seat] = policies[order >> 4 * seat & 15]
    new_game(table, 0, branch(branch(key, _DICE), dice), branch(branch(key, _BOTS), game))


@inlined
def _rotated(order: int, seats: int, steps: int) -> int:
    return (order >> 4 * steps | order << 4 * (seats - steps)) & (1 << 4 * seats) - 1


@entry
def begin_game(tables: Tables, policies: Words, key: int, game: int, mirrored: bool) -> int:
    """Set up one game just as `play_games` would, and give the bots by seat, packed."""
    table = tables[0]
    number, steps = divmod(game, table.seats)
    order = _rotated(_order(key, number, table.seats), table.seats, steps)
    _begin(table, policies, key, order, game, number if mirrored else game)
    return order


@inlined
def _count_tiles(table: Table, leaders: int, tiles: Words) -> None:
    played, share = 0, win_share(leaders, lowest_bit(leaders))
    for tile in range(1, len(table.tile_rounds)):
        played |= (table.tile_rounds[tile] != 0) << tile
    while played:
        tile, played, users = lowest_bit(played), played & played - 1, 0
        for seat in range(table.seats):
            users |= (table.used[seat] >> tile & 1) << seat
        won, row = count_bits(users & leaders) * share, tiles[tile - 1]
        row[ROUNDS] += table.tile_rounds[tile]
        row[USES] += table.tile_uses[tile]
        row[MONEY] += table.tile_money[tile]
        row[USERS] += count_bits(users)
        row[USERS_WON] += won
        row[OTHERS] += table.seats - count_bits(users)
        row[OTHERS_WON] += WHOLE_WIN - won


@inlined
def margin_of(first: int, second: int) -> int:
    """The winner's lead as a share of the winner's money, in parts of `WHOLE_MARGIN`."""
    return (first - second) * WHOLE_MARGIN // max(first, 1)


@inlined
def _count_game(table: Table, leaders: int, ties: Words, closeness: Words) -> None:
    dealt = first = second = 0
    for note in range(len(table.dealt)):
        dealt += note * table.dealt[note]
    ties[0] += table.lost_to_ties
    ties[1] += dealt
    for seat in range(table.seats):
        money = total(table, seat)
        first, second = max(first, money), max(second, min(first, money))
    closeness[0] += margin_of(first, second)
    closeness[1] += not leaders & table.led


@entry
def play_games(
    tables: Tables,
    policies: Words,
    key: int,
    start: int,
    games: int,
    mirrored: bool,
    won: Words,
    spreads: Words,
    money: Words,
    ties: Words,
    tiles: Words,
    closeness: Words,
) -> None:
    """Play games from the start of a set, and enter them on the arrays of `arena.tally.Sheet`.

    Given several tables, it plays games of `greedy` alone side by side.
    """
    seats, orders, columns = tables[0].seats, scratch(LANES), scratch(LANES)
    together = min(LANES, len(tables)) if all_greedy(tables[0]) else 1
    for seat in range(seats):
        together = together if policies[seat] == GREEDY else 1
    count = 0
    for column in range(won.shape[1]):
        number = start // seats + column
        shuffled = _order(key, number, seats)
        for steps in range(min(seats, games - column * seats)):
            order, game = _rotated(shuffled, seats, steps), number * seats + steps
            _begin(tables[count], policies, key, order, game, number if mirrored else game)
            orders[count], columns[count], count = order, column, count + 1
            if count < together and game + 1 < start + games:
                continue
            if together > 1:
                play_side_by_side(tables, count)
            elif fits_lanes(tables[0]):
                play_in_lanes(tables[0])
            else:
                play(tables[0])
            for lane in range(count):
                table, leaders = tables[lane], winners(tables[lane])
                for seat in range(seats):
                    bot, share = orders[lane] >> 4 * seat & 15, win_share(leaders, seat)
                    won[bot, columns[lane]] += share
                    won[seats + seat, columns[lane]] += share
                    money[bot] += total(table, seat)
                    spreads[bot, min(total(table, seat), spreads.shape[1] - 1)] += 1
                _count_game(table, leaders, ties, closeness)
                if table.tile_casinos:
                    _count_tiles(table, leaders, tiles)
            count = 0
