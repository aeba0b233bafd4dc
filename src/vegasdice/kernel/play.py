"""A game from first deal to last payout, as `rules/rounds.py` plays it."""

from .bits import lowest_bit, nibble, plus
from .jit import called, inlined
from .layout import CASINOS, COLOURS, NEUTRAL, NO_MOVE, PASS, WHITE, Table
from .luck import STRIDE, branch, fair_for, mix, roll, roll_few
from .payout import pay_out, raised
from .pile import deal
from .policies import choose

_DEAL, _STREAMS = 15, 16
"""A round's streams are numbered by colour, and the deal has the last."""


@inlined
def _stream(table: Table, number: int) -> int:
    return branch(table.key, table.round_now * _STREAMS + number)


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
    smalls = roll(word, small)
    for casino in range(CASINOS):
        add_dice(table, casino, colour, nibble(smalls + 2 * bigs, casino))
    return smalls, bigs


@called
def open_round(table: Table) -> None:
    seats = table.seats
    table.round_now += 1
    table.first, table.paid_out, table.holding = table.next_first, 0, (1 << seats) - 1
    table.deal_luck = _stream(table, _DEAL)
    deal(table)
    for casino in range(CASINOS):
        table.dice[casino], table.heights[casino] = 0, COLOURS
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
    if table.neutral:
        smalls, bigs = scatter(table, NEUTRAL, 8 - table.big_die, table.big_die)
        table.scattered[1], table.scattered[2] = smalls, bigs


@inlined
def _next_seat(table: Table) -> int:
    later = table.holding & -2 << table.seat
    seat: int = lowest_bit(later or table.holding) & 7
    return seat


@inlined
def _roll(table: Table, seat: int) -> None:
    table.seat = seat
    table.luck[seat] = luck = plus(table.luck[seat], STRIDE)
    small, big, white = table.small[seat], table.big[seat], table.white[seat]
    word = fair_for(mix(luck), small + big + white)
    if table.big_die:
        table.rolled_big, word = roll_few(word, big)
    if table.white_dice:
        table.rolled_white, word = roll_few(word, white)
    table.rolled_small = roll(word, small)


@inlined
def _move(table: Table, move: int) -> None:
    seat = table.seat & 7
    if move == PASS:
        table.chips[seat] -= 1
        return
    face = move & 7
    small, big = nibble(table.rolled_small, face), nibble(table.rolled_big, face)
    add_dice(table, face, seat, small + 2 * big)
    table.small[seat] -= small
    table.big[seat] -= big
    if table.white_dice:
        white = nibble(table.rolled_white, face)
        add_dice(table, face, WHITE, white)
        table.white[seat] -= white
    table.holding ^= ((table.small[seat] | table.big[seat] | table.white[seat]) == 0) << seat


@called
def play(table: Table) -> bool:
    """Make `choice`, and play on until a seat in `pauses` has chosen. False: the game is over."""
    move = table.choice
    while True:
        # A move cannot change who is next, and asking first lets the processor overlap two turns.
        seat = _next_seat(table)
        if move != NO_MOVE:
            _move(table, move)
        if not table.holding:
            if not table.paid_out:
                pay_out(table)
            if table.round_now >= table.rounds:
                table.choice = NO_MOVE
                return False
            open_round(table)
            seat = table.first & 7
        _roll(table, seat)
        move = choose(table)
        if table.pauses >> table.seat & 1:
            table.choice = move
            return True
