"""Rolling a hand, and moving dice between hands and casinos."""

from ..compile.marks import inlined
from .bits import lowest_bit, nibble, plus
from .layout import PASS, WHITE, Table
from .luck import STRIDE, fair_for, roll, roll_few, word_at
from .payout import raised


@inlined
def next_seat(table: Table) -> int:
    later = table.holding & -2 << table.seat
    return lowest_bit(later or table.holding) & 7


@inlined
def add_dice(table: Table, casino: int, colour: int, more: int) -> None:
    dice = table.dice[casino]
    table.heights[casino] = raised(table.heights[casino], nibble(dice, colour), more)
    table.dice[casino] = dice + (more << 4 * colour)


@inlined
def roll_hand(table: Table, seat: int, plain: bool) -> int:
    """Begin a seat's turn. Gives a bit for each face rolled."""
    table.seat = seat
    table.luck[seat] = luck = plus(table.luck[seat], STRIDE)
    small, big, white = table.small[seat], table.big[seat], table.white[seat]
    word = fair_for(word_at(luck), small if plain else small + big + white)
    others = 0
    if not plain:
        table.rolled_big, others, word = roll_few(word, big)
        table.rolled_white = 0
        if table.white_dice:
            table.rolled_white, faces, word = roll_few(word, white)
            others |= faces
    table.rolled_small, faces = roll(word, small)
    return faces | others


@inlined
def place(table: Table, move: int, plain: bool) -> None:
    """Place a face of the roll, or pay a chip."""
    seat, face = table.seat & 7, move & 7
    if not plain and move == PASS:
        table.chips[seat] -= 1
        return
    small, big = nibble(table.rolled_small, face), 0 if plain else nibble(table.rolled_big, face)
    add_dice(table, face, seat, small + 2 * big)
    table.small[seat] = left = table.small[seat] - small
    if not plain:
        if table.white_dice:
            white = nibble(table.rolled_white, face)
            add_dice(table, face, WHITE, white)
            table.white[seat] -= white
        table.big[seat] -= big
        left |= table.big[seat] | table.white[seat]
    table.holding ^= (left == 0) << seat
