"""Trains the solo game's network by TD(lambda): `python -m tools.training.solo [LAPS]`."""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import sys
from typing import Any

import numpy as np

from vegasdice.bots.expert.solo.network import (
    FEATURES,
    NOTES,
    POOLING,
    SHAPES,
    WEIGHTS_FILE,
    WIDE,
    Inputs,
    forward,
    inputs_of,
    judge,
)
from vegasdice.bots.expert.solo.positions import KEEPERS, Positions
from vegasdice.kernel.search.weights import Numbers, Weights
from vegasdice.kernel.sim.layout import CASINOS
from vegasdice.rules.modules.solo import LEVELS
from vegasdice.rules.options import BOX_2018

from .learning import Adam

GAMES, BATCH, CARRY, FASTEST, SLOWEST = 192, 192, 0.6, 3e-3, 3e-5
HOUSE_RULE = 0.08
"""The share of games that have each one."""
MONEY_EMPHASIS = 0.1


def new_games(random: np.random.Generator) -> Positions:
    def sometimes(usual: Any, other: Any, often: float = HOUSE_RULE) -> Any:
        return np.where(random.random(GAMES) < often, other, usual)

    drawn = 1 + random.choice(9, (GAMES, CASINOS, 15), p=np.divide(BOX_2018, sum(BOX_2018)))
    minimum = sometimes(5, random.integers(1, 16, GAMES))
    drawn *= drawn.cumsum(2) - drawn < minimum[:, None, None]
    notes = (-np.sort(-drawn) << 4 * np.arange(15)).sum(2)
    own, early = np.array(LEVELS)[random.integers(len(LEVELS), size=GAMES)].T
    hands = np.full((GAMES, KEEPERS), 8)
    hands[:, 0], hands[:, -1] = sometimes(own, random.integers(1, 13, GAMES)), sometimes(0, 8)
    big = sometimes(0, 1)[:, None] * (hands > 0)
    lead = sometimes(0, random.normal(0, 10, GAMES).round(), 2 * HOUSE_RULE)
    games = Positions(notes, np.zeros((GAMES, CASINOS, KEEPERS + 2), int), hands - big, big, lead)
    for rival in (1, 2):
        colours = (np.arange(KEEPERS) == rival) & (early >= rival)[:, None]
        for _ in range(8):
            games = games.after(random.integers(CASINOS, size=GAMES), colours)
    return games


def self_play(weights: Weights, random: np.random.Generator) -> tuple[Inputs, Numbers, float]:
    """Each position that was chosen, with its target; and the share of the games that were won."""
    games, playing = new_games(random), np.arange(GAMES)
    inputs = inputs_of(games)
    turns = [(playing, inputs, judge(games, inputs, weights))]
    while (going := games.holding().any(1)).any():
        games, playing = games.pick(going), playing[going]
        rolled = random.integers(CASINOS, size=games.small.shape)
        showing = (rolled[:, None] == np.arange(CASINOS)[:, None]) & games.holding()[:, None]
        game, face = showing.any(2).nonzero()
        after = games.pick(game).after(face, showing[game, face])
        worth = judge(after, inputs := inputs_of(after), weights)
        order = np.lexsort((-worth @ [1, 2e-3, -2e-3], game))
        best = order[np.searchsorted(game, np.arange(len(playing)))]
        games = after.pick(best)
        turns.append((playing, Inputs(*(part[best] for part in inputs)), worth[best]))
    later, targets = np.full((GAMES, 3), np.nan), []
    won = 0.0
    for playing, _, worth in reversed(turns):
        last = np.isnan(later[playing])
        won += worth[last[:, 0], 0].sum()
        targets.append(np.where(last, worth, later[playing]))
        later[playing] = CARRY * targets[-1] + (1 - CARRY) * worth
    seen = Inputs(*map(np.concatenate, zip(*(turn[1] for turn in reversed(turns)), strict=True)))
    return seen, np.concatenate(targets).astype(np.float32), won / GAMES


def slopes_of(weights: Weights, inputs: Inputs, targets: Numbers) -> Weights:
    first, second, whole, third, takings, chance = forward(weights, inputs)
    slopes = {}

    def back(name: str, below: Any, slope: Any) -> Any:
        slopes[name], slopes[f"{name}_bias"] = below.T @ slope, slope.sum(0, keepdims=True)
        return None if name == "first" else slope @ weights[name].T

    slope = back("last", third, (chance - targets[:, 0])[:, None] / len(targets))
    pooled = POOLING * back("third", whole, slope * (third > 0))[:, :WIDE]
    miss = MONEY_EMPHASIS * (takings - targets[:, 1:]) / len(targets)
    by_note = miss[:, None, :, None] * inputs.rows[:, :, None, :NOTES]
    slope = back("shares", second, by_note.reshape(-1, 2 * NOTES)) + pooled.repeat(CASINOS, 0)
    slope = back("second", first, slope * (second > 0))
    back("first", inputs.rows.reshape(-1, FEATURES), slope * (first > 0))
    return slopes


def train(laps: int) -> Weights:
    random, weights, rates = np.random.default_rng(0), {}, []
    for name, shape in SHAPES.items():
        weights[name] = random.normal(0, shape[0] ** -0.5, shape).astype(np.float32)
        weights[f"{name}_bias"] = np.zeros((1, shape[1]), np.float32)
    adam = Adam.of(weights)
    for lap in range(laps):
        inputs, targets, won = self_play(weights, random)
        rate = SLOWEST + (FASTEST - SLOWEST) * (1 - lap / laps) ** 1.5
        for batch in np.array_split(random.permutation(len(targets)), len(targets) // BATCH):
            some = Inputs(*(part[batch] for part in inputs))
            adam.step(slopes_of(weights, some, targets[batch]), rate)
        rates.append(won)
        if lap % 200 == 199:
            print(f"lap {lap + 1}: won {np.mean(rates[-200:]):.1%}", flush=True)
    return weights


if __name__ == "__main__":
    trained = train(int(sys.argv[1]) if sys.argv[1:] else 1_600)
    halves: dict[str, Any] = {name: array.astype(np.float16) for name, array in trained.items()}
    np.savez_compressed(WEIGHTS_FILE, **halves)
