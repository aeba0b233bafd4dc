"""The bots of `bots/simple.py`, compiled.

To add one, write a function from a table to a move, give it a branch in `choose`, and name it in
`cover.POLICIES`.
"""

import numpy as np

from .bits import filled, nibble, plus, times
from .cover import POLICIES
from .jit import inlined
from .layout import PASS, WHITE, Table
from .luck import STRIDE, below, mix
from .payout import raised, takings, untied

RANDOM, EASY, GREEDY = (POLICIES.index(name) for name in ("random", "easy", "greedy"))
EASY_GREED = 28
"""Per cent."""
DIE_WORTH = 8
"""Tenths of a chip."""

_FACES = [[face for face in range(6) if shown >> face & 1] or [0] for shown in range(64)]
_PICKS = np.array([[some[n % len(some)] for n in range(64)] for some in _FACES], np.uint8).ravel()
"""By the faces shown and a draw below 60, which any number of faces divides."""


@inlined
def shown(table: Table) -> int:
    """A 1 in the nibble of each face rolled."""
    return filled(table.rolled_small | table.rolled_big | table.rolled_white)


@inlined
def whim(table: Table, limit: int) -> int:
    table.whims = plus(table.whims, STRIDE)
    return below(mix(table.whims), limit)


@inlined
def gain(table: Table, face: int) -> int:
    """How much placing raises the mover's takings if the round ended now."""
    notes, dice, heights = table.notes[face], table.dice[face], table.heights[face]
    count = nibble(dice, table.seat)
    more = nibble(table.rolled_small + 2 * table.rolled_big, face)
    after = raised(heights, count, more)
    if table.white_dice:
        after = raised(after, nibble(dice, WHITE), nibble(table.rolled_white, face))
    return takings(notes, untied(after), count + more) - takings(notes, untied(heights), count)


@inlined
def at_random(table: Table) -> int:
    faces = shown(table)
    # Gathers the bits of three nibbles at a time.
    low, high = times(faces & 0x111, 0x49) >> 6 & 7, times(faces >> 12, 0x49) >> 6 & 7
    face: int = _PICKS[(high << 9 | low << 6 | whim(table, 60)) & 4095]
    return face


@inlined
def greedily(table: Table) -> int:
    faces, best = shown(table), 0
    for face in range(6):
        # One number that orders by gain, then by the lower face.
        best = max(best, ((gain(table, face) + 16) << 3 | 7 - face) * nibble(faces, face))
    face, gained = 7 - (best & 7), (best >> 3) - 16
    if table.new_chips and table.chips[table.seat & 7]:
        spent = nibble(table.rolled_small + 2 * table.rolled_big, face)
        spent += nibble(table.rolled_white, face)
        if 10 * gained - DIE_WORTH * (spent - 1) < -10:
            return PASS
    return face


@inlined
def choose(table: Table) -> int:
    policy = table.policy[table.seat & 7]
    if policy == GREEDY or (policy == EASY and whim(table, 100) < EASY_GREED):
        return greedily(table)
    return at_random(table)
