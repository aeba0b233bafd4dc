"""Whole games between compiled policies, added up as they are played.

Games come in sets of one a bot. A set draws an order for the bots and rotates it through the
seats, and seat 0 always starts. All its games have the same deals and dice, unless told otherwise.
"""

from numba import boolean, int64

from .jit import entry, inlined
from .layout import TABLES, Table, Tables, Words
from .luck import below, branch
from .payout import total, win_share, winners
from .play import new_game, play

_DICE, _WHIMS, _ORDER = range(3)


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
def _begin(table: Table, policies: Words, key: int, game: int, mirrored: bool) -> int:
    """Seat the bots for a game, and give their numbers, packed by seat."""
    seats: int = table.seats
    number, shift = game // seats, 4 * (game % seats)
    order = _order(key, number, seats)
    order = (order >> shift | order << 4 * seats - shift) & (1 << 4 * seats) - 1
    for seat in range(seats):
        table.policy[seat] = policies[order >> 4 * seat & 15]
    dice = branch(branch(key, _DICE), number if mirrored else game)
    new_game(table, 0, dice, branch(branch(key, _WHIMS), game))
    return order


@entry(TABLES, int64[::1], int64, int64, boolean)
def begin_game(tables: Tables, policies: Words, key: int, game: int, mirrored: bool) -> int:
    """Set up one game just as `play_games` would, and give the bots by seat, packed."""
    return _begin(tables[0], policies, key, game, mirrored)


@entry(TABLES, int64[::1], int64, int64, boolean, int64[:, :, ::1], int64[::1])
def play_games(
    tables: Tables, policies: Words, key: int, start: int, mirrored: bool, ends: Words, ties: Words
) -> None:
    """Play a game for each row of `ends`, numbered from `start`.

    `ends[:, game, bot]` gets the bot's seat, its share of the win and its money. `ties` gets the
    money lost to ties and the money dealt.
    """
    table = tables[0]
    for game in range(ends.shape[1]):
        order = _begin(table, policies, key, start + game, mirrored)
        play(table)
        leaders = winners(table)
        for seat in range(table.seats):
            bot = order >> 4 * seat & 15
            ends[0, game, bot] = seat
            ends[1, game, bot] = win_share(leaders, seat)
            ends[2, game, bot] = total(table, seat)
        ties[0] += table.lost_to_ties
        for note in range(len(table.dealt)):
            ties[1] += note * table.dealt[note]
