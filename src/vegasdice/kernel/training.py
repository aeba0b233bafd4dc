"""Training the value network by self-play, with NumPy alone."""

from collections.abc import Iterator
from random import Random

import numpy as np

from ..rules.options import Options
from ..rules.setup import make_setup
from .features import FEATURES
from .layout import CASINOS
from .network import OUTPUTS, POOLING, RANKS, SHAPES, Weights, new_mind
from .self_play import Rows, play_rounds
from .tables import new_tables

RULES = [
    *[("classic", 4)] * 8,
    *[("classic", seats) for seats in (2, 3, 3, 5, 5)],
    *[("phantom", seats) for seats in (2, 3, 4)],
    *[("royale", seats) for seats in (2, 3, 4, 5)],
    *[("boulevard", seats) for seats in (2, 4, 6, 8)],
]
HANDICAPS = 0.1
POSITIONS, BATCH = 512, 16
"""Each step of training draws a batch from each of several sets of rules' latest positions."""
SETS = 6
FASTEST, SLOWEST = 2e-3, 3e-5


def new_weights(seed: int) -> Weights:
    random = np.random.default_rng(seed)
    return {
        name: np.float32(random.normal(0, 0 if "bias" in name else shape[0] ** -0.5, shape))  # type: ignore[misc]
        for name, shape in SHAPES.items()
    }


def _draw_rules(random: Random) -> Options:
    edition, seats = random.choice(RULES)
    rules: dict[str, object] = {"tiles": False}
    if random.random() < HANDICAPS:
        rules["dice"] = [random.randint(4, 12) for _ in range(seats)]
        if edition != "royale":
            rules["minimum"] = random.randint(2, 12) * 10_000
    return make_setup(edition, ["?"] * seats, 0, rules).options


def add_slopes(weights: Weights, rows: Rows, lessons: Rows, slopes: Weights) -> float:
    """`network.judge` and its derivative, for a batch. Gives the mean squared error in odds."""
    w, cells = weights, rows.shape[:3]
    x, wanted = rows.reshape(-1, FEATURES), lessons.reshape(-1, RANKS + 1)
    live = wanted[:, RANKS:]
    first = np.maximum(x @ w["first"] + w["first_bias"], 0) * live
    grid = first.reshape(*cells, -1)
    seat_sums, casino_sums = POOLING * grid.sum(1), POOLING * grid.sum(2)
    second = (first @ w["second"] + w["second_bias"]).reshape(*cells, -1)
    second += (seat_sums @ w["by_seat"])[:, None] + (casino_sums @ w["by_casino"])[:, :, None]
    second = np.maximum(second, 0).reshape(len(x), -1)
    third = np.maximum(second @ w["third"] + w["third_bias"], 0)
    outputs = np.clip((third @ w["last"] + w["last_bias"])[:, :RANKS], -40, 40)
    odds = (1 + outputs / 256) ** 256 * (x[:, 14 : 14 + RANKS] > 0)
    odds /= 1 + odds.sum(1, keepdims=True)

    slope = np.zeros((len(x), OUTPUTS), np.float32)
    slope[:, :RANKS] = (odds - wanted[:, :RANKS]) * live / len(x)
    error = float(np.square(slope).sum()) * len(x)

    def back(name: str, inputs: Rows, slope: Rows) -> Rows:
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
    return error


def train(weights: Weights, laps: int, seed: int, fastest: float = FASTEST) -> Iterator[float]:
    """Improve `weights` in place with Adam, giving the error after each lap of fresh positions."""
    random, order = Random(seed), np.random.default_rng(seed)
    speed, spread = ({name: np.zeros_like(one) for name, one in weights.items()} for _ in range(2))
    steps = 0
    for lap in range(laps):
        minds, sets, errors = new_mind(weights), [], []
        for _ in range(SETS):
            options = _draw_rules(random)
            seats = len(options.dice)
            rows = np.empty((POSITIONS, CASINOS, seats, FEATURES), np.float32)
            lessons = np.empty((POSITIONS, CASINOS, seats, RANKS + 1), np.float32)
            tables = new_tables(options, ["greedy"] * seats)
            count = play_rounds(tables, minds, random.getrandbits(63), rows, lessons)
            sets.append((rows, lessons, order.permutation(count)))
        rate = SLOWEST + (fastest - SLOWEST) * (1 - lap / laps) ** 1.5
        for start in range(0, min(len(shuffled) for *_, shuffled in sets), BATCH):
            slopes = {name: np.zeros_like(one) for name, one in weights.items()}
            for rows, lessons, shuffled in sets:
                batch = shuffled[start : start + BATCH]
                errors.append(add_slopes(weights, rows[batch], lessons[batch], slopes))
            steps += 1
            for name, slope in slopes.items():
                speed[name] += 0.1 * (slope - speed[name])
                spread[name] += 0.002 * (slope * slope - spread[name])
                scale = rate * (1 - 0.998**steps) ** 0.5 / (1 - 0.9**steps)
                weights[name] -= scale * speed[name] / (np.sqrt(spread[name]) + 1e-8)
        yield float(np.mean(errors))
