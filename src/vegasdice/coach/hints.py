"""Every legal move with its worth and its reasons."""

from dataclasses import dataclass
from random import Random
from typing import TYPE_CHECKING, Any, Literal

from ..bots.tactics import BLUFFS, answer_tile
from ..rules.view import View
from .reasons import Reason, reasons_for

if TYPE_CHECKING:
    from ..bots.expert.verdict import Advice


@dataclass(frozen=True, slots=True)
class Weighed:
    move: dict[str, Any]
    value: float
    reasons: list[Reason]


@dataclass(frozen=True, slots=True)
class Hint:
    moves: list[Weighed]
    """The best first."""
    exact: bool
    noise: float
    """Moves whose values are closer than this cannot be told apart."""


def hint_for(view: View, goal: Literal["win", "money"] = "win") -> Hint:
    from ..bots.expert.advice import advise

    return hint_of(view, advise(view, goal))


def hint_of(view: View, advice: "Advice") -> Hint:
    # A bluff has no best answer, but the bots' own is a sound one.
    best = answer_tile(view, Random()) if view.question in BLUFFS else advice.best
    order = sorted(view.moves, key=lambda move: (move != best, -advice.values[move]))
    moves = [Weighed(dict(move), advice.values[move], reasons_for(view, move)) for move in order]
    return Hint(moves, advice.exact, advice.noise)
