"""Every seat as an agent, for PettingZoo's turn-by-turn (AEC) interface."""

from collections.abc import Mapping
from typing import Any, ClassVar

import numpy as np

from ..errors import IllegalMove
from ..rules.waiting import spell
from .episodes import Rules, share_of_win
from .extras import needing
from .observing import HIGHEST, LOWEST, observe

with needing("pettingzoo"):
    from gymnasium import spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper

__all__ = ["env"]


def env(
    edition: str = "classic",
    players: int | None = None,
    options: Mapping[str, Any] | None = None,
    render_mode: str | None = None,
) -> Any:
    """Four players by default. An agent is rewarded at the end, with its share of the win."""
    return OrderEnforcingWrapper(_Table(Rules(edition, players, options), render_mode))


class _Table(AECEnv):  # type: ignore[misc]
    metadata: ClassVar = {
        "name": "vegas_dice_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    def __init__(self, rules: Rules, render_mode: str | None) -> None:
        super().__init__()
        self._rules, self.render_mode, self.moves = rules, render_mode, rules.actions.moves
        self._random = np.random.default_rng()
        self.possible_agents = [f"player_{seat}" for seat in range(rules.players)]
        self.action_spaces = {
            agent: spaces.Discrete(len(self.moves)) for agent in self.possible_agents
        }
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(LOWEST, HIGHEST, (rules.observation_size,), np.float32),
                action_mask=spaces.Box(0, 1, (len(self.moves),), np.int8),
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: object = None) -> None:
        if seed is not None:
            self._random = np.random.default_rng(seed)
        self.game = self._rules.new_game(int(self._random.integers(1 << 63)))
        self.agents = self.possible_agents[:]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[self.game.to_move or 0]

    def observe(self, agent: str) -> dict[str, Any]:
        view = self.game.view(self.possible_agents.index(agent))
        return {"observation": observe(view), "action_mask": self._rules.actions.mask(view)}

    def step(self, action: int | None) -> None:
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
            return
        legal = self._rules.actions.legal(self.game.view())
        if action is None or int(action) not in legal:
            raise IllegalMove("action_masked", given=str(action), legal=spell(list(legal)))
        self.game.play(legal[int(action)])
        if self.game.finished:
            for seat, agent in enumerate(self.agents):
                self.rewards[agent] = share_of_win(self.game.result, seat)
                self.terminations[agent] = True
            self._accumulate_rewards()
        self.agent_selection = self.agents[self.game.to_move or 0]
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        if self.render_mode == "human":
            print(self.game)
        return str(self.game) if self.render_mode == "ansi" else None

    def close(self) -> None:
        """It holds nothing to release."""
