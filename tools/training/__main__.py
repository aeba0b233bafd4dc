"""Trains a value network by self-play: `python -m tools.training tiles|plain CHECKPOINT.npz`.

Run it again with the same checkpoint to go on. At the end it writes the weights into the source.
"""

import os

# The cores are for self-play. These matrices are too small to gain from more than one.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import argparse
from collections import deque
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from random import Random
from typing import Any

import numpy as np

from vegasdice.kernel.search.weights import RANKS, Numbers, Weights, read_weights, weights_file
from vegasdice.rules.options import Options
from vegasdice.rules.setup import make_setup

from .learning import Adam, add_slopes, new_weights, zeros
from .self_play import self_play

RULES = {
    "plain": [
        *[("classic", 4)] * 8,
        *[("classic", seats) for seats in (2, 3, 3, 5, 5)],
        *[("phantom", seats) for seats in (2, 3, 4)],
        *[("royale", seats) for seats in (2, 3, 4, 5)],
        *[("boulevard", seats) for seats in (2, 4, 6, 8)],
    ],
    "tiles": [
        *[("royale", 4)] * 9,
        *[("royale", 2)] * 6,
        *[("royale", seats) for seats in (3, 3, 5)],
        *[("royale-54", seats) for seats in (2, 3, 4)],
    ],
}
HANDICAPS, SIX_TILES, ODD_RULES = 0.06, 0.1, 0.04
SETS, POSITIONS, BATCH = 4, 1024, 16
"""A lap plays so many positions under each of several sets of rules. A step takes from each."""
FASTEST, SLOWEST = 2e-3, 3e-5
Lap = list[tuple[Numbers, Numbers]]


def draw_rules(network: str, random: Random) -> Options:
    edition, seats = random.choice(RULES[network])
    rules: dict[str, object] = {"tiles": network == "tiles"}
    if network == "tiles" and random.random() < ODD_RULES:
        edition, seats = random.choice([*RULES["plain"][8:16], *RULES["plain"][-2:]])
    if network == "tiles" and random.random() < SIX_TILES:
        rules["tile_casinos"] = 6
    if random.random() < HANDICAPS:
        rules["dice"] = [random.randint(4, 12) for _ in range(seats)]
        if edition != "royale":
            rules["minimum"] = random.randint(2, 12) * 10_000
    return make_setup(edition, ["?"] * seats, 0, rules).options


def play_lap(network: str, weights: Weights, number: int) -> Lap:
    random = Random(number)
    rules = [draw_rules(network, random) for _ in range(SETS)]
    return [self_play(one, weights, random.getrandbits(63), POSITIONS) for one in rules]


def learn(adam: Adam, lap: Lap, rate: float) -> Numbers:
    random, errors = np.random.default_rng(adam.laps), []
    orders = [random.permutation(len(rows)) for rows, _ in lap]
    for start in range(0, POSITIONS, BATCH):
        slopes = zeros()
        for (rows, targets), order in zip(lap, orders, strict=True):
            batch = order[start : start + BATCH]
            errors.append(add_slopes(adam.weights, rows[batch], targets[batch], slopes))
        adam.step(slopes, rate)
    adam.laps += 1
    return np.array(errors, np.float32).mean(0)  # type: ignore[no-any-return]


def first_weights(network: str, start: Path | None) -> Weights:
    if start:
        return new_weights(0, read_weights(start))
    if network == "plain":
        return new_weights(0)
    # The plain network never learnt the outputs about tiles and chips.
    plain = read_weights(weights_file(False))
    plain["last"][:, RANKS:] = 0
    return new_weights(0, plain)


def train(
    network: str, checkpoint: Path, laps: int, workers: int, start: Path | None = None
) -> Weights:
    """Threads play the next laps, with weights a little out of date, while this one learns."""
    first = first_weights(network, start)
    adam = Adam.load(checkpoint) if checkpoint.exists() else Adam.of(first)
    coming: deque[Future[Lap]] = deque()
    with ThreadPoolExecutor(workers) as pool:
        while adam.laps < laps:
            while len(coming) <= workers:
                weights = {name: one.copy() for name, one in adam.weights.items()}
                coming.append(pool.submit(play_lap, network, weights, adam.laps + len(coming)))
            rate = SLOWEST + (FASTEST - SLOWEST) * (1 - adam.laps / laps) ** 1.5
            errors = learn(adam, coming.popleft().result(), rate)
            if adam.laps % 20 == 0 or adam.laps == laps:
                adam.save(checkpoint)
                print(f"lap {adam.laps}, errors", *(f"{one:.4f}" for one in errors), flush=True)
    return adam.weights


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("network", choices=RULES)
    parser.add_argument("checkpoint", type=Path)
    parser.add_argument("--laps", type=int, default=2_000)
    parser.add_argument("--workers", type=int, default=os.cpu_count())
    parser.add_argument("--out", type=Path, help="where the weights go, if not into the source")
    parser.add_argument("--start", type=Path, help="weights to improve on")
    given = parser.parse_args()
    trained = train(given.network, given.checkpoint, given.laps, given.workers, given.start)
    halves: dict[str, Any] = {name: one.astype(np.float16) for name, one in trained.items()}
    np.savez_compressed(given.out or weights_file(given.network == "tiles"), **halves)
