"""Power Play. An answer is a casino, with `BIG`."""

from ...compile.marks import called, inlined
from ..bits import nibble
from ..layout import CASINOS, Table
from .common import DIE_WORTH, ask, in_hand, is_open, offer, offer_if, swing_in, swings
from .names import BIG, POWER, POWER_PLAY, SKIP


@inlined
def _leads(table: Table, seat: int) -> bool:
    casino = table.casino_of[POWER_PLAY]
    own = nibble(table.dice[casino], seat)
    alone_on_top: bool = table.heights[casino] >> 4 * own == 1
    return alone_on_top


@inlined
def take_power(table: Table) -> None:
    if _leads(table, table.seat):
        table.power = table.seat


@inlined
def check_power(table: Table) -> None:
    if table.power >= 0 and not _leads(table, table.power):
        table.power = -1


@called
def ask_power(table: Table) -> None:
    seat, table.asking = table.power, table.casino_of[POWER_PLAY]
    ask(table, POWER, seat)
    small_worths, big_worths = swings(table, seat, 1), swings(table, seat, 2)
    for casino in range(CASINOS):
        for big in range(2):
            legal = is_open(table, casino) & (in_hand(table, seat, big) != 0)
            worth = swing_in(big_worths if big else small_worths, casino)
            offer_if(table, legal, casino + BIG * big, worth, -DIE_WORTH * (1 + big))
    offer(table, SKIP, 0, 0)


@inlined
def use_power(table: Table, move: int) -> int:
    """The die becomes the turn's whole roll. Gives its face."""
    face, big = move & 7, move >> 3
    table.seat, table.rolled_white = table.chooser, 0
    table.rolled_small, table.rolled_big = 1 - big << 4 * face, big << 4 * face
    return face
