"""A game from first deal to last payout, as `rules/rounds.py` plays it."""

from ..compile.marks import called, inlined
from .bits import nibble
from .dice import add_dice, next_seat, place, roll_hand
from .layout import CASINOS, COLOURS, NEUTRAL, NO_MOVE, WHITE, Table
from .luck import branch, fair_for, roll, roll_few
from .payout import pay_out, winners
from .pile import deal
from .policies import choose, shown
from .tiles.names import SKIP
from .tiles.turns import choose_answer, draw_tiles, make_move

_TILES, _DEAL, _STREAMS = 14, 15, 16
"""A round's streams are numbered by colour, and the tiles and the deal have the last two."""


@inlined
def stream(key: int, round_now: int, number: int) -> int:
    return branch(key, round_now * _STREAMS + number)


@inlined
def _stream(table: Table, number: int) -> int:
    return stream(table.key, table.round_now, number)


@inlined
def is_plain(table: Table) -> bool:
    """Small dice alone, and no chips or tiles."""
    return not (table.big_die or table.white_dice or table.new_chips or table.tile_casinos)


@inlined
def set_luck(table: Table, key: int, bot_seed: int) -> None:
    """Decide all the chance that is still to come, and the policies' random choices."""
    table.key, table.bot_seed = key, bot_seed
    for seat in range(table.seats):
        table.luck[seat] = _stream(table, seat)
    table.tile_luck = _stream(table, _TILES)


@called
def new_game(table: Table, first: int, key: int, bot_seed: int) -> None:
    table.key, table.bot_seed, table.next_first = key, bot_seed, first
    table.round_now = table.holding = table.lost_to_ties = 0
    table.under_from = table.under_to = 0
    table.paid_out, table.choice, table.unseen_count = 1, NO_MOVE, table.box_size
    for note in range(len(table.box)):
        table.unseen[note] = table.box[note]
    for note in range(len(table.dealt)):
        table.dealt[note] = 0
    for seat in range(len(table.money)):
        table.money[seat] = table.notes_won[seat] = table.chips[seat] = 0
    if table.tile_casinos:
        table.asked = table.rolled_small = table.rolled_big = table.rolled_white = 0
        for seat in range(len(table.used)):
            table.used[seat] = 0
        for tile in range(len(table.tile_uses)):
            table.tile_rounds[tile] = table.tile_uses[tile] = table.tile_money[tile] = 0


@inlined
def scatter(table: Table, colour: int, small: int, big: int) -> tuple[int, int]:
    bigs, _, word = roll_few(fair_for(_stream(table, colour), small + big), big)
    smalls = roll(word, small)[0]
    for casino in range(CASINOS):
        add_dice(table, casino, colour, nibble(smalls + 2 * bigs, casino))
    return smalls, bigs


@called
def lay_casinos(table: Table) -> None:
    table.round_now += 1
    if table.round_now == table.rounds:
        table.led = winners(table)
    table.first, table.paid_out = table.next_first, 0
    table.deal_luck = _stream(table, _DEAL)
    deal(table)
    for casino in range(CASINOS):
        table.dice[casino], table.heights[casino] = 0, COLOURS
    if table.neutral:
        smalls, bigs = scatter(table, NEUTRAL, 8 - table.big_die, table.big_die)
        table.scattered[1], table.scattered[2] = smalls, bigs


@called
def open_round(table: Table) -> None:
    lay_casinos(table)
    seats = table.seats
    table.holding = (1 << seats) - 1
    for seat in range(seats):
        table.luck[seat] = _stream(table, seat)
        table.small[seat], table.big[seat] = table.own_dice[seat] - table.big_die, table.big_die
        table.chips[seat] += table.new_chips
    if table.white_dice:
        each, spare = table.white_dice // seats, table.white_dice % seats
        for later in range(seats):
            extra = table.share_white and later < spare
            table.white[(table.first + later) % seats] = each + extra
        table.scattered[0] = scatter(table, WHITE, 0 if table.share_white else spare, 0)[0]
    if table.tile_casinos:
        table.tile_luck, table.seat = _stream(table, _TILES), (table.first or seats) - 1
        draw_tiles(table)


@inlined
def _take_turns(table: Table, seat: int, plain: bool) -> bool:
    """Until a pause, or the round's end. It is compiled twice, as `plain` leaves out much."""
    while True:
        move = choose(table, roll_hand(table, seat, plain), plain)
        if table.pauses >> seat & 1:
            table.choice = move
            return True
        # A move cannot change who is next, and asking first lets the processor overlap two turns.
        seat = next_seat(table)
        place(table, move, plain)
        if not table.holding:
            return False


@inlined
def choose_next(table: Table) -> int:
    """The answer to the open question; or else the next seat rolls, and this is its move."""
    if table.asked:
        return choose_answer(table)
    lying = table.rolled_small | table.rolled_big | table.rolled_white
    faces = shown(table) if lying else roll_hand(table, next_seat(table), False)
    faces, table.chooser = faces & ~table.barred, table.seat
    return choose(table, faces, False) if faces else SKIP


@called
def _play_with_tiles(table: Table) -> bool:
    move, table.choice = table.choice, NO_MOVE
    while True:
        if move != NO_MOVE:
            make_move(table, move)
        if not table.holding and not table.asked:
            if table.round_now >= table.rounds:
                return False
            open_round(table)
        move = choose_next(table)
        if table.pauses >> table.chooser & 1:
            table.choice = move
            return True


@called
def play(table: Table) -> bool:
    """Make `choice`, and play on until a seat in `pauses` has chosen. False: the game is over."""
    if table.tile_casinos:
        return _play_with_tiles(table)
    if table.choice != NO_MOVE:
        place(table, table.choice, False)
        table.choice = NO_MOVE
    plain = is_plain(table)
    while True:
        seat = next_seat(table)
        if not table.holding:
            if not table.paid_out:
                pay_out(table)
            if table.round_now >= table.rounds:
                return False
            open_round(table)
            seat = table.first & 7
        if _take_turns(table, seat, True) if plain else _take_turns(table, seat, False):
            return True
