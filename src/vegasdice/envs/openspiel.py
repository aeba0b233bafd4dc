"""For OpenSpiel, with a chance node for each draw. Importing this registers `vegas_dice`."""

import json
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from typing import Any

import numpy as np

from ..errors import IllegalMove, SetupError
from ..rules.cards import CardDeal
from ..rules.result import result_of
from ..rules.tiles import TILES
from ..rules.view import view_of
from ..rules.waiting import Chance, spell
from ..starting import set_up
from .drawing import OUTCOMES, Odds, draw
from .episodes import Rules, share_of_win
from .extras import needing
from .observing import observe
from .past import Past

with needing("openspiel"):
    import pyspiel

__all__: list[str] = []
_USUAL = {"edition": "classic", "players": 0, "options": ""}
_MOST_NODES = 2_000
"""For each seat and round. Tiles that hand dice back leave no true bound, and this is far off."""


def _type(*, secrets: bool = True, alone: bool = False) -> Any:
    kind = pyspiel.GameType
    information = "IMPERFECT_INFORMATION" if secrets else "PERFECT_INFORMATION"
    return kind(
        short_name="vegas_dice",
        long_name="Vegas Dice",
        dynamics=kind.Dynamics.SEQUENTIAL,
        chance_mode=kind.ChanceMode.EXPLICIT_STOCHASTIC,
        information=getattr(kind.Information, information),
        utility=kind.Utility.GENERAL_SUM if alone else kind.Utility.ZERO_SUM,
        reward_model=kind.RewardModel.TERMINAL,
        max_num_players=8,
        min_num_players=1,
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=_USUAL,
    )


@lru_cache(maxsize=32)
def _rules(edition: str, players: int, options: str) -> Rules:
    """Options are spelt `rounds:2 dice:6+8`, as commas and equals signs are OpenSpiel's own."""
    house_rules = {}
    for word in options.split():
        name, colon, text = word.partition(":")
        if not colon:
            raise SetupError("option_colon", given=spell(word))
        values: list[Any] = text.split("+")
        with suppress(ValueError):
            values = [json.loads(value) for value in values]
        house_rules[name] = values if len(values) > 1 else values[0]
    return Rules(edition, players or None, house_rules)


class VegasGame(pyspiel.Game):  # type: ignore[misc]
    """Player 0 starts. A win alone returns 1, and the others share the loss of it."""

    def __init__(self, params: dict[str, Any] | None = None) -> None:
        params = _USUAL | (params or {})
        rules = _rules(**params)
        options, seats = rules.options, rules.players
        info = pyspiel.GameInfo(
            num_distinct_actions=len(rules.actions.moves),
            max_chance_outcomes=len(OUTCOMES),
            num_players=seats,
            min_utility=-1 / max(seats - 1, 1),
            max_utility=1,
            utility_sum=0 if seats > 1 else None,
            max_game_length=_MOST_NODES * seats * options.rounds,
        )
        secrets = any(ask.secret for tile in options.tiles for ask in TILES[tile].asks.values())
        secrets |= options.bonus_cards or options.action_cards
        super().__init__(_type(secrets=secrets, alone=seats == 1), info, params)

    def new_initial_state(self) -> "VegasState":
        return VegasState(self)

    def make_py_observer(self, kind: Any = None, params: object = None) -> "_Observer":
        size = _rules(**self.get_parameters()).observation_size
        return _Observer(0 if kind and getattr(kind, "perfect_recall", False) else size)


class VegasState(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: VegasGame) -> None:
        super().__init__(game)
        self.params = game.get_parameters()
        rules = _rules(**self.params)
        names = [str(seat) for seat in range(rules.players)]
        self.past = Past(set_up(rules.edition, names, 0, rules.house_rules, 0))
        self.drawn: tuple[int, ...] = ()
        """The outcomes so far of the deal or roll that is under way."""

    def current_player(self) -> int:
        waiting = self.past.engine.waiting
        if waiting is None or isinstance(waiting, Chance):
            return int(pyspiel.PlayerId.CHANCE if waiting else pyspiel.PlayerId.TERMINAL)
        assert waiting.seat is not None
        return waiting.seat

    def is_terminal(self) -> bool:
        return self.past.engine.finished

    def chance_outcomes(self) -> Odds:
        waiting = self.past.engine.waiting
        odds = draw(waiting, self.drawn) if isinstance(waiting, Chance) else []
        assert isinstance(odds, list)
        return odds

    def returns(self) -> list[float]:
        result, seats = result_of(self.past.engine), len(self.past.setup.players)
        if not result.finished:
            return [0.0] * seats
        shares = [share_of_win(result, seat) for seat in range(seats)]
        return [
            (seats * share - 1) / (seats - 1) if seats > 1 else 2 * share - 1 for share in shares
        ]

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "VegasState":
        """A state that this player cannot tell from this one, for IS-MCTS."""
        state: VegasState = self.clone()
        state.past = self.past.resampled(player, repr(sampler()))
        return state

    def _legal_actions(self, player: int) -> list[int]:
        return list(_rules(**self.params).actions.legal(view_of(self.past.engine, player)))

    def _apply_action(self, action: int) -> None:
        seat = self.current_player()
        if seat < 0:
            self._check(action, dict(self.chance_outcomes()))
            self.drawn += (action,)
        else:
            legal = _rules(**self.params).actions.legal(view_of(self.past.engine, seat))
            self._check(action, legal)
            self.past = self.past.after({"seat": seat, **legal[action]})
        # A deal that comes wholly from under the pile needs no draw at all.
        while isinstance(waiting := self.past.engine.waiting, Chance):
            line = draw(waiting, self.drawn)
            if isinstance(line, list):
                break
            self.past, self.drawn = self.past.after(line), ()

    def _check(self, action: int, legal: dict[int, Any]) -> None:
        if action not in legal:
            raise IllegalMove("action_masked", given=action, legal=spell(list(legal)))

    def _action_to_string(self, player: int, action: int) -> str:
        return json.dumps((OUTCOMES if player < 0 else _rules(**self.params).actions.moves)[action])

    def __str__(self) -> str:
        return json.dumps([*self.past.lines, *(OUTCOMES[outcome] for outcome in self.drawn)])


class _Observer:
    """With no tensor, it gives the information state: all that a player has been shown."""

    def __init__(self, size: int) -> None:
        self.tensor = np.zeros(size, np.float32) if size else None
        self.dict = {"observation": self.tensor} if size else {}

    def set_from(self, state: VegasState, player: int) -> None:
        if self.tensor is not None:
            self.tensor[:] = observe(view_of(state.past.engine, player))

    def string_from(self, state: VegasState, player: int) -> str:
        if self.tensor is not None:
            numbers = observe(view_of(state.past.engine, player))
            return " ".join(map(str, numbers.astype(int).tolist()))
        secret = isinstance(state.past.engine.waiting, CardDeal)
        drawn = [None if secret and n != player else line for n, line in enumerate(state.drawn)]
        return f"{player} {state.past.as_seen_by(player)} {drawn}"


pyspiel.register_game(_type(), VegasGame)
