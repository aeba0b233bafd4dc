"""The two-player round, solved by backward induction.

A side's spread is the dice that it has yet to place, as they will lie. A position is two spreads
and a side to move. Only spreads of the dice still in hand are listed, so the work shrinks with
every move, and nothing needs keeping between moves.
"""

from functools import cache
from math import comb
from threading import Lock
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ..compile.entries import entry
from ..compile.marks import called, inlined
from ..sim.bits import nibble
from ..sim.layout import CASINOS, Table, Tables, Words
from ..sim.payout import raised, takings, untied
from .nodes import MOST_OF_A_SORT, rolls_of

MOST_POSITIONS = comb(8 + 6, 6) ** 2
"""Of eight dice each. They take 72 MB."""
SMALL = 500_000
_room = Lock()
"""Held while a larger round is solved, which bounds the memory of any number of tables."""
_GAP = 15 * CASINOS
Floats: TypeAlias = NDArray[np.float32]
Ints: TypeAlias = NDArray[np.int32]


class Spreads(NamedTuple):
    """All that a hand can become, from fewest dice placed to most."""

    counts: Ints
    """Packed by casino."""
    starts: Ints
    """Where those with each number of dice placed begin."""
    after: NDArray[np.int16]
    """By spread, face and the dice added there."""
    chances: Floats
    """Of rolling each, since a roll of n dice is a spread of n."""


@cache
def spreads_of(dice: int) -> Spreads:
    levels = [rolls_of(placed) for placed in range(dice + 1)]
    counts = np.array([state for level in levels for state, _ in level]) @ 16 ** np.arange(CASINOS)
    added = counts[:, None, None] + 16 ** np.arange(CASINOS)[:, None] * np.arange(dice + 1)
    order = np.argsort(counts)
    after = order[np.searchsorted(counts, added, sorter=order).clip(0, len(counts) - 1)]
    starts = np.cumsum([0, *map(len, levels)], dtype=np.int32)
    chances = np.array([chance for level in levels for _, chance in level], np.float32)
    return Spreads(counts.astype(np.int32), starts, after.astype(np.int16), chances)


def can_duel(table: Table) -> bool:
    plain = not (any(table.big) or any(table.white) or (table.new_chips and any(table.chips)))
    fits = comb(int(table.small[0]) + 6, 6) * comb(int(table.small[1]) + 6, 6) <= MOST_POSITIONS
    return bool(
        table.seats == 2
        and plain
        and fits
        and not table.tile_casinos
        and max(table.small) <= MOST_OF_A_SORT
    )


def gaps() -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    """The grid that `solve` wants a worth for: the mover's lead this round, in money and notes."""
    money, notes = np.mgrid[-_GAP : _GAP + 1, -CASINOS : CASINOS + 1]
    return money, notes


def solve(
    tables: Tables, seat: int, worth: NDArray[Any], moves: list[tuple[int, int]]
) -> list[float]:
    """The worth to a seat of each of its moves, a face and a count. The other loses as much."""
    ours, theirs = (spreads_of(int(tables[0].small[player])) for player in (seat, 1 - seat))
    shape = len(ours.counts), len(theirs.counts)
    fewest = min(count for _, count in moves)
    with _room if shape[0] * shape[1] > SMALL else Lock():
        moved, answered = np.empty(shape, np.float32), np.empty(shape[::-1], np.float32)
        spare, ends = np.empty(max(shape)), np.empty((CASINOS, 16), np.int64)
        _solve(tables, seat, worth.ravel(), fewest, ours, theirs, moved, answered, spare, ends)
        values = [float(moved[ours.after[0, face, count], 0]) for face, count in moves]
        del moved, answered
    return values


@called
def _step(
    own: Spreads,
    placed: int,
    first: int,
    end: int,
    last: bool,
    moved: Floats,
    answered: Floats,
    sums: NDArray[np.float64],
) -> None:
    """A side with so many dice placed rolls, against the other's spreads from `first` to `end`.

    `moved[own, other]` is the worth to this side once it has moved, and `answered` the same for
    the other side. If the other has no dice left, this side is to move in both.
    """
    counts, starts, after, chances = own
    left = len(starts) - 2 - placed
    for spread in range(starts[placed], starts[placed + 1]):
        sums[: end - first] = 0
        for roll in range(starts[left], starts[left + 1]):
            shown, chance, some = counts[roll], chances[roll], 0
            for face in range(CASINOS):
                some = after[spread, face, nibble(shown, face)] if nibble(shown, face) else some
            # A face that was not rolled repeats one that was, so that one plain loop does for all.
            a = moved[after[spread, 0, shown & 15] if shown & 15 else some, first:end]
            b = moved[after[spread, 1, nibble(shown, 1)] if nibble(shown, 1) else some, first:end]
            c = moved[after[spread, 2, nibble(shown, 2)] if nibble(shown, 2) else some, first:end]
            d = moved[after[spread, 3, nibble(shown, 3)] if nibble(shown, 3) else some, first:end]
            e = moved[after[spread, 4, nibble(shown, 4)] if nibble(shown, 4) else some, first:end]
            f = moved[some, first:end]
            for n in range(len(a)):
                sums[n] += chance * _most(
                    _most(_most(a[n], b[n]), _most(c[n], d[n])), _most(e[n], f[n])
                )
        for n in range(end - first):
            answered[first + n, spread] = -sums[n]
            if last:
                moved[spread, first + n] = sums[n]


@inlined
def _most(one: float, other: float) -> float:
    return one if one > other else other


@called
def _pay(
    table: Table,
    seat: int,
    worth: NDArray[np.float64],
    ours: Spreads,
    theirs: Spreads,
    moved: Floats,
    answered: Floats,
    ends: Words,
) -> None:
    """The positions in which both hands are empty."""
    width = 2 * CASINOS + 1
    for spread in range(ours.starts[-2], ours.starts[-1]):
        for casino in range(CASINOS):
            notes, dice = table.notes[casino], table.dice[casino]
            own, other, more = (
                nibble(dice, seat),
                nibble(dice, 1 - seat),
                nibble(ours.counts[spread], casino),
            )
            heights = raised(table.heights[casino], own, more)
            for added in range(len(theirs.starts) - 1):
                alone = untied(raised(heights, other, added))
                won, lost = takings(notes, alone, own + more), takings(notes, alone, other + added)
                ends[casino, added] = (won - lost) * width + (won > 0) - (lost > 0)
        for answer in range(theirs.starts[-2], theirs.starts[-1]):
            place = _GAP * width + CASINOS
            for casino in range(CASINOS):
                place += ends[casino, nibble(theirs.counts[answer], casino)]
            moved[spread, answer], answered[answer, spread] = worth[place], -worth[place]


@entry
def _solve(
    tables: Tables,
    seat: int,
    worth: NDArray[np.float64],
    fewest: int,
    ours: Spreads,
    theirs: Spreads,
    moved: Floats,
    answered: Floats,
    sums: NDArray[np.float64],
    ends: Words,
) -> None:
    _pay(tables[0], seat, worth, ours, theirs, moved, answered, ends)
    own_dice, other_dice = len(ours.starts) - 2, len(theirs.starts) - 2
    for own in range(own_dice, fewest - 1, -1):
        for other in range(other_dice, -1, -1):
            if own < own_dice:
                first, end = theirs.starts[other], theirs.starts[other + 1]
                _step(ours, own, first, end, other == other_dice, moved, answered, sums)
            if other < other_dice:
                first, end = ours.starts[own], ours.starts[own + 1]
                _step(theirs, other, first, end, own == own_dice, answered, moved, sums)
