"""Tables to learn at: from a record file, from a moment of a finished game, or the day's own."""

from dataclasses import dataclass, replace
from datetime import date
from typing import Annotated, Any

from annotated_types import MaxLen

from ..errors import RecordError, VegasError
from ..parsing import Strict
from ..record import Pledge, at_position, commit, read_record, write_record
from ..rules.engine import Engine
from ..rules.waiting import Choice, spell
from .backup import derived_id
from .messages import NewSeat
from .refusals import Refused
from .seating import add_seat, unique_name
from .session import TableSession
from .settings import PAINTS, Device, Seat, Speed, TableSettings

RIVAL = "strong"
"""It takes the other people's seats in a game that is played on."""
DAILY_BOT, DAILY_RULES = "greedy", {"rounds": 2, "face_up": True}


@dataclass
class Branch(Strict):
    step: int
    """Of the decision from which to play on."""


@dataclass
class FromPosition(Strict):
    position: dict[str, Any]
    seats: Annotated[list[NewSeat], MaxLen(len(PAINTS))]
    speed: Speed = "normal"


@dataclass
class Daily(Strict):
    date: Annotated[str, MaxLen(10)]
    seat: NewSeat
    rivals: Annotated[list[NewSeat], MaxLen(2)]
    """Their names and looks, which are the page's to choose."""
    speed: Speed = "normal"


def from_record(data: bytes, household: int) -> TableSession:
    """A finished game gets the same id each time, so that opening it twice adds nothing."""
    try:
        engine = read_record(data).engine
    except RecordError as error:
        raise VegasError(error.code, **error.facts, on_line=error.line) from None
    seats: list[Seat] = []
    for name, paint in zip(engine.setup.players, PAINTS, strict=False):
        seats.append(Seat(unique_name(name, seats), paint))
    session = _taken_up(engine, seats, household)
    if not engine.finished:
        return session
    return replace(session, id=derived_id(write_record(engine, engine.history, None, None)))


def from_moment(session: TableSession, step: int, household: int) -> TableSession:
    """The seat that had this decision plays on against bots, with new dice."""
    if session.due != "nothing":
        raise Refused("review_early")
    steps = session.game.steps
    if step not in range(len(steps)) or not isinstance(steps[step].waiting, Choice):
        raise Refused("not_now")
    seats = [
        Seat(seat.name, seat.paint, dice=seat.dice, character=seat.character)
        for seat in session.settings.seats
    ]
    for number, old in enumerate(session.settings.seats):
        if number != steps[step].waiting.seat:
            seats[number].bot = RIVAL if old.is_someones else old.bot
    engine = Engine(session.game.setup, [played.line for played in steps[:step]])
    return _taken_up(engine, seats, household, session.settings.speed)


def from_position(wanted: FromPosition, household: int) -> TableSession:
    """The seat that is to move plays on against bots."""
    seats: list[Seat] = []
    for seat in wanted.seats:
        paint = next(
            paint for paint in (seat.paint, *PAINTS) if all(s.paint != paint for s in seats)
        )
        seats.append(Seat(unique_name(seat.name, seats), paint, RIVAL))
    engine = Engine(*at_position(wanted.position, [seat.name for seat in seats]))
    assert engine.waiting and engine.waiting.seat is not None
    seats[engine.waiting.seat].bot = None
    return _taken_up(engine, seats, household, wanted.speed)


def _taken_up(
    engine: Engine, seats: list[Seat], household: int, speed: Speed = "normal"
) -> TableSession:
    options = dict(engine.setup.house_rules)
    if isinstance(dice := options.get("dice"), list):
        del options["dice"]
        seats = [replace(seat, dice=count) for seat, count in zip(seats, dice, strict=True)]
    settings = TableSettings(engine.setup.edition, options, seats, speed, hints=True, taken_up=True)
    settings.from_position = engine.setup.position is not None
    session = TableSession(household, settings, engine=engine)
    return replace(session, pledge=Pledge(commit(session.secret), (), first_drawn=False))


def daily_challenge(wanted: Daily, device: Device) -> TableSession:
    """Each person has one table a day. Its dice and its bots' choices follow from the date."""
    try:
        day = date.fromisoformat(wanted.date).isoformat()
    except ValueError:
        raise VegasError("malformed", where="date", cause=spell(wanted.date)) from None
    if len(wanted.rivals) < 2:
        raise VegasError("malformed", where="rivals", cause=len(wanted.rivals))
    settings = TableSettings("royale", dict(DAILY_RULES), [], wanted.speed, daily=day)
    for bot, named in ((None, wanted.seat), *((DAILY_BOT, rival) for rival in wanted.rivals)):
        seat = NewSeat(named.name, named.paint, bot, person=named.person, character=named.character)
        add_seat(settings, seat, device, [DAILY_BOT])
    table = derived_id(day, wanted.seat.person or wanted.seat.name)
    return TableSession(device.household, settings, f"daily/{day}", table).started()
