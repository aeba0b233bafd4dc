"""Calling the entries that bots use, which compiles them or loads them from the cache."""

import numpy as np

from ...rules.options import Options
from ..sim.play import new_game, open_round
from ..sim.rollouts import roll_out
from ..sim.tables import compiled_tables, new_table
from . import duel
from .chances import OUTLOOK
from .look_ahead import GLANCE
from .searcher import Searcher


def call_each_entry() -> None:
    table = new_table(Options((1, 1)), ["greedy"] * 2)
    new_game(table, 0, 0, 0)
    open_round(table)
    roll_out([table], 1, 0)
    searcher = Searcher(compiled=True)
    searcher.look([table], np.zeros(1, OUTLOOK), GLANCE)
    searcher.scout([table], np.zeros(1, OUTLOOK), 1, 1, 0)
    duel.solve(compiled_tables([table]), 0, duel.gaps()[0] * 1.0, [(0, 1)])
