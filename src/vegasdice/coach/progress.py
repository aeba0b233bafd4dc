"""The few numbers of a review from which a person's progress is drawn."""

from collections import defaultdict
from dataclasses import dataclass, field

from ..rules.moves import PASS
from ..tables.session import TableSession
from ..tables.tour import stars_of, stops
from .review import Decision, Review

FEWEST_TO_RATE = 10
"""A game that is resigned after fewer decisions says too little to stand in Progress."""


@dataclass
class Played:
    """One person's game. Costs and luck are changes in their chance of winning."""

    name: str
    person: str | None
    decisions: int
    placing: float
    chips: float
    tiles: float
    luck: float
    won: bool
    bots: dict[str, bool]
    """The kinds of bot at the table, and whether they finished ahead of all of that kind."""
    puzzles: list[int]
    """By their place among the review's decisions."""
    scores: list[int]
    """In a daily challenge, each decision's."""
    accuracy: int | None = None
    stars: list[bool] = field(default_factory=list)
    """At a stop of the tour."""


@dataclass
class GameSummary:
    table: str
    daily: str | None
    people: list[Played]
    played: int = 0
    """When. The host fills it in."""
    stop: str | None = None
    accuracies: list[int] | None = None
    """Every seat's."""


@dataclass
class Progress:
    games: list[GameSummary]
    waiting: list[str]
    """The finished tables that have no review yet, the newest first."""


def summary_of(session: TableSession, review: Review) -> GameSummary:
    settings = session.settings
    people = [
        _played(session, review, number)
        for number, seat in enumerate(settings.seats)
        if seat.is_someones and not (seat.mostly_bot or seat.elsewhere or settings.taken_up)
    ]
    accuracies = [account.accuracy for account in review.accounts]
    return GameSummary(
        session.id, settings.daily, people, stop=settings.stop, accuracies=accuracies
    )


def _played(session: TableSession, review: Review, seat: int) -> Played:
    seats, table = session.settings.seats, session.game.table
    own = {
        number: decision
        for number, decision in enumerate(review.decisions)
        if decision.seat == seat and decision.grade not in ("forced", "guess")
    }
    costs, bots = defaultdict[str, float](float), dict[str, bool]()
    for made in own.values():
        costs[_part_of(made)] += made.loss
    rank = [
        (n != session.game.resigned, total, n in table.winners())
        for n, total in enumerate(table.totals())
    ]
    for number, other in enumerate(seats):
        if (bot := other.counted_as) and not other.is_someones:
            bots[bot] = bots.get(bot, True) and rank[seat] > rank[number]
    scores = [decision.score for decision in own.values() if session.settings.daily]
    stop, accuracy = stops().get(session.settings.stop or ""), review.accounts[seat].accuracy
    return Played(
        seats[seat].name,
        seats[seat].person,
        len(own),
        round(costs["placing"], 4),
        round(costs["chips"], 4),
        round(costs["tiles"], 4),
        round(review.accounts[seat].luck, 4),
        seat in table.winners(),
        bots,
        [number for number, decision in own.items() if decision.puzzle],
        [score for score in scores if score is not None],
        None if session.game.resigned is not None and len(own) < FEWEST_TO_RATE else accuracy,
        stars_of(stop, session.game, accuracy) if stop else [],
    )


def _part_of(decision: Decision) -> str:
    if PASS in (decision.move, decision.hint.moves[0].move):
        return "chips"
    return "tiles" if "." in decision.question else "placing"
