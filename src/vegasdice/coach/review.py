"""What each decision of a game cost, and how much of the result was luck."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from random import Random
from typing import TYPE_CHECKING, Any, Literal, TypeAlias

from ..bots.tactics import BLUFFS
from ..rules.engine import Engine
from ..rules.moves import Move
from ..rules.view import View, view_of
from ..rules.waiting import Choice
from .accuracy import accuracy_of, score_of
from .hints import Hint, hint_of

if TYPE_CHECKING:
    from ..bots.expert.values import Advice

Grade: TypeAlias = Literal["forced", "guess", "best", "close", "slip", "mistake", "blunder"]
MISTAKE, BLUNDER = 0.02, 0.06
"""Of winning chance. Less, but more than the noise, is a slip."""
ERRORS = ("mistake", "blunder")
TURNING_POINTS, LEAST_SWING = 3, 0.05


@dataclass(frozen=True, slots=True)
class Decision:
    step: int
    """Its place among the record's lines in force."""
    round: int
    seat: int
    question: str
    move: dict[str, Any]
    hint: Hint
    loss: float
    grade: Grade
    before: list[float]
    """Everyone's chances, had the best move been made."""
    after: list[float]
    puzzle: bool
    """It is a mistake, and one move beats all the others by more than the noise."""
    score: int | None
    """Toward its seat's accuracy."""


@dataclass(frozen=True, slots=True)
class TurningPoint:
    decision: int
    seat: int
    swing: float
    cause: Literal["dice", "move"]


@dataclass(frozen=True, slots=True)
class Account:
    """A seat's `start`, `own_play`, `others_play` and `luck` add up to its `result`."""

    start: float
    own_play: float
    others_play: float
    luck: float
    result: float
    mistakes: int
    accuracy: int


@dataclass(frozen=True, slots=True)
class Review:
    decisions: list[Decision]
    turning_points: list[TurningPoint]
    accounts: list[Account]


def decisions_in(game: Engine) -> Iterator[tuple[int, View]]:
    """Each choice that is in force, as its seat saw it."""
    engine = Engine(game.setup)
    for step, played in enumerate(game.steps):
        # A question that is only there to hide a card is no decision for those without it.
        if isinstance(due := played.waiting, Choice) and not (due.bluff and len(due.moves) == 1):
            yield step, view_of(engine, due.seat)
        engine.apply(played.line)


def review_of(
    game: Engine,
    views: Sequence[tuple[int, View]],
    advice: Iterable["Advice"],
    advised: Mapping[str, Any] | None = None,
) -> Review:
    """From `decisions_in`, the advice on each of them, and the moves that hints called best."""
    decisions = [
        _grade(step, view, game.steps[step].outcome.move, weighed, (advised or {}).get(str(step)))
        for (step, view), weighed in zip(views, advice, strict=True)
    ]
    return _sum_up(game, decisions)


def _grade(step: int, view: View, made: Move, advice: "Advice", advised: object) -> Decision:
    if advised == dict(made):
        # Advice that was taken is never held against anyone, though a deeper look may differ.
        best = advice.best
        values, chances = (
            advice.values | {made: advice.values[best]},
            advice.chances | {made: advice.chances[best]},
        )
        advice = replace(advice, best=made, values=values, chances=chances)
    assert view.seat is not None and view.question
    loss = max(0, advice.values[advice.best] - advice.values[made])
    grade: Grade
    if len(view.moves) == 1 or view.question in BLUFFS:
        grade = "forced" if len(view.moves) == 1 else "guess"
    elif loss <= advice.noise + 1e-6:
        grade = "best" if loss <= 1e-6 else "close"
    else:
        grade = "blunder" if loss >= BLUNDER else "mistake" if loss >= MISTAKE else "slip"
    before, after = (list(advice.chances[move]) for move in (advice.best, made))
    hint = hint_of(view, advice, Random(step))
    return Decision(
        step,
        view.round,
        view.seat,
        view.question,
        dict(made),
        hint,
        loss,
        grade,
        before,
        after,
        grade in ERRORS and hint.moves[1].edge is not None,
        score_of(view, made, advice),
    )


def _sum_up(game: Engine, decisions: Sequence[Decision]) -> Review:
    seats = range(len(game.setup.players))
    even = len(set(game.setup.options.dice)) == 1 and len(seats) > 1
    start = decisions[0].before if decisions and not even else [1 / len(seats)] * len(seats)
    end = decisions[-1].after if decisions else start
    if game.finished:
        winners = game.table.winners()
        end = [1 / len(winners) if seat in winners else 0.0 for seat in seats]
    accounts = []
    for seat in seats:
        own, others = (
            sum(
                decision.after[seat] - decision.before[seat]
                for decision in decisions
                if (decision.seat == seat) == mine
            )
            for mine in (True, False)
        )
        mistakes = sum(decision.seat == seat and decision.grade in ERRORS for decision in decisions)
        luck = end[seat] - start[seat] - own - others
        accuracy = accuracy_of(decision.score for decision in decisions if decision.seat == seat)
        accounts.append(Account(start[seat], own, others, luck, end[seat], mistakes, accuracy))
    return Review(list(decisions), _turning_points(start, decisions), accounts)


def _turning_points(start: list[float], decisions: Sequence[Decision]) -> list[TurningPoint]:
    """The largest swings. One is told by the seat that rolled or chose, where that felt it most."""
    swings = []
    line = [
        start,
        *(chances for decision in decisions for chances in (decision.before, decision.after)),
    ]
    for place, (old, new) in enumerate(pairwise(line)):
        number, chose = divmod(place, 2)
        changes = [now - then for then, now in zip(old, new, strict=True)]
        seat = max(
            range(len(changes)),
            key=lambda player: abs(changes[player]) + 1e-6 * (player == decisions[number].seat),
        )
        if abs(changes[seat]) >= LEAST_SWING:
            swings.append(TurningPoint(number, seat, changes[seat], "move" if chose else "dice"))
    largest = sorted(swings, key=lambda swing: -abs(swing.swing))[:TURNING_POINTS]
    return sorted(largest, key=lambda point: point.decision)
