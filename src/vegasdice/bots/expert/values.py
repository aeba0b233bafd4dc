"""What every method of weighing moves is asked, and gives back."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from random import Random
from typing import Literal, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ...rules.moves import Move
from ...rules.view import View
from ..tactics import BLUFFS, answer_tile

Goal: TypeAlias = Literal["win", "money"]
Numbers: TypeAlias = NDArray[np.float64]
Outlooks: TypeAlias = NDArray[np.void]

ERROR = {"solved": 1_000, "searched": 8_000, "glanced": 12_000, "guessed": 10_000, "solo": 5_000}
"""How far the gap between two moves may be off, in dollars. See docs/expert.md."""


@dataclass(frozen=True)
class Task:
    view: View
    seat: int
    goal: Goal
    glance: bool = False
    compiled: bool = True
    quick: bool = False


@dataclass(frozen=True)
class Advice:
    values: dict[Move, float]
    """The mover's chance of winning; or its takings this round less the others' mean.

    Where solo's rivals are to be beaten together, they count as one, here and in `money`.
    """
    best: Move
    exact: bool
    noise: float
    """Two moves whose values are closer than this cannot be told apart."""
    chances: dict[Move, tuple[float, ...]]
    """Every seat's chance of winning after each move. For the goal `win` alone."""
    rough: bool = False
    """It is an estimate that was made without the compiled search."""
    mix: Mapping[Move, float] = field(default_factory=dict)
    """In a bluff, how often to play each move."""
    money: Mapping[Move, tuple[float, ...]] = field(default_factory=dict)
    """What each colour can expect to have after each move, where the method finds that out."""

    def pick(self, view: View, random: Random) -> Move:
        if self.mix:
            return random.choices([*self.mix], [*self.mix.values()])[0]
        return answer_tile(view, random) if view.question in BLUFFS else self.best
