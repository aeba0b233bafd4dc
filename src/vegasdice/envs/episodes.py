"""What the environments share: their rules, and the reward."""

from collections.abc import Mapping
from typing import Any

from ..game import Game
from ..rules.options import EDITIONS
from ..rules.result import Result
from .actions import Actions
from .observing import observe


class Rules:
    """Checked once, and the source of every episode's game."""

    def __init__(
        self, edition: str, players: int | None, options: Mapping[str, Any] | None
    ) -> None:
        most = EDITIONS[edition].most_players if edition in EDITIONS else 4
        self.edition, self.house_rules = edition, dict(options or {})
        self.players = min(most, 4) if players is None else players
        view = self.new_game(0).view(0)
        self.options, self.actions = view.options, Actions(view.options)
        self.observation_size = len(observe(view))

    def new_game(self, seed: int) -> Game:
        return Game(self.edition, self.players, seed=seed, options=self.house_rules)


def share_of_win(result: Result, seat: int) -> float:
    return 1 / len(result.winners) if seat in result.winners else 0.0
