"""Every legal move with its worth and its reasons."""

from dataclasses import dataclass, field, replace
from random import Random
from typing import TYPE_CHECKING, Any, Literal

from .. import kernel
from ..rules.moves import Move
from ..rules.view import View
from .doubts import doubts_about
from .reasons import Reason, reasons_for
from .reasons.comparing import NO_CHANCE, edge_over

if TYPE_CHECKING:
    from ..bots.expert.values import Advice


@dataclass(frozen=True, slots=True)
class Weighed:
    move: dict[str, Any]
    value: float
    reasons: list[Reason]
    edge: Reason | None = None
    """Why the best move beats this one, if it clearly does."""


@dataclass(frozen=True, slots=True)
class Hint:
    moves: list[Weighed]
    """The best first."""
    exact: bool
    noise: float
    """Moves whose values are closer than this cannot be told apart."""
    rough: bool = False
    """The values are estimates made without the compiled search."""
    lost: bool = False
    """No move has a chance of winning, so they are in the order of money."""
    doubts: list[Reason] = field(default_factory=list)
    """Why a table that was typed in cannot have come about."""


def advice_on(
    view: View, goal: Literal["win", "money"] = "win", *, compiled: bool = True, quick: bool = True
) -> "Advice":
    """The expert's, always with the money that each move should bring. Reviews are `quick`."""
    from ..bots.expert.advice import advise

    advice = advise(view, goal, compiled=compiled, quick=quick)
    if advice.money:
        return advice
    return replace(advice, money=advise(view, goal, glance=True, compiled=compiled).money)


def hint_for(view: View, goal: Literal["win", "money"] = "win", *, wait: bool = True) -> Hint:
    """Told not to `wait`, it gives a rough hint while the kernel is still getting ready."""
    advice = advice_on(view, goal, compiled=wait or kernel.ready(), quick=False)
    if not wait:
        kernel.warm_up()
    return hint_of(view, advice, Random(), for_the_win=goal == "win")


def hint_for_typed(view: View, goal: Literal["win", "money"] = "win", *, wait: bool = True) -> Hint:
    return replace(hint_for(view, goal, wait=wait), doubts=doubts_about(view))


def hint_of(view: View, advice: "Advice", random: Random, for_the_win: bool = True) -> Hint:
    seat = view.seat
    assert seat is not None
    lost = for_the_win and max(advice.values.values()) < NO_CHANCE
    worth = {move: advice.money[move][seat] if lost else advice.values[move] for move in view.moves}
    # A bluff has no best answer, so one is drawn as often as it should be played.
    best = max(worth, key=worth.__getitem__) if lost else advice.pick(view, random)

    def weighed(move: Move) -> Weighed:
        reasons = reasons_for(view, move)
        if advice.mix and not lost:
            share = round(100 * advice.mix[move])
            reasons.append(Reason("mix" if share else "mix_never", count=share))
        edge = edge_over(view, advice, best, move) if for_the_win else None
        return Weighed(dict(move), advice.values[move], reasons, edge)

    order = sorted(view.moves, key=lambda move: (move != best, -worth[move]))
    return Hint([*map(weighed, order)], advice.exact, advice.noise, advice.rough, lost)
