"""The search as Python calls it, compiled or not."""

import threading
from collections import defaultdict
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..sim.layout import TABLE, Table
from ..sim.records import Plain, blank
from ..sim.tables import compiled_tables
from .chances import WORTH
from .look_ahead import DEEPEST, MEMORY, SOLVE, look_ahead
from .network import new_networks
from .nodes import NODE
from .scouts import scout
from .weights import shipped_weights

Worths = NDArray[np.float64]


class Searcher(threading.local):
    """It keeps scratch space for each thread. Little of that is ever touched."""

    def __init__(self, compiled: bool) -> None:
        self.compiled = compiled
        self._networks: dict[bool, Any] = {}
        self._line: Any = np.zeros(DEEPEST + 1, TABLE) if compiled else {}
        self._nodes: Any = np.zeros(DEEPEST, NODE) if compiled else defaultdict(lambda: blank(NODE))
        self._memories: Any = np.zeros(1, MEMORY).view(np.recarray) if compiled else [blank(MEMORY)]

    def look(self, tables: Sequence[Table], outlooks: NDArray[np.void], least: float) -> Worths:
        """Estimates, for plain tables."""
        worths = np.zeros((len(tables), WORTH))
        self._run(tables, outlooks, least, worths)
        return worths

    def solve(
        self, tables: Sequence[Table], outlooks: NDArray[np.void], budget: int
    ) -> Worths | None:
        """The worths with the round played perfectly, unless that takes too many moves to find."""
        worths, memory = np.zeros((len(tables), WORTH)), self._memories[0]
        memory.count, memory.budget, memory.key[:] = 0, budget, 0
        return worths if self._run(tables, outlooks, SOLVE, worths) else None

    def scout(
        self, tables: Sequence[Table], outlooks: Any, scouts: float, steps: int, key: int
    ) -> Worths:
        """The network's errors by table and step, added over the scouts. It must be compiled."""
        errors, room = np.zeros((len(tables), steps, WORTH)), self._room(tables[0])
        worths = np.zeros((2, WORTH))
        scout(compiled_tables(tables), outlooks, *room, float(scouts), key, errors, worths)
        return errors

    def _room(self, table: Table) -> tuple[Any, Any, Any]:
        tiles = bool(table.tile_casinos)
        if tiles not in self._networks:
            networks = new_networks(shipped_weights(tiles))
            self._networks[tiles] = networks if self.compiled else [Plain(networks[0])]
        return self._line, self._nodes, self._networks[tiles]

    def _run(self, tables: Sequence[Table], outlooks: Any, least: float, worths: Worths) -> bool:
        room = *self._room(tables[0]), self._memories
        if self.compiled:
            return look_ahead(compiled_tables(tables), outlooks, *room, least, worths)
        return look_ahead.plain(tables, [*map(Plain, outlooks)], *room, least, worths)
