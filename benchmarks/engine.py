"""Random four-player classic games a second, through the public API, on one core."""

import platform
import statistics
import time
from random import Random

from vegasdice import Game

GAMES, RUNS = 300, 9


def games_a_second(first_seed: int) -> float:
    random, start = Random(first_seed), time.perf_counter()
    for seed in range(first_seed, first_seed + GAMES):
        game = Game("classic", 4, seed=seed)
        while not game.finished:
            game.play(random.choice(game.legal_moves))
    return GAMES / (time.perf_counter() - start)


def yardstick() -> float:
    """Microseconds for `sum(range(1000))`, to compare one Python and machine with another."""
    start = time.perf_counter()
    for _ in range(10_000):
        sum(range(1000))
    return (time.perf_counter() - start) * 100


if __name__ == "__main__":
    rates = [games_a_second(run * GAMES) for run in range(RUNS)]
    print(
        f"Python {platform.python_version()}: {statistics.median(rates):.0f} games a second "
        f"({min(rates):.0f} to {max(rates):.0f}); yardstick {yardstick():.0f} µs"
    )
