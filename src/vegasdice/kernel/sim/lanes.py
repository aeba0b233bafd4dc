"""Games of `random` alone, with every hand of every round played side by side.

`random` never looks at the table, so no hand waits for another. Each has a lane of the processor's
vector registers, where it rolls and picks turn by turn just as it would in `play.py`. Vectors have
no quick table look-up and no 128-bit product, so the same dice are got here by other arithmetic.
"""

from collections.abc import Callable
from typing import Any, TypeAlias

from ..compile.marks import Intrinsic, called, inlined
from .bits import ONES, filled, nibble, plus, scratch, shifted, times
from .layout import CASINOS, Table
from .luck import STRIDE, mix, word_in_halves
from .payout import pay_out
from .play import is_plain, lay_casinos, play, stream
from .policies import RANDOM

MOST_DICE, FEW, _LANES = 8, 4, 80
WIDE_VECTORS: Any = Intrinsic("WIDE_VECTORS")
"""With narrower ones, `play` is faster."""
_POINT = 60
"""So many of a word's top bits are read as a fraction."""
_FRACTION, _MARGIN = (1 << _POINT) - 1, 1 << 24
_FACES = ONES & 0xFF_FFFF
Hands: TypeAlias = tuple[Any, Any, Any]
"""By lane: the luck at the round's start, the dice left, and those placed, packed by casino."""


@inlined
def fits_lanes(table: Table) -> bool:
    fits: bool = WIDE_VECTORS and is_plain(table) and table.rounds * table.seats <= _LANES
    for seat in range(table.seats):
        fits &= table.policy[seat] == RANDOM and table.own_dice[seat] <= MOST_DICE
    return fits


@inlined
def _near_an_edge(fraction: int) -> bool:
    """Whether the bits that were cut off could matter, or `luck.py` might refuse the word."""
    near: bool = plus(fraction, _MARGIN) & _FRACTION < 2 * _MARGIN
    return near


@inlined
def roll_in_lane(word: int, dice: int, most: int) -> tuple[int, bool]:
    """The counts that `luck.roll` gives, and whether they are in doubt."""
    fraction, counts = shifted(word, 64 - _POINT), 0
    for die in range(most):
        fraction *= 6
        counts += (die < dice) << (fraction >> _POINT << 2 & 31)
        fraction &= _FRACTION
    return counts, _near_an_edge(fraction)


@inlined
def take_turn(word: int, pick: int, dice: int, most: int) -> tuple[int, int, bool]:
    """The dice placed, packed by casino; how many are left; and whether that is in doubt."""
    counts, doubt = roll_in_lane(word, dice, most)
    # Running sums of the faces shown. The face picked is the first whose sum passes the draw.
    shown = times(filled(counts) & _FACES, _FACES)
    draw = shifted(pick, 64 - _POINT) * nibble(shown, 5)
    past = shown + ((7 - (draw >> _POINT)) & 7) * _FACES & 8 * _FACES
    placed = counts & ((past & -past) >> 3) * 15
    doubt |= _near_an_edge(times(shifted(pick, 64 - _POINT), 60))
    return placed, dice - nibble(times(placed & 0xFF_FFFF, _FACES), 5), doubt


def _turns_with(most: int) -> Callable[[Hands, int, int, int], int]:
    """The lanes become vectors only if the compiler knows the most dice that one can hold."""

    @inlined
    def take_turns(hands: Hands, lanes: int, turn: int, bot_seed: int) -> int:
        """One in each lane, where an empty hand places nothing. Gives 1 if any is in doubt."""
        luck, dice, spread = hands
        doubt = 0
        for lane in range(lanes):
            now = plus(luck[lane], times(turn, STRIDE))
            word, pick = word_in_halves(now), mix(now ^ bot_seed)
            placed, dice[lane], unsure = take_turn(word, pick, dice[lane], most)
            spread[lane] += placed
            doubt |= unsure
        return doubt

    return take_turns


_early_turns, _late_turns = _turns_with(MOST_DICE), _turns_with(FEW)


@inlined
def _place_four(table: Table, spread: Any, lane: int, first: int) -> None:
    """Put four seats' dice on the casinos. A fixed number needs no loop once compiled."""
    seats = table.seats
    a, b = spread[lane + first], spread[lane + first + 1] if first + 1 < seats else 0
    c = spread[lane + first + 2] if first + 2 < seats else 0
    d = spread[lane + first + 3] if first + 3 < seats else 0
    for casino in range(CASINOS):
        here = heights = 0
        for place, hand in enumerate((a, b, c, d)):
            placed = nibble(hand, casino)
            here, heights = here + (placed << 4 * place), heights + (1 << 4 * placed)
        table.dice[casino] += here << 4 * first
        table.heights[casino] += heights - 4


@called
def play_in_lanes(table: Table) -> None:
    """A new game to its end, exactly as `play` would play it."""
    luck, dice, spread = hands = scratch(_LANES), scratch(_LANES), scratch(_LANES)
    seats, lanes, most, doubt = table.seats, 0, 0, 0
    for number in range(1, table.rounds + 1):
        for seat in range(seats):
            luck[lanes], dice[lanes] = stream(table.key, number, seat), table.own_dice[seat]
            spread[lanes], lanes, most = 0, lanes + 1, max(most, dice[lanes])
    # A turn places a die at least, so the later ones have fewer to roll.
    for turn in range(1, most + 1):
        if most - turn >= FEW:
            doubt |= _early_turns(hands, lanes, turn, table.bot_seed)
        else:
            doubt |= _late_turns(hands, lanes, turn, table.bot_seed)
    if doubt:
        play(table)
        return
    for number in range(table.rounds):
        lay_casinos(table)
        _place_four(table, spread, number * seats, 0)
        if seats > 4:
            _place_four(table, spread, number * seats, 4)
        pay_out(table)
