"""Learn to beat `random` from wins alone, in some seconds, with NumPy and no other library.

pip install ".[gymnasium]"
python examples/train.py

The policy is linear, from the observation to a score for each number, and starts out as a
random player. REINFORCE moves it toward the choices of the games that it won.
"""

from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

TABLES, UPDATES, LEARNING_RATE = 1024, 40, 2.0
Array = NDArray[Any]

tables = gymnasium.make_vec("vegasdice.envs.gymnasium:VegasDice-v0", TABLES, opponents=["random"])
random = np.random.default_rng(0)
tables.reset(seed=0)
sample = np.vstack([tables.step(random.integers(6, size=TABLES))[0] for _ in range(30)])
middle, scale = sample.mean(0), sample.std(0) + 0.5


def play(weights: Array) -> tuple[Array, Array]:
    """A game at each table. Gives its share of the win, and the gradient of its choices' odds."""
    observations, info = tables.reset()
    playing, wins = np.ones(TABLES, bool), np.zeros(TABLES)
    inputs, surprises = [], []
    while playing.any():
        inputs.append((observations - middle) / scale)
        scores = np.where(info["action_mask"], inputs[-1] @ weights, -1e9)
        odds = np.exp(scores - scores.max(1, keepdims=True))
        odds /= odds.sum(1, keepdims=True)
        actions = (scores + random.gumbel(size=scores.shape)).argmax(1)
        surprises.append((np.eye(6)[actions] - odds) * playing[:, None])
        observations, rewards, ended, _, info = tables.step(actions)
        wins += rewards * playing
        playing &= ~ended
    return wins, np.stack(inputs, 2) @ np.stack(surprises, 1)


weights = np.zeros((len(middle), 6))
for update in range(UPDATES):
    wins, gradients = play(weights)
    weights += LEARNING_RATE * np.tensordot(wins - wins.mean(), gradients, 1) / TABLES
    if update % 5 == 0:
        print(f"After {update * TABLES:6,} games it wins {wins.mean():.1%}")

fresh = np.mean([play(weights)[0] for _ in range(5)])
print(f"Over {5 * TABLES:,} new games against random, it wins {fresh:.1%}")
