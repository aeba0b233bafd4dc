"""A round with tiles: laying them, whose question comes next, and paying them."""

from ...compile.marks import called, inlined
from ..bits import lowest_bit, nibble, plus
from ..dice import next_seat, place
from ..layout import CASINOS, COLOURS, PASS, Table
from ..luck import STRIDE, below, word_at
from ..payout import pay_out
from ..policies import RANDOM, draw
from .bad_luck import fine
from .black_box import any_split, ask_pile, begin_box, open_pile
from .block_it import GROUPS, ask_block, block
from .common import ask, award, count_use
from .double_down import annex_takings, ask_double, double
from .fifty_fifty import begin_ladder, call, climb
from .handicap import ask_lift, lift, set_grey
from .high_five import claim, pay_high_five
from .jackpot import START, spin
from .knockout import give, knock_out
from .lucky_punch import ask_number, close_fist, open_fist, usual_number
from .my_choice import GOLD_PRIZE, ask_use, take_gold, use
from .names import (
    ACTIVATE,
    BAD_LUCK,
    BARRIER,
    BLACK_BOX,
    BLOCK,
    BLOCK_IT,
    CALL,
    CHOICE_ROLL,
    DOUBLE,
    DOUBLE_DOWN,
    FIFTY_FIFTY,
    FIST,
    GIVE,
    GUESS,
    HANDICAP,
    HIGH_FIVE,
    JACKPOT,
    JACKPOT_ROLL,
    KNOCKOUT,
    LADDER_ROLL,
    LAST_ROLL,
    LIFT,
    LUCKY_PUNCH,
    MY_CHOICE,
    NICE,
    NICE_DICE,
    NO_ENTRY,
    PAY_DAY,
    PILE,
    POWER,
    POWER_PLAY,
    PRIME_ROLL,
    PRIME_TIME,
    PUT,
    SHIFT,
    SKIP,
    SPLIT,
    USE,
)  # fmt: skip
from .nice_dice import ask_nice, park, pay_nice
from .no_entry import ask_barrier, bar
from .pay_day import wage
from .power_play import ask_power, check_power, take_power, use_power
from .prime_time import ask_put, begin_prime_time, put
from .shift import shift

_NEVER_ACTIVATED = 1 | 1 << PRIME_TIME | 1 << BAD_LUCK | 1 << BLACK_BOX


@inlined
def has_tile(table: Table, tile: int) -> bool:
    found: bool = table.in_play >> tile & 1 != 0
    return found


@inlined
def clear_tiles(table: Table) -> None:
    table.in_play = table.asked = table.closing = table.barred = table.marker = table.lifted = 0
    table.ring_small = table.ring_big = table.annex = 0
    table.high_five = table.power = table.gold = -1
    table.pot, table.groups, table.annex_heights = START, GROUPS, COLOURS
    for casino in range(CASINOS):
        table.tile[casino], table.big_at[casino], table.nice[casino] = 0, 0, -1
    for cell in range(len(table.earned)):
        table.earned[cell] = 0


@inlined
def set_tile(table: Table, casino: int, tile: int) -> None:
    table.tile[casino], table.casino_of[tile] = tile, casino
    table.in_play |= 1 << tile
    table.tile_rounds[tile] += 1


@inlined
def _luck(table: Table, limit: int) -> int:
    table.tile_luck = plus(table.tile_luck, STRIDE)
    return below(word_at(table.tile_luck), limit)


@called
def draw_tiles(table: Table) -> None:
    clear_tiles(table)
    letters = count = 0
    for letter in range(8):
        if table.tile_sides >> 2 * letter & 3:
            letters, count = letters | letter << 4 * count, count + 1
    for casino in range(table.tile_casinos):
        # One draw gives a letter and a side. The last letter then fills the gap.
        drawn, count = _luck(table, 2 * count), count - 1
        letter, gap = nibble(letters, drawn >> 1), 4 * (drawn >> 1)
        letters = letters & ~(15 << gap) | nibble(letters, count) << gap
        sides = table.tile_sides >> 2 * letter & 3
        set_tile(table, casino, 1 + 2 * letter + (drawn & 1 if sides == 3 else lowest_bit(sides)))
    if has_tile(table, HANDICAP):
        set_grey(table)


@called
def _activate(table: Table, casino: int) -> None:
    tile, seat = table.tile[casino], table.seat
    count_use(table, casino, seat)
    if tile == LUCKY_PUNCH:
        ask_number(table, FIST, seat)
    elif tile == JACKPOT:
        ask(table, JACKPOT_ROLL, seat)
    elif tile == FIFTY_FIFTY:
        begin_ladder(table)
    elif tile == HIGH_FIVE:
        claim(table, casino)
    elif tile == PAY_DAY:
        award(table, seat, wage(table, seat))
    elif tile == POWER_PLAY:
        take_power(table)
    elif tile == NO_ENTRY:
        ask_barrier(table)
    elif tile == KNOCKOUT:
        knock_out(table)
    elif tile == BLOCK_IT:
        ask_block(table)
    elif tile == HANDICAP:
        ask_lift(table)
    elif tile == DOUBLE_DOWN:
        ask_double(table)
    elif tile == NICE_DICE:
        ask_nice(table)
    else:
        ask(table, CHOICE_ROLL, seat)


@called
def _answer(table: Table, question: int, move: int) -> None:
    if question == JACKPOT_ROLL:
        spin(table, move)
    elif question == PRIME_ROLL:
        ask_put(table, move)
    elif question == LADDER_ROLL:
        climb(table, move)
    elif question == CHOICE_ROLL:
        ask_use(table, move)
    elif question == FIST:
        close_fist(table, move)
    elif question == GUESS:
        open_fist(table, move)
    elif question == PUT:
        put(table, move)
    elif question == CALL:
        call(table, move)
    elif question == BARRIER:
        bar(table, move)
    elif question == GIVE:
        give(table, move)
    elif question == BLOCK:
        block(table, move)
    elif question == LIFT:
        lift(table, move)
    elif question == SHIFT:
        shift(table, move)
    elif question == SPLIT:
        ask_pile(table, move)
    elif question == PILE:
        open_pile(table, move)
    elif question == DOUBLE:
        double(table, move)
    elif question == NICE:
        park(table, move)
    elif question == USE:
        use(table, move)
    else:
        take_gold(table, move)


@inlined
def pay_tiles(table: Table, first_casino: int) -> None:
    """The prizes that wait for the payout, from this casino on."""
    for casino in range(first_casino, CASINOS):
        table.asking, tile = casino, table.tile[casino]
        if tile == HIGH_FIVE:
            pay_high_five(table)
        elif tile == DOUBLE_DOWN:
            for seat in range(table.seats):
                award(table, seat, annex_takings(table, seat))
        elif tile == NICE_DICE:
            pay_nice(table)
        elif tile == MY_CHOICE and table.gold >= 0:
            award(table, table.gold & 7, GOLD_PRIZE)


@called
def _close_round(table: Table) -> None:
    """As far as the next question. It is called again after each."""
    if not table.closing and has_tile(table, PRIME_TIME):
        begin_prime_time(table, table.casino_of[PRIME_TIME])
    table.closing = 1
    if not table.asked and not table.paid_out:
        pay_out(table)
        pay_tiles(table, 0)
        if has_tile(table, BLACK_BOX):
            begin_box(table, table.casino_of[BLACK_BOX])
    if not table.asked and has_tile(table, BAD_LUCK):
        fine(table, table.casino_of[BAD_LUCK])


@inlined
def move_on(table: Table) -> None:
    """A turn is over, or a question at the round's end is answered."""
    table.rolled_small = table.rolled_big = table.rolled_white = 0
    if not table.holding:
        _close_round(table)
    elif table.power == next_seat(table):
        ask_power(table)


@inlined
def make_move(table: Table, move: int) -> None:
    """Answer what is asked or, if nothing is, play the roll. A table need have no tiles."""
    question, table.asked, visited = table.asked, 0, -1
    if question == POWER:
        if move == SKIP:
            return
        move, question = use_power(table, move), 0
    if move == SKIP:
        pass
    elif question == ACTIVATE:
        visited = move
    elif question:
        _answer(table, question, move)
    else:
        place(table, move, False)
        if move != PASS:
            table.placed = visited = move
            table.big_at[move] |= nibble(table.rolled_big, move) << table.seat
    check_power(table)
    if visited >= 0 and not _NEVER_ACTIVATED >> table.tile[visited] & 1:
        _activate(table, visited)
    if not table.asked:
        move_on(table)


@inlined
def choose_answer(table: Table) -> int:
    """By chance, or by the chooser's policy. `easy` answers as `greedy` does."""
    question = table.asked
    if question <= LAST_ROLL:
        one, other = divmod(_luck(table, 36), 6)
        return min(one, other) | max(one, other) << 3
    if table.policy[table.chooser] == RANDOM or question == PILE:
        return int(table.offers[draw(table, table.offer_count) & 31])
    if question in (FIST, GUESS):
        return usual_number(table, question)
    return any_split(table, 3) if question == SPLIT else int(table.liked)
