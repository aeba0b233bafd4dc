"""What every method of weighing moves gives back."""

from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ...rules.moves import Move

Goal: TypeAlias = Literal["win", "money"]
Tables: TypeAlias = Any
Numbers: TypeAlias = NDArray[np.float64]
Outlooks: TypeAlias = NDArray[np.void]

ERROR = {"solved": 1_000, "searched": 8_000, "guessed": 10_000}
"""How far the gap between two moves may be off, in dollars. See docs/bots.md."""


@dataclass(frozen=True)
class Advice:
    values: dict[Move, float]
    """The mover's chance of winning; or its takings this round less the others' mean."""
    best: Move
    exact: bool
    noise: float
    """Two moves whose values are closer than this cannot be told apart."""
    chances: dict[Move, tuple[float, ...]]
    """Every seat's chance of winning after each move. For the goal `win` alone."""
