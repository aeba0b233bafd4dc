"""Sending scouts after the moves that look best, and more of them while it stays close."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ...kernel.search.chances import WORTH
from ...kernel.search.look_ahead import DEEPEST
from ...kernel.search.searcher import Searcher
from ...kernel.sim.layout import Table
from .values import Numbers, Outlooks


class Wave(NamedTuple):
    most: int
    """So many of the best outcomes get scouts,"""
    within: int
    """if they are no more than so many dollars behind."""
    scouts: float


WAVES = (Wave(5, 16_000, 3), Wave(3, 8_000, 6), Wave(3, 4_500, 12))
QUICK_WAVES = WAVES[:2]
"""What a later wave overturns is within the noise, so a review does without."""
LAST_ROUND = 1.7
"""Times as far behind, as the network then errs most."""
USUAL_DOLLAR, USUAL_DICE = 2e-6, 24
"""A wave is larger where a dollar adds more than this to a chance, and where fewer dice are left,
which makes a scout cheap and its findings large."""
SCATTER = 0.15 * np.arange(DEEPEST) ** 2
"""By step, how many scouts it takes before their errors are half believed. The lines spread out."""
LEAST_BELIEF = 0.3
"""Scouts turn back before a step that would count for less."""


class Scouting:
    """Improves `worths` in place."""

    def __init__(
        self, search: Searcher, tables: Sequence[Table], outlooks: Outlooks, worths: Numbers
    ) -> None:
        self.search, self.tables, self.outlooks, self.worths = search, tables, outlooks, worths
        self.rows, self.sent = np.arange(len(tables)), np.zeros(DEEPEST)
        """The outcomes that are still in the running, and the scouts that each has had, by step."""
        self.errors = np.zeros((len(tables), DEEPEST, WORTH))
        self.believed = np.zeros_like(worths)

    def send(self, wave: Wave, liking: Numbers, dollar: float, more: float) -> None:
        """`dollar` is what one is worth in `liking`."""
        rows = self.rows[np.argsort(-liking[self.rows], kind="stable")][: wave.most]
        self.rows = rows = rows[liking[rows] >= liking[rows[0]] - wave.within * dollar]
        if len(rows) < 2 and self.sent[0]:
            return
        tables, scouts = [self.tables[row] for row in rows], wave.scouts * more
        so_far = self.sent[0] + scouts
        steps = int((so_far / (so_far + SCATTER) >= LEAST_BELIEF).sum())
        found = self.search.scout(tables, self.outlooks[rows], scouts, steps, WAVES.index(wave))
        self.errors[rows, :steps] += found
        self.sent[:steps] += scouts
        change = (self.errors[rows] / (self.sent + SCATTER)[:, None]).sum(1) - self.believed[rows]
        self.believed[rows] += change
        # Much of the network's error is common to all the outcomes, so those left behind share it.
        changes = np.tile(change.mean(0), (len(self.worths), 1))
        changes[rows] = change
        self.worths += changes
