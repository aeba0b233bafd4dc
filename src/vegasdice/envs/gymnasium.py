"""One seat against bots, for Gymnasium. Importing this registers `VegasDice-v0`."""

import warnings
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

import numpy as np

from ..game import Bot, bot_from
from ..kernel import why_not_compiled
from ..words import say
from .actions import Mask
from .episodes import Rules, share_of_win
from .extras import needing
from .observing import HIGHEST, LOWEST, Observation, observe

with needing("gymnasium"):
    import gymnasium
    from gymnasium.vector import SyncVectorEnv, VectorEnv

__all__: list[str] = []
Info = dict[str, Any]


class OneSeat(gymnasium.Env[Observation, np.int64]):
    """The learner has seat 0, and the start player is drawn. The reward is its share of the win."""

    metadata = {"render_modes": ["ansi"], "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        edition: str = "classic",
        opponents: Sequence[str | Bot] | None = None,
        options: Mapping[str, Any] | None = None,
        render_mode: str | None = None,
    ) -> None:
        opponents = [opponents] if isinstance(opponents, str | Bot) else opponents
        self.rules = rules = Rules(
            edition, None if opponents is None else len(opponents) + 1, options
        )
        self.opponents = list(opponents or ["greedy"] * (rules.players - 1))
        for bot in self.opponents:
            bot_from(bot)
        self.render_mode, self.moves = render_mode, rules.actions.moves
        shape = (rules.observation_size,)
        self.observation_space = gymnasium.spaces.Box(LOWEST, HIGHEST, shape, np.float32)
        self.action_space = gymnasium.spaces.Discrete(len(self.moves))

    def reset(
        self, *, seed: int | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        super().reset(seed=seed)
        while True:
            dice, *whims = self.np_random.integers(1 << 63, size=self.rules.players).tolist()
            self.game = self.rules.new_game(dice)
            self._bots = list(map(bot_from, self.opponents, whims))
            observation, info = self._let_bots_play(illegal=False)
            # With one die, Knockout can keep a seat from ever choosing.
            if not self.game.finished:
                return observation, info

    def step(self, action: np.int64) -> tuple[Observation, float, bool, bool, Info]:
        """For an action that is masked, the first legal one is played, and `illegal` says so."""
        if self.game.finished:
            raise gymnasium.error.ResetNeeded(say("error.game_over"))
        legal = self.rules.actions.legal(self.game.view(0))
        self.game.play(legal.get(int(action)) or legal[min(legal)])
        observation, info = self._let_bots_play(illegal=int(action) not in legal)
        over = self.game.finished
        return observation, share_of_win(self.game.result, 0) if over else 0.0, over, False, info

    def action_masks(self) -> Mask:
        """Where Stable-Baselines3's maskable learners look for the mask."""
        return self.rules.actions.mask(self.game.view(0))

    def render(self) -> Any:
        return str(self.game) if self.render_mode else None

    def _let_bots_play(self, illegal: bool) -> tuple[Observation, Info]:
        while seat := self.game.to_move:
            self.game.play(self._bots[seat - 1].choose(self.game.view(seat)))
        view = self.game.view(0)
        return observe(view), {"action_mask": self.rules.actions.mask(view), "illegal": illegal}


def many_seats(num_envs: int = 1, **how: Any) -> VectorEnv[Any, Any, Any]:
    """On the kernel where it covers the rules and bots, and otherwise on the engine."""
    env = OneSeat(**how)
    names = [bot if isinstance(bot, str) else type(bot).__name__ for bot in env.opponents]
    beyond = why_not_compiled(env.rules.options, names)
    beyond += ["render_mode"] * bool(env.render_mode)
    if beyond:
        warnings.warn(say("arena.fallback", causes=beyond), stacklevel=2)
        return SyncVectorEnv([partial(OneSeat, **how)] * num_envs)
    from .vector import KernelSeats

    return KernelSeats(env, env.rules, names, num_envs)


gymnasium.register(
    "VegasDice-v0", f"{__name__}:OneSeat", vector_entry_point=f"{__name__}:many_seats"
)
