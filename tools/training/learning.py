"""Gradient descent on the value network, with NumPy alone."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

import numpy as np

from vegasdice.kernel.search.tile_features import HAS_TILE
from vegasdice.kernel.search.weights import (
    FEATURES,
    OUTPUTS,
    PASSES,
    POOLING,
    RANKS,
    SHAPES,
    TILE_MONEY,
    TILE_VARIANCE,
    WIDE,
    Numbers,
    Weights,
    forward,
)  # fmt: skip

from .self_play import LIVE

_NOTES = 14
"""Where a row's features give the casino's notes."""
_EMPHASIS = {TILE_MONEY: 1.5, TILE_VARIANCE: 0.05, PASSES: 0.05}
"""Beside the odds of each rank, roughly by what an error in each costs."""


def zeros() -> Weights:
    return {name: np.zeros(shape, np.float32) for name, shape in SHAPES.items()}


def new_weights(seed: int, known: Weights | None = None) -> Weights:
    """Random ones. Given a `known` network, only its unused weights are filled, and gently."""
    random, weights = np.random.default_rng(seed), zeros()
    for name, (inputs, outputs) in SHAPES.items():
        if "bias" not in name:
            weights[name][:] = random.normal(0, min(inputs, WIDE) ** -0.5, (inputs, outputs))
        if known:
            old_unit = known[name].any(0)
            fresh = weights[name] * (0.1 if name in ("first", "last") else 1)
            weights[name][:] = np.where(old_unit, known[name] + 0.02 * weights[name], fresh)
    return weights


def add_slopes(w: Weights, rows: Numbers, targets: Numbers, slopes: Weights) -> Numbers:
    """The derivative of the loss for a batch. Gives each output's mean squared error."""
    cells = rows.shape[:3]
    x, wanted = rows.reshape(-1, FEATURES), targets.reshape(-1, OUTPUTS)
    live = wanted[:, LIVE:]
    first, seat_sums, casino_sums, second, third, outputs = forward(w, rows, live)
    odds = (1 + np.clip(outputs[:, :RANKS], -40, 40) / 256) ** 256
    odds *= x[:, _NOTES : _NOTES + RANKS] > 0
    outputs[:, :RANKS] = odds / (1 + odds.sum(1, keepdims=True))

    slope = (outputs - wanted) * live
    slope[:, LIVE] = 0
    slope[:, [TILE_MONEY, TILE_VARIANCE]] *= x[:, HAS_TILE, None]
    errors: Numbers = np.square(slope).mean(0)
    slope *= np.array([_EMPHASIS.get(n, 1) / len(x) for n in range(OUTPUTS)], np.float32)

    def back(name: str, inputs: Numbers, slope: Numbers) -> Numbers:
        inputs, slope = inputs.reshape(-1, inputs.shape[-1]), slope.reshape(-1, slope.shape[-1])
        slopes[name] += inputs.T @ slope
        if f"{name}_bias" in slopes:
            slopes[f"{name}_bias"] += slope.sum(0)
        return inputs if name == "first" else slope @ w[name].T

    slope = back("last", third, slope) * (third > 0)
    slope = back("third", second, slope) * (second > 0)
    grid = slope.reshape(*cells, -1)
    below = back("second", first, slope).reshape(*cells, -1)
    below += POOLING * back("by_seat", seat_sums, grid.sum(1)).reshape(cells[0], 1, cells[2], -1)
    below += POOLING * back("by_casino", casino_sums, grid.sum(2)).reshape(*cells[:2], 1, -1)
    back("first", x, below.reshape(len(x), -1) * (first > 0))
    return errors


@dataclass
class Adam:
    """The weights and the optimiser's state, which is all that a run needs to be resumed."""

    weights: Weights
    speed: Weights
    spread: Weights
    steps: int = 0
    laps: int = 0

    @classmethod
    def of(cls, weights: Weights) -> Self:
        speed, spread = ({name: 0 * array for name, array in weights.items()} for _ in range(2))
        return cls(weights, speed, spread)

    def step(self, slopes: Weights, rate: float) -> None:
        self.steps += 1
        scale = rate * (1 - 0.998**self.steps) ** 0.5 / (1 - 0.9**self.steps)
        for name, slope in slopes.items():
            speed, spread = self.speed[name], self.spread[name]
            speed += 0.1 * (slope - speed)
            spread += 0.002 * (slope * slope - spread)
            # A unit that has gone quiet would decay into denormal numbers, which are very slow.
            speed[np.abs(speed) < 1e-20] = 0
            np.maximum(spread, 1e-20, out=spread)
            self.weights[name] -= scale * speed / (np.sqrt(spread) + 1e-8)

    def save(self, path: Path) -> None:
        arrays: dict[str, Any] = {**self.weights, "counts": [self.steps, self.laps]}
        for part in ("speed", "spread"):
            arrays |= {f"{part}.{name}": array for name, array in getattr(self, part).items()}
        draft = path.with_suffix(".draft.npz")
        np.savez(draft, **arrays)
        draft.replace(path)

    @classmethod
    def load(cls, path: Path) -> Self:
        with np.load(path) as file:
            parts = [{n: file[part + n] for n in SHAPES} for part in ("", "speed.", "spread.")]
            steps, laps = file["counts"].tolist()
        return cls(parts[0], parts[1], parts[2], steps, laps)
