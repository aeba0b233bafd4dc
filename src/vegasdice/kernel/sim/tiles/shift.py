"""One die onto a casino or back, for Handicap and My Choice. An answer is a casino, with `BIG`."""

from ...compile.marks import called, inlined
from ..bits import scratch
from ..layout import CASINOS, Table
from .common import (
    DIE_WORTH,
    ask,
    at_casino,
    in_hand,
    is_open,
    offer,
    offer_if,
    swing_in,
    swings,
    to_casino,
    to_hand,
)
from .names import (
    SHIFT,
    SKIP,
)

RECALL = 16
"""Added to an answer that takes the die back."""


@called
def ask_shift(table: Table) -> None:
    seat = table.seat
    ask(table, SHIFT, seat)
    worths = scratch(4)
    for kind in range(4):
        worths[kind] = swings(table, seat, (1 + (kind & 1)) * (1 - (kind & 2)))
    for casino in range(CASINOS):
        for kind in range(4):
            big, back = kind & 1, kind >> 1
            dice = at_casino(table, casino, seat, big) if back else in_hand(table, seat, big)
            legal, worth = is_open(table, casino) & (dice != 0), swing_in(worths[kind], casino)
            offer_if(
                table, legal, casino | kind << 3, worth, DIE_WORTH * (1 + big) * (2 * back - 1)
            )
    offer(table, SKIP, 0, 0)


@inlined
def shift(table: Table, move: int) -> None:
    big, way = move >> 3 & 1, -1 if move & RECALL else 1
    to_casino(table, move & 7, table.seat, way * (1 - big), way * big)
    to_hand(table, table.seat, way * (big - 1), -way * big)
