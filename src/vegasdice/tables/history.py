"""What a table remembers about its game that the record does not: who really played, and when."""

from typing import Literal

from ..rules.engine import Engine
from ..rules.events import Event
from ..rules.waiting import Choice
from .session import TableSession
from .settings import Remark, TableSettings

MOST_REMARKS = 200


def remark(
    settings: TableSettings,
    engine: Engine,
    kind: Literal["time_up", "taken_over"],
    seat: int,
    by: int | None = None,
) -> Event:
    """Add to the table's log, after all that has happened so far."""
    made = Remark(len(engine.table.events), engine.table.round, kind, seat, by)
    settings.remarks = [*settings.remarks, made][-MOST_REMARKS:]
    return _event(made)


def _event(remark: Remark) -> Event:
    return Event(
        remark.kind, remark.round, remark.seat, numbers=() if remark.by is None else (remark.by,)
    )


def whole_log(session: TableSession) -> list[Event]:
    events = list(session.game.table.events)
    for remark in reversed(session.settings.remarks):
        events.insert(remark.place, _event(remark))
    return events


def choices_of(engine: Engine, seat: int) -> int:
    waited = (step.waiting for step in engine.steps)
    return sum(isinstance(wait, Choice) and wait.seat == seat for wait in waited)


def after_undo(settings: TableSettings, engine: Engine) -> None:
    """A move that the timer made can be taken back, but a takeover stays in the log."""
    end, steps = len(engine.table.events), len(engine.steps)
    settings.advised = {step: move for step, move in settings.advised.items() if int(step) <= steps}
    settings.remarks = [
        Remark(min(remark.place, end), remark.round, remark.kind, remark.seat, remark.by)
        for remark in settings.remarks
        if remark.place < end or remark.kind == "taken_over"
    ]


def after_payout(settings: TableSettings, engine: Engine) -> None:
    for number, seat in enumerate(settings.seats):
        seat.held_back, seat.seen_by = False, None
        if engine.finished and seat.is_someones:
            seat.mostly_bot = 2 * seat.bot_moves > choices_of(engine, number)
