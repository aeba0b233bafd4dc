"""The tour of the Strip: short games in order, each with one idea and a goal.

The stops are in `tour.json`. `tools/tour.py` sets their seeds, stars and proofs.
"""

import json
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal

from annotated_types import MaxLen

from ..parsing import Malformed, Strict, parse
from ..rules.engine import Engine
from ..rules.events import Event
from .messages import NewSeat, Word
from .seating import add_seat
from .session import TableSession
from .settings import Device, Speed, TableSettings

FILE = Path(__file__).with_name("tour.json")
Goal = Literal[
    "win", "cancel", "second", "pass", "tile", "no_fine", "slot", "kick", "bonus", "card"
]


@dataclass
class StopCard:
    name: str
    goal: Goal
    bots: list[str]
    accuracy: int
    """What the third star takes."""


@dataclass
class Stop:
    name: str
    """A tile's or a module's, or else one that has words under `tour.`."""
    goal: Goal
    edition: str
    options: dict[str, Any]
    bots: list[str]
    seed: int = 0
    accuracy: int = 100
    proof: list[dict[str, Any]] = field(default_factory=list)
    """Moves that reach the goal."""

    @property
    def card(self) -> StopCard:
        return StopCard(self.name, self.goal, self.bots, self.accuracy)


@dataclass
class Visit(Strict):
    stop: Word
    seat: NewSeat
    rivals: Annotated[list[NewSeat], MaxLen(3)]
    """Their names and looks, which are the page's to choose."""
    speed: Speed = "normal"


@cache
def stops() -> dict[str, Stop]:
    return {row["name"]: parse(Stop, row) for row in json.loads(FILE.read_text("utf-8"))}


def visit(wanted: Visit, device: Device, stop: Stop | None = None) -> TableSession:
    """Its dice and its bots' choices follow from the stop's seed."""
    stop = stop or stops().get(wanted.stop)
    if stop is None or len(wanted.rivals) < len(stop.bots):
        raise Malformed.at("stop", "no such stop, or too few rivals")
    settings = TableSettings(stop.edition, dict(stop.options), [], wanted.speed, stop=stop.name)
    for bot, seat in ((None, wanted.seat), *zip(stop.bots, wanted.rivals, strict=False)):
        look = NewSeat(
            seat.name, seat.paint, bot, starts=not bot, person=seat.person, character=seat.character
        )
        add_seat(settings, look, device, stop.bots)
    return TableSession(device.household, settings, f"tour/{stop.name}/{stop.seed}").started()


def reached_goal(stop: Stop, game: Engine) -> bool:
    """Every goal is to win. Most ask for one thing more."""
    events = game.table.events

    def did(holds: Callable[[Event], object]) -> bool:
        return any(event.who == 0 and holds(event) for event in events)

    def beside(kind: str, own: Event) -> list[Event]:
        return [e for e in events if (e.kind, e.round, e.casino) == (kind, own.round, own.casino)]

    def cancels(own: Event) -> bool:
        return any(
            tie.who not in (0, "white") and tie.count == own.count for tie in beside("tied", own)
        )

    more = {
        "win": True,
        "cancel": did(lambda event: event.kind == "tied" and cancels(event)),
        "second": did(lambda event: event.kind == "paid" and beside("paid", event)[0] is not event),
        "pass": did(lambda event: event.kind == "passed"),
        "tile": did(lambda event: event.tile == stop.name and event.kind != "tile_set"),
        "no_fine": not did(lambda event: event.kind.endswith(".fined")),
        "slot": did(lambda event: (event.kind, event.casino) == ("paid", 7)),
        "kick": did(lambda event: event.kind == "kicked"),
        "bonus": did(lambda event: event.kind == "bonus"),
        "card": did(lambda event: event.kind.startswith("card.")),
    }
    return game.finished and 0 in game.table.winners() and more[stop.goal]


def stars_of(stop: Stop, game: Engine, accuracy: int) -> list[bool]:
    """For finishing, for the goal, and for accuracy."""
    finished = game.finished and game.resigned is None
    return [finished, reached_goal(stop, game), finished and accuracy >= stop.accuracy]
