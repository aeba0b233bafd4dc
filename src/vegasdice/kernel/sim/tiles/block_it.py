"""Block It. An answer is a casino, and three bits up a group's size."""

from ...compile.marks import inlined
from ..bits import nibble
from ..layout import CASINOS, GREY, Table
from .common import ask, is_open, offer_if, swing_in, swings, to_casino
from .names import BLOCK

GROUPS = 0x1220
"""Packed by size."""


@inlined
def ask_block(table: Table) -> None:
    if table.groups:
        ask(table, BLOCK, table.seat)
    for size in range(1, 4):
        if nibble(table.groups, size):
            worths = swings(table, GREY, size)
            for casino in range(CASINOS):
                offer_if(
                    table, is_open(table, casino), casino | size << 3, swing_in(worths, casino), 0
                )


@inlined
def block(table: Table, move: int) -> None:
    table.groups -= 1 << 4 * (move >> 3)
    to_casino(table, move & 7, GREY, move >> 3, 0)
