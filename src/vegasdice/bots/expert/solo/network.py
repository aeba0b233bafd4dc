"""The solo game's value network. `tools/training/solo.py` makes its weights.

It reads each casino alone, for what the player and the rivals will take there. From the sum of all
six it then judges the chance of beating the rivals together at this round's end.
"""

from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ....kernel.search.weights import Numbers, Weights
from ....kernel.sim.layout import CASINOS
from .positions import KEEPERS, Positions, Whole

NOTES, _COUNTS, _HANDS = 5, 7, 10
_HAND_SIZES = np.array([0, 1, 2, 3, 3, *[4] * 9])
"""How a rival's hand is told beside its dice at a casino."""
_GROUPS = (NOTES + 3, _COUNTS, _HANDS, 4, 5 * _COUNTS, 5 * 3, _HANDS, 4)
FEATURES, WIDE, MARGINS, POOLING = sum(_GROUPS), 64, 4, 0.25
SHAPES = {
    "first": (FEATURES, WIDE),
    "second": (WIDE, WIDE),
    "shares": (WIDE, 2 * NOTES),
    "third": (WIDE + MARGINS, WIDE),
    "last": (WIDE, 1),
}
"""Each has a bias too."""
WEIGHTS_FILE = Path(__file__).with_name("weights.npz")


class Inputs(NamedTuple):
    rows: Numbers
    """By position and casino."""
    takings: Numbers
    """The player's and the rivals', if the round ended now."""
    lead: Numbers


class Layers(NamedTuple):
    first: Numbers
    second: Numbers
    whole: Numbers
    third: Numbers
    takings: Numbers
    chance: Numbers


@cache
def shipped_weights() -> Weights:
    with np.load(WEIGHTS_FILE) as file:
        return {name: file[name].astype(np.float32) for name in file}


def inputs_of(positions: Positions) -> Inputs:
    ranks, dice = positions.ranks(), positions.dice[:, :, :KEEPERS]
    notes, hands = positions.notes[:, :, None], (positions.small + 2 * positions.big)[:, None]
    paid = notes >> 4 * ranks & 15
    takings = np.stack([paid[:, :, 0], paid[:, :, 1:].sum(2)], 2)
    own, rivals, sizes = dice[:, :, :1], dice[:, :, 1:], _HAND_SIZES[hands[:, :, 1:]]
    # Each of these counts something: it gives a feature for the player, or one for each rival.
    places: list[Whole] = [
        np.minimum(own, _COUNTS - 1),
        np.minimum(hands[:, :, :1], _HANDS - 1),
        np.minimum(ranks[:, :, :1], 3),
        5 * np.minimum(rivals, _COUNTS - 1) + sizes,
        3 * (rivals - own + 2).clip(0, 4) + np.minimum(sizes, 2),
        np.minimum(hands[:, :, 1:], _HANDS - 1),
        np.minimum(ranks[:, :, 1:], 3),
    ]
    starts = FEATURES * np.arange(len(dice) * CASINOS).reshape(-1, CASINOS, 1)
    cells = [starts + (at + place) for at, place in zip(np.cumsum(_GROUPS), places, strict=False)]
    counts = np.bincount(np.concatenate(cells, 2).ravel(), minlength=starts.size * FEATURES)
    rows = counts.astype(np.float32).reshape(-1, CASINOS, FEATURES)
    rows[:, :, sum(_GROUPS[:4]) :] *= 0.5
    rows[:, :, :NOTES] = (notes >> 4 * np.arange(NOTES) & 15) / 5
    rows[:, :, NOTES : NOTES + 2], rows[:, :, NOTES + 2] = takings / 5, positions.big[:, :1]
    return Inputs(rows, takings.sum(1).astype(np.float32), positions.lead.astype(np.float32))


def forward(weights: Weights, inputs: Inputs) -> Layers:
    def layer(name: str, below: Any) -> Any:
        # A position at a time, since for one large product NumPy would keep every core busy.
        apart = below.reshape(-1, 1 if name in ("third", "last") else CASINOS, below.shape[1])
        return (apart @ weights[name]).reshape(-1, SHAPES[name][1]) + weights[f"{name}_bias"]

    rows, now, lead = inputs
    first = np.maximum(layer("first", rows.reshape(-1, FEATURES)), 0)
    second = np.maximum(layer("second", first), 0)
    shares = layer("shares", second).reshape(-1, CASINOS, 2, NOTES)
    takings = now + np.einsum("pcwn,pcn->pw", shares, rows[:, :, :NOTES])
    margins = np.stack(
        [lead - 0.5 + amounts[:, 0] - amounts[:, 1] for amounts in (takings, now)], 1
    )
    pooled = POOLING * second.reshape(-1, CASINOS, WIDE).sum(1)
    whole = np.hstack([pooled, (margins / 5).clip(-8, 8), np.tanh(margins / 2)])
    third = np.maximum(layer("third", whole), 0)
    chance = (1 + np.tanh(layer("last", third)[:, 0] / 2)) / 2
    return Layers(first, second, whole, third, takings, chance)


def judge(positions: Positions, inputs: Inputs, weights: Weights) -> NDArray[np.float64]:
    """By position: the chance, the player's takings and the rivals'. Exact once all dice lie."""
    layers, now = forward(weights, inputs), inputs.takings
    guessed = np.column_stack([layers.chance, layers.takings])
    known = np.column_stack([positions.lead + now[:, 0] > now[:, 1], now])
    return np.where(positions.holding().any(1, keepdims=True), guessed, known).astype(float)
