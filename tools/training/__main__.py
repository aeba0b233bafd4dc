"""Trains a value network by self-play: `python -m tools.training tiles|plain CHECKPOINT.npz`.

Run it again with the same checkpoint to go on. At the end it writes the weights into the source.
"""

import os

# The cores are for self-play. These matrices are too small to gain from more than one.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import argparse
from collections import deque
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any

import numpy as np

from vegasdice.arena.cluster import cluster_workers
from vegasdice.arena.workers import Promise, Workers, cores, threads, wait_for
from vegasdice.kernel.search.weights import RANKS, Numbers, Weights, read_weights, weights_file

from .laps import POSITIONS, RULES, Lap, LapRunner, Played
from .learning import Adam, add_slopes, new_weights, zeros
from .self_play import rows_of

BATCH, REMEMBERED = 12, 48
"""A step takes so many positions from each set of a new lap, and of one of the last laps."""
FASTEST, REFINING, SLOWEST = 2e-3, 6e-4, 2e-5


def learn(adam: Adam, played: Played, rate: float) -> Numbers:
    random, errors = np.random.default_rng(adam.laps), []
    orders = [random.permutation(len(tables)) for tables, _ in played]
    for start in range(0, POSITIONS - BATCH + 1, BATCH):
        slopes = zeros()
        for (tables, targets), order in zip(played, orders, strict=True):
            batch = order[start : start + BATCH]
            errors.append(add_slopes(adam.weights, rows_of(tables[batch]), targets[batch], slopes))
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
    network: str,
    checkpoint: Path,
    laps: int,
    workers: AbstractContextManager[Workers],
    start: Path | None = None,
) -> Weights:
    """The workers play the next laps, with weights a little out of date, while this learns."""
    first = first_weights(network, start)
    adam = Adam.load(checkpoint) if checkpoint.exists() else Adam.of(first)
    coming: deque[Promise[Played]] = deque()
    last: deque[Played] = deque(maxlen=REMEMBERED)
    with workers as pool:
        while adam.laps < laps:
            while len(coming) <= pool.size:
                weights = {name: array.copy() for name, array in adam.weights.items()}
                coming.append(pool.submit(Lap(network, weights, adam.laps + len(coming))))
            last.append(wait_for(coming.popleft()))
            rate = SLOWEST + (REFINING if start else FASTEST) * (1 - adam.laps / laps) ** 1.5
            again = last[np.random.default_rng(adam.laps).integers(len(last))]
            errors = learn(adam, last[-1] + again, rate)
            if adam.laps % 20 == 0 or adam.laps == laps:
                adam.save(checkpoint)
                print(f"lap {adam.laps}, errors", *(f"{error:.4f}" for error in errors), flush=True)
    return adam.weights


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("network", choices=RULES)
    parser.add_argument("checkpoint", type=Path)
    parser.add_argument("--laps", type=int, default=2_000)
    parser.add_argument("--workers", type=int, default=cores())
    parser.add_argument("--scheduler", help="play on the Dask cluster at this address")
    parser.add_argument("--out", type=Path, help="where the weights go, if not into the source")
    parser.add_argument("--start", type=Path, help="weights to improve on")
    given = parser.parse_args()
    if given.scheduler:
        players = cluster_workers(LapRunner, given.scheduler)
    else:
        players = threads(LapRunner, given.workers)
    trained = train(given.network, given.checkpoint, given.laps, players, given.start)
    halves: dict[str, Any] = {name: array.astype(np.float16) for name, array in trained.items()}
    np.savez_compressed(given.out or weights_file(given.network == "tiles"), **halves)
