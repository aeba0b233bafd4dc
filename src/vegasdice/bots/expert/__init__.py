"""The bots that use the value network. Importing this file loads neither NumPy nor Numba."""

from random import Random

from ...rules.moves import Move
from ...rules.view import View
from ..tactics import BLUFFS, answer_tile

STRONG_BLUR = 6_000
"""How far `strong` misjudges a move, in dollars. This puts it between `greedy` and `expert`."""


class ExpertBot:
    """Plays for the win, by search and the value network. Only its bluffs are random."""

    def __init__(self, seed: int | str | None = None, *, compiled: bool = True) -> None:
        self.random, self.compiled = Random(seed), compiled

    def choose(self, view: View) -> Move:
        return view.moves[0] if len(view.moves) == 1 else self._best(view)

    def _best(self, view: View) -> Move:
        from .advice import advise

        return advise(view, compiled=self.compiled).pick(view, self.random)


class StrongBot(ExpertBot):
    """Asks the network what each move brings this round, with no search and a blurred eye."""

    def _best(self, view: View) -> Move:
        from .advice import advise

        if view.question in BLUFFS:
            return answer_tile(view, self.random)
        values = advise(view, "money", glance=True).values
        return max(values, key=lambda move: self.random.gauss(values[move], STRONG_BLUR))
