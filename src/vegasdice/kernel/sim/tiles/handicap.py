"""Handicap. An answer is a casino, and three bits up a reward."""

from ...compile.marks import inlined
from ..bits import nibble
from ..layout import CASINOS, GREY, Table
from .common import (
    SHIFT_WORTH,
    UNIT,
    ask,
    award,
    is_open,
    offer,
    offer_if,
    swing_in,
    swings,
    to_casino,
)
from .names import LIFT, SKIP
from .shift import ask_shift

GREY_AT, ROOM, AWARDS = (1, 1, 1, 2, 2, 2), (2, 3, 4), (1, 3, 0)


@inlined
def set_grey(table: Table) -> None:
    for casino in range(CASINOS):
        to_casino(table, casino, GREY, GREY_AT[casino], 0)


@inlined
def ask_lift(table: Table) -> None:
    ask(table, LIFT, table.seat)
    worths = swings(table, GREY, -1)
    for casino in range(CASINOS):
        there = is_open(table, casino) & (nibble(table.dice[casino], GREY) != 0)
        for reward in range(3):
            legal = there & (nibble(table.lifted, reward) < ROOM[reward])
            dollars = UNIT * AWARDS[reward] or SHIFT_WORTH
            offer_if(table, legal, casino | reward << 3, swing_in(worths, casino), dollars)
    offer(table, SKIP, 0, 0)


@inlined
def lift(table: Table, move: int) -> None:
    reward = move >> 3
    to_casino(table, move & 7, GREY, -1, 0)
    table.lifted += 1 << 4 * reward
    award(table, table.seat, AWARDS[reward])
    if not AWARDS[reward]:
        ask_shift(table)
