"""Making a move on a table and taking it back, for those that look ahead.

A placement is one number: its face, then the small, big and white dice that show it.
"""

from .bits import lowest_bit, nibble
from .jit import inlined
from .layout import PASS, WHITE, Table
from .luck import branch, fair_for, roll, roll_few
from .play import add_dice


@inlined
def placement(face: int, small: int, big: int, white: int) -> int:
    return face | small << 4 | big << 8 | white << 12


@inlined
def roll_hand(table: Table, seat: int, word: int) -> None:
    small, big, white = table.small[seat], table.big[seat], table.white[seat]
    table.rolled_big, word = roll_few(fair_for(word, small + big + white), big)
    table.rolled_small = roll(word, small)[0]
    table.rolled_white = roll(branch(word, 0), white)[0]


@inlined
def rolled(table: Table, face: int) -> int:
    small, big = nibble(table.rolled_small, face), nibble(table.rolled_big, face)
    return placement(face, small, big, nibble(table.rolled_white, face))


@inlined
def next_seat(table: Table) -> int:
    seat: int = lowest_bit(table.holding & -2 << table.seat or table.holding) & 7
    return seat


@inlined
def _spend(table: Table, seat: int, move: int, way: int) -> None:
    table.small[seat] -= way * nibble(move, 1)
    table.big[seat] -= way * nibble(move, 2)
    table.white[seat] -= way * nibble(move, 3)
    holds = (table.small[seat] | table.big[seat] | table.white[seat]) != 0
    table.holding = table.holding & ~(1 << seat) | holds << seat


@inlined
def make(table: Table, seat: int, move: int) -> None:
    table.seat = seat
    if move == PASS:
        table.chips[seat] -= 1
        return
    add_dice(table, move & 7, seat, nibble(move, 1) + 2 * nibble(move, 2))
    add_dice(table, move & 7, WHITE, nibble(move, 3))
    _spend(table, seat, move, 1)


@inlined
def _lift(table: Table, casino: int, colour: int, count: int) -> None:
    before = nibble(table.dice[casino], colour)
    table.heights[casino] += (1 << 4 * (before - count)) - (1 << 4 * before)
    table.dice[casino] -= count << 4 * colour


@inlined
def unmake(table: Table, seat: int, move: int) -> None:
    """All but `table.seat`, which the next move sets."""
    if move == PASS:
        table.chips[seat] += 1
        return
    _lift(table, move & 7, seat, nibble(move, 1) + 2 * nibble(move, 2))
    _lift(table, move & 7, WHITE, nibble(move, 3))
    _spend(table, seat, move, -1)
