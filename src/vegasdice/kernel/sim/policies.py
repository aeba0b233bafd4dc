"""The bots of `bots/simple.py`, compiled.

To add one, write a function from a table to a move, give it a branch in `choose`, and name it at
the end of `supported.POLICIES`. It must play as the bot of that name does.
"""

from typing import Any

import numpy as np

from ..compile.marks import Intrinsic, inlined
from ..supported import POLICIES
from .bits import filled, nibble, plus, times, widest_vectors
from .layout import PASS, WHITE, Table
from .luck import below, mix
from .payout import raised, takings, untied

RANDOM, EASY, GREEDY = (POLICIES.index(name) for name in ("random", "easy", "greedy"))
EASY_GREED = 28
"""Per cent."""
DIE_WORTH = 8
"""Tenths of a chip."""

_best_score: Any = Intrinsic("best_score")
_FACES = [[face for face in range(6) if shown >> face & 1] or [0] for shown in range(64)]
_PICKS = np.array(
    [[some[n % 60 * len(some) // 60] for n in range(64)] for some in _FACES], np.uint8
).ravel()
"""By the faces shown and a draw below 60, which any number of faces divides."""


@inlined
def shown(table: Table) -> int:
    """A bit for each face rolled."""
    faces = filled(table.rolled_small | table.rolled_big | table.rolled_white)
    # Gathers the bits of three nibbles at a time.
    return (faces & 0x111) * 0x49 >> 6 & 7 | (faces >> 12) * 0x49 >> 3 & 56


@inlined
def draw(table: Table, limit: int) -> int:
    """By Knuth's congruential generator, whose top bits are good enough for a game's few draws."""
    table.bot_seed = plus(times(table.bot_seed, 6364136223846793005), 1442695040888963407)
    return below(table.bot_seed, limit)


@inlined
def gain(table: Table, face: int, plain: bool) -> int:
    """How much placing raises the mover's takings if the round ended now."""
    notes, dice, heights = table.notes[face], table.dice[face], table.heights[face]
    count = nibble(dice, table.seat)
    more = nibble(table.rolled_small + (0 if plain else 2 * table.rolled_big), face)
    after = raised(heights, count, more)
    if not plain and table.white_dice:
        after = raised(after, nibble(dice, WHITE), nibble(table.rolled_white, face))
    return takings(notes, untied(after), count + more) - takings(notes, untied(heights), count)


@inlined
def any_of(faces: int, word: int) -> int:
    return int(_PICKS[(faces << 6 | below(word, 60)) & 4095])


@inlined
def greedily(table: Table, faces: int, plain: bool) -> int:
    best = 0
    if widest_vectors() and (plain or not table.white_dice):
        rolled = table.rolled_small + (0 if plain else 2 * table.rolled_big)
        best = _best_score(table.notes, table.dice, table.heights, table.seat, rolled, faces)
    else:
        for face in range(6):
            # One number that orders by gain, then by the lower face.
            score = (gain(table, face, plain) + 16) << 3 | 7 - face
            best = max(best, score & -(faces >> face & 1))
    face, gained = 7 - (best & 7), (best >> 3) - 16
    if not plain and table.new_chips and table.chips[table.seat & 7]:
        spent = nibble(table.rolled_small + 2 * table.rolled_big, face)
        spent += nibble(table.rolled_white, face)
        if 10 * gained - DIE_WORTH * (spent - 1) < -10:
            return PASS
    return face


@inlined
def choose(table: Table, faces: int, plain: bool) -> int:
    """`faces` is what `shown` gives. `plain` promises small dice alone, and no chips."""
    policy = table.policy[table.seat & 7]
    if policy != RANDOM and (policy == GREEDY or draw(table, 100) < EASY_GREED):
        return greedily(table, faces, plain)
    # Not the next of a stream, so that no seat's pick waits for another's.
    return any_of(faces, mix(table.luck[table.seat & 7] ^ table.bot_seed))
