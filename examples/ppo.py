"""Train a player on Royale with `MaskablePPO`, save it, and match it against `greedy`.

pip install ".[gymnasium]" sb3-contrib
python examples/ppo.py [STEPS] [GAMES]

Then sit down against it. It knows only Royale for four, with the usual rules.

vegas serve --bot PPO=examples/ppo.py:Trained
"""

import sys
import time
from functools import cache
from typing import Any

import gymnasium
import numpy as np
import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.vec_env import VecEnv

from vegasdice.arena import play_match
from vegasdice.envs import PolicyBot

MODEL, TABLES, SCALE = "royale-ppo.zip", 512, 0.4
MONEY = [27, 33, 39, 45]
"""Where an observation has each seat's money."""

# The network is too small to gain from more.
torch.set_num_threads(1)


class Tables(VecEnv):  # type: ignore[misc]
    """Gymnasium's vector environment, as Stable-Baselines3 wants one."""

    def __init__(self) -> None:
        self.tables = gymnasium.make_vec("VegasDice-v0", TABLES, edition="royale")
        spaces = self.tables.single_observation_space, self.tables.single_action_space
        super().__init__(TABLES, *spaces)

    def reset(self) -> Any:
        seen, self.info = self.tables.reset(seed=0)
        self.lead = np.zeros(TABLES)
        return SCALE * seen

    def step_async(self, actions: Any) -> None:
        self.actions = actions

    def step_wait(self) -> Any:
        seen, wins, ended, _, self.info = self.tables.step(self.actions)
        # A win comes late and tells little, so gaining on the others is rewarded too.
        lead = seen[:, MONEY[0]] - seen[:, MONEY[1:]].mean(1)
        rewards, self.lead = wins + (lead - self.lead) / 10, lead * ~ended
        return SCALE * seen, rewards, ended, [{}] * TABLES

    def env_method(self, name: str, *_: Any, **__: Any) -> Any:
        """The learner calls only `action_masks`. A finished table ignores its next action."""
        masks = self.info["action_mask"]
        return masks | ~masks.any(1, keepdims=True)

    def get_attr(self, name: str, indices: Any = None) -> list[None]:
        return [None] * TABLES

    def _unused(self, *_: Any, **__: Any) -> None:
        pass

    set_attr = env_is_wrapped = close = _unused


def train(steps: int) -> None:
    how = {"n_steps": 32, "batch_size": 1024, "n_epochs": 2, "gae_lambda": 0.8, "gamma": 1.0}
    model = MaskablePPO(
        "MlpPolicy", Tables(), lambda left: 3e-3 * max(left, 0), seed=0, device="cpu", **how
    )
    model.learn(steps).save(MODEL)


@cache
def saved_model() -> Any:
    return MaskablePPO.load(MODEL, device="cpu")


class Trained(PolicyBot):
    def __init__(self) -> None:
        self.model = saved_model()
        super().__init__(self.predict, name="PPO")

    def predict(self, seen: Any, mask: Any) -> Any:
        if seen.shape != self.model.observation_space.shape:
            raise ValueError("PPO plays only Royale for four, with the usual rules")
        return self.model.predict(SCALE * seen, action_masks=mask, deterministic=True)[0]


if __name__ == "__main__":
    steps, games = [*map(int, sys.argv[1:]), *(3_000_000, 400)[len(sys.argv) - 1 :]]
    print("Training. The first run also compiles the simulator, for about a minute.", flush=True)
    start = time.process_time()
    train(steps)
    print(f"Trained for {steps:,} steps in {time.process_time() - start:.0f} s, as {MODEL}.\n")
    print(play_match([Trained(), "greedy", "greedy", "greedy"], "royale", games=games, seed=1))
