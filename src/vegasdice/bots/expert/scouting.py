"""Sending scouts after the moves that look best, and more of them while it stays close."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ...kernel.search.searcher import Searcher
from ...kernel.sim.layout import Table
from .values import Numbers, Outlooks


class Wave(NamedTuple):
    most: int
    """So many of the best outcomes get scouts,"""
    within: int
    """if they are no more than so many dollars behind."""
    scouts: float


WAVES = (Wave(4, 18_000, 3), Wave(3, 9_000, 8), Wave(2, 4_500, 14))
LAST_ROUND = 1.7
"""Times as many scouts, as an error then costs most."""


class Scouting:
    """Improves `worths` in place."""

    def __init__(
        self, search: Searcher, tables: Sequence[Table], outlooks: Outlooks, worths: Numbers
    ) -> None:
        self.search, self.tables, self.outlooks, self.worths = search, tables, outlooks, worths
        self.rows, self.sent = np.arange(len(tables)), 0.0
        """The outcomes that are still in the running, and the scouts that each has had."""

    def send(self, wave: Wave, liking: Numbers, dollar: float, more: float) -> None:
        """`dollar` is what one is worth in `liking`."""
        rows = self.rows[np.argsort(-liking[self.rows], kind="stable")][: wave.most]
        self.rows = rows = rows[liking[rows] >= liking[rows[0]] - wave.within * dollar]
        if len(rows) < 2 and self.sent:
            return
        scouts, key = wave.scouts * more, WAVES.index(wave)
        found = self.search.scout([self.tables[n] for n in rows], self.outlooks[rows], scouts, key)
        self.sent += scouts
        change = (found - self.worths[rows]) * scouts / self.sent
        # Most of the network's error is common to all the outcomes, so those left behind share it.
        changes = np.tile(change.mean(0), (len(self.worths), 1))
        changes[rows] = change
        self.worths += changes
