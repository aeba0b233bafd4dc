"""Gymnasium's vector environment, with every table stepped in one call to the kernel."""

from typing import Any

import numpy as np
from gymnasium import Env
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from ..errors import IllegalMove
from ..kernel.sim.layout import NO_MOVE
from ..kernel.sim.luck import key_of
from ..kernel.sim.tables import new_tables
from ..kernel.sim.vector import step_all
from ..kernel.sim.vector_tiles import SEEN
from ..words import say
from .episodes import Rules
from .numbering import numbering_of
from .observing import Observation

Info = dict[str, Any]
Flags = NDArray[np.bool_]


class KernelSeats(VectorEnv[Any, Any, Any]):
    """A table whose game has ended starts another on the next step, and ignores that action."""

    metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP}  # noqa: RUF012

    def __init__(self, env: Env[Any, Any], rules: Rules, bots: list[str], num_envs: int) -> None:
        self.num_envs, self.moves = num_envs, rules.actions.moves
        self.single_observation_space = env.observation_space
        self.single_action_space = env.action_space
        self.observation_space = batch_space(env.observation_space, num_envs)
        self.action_space = batch_space(env.action_space, num_envs)
        self._size, self._begun = rules.observation_size, False
        self._tables = new_tables(rules.options, ["random", *bots], num_envs)
        self._tables["pauses"] = 1
        self._room = np.zeros(num_envs, SEEN), self._tables[:1].copy(), numbering_of(rules)

    def reset(
        self, *, seed: int | list[int] | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        super().reset(seed=key_of(str(seed)) % 2**63 if isinstance(seed, list) else seed)
        self._tables["key"] = self.np_random.integers(1 << 63, size=self.num_envs)
        self._tables["choice"], self._begun = NO_MOVE, True
        observations, *_, info = self.step(np.zeros(self.num_envs, np.int64))
        return observations, info

    def step(self, actions: ArrayLike) -> tuple[Observation, Observation, Flags, Flags, Info]:
        count, moves = self.num_envs, np.array(actions, np.int64)
        if not self._begun:
            raise ResetNeeded(say("error.reset_first"))
        if moves.shape != (count,):
            raise IllegalMove("actions_shape", count=count, given=str(moves.shape))
        # New arrays each time, because a learner keeps the old ones.
        rows, rewards = np.empty((count, self._size), np.float32), np.empty(count, np.float32)
        masks, flags = np.zeros((count, len(self.moves)), np.int8), np.zeros((3, count), np.bool_)
        step_all(self._tables, *self._room, moves, rows, masks, rewards, flags)
        ended, illegal, truncated = flags
        everywhere = ~truncated
        info = {"action_mask": masks, "_action_mask": everywhere}
        return rows, rewards, ended, truncated, info | {"illegal": illegal, "_illegal": everywhere}
