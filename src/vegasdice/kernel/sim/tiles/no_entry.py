"""No Entry. An answer is a casino."""

from ...compile.marks import inlined
from ..bits import nibble
from ..layout import CASINOS, Table
from ..payout import takings, untied
from .common import (
    UNIT,
    ask,
    award,
    is_open,
    offer,
    offer_if,
)
from .names import BARRIER, SKIP

LOOP = (0, 2, 0, 3, 0, 1)
_SAFE = 4_000
"""What `greedy` takes a barrier to save, of each $10,000 that it has standing there."""


@inlined
def prize_in(table: Table, steps: int) -> int:
    prize: int = LOOP[(table.marker + steps) % len(LOOP)]
    return prize


@inlined
def ask_barrier(table: Table) -> None:
    ask(table, BARRIER, table.seat)
    prize = UNIT * prize_in(table, 1)
    for casino in range(CASINOS):
        own = nibble(table.dice[casino], table.seat)
        standing = takings(table.notes[casino], untied(table.heights[casino]), own)
        legal = (casino != table.asking) & is_open(table, casino)
        offer_if(table, legal, casino, 0, prize + _SAFE * standing)
    offer(table, SKIP, 0, 0)


@inlined
def bar(table: Table, casino: int) -> None:
    award(table, table.seat, prize_in(table, 1))
    table.barred, table.marker = 1 << casino, (table.marker + 1) % len(LOOP)
