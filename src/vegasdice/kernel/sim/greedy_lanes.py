"""Tables of `greedy` alone, played side by side in the lanes of the processor's vector registers.

A lane is one table's round, and all lanes take a seat's turn together. The rounds are dealt and
paid one table at a time, and come out exactly as `play.py` would play them.
"""

from collections.abc import Callable
from typing import Any

import numpy as np

from ..compile.marks import called, inlined
from ..supported import MOST_SEATS
from .bits import nibble, plus, scratch
from .dice import next_seat
from .lanes import FEW, MOST_DICE, WIDE_VECTORS, roll_in_lane
from .layout import CASINOS, Table
from .luck import STRIDE, word_in_halves
from .payout import pay_out, raised, takings, untied
from .play import is_plain, open_round, play
from .policies import GREEDY

LANES, _DOUBT = 16, 1 << 16
_NOTES, _DICE, _HEIGHTS = (LANES * CASINOS * part for part in range(3))
_HAND, _LUCK, _NEXT = (LANES * (3 * CASINOS + MOST_SEATS * part) for part in range(3))
_ROOM = _NEXT + LANES
"""Where each part starts in one block of words. A part has a row of lanes for a casino or seat.

Hands and luck are in the order of play from the seat that is next, whose number is at `_NEXT`."""


@inlined
def all_greedy(table: Table) -> bool:
    """Whether a table can have a lane."""
    fits: bool = WIDE_VECTORS and is_plain(table) and not table.early_rivals
    for seat in range(table.seats):
        fits &= table.policy[seat] == GREEDY and table.own_dice[seat] <= MOST_DICE
        fits &= table.small[seat] <= MOST_DICE and not table.big[seat] | table.white[seat]
    return fits


@inlined
def _all_if(condition: bool) -> Any:
    """Every bit, or none."""
    return -np.int64(condition)


@inlined
def _score(words: Any, lane: int, seat: int, rolled: int, face: int) -> int:
    """One number that orders by gain, then by the lower face, and holds the dice."""
    at = LANES * face + lane
    notes, heights = words[_NOTES + at], words[_HEIGHTS + at]
    count, more = nibble(words[_DICE + at], seat), nibble(rolled, face)
    gain = takings(notes, untied(raised(heights, count, more)), count + more & 15)
    gain -= takings(notes, untied(heights), count)
    score: int = ((gain + 16) << 12 | 7 - face << 8 | count << 4 | more) & _all_if(more != 0)
    return score


@inlined
def _best_of_three(words: Any, lane: int, seat: int, rolled: int, face: int) -> int:
    """Written out, since a loop inside the lanes' loop would keep that from becoming vectors."""
    return max(
        _score(words, lane, seat, rolled, face),
        _score(words, lane, seat, rolled, face + 1),
        _score(words, lane, seat, rolled, face + 2),
    )


def _turns_with(most: int) -> Callable[[Any, Any, Any, int, int], int]:
    """The lanes become vectors only if the compiler knows the most dice that one can hold."""

    @inlined
    def take_turns(words: Any, hand: Any, luck: Any, later: int, seats: int) -> int:
        """Gives the dice that are left in all, and `_DOUBT` more for each roll that is in doubt."""
        left = 0
        for lane in range(LANES):
            luck[lane] = now = plus(luck[lane], STRIDE)
            rolled, doubt = roll_in_lane(word_in_halves(now), hand[lane], most)
            seat = words[_NEXT + lane] + later
            seat = (seat - seats if seat >= seats else seat) & 7
            best = max(
                _best_of_three(words, lane, seat, rolled, 0),
                _best_of_three(words, lane, seat, rolled, 3),
            )
            more = best & 15
            rise = raised(0, best >> 4 & 15, more)
            for face in range(CASINOS):
                picked = _all_if(best >> 8 & 7 == 7 - face)
                words[_DICE + LANES * face + lane] += more << 4 * seat & picked
                words[_HEIGHTS + LANES * face + lane] += rise & picked
            hand[lane] -= more
            # A plain sum, which the compiler is sure to see as one over the lanes.
            left += hand[lane] + _DOUBT * doubt
        return left

    return take_turns


_early_turns, _late_turns = _turns_with(MOST_DICE), _turns_with(FEW)


@called
def _play_rounds(tables: Any, count: int) -> bool:
    """Until every hand is empty. False, with the tables as they were, if a roll was in doubt."""
    words, hand, luck, seats = scratch(_ROOM), scratch(LANES), scratch(LANES), tables[0].seats
    for lane in range(LANES):
        # Spare lanes repeat the last table.
        table = tables[min(lane, count - 1)]
        for casino in range(CASINOS):
            at = LANES * casino + lane
            words[_NOTES + at], words[_DICE + at] = table.notes[casino], table.dice[casino]
            words[_HEIGHTS + at] = table.heights[casino]
        words[_NEXT + lane] = seat = next_seat(table)
        for later in range(seats):
            at = LANES * later + lane
            words[_HAND + at], words[_LUCK + at] = table.small[seat], table.luck[seat]
            seat = seat + 1 if seat + 1 < seats else 0
    left, laps = 1, 0
    while 0 < left < _DOUBT:
        left, laps = 0, laps + 1
        for later in range(seats):
            for lane in range(LANES):
                at = LANES * later + lane
                hand[lane], luck[lane] = words[_HAND + at], words[_LUCK + at]
            if laps <= MOST_DICE - FEW:
                left += _early_turns(words, hand, luck, later, seats)
            else:
                left += _late_turns(words, hand, luck, later, seats)
            for lane in range(LANES):
                at = LANES * later + lane
                words[_HAND + at], words[_LUCK + at] = hand[lane], luck[lane]
    for lane in range(0 if left else count):
        table = tables[lane]
        for casino in range(CASINOS):
            at = LANES * casino + lane
            table.dice[casino], table.heights[casino] = words[_DICE + at], words[_HEIGHTS + at]
        table.holding = 0
    return not left


@called
def play_side_by_side(tables: Any, count: int) -> None:
    """To the end of so many games, which have the same rules and are between turns of one round."""
    while True:
        if not (tables[0].paid_out or _play_rounds(tables, count)):
            for lane in range(count):
                play(tables[lane])
            return
        for lane in range(count):
            if not tables[lane].paid_out:
                pay_out(tables[lane])
        if tables[0].round_now >= tables[0].rounds:
            return
        for lane in range(count):
            table = tables[lane]
            open_round(table)
            table.seat = (table.first or table.seats) - 1
