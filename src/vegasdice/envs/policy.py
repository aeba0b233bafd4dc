"""A trained policy, seated as a bot."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from ..errors import IllegalMove
from ..rules.moves import Move
from ..rules.view import View
from ..rules.waiting import spell
from .actions import Actions, Mask
from .observing import Observation, observe

_actions_of = lru_cache(maxsize=16)(Actions)


class PolicyBot:
    """`policy(observation, mask)` sees what the environments show, and gives an action.

    The size of both depends on the rules and on the number of players.
    """

    def __init__(self, policy: Callable[[Observation, Mask], Any], name: str = "policy") -> None:
        self.policy, self.name = policy, name

    def choose(self, view: View) -> Move:
        actions = _actions_of(view.options)
        answer, legal = self.policy(observe(view), actions.mask(view)), actions.legal(view)
        # Libraries give a number of their own kind, or an array of one.
        action = answer.item() if hasattr(answer, "item") else answer
        if not isinstance(action, int) or action not in legal:
            raise IllegalMove("action_masked", given=spell(action), legal=spell(list(legal)))
        return legal[action]
