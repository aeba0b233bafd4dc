"""A game from first deal to last payout, as `rules/rounds.py` plays it."""

from .bits import lowest_bit, nibble, plus
from .jit import called, inlined
from .layout import CASINOS, COLOURS, NEUTRAL, NO_MOVE, PASS, WHITE, Table
from .luck import STRIDE, branch, fair_for, roll, roll_few, word_at
from .payout import pay_out, raised
from .pile import deal
from .policies import choose, shown

_DEAL, _STREAMS = 15, 16
"""A round's streams are numbered by colour, and the deal has the last."""


@inlined
def stream(key: int, round_now: int, number: int) -> int:
    return branch(key, round_now * _STREAMS + number)


@inlined
def _stream(table: Table, number: int) -> int:
    return stream(table.key, table.round_now, number)


@inlined
def is_plain(table: Table) -> bool:
    """Small dice alone, and no chips."""
    return not (table.big_die or table.white_dice or table.new_chips)


@inlined
def set_luck(table: Table, key: int, whims: int) -> None:
    """Decide all the chance that is still to come, and the policies' random choices."""
    table.key, table.whims = key, whims
    for seat in range(table.seats):
        table.luck[seat] = _stream(table, seat)


@called
def new_game(table: Table, first: int, key: int, whims: int) -> None:
    table.key, table.whims, table.next_first = key, whims, first
    table.round_now = table.holding = table.lost_to_ties = 0
    table.under_from = table.under_to = 0
    table.paid_out, table.choice, table.unseen_count = 1, NO_MOVE, table.box_size
    for place in range(len(table.box)):
        table.unseen[place] = table.box[place]
    for note in range(len(table.dealt)):
        table.dealt[note] = 0
    for seat in range(len(table.money)):
        table.money[seat] = table.notes_won[seat] = table.chips[seat] = 0


@inlined
def add_dice(table: Table, casino: int, colour: int, more: int) -> None:
    dice = table.dice[casino]
    table.heights[casino] = raised(table.heights[casino], nibble(dice, colour), more)
    table.dice[casino] = dice + (more << 4 * colour)


@inlined
def scatter(table: Table, colour: int, small: int, big: int) -> tuple[int, int]:
    bigs, word = roll_few(fair_for(_stream(table, colour), small + big), big)
    smalls = roll(word, small)[0]
    for casino in range(CASINOS):
        add_dice(table, casino, colour, nibble(smalls + 2 * bigs, casino))
    return smalls, bigs


@called
def lay_casinos(table: Table) -> None:
    table.round_now += 1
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
        for place in range(seats):
            extra = table.share_white and place < spare
            table.white[(table.first + place) % seats] = each + extra
        table.scattered[0] = scatter(table, WHITE, 0 if table.share_white else spare, 0)[0]


@inlined
def _next_seat(table: Table) -> int:
    later = table.holding & -2 << table.seat
    seat: int = lowest_bit(later or table.holding) & 7
    return seat


@inlined
def _roll(table: Table, seat: int, plain: bool) -> int:
    """Gives a bit for each face rolled."""
    table.seat = seat
    table.luck[seat] = luck = plus(table.luck[seat], STRIDE)
    small, big, white = table.small[seat], table.big[seat], table.white[seat]
    word = fair_for(word_at(luck), small if plain else small + big + white)
    if not plain:
        table.rolled_big, word = roll_few(word, big)
        table.rolled_white, word = roll_few(word, white)
    table.rolled_small, faces = roll(word, small)
    return faces if plain else shown(table)


@inlined
def _move(table: Table, move: int, plain: bool) -> None:
    seat, face = table.seat & 7, move & 7
    if not plain and move == PASS:
        table.chips[seat] -= 1
        return
    small, big = nibble(table.rolled_small, face), 0 if plain else nibble(table.rolled_big, face)
    add_dice(table, face, seat, small + 2 * big)
    table.small[seat] = left = table.small[seat] - small
    if not plain:
        white = nibble(table.rolled_white, face)
        add_dice(table, face, WHITE, white)
        table.big[seat] -= big
        table.white[seat] -= white
        left |= table.big[seat] | table.white[seat]
    table.holding ^= (left == 0) << seat


@inlined
def _take_turns(table: Table, seat: int, plain: bool) -> bool:
    """Until a pause, or the round's end. It is compiled twice, as `plain` leaves out much."""
    while True:
        move = choose(table, _roll(table, seat, plain), plain)
        if table.pauses >> seat & 1:
            table.choice = move
            return True
        # A move cannot change who is next, and asking first lets the processor overlap two turns.
        seat = _next_seat(table)
        _move(table, move, plain)
        if not table.holding:
            return False


@called
def play(table: Table) -> bool:
    """Make `choice`, and play on until a seat in `pauses` has chosen. False: the game is over."""
    if table.choice != NO_MOVE:
        _move(table, table.choice, False)
        table.choice = NO_MOVE
    plain = is_plain(table)
    while True:
        seat = _next_seat(table)
        if not table.holding:
            if not table.paid_out:
                pay_out(table)
            if table.round_now >= table.rounds:
                return False
            open_round(table)
            seat = table.first & 7
        if _take_turns(table, seat, True) if plain else _take_turns(table, seat, False):
            return True
