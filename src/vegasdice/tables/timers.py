"""When a table next does something by itself."""

from .hand_over import heir_of
from .room import Room
from .settings import Speed

BOT_SECONDS: dict[Speed, float] = {"slow": 1.4, "normal": 0.3, "fast": 0.15, "instant": 0}
"""Before a bot's roll and before its move. The page shows the step before it meanwhile."""
BOT_SECONDS_WITH_CHILDREN: dict[Speed, float] = {
    "slow": 2.0,
    "normal": 1.1,
    "fast": 0.45,
    "instant": 0,
}
HOST_GRACE_SECONDS = 15
"""Long enough that a reload does not cost the host their role."""
PAYOUT_SECONDS = 20
"""With a turn timer, the extra time allowed for the payout show before the next deal."""
RETRY_SECONDS = 3
ABSENCE_SECONDS = 4
"""After this, someone who was asked counts as away rather than as reloading."""


def set_timers(room: Room, now: float) -> None:
    _time_next_step(room, now)
    _time_hand_over(room, now)
    if not (room.undo_awaits_nobody or room.host_awaits_nobody):
        room.decide_at = None
    elif room.decide_at is None:
        room.decide_at = now + ABSENCE_SECONDS


def retry_later(room: Room, now: float) -> None:
    if room.awaited_question is not None or (room.step_at is not None and room.step_at <= now):
        room.step_at, room.awaited_question = now + RETRY_SECONDS, None
    if room.hand_over_at is not None and room.hand_over_at <= now:
        room.hand_over_at = now + RETRY_SECONDS
    if room.decide_at is not None and room.decide_at <= now:
        room.decide_at = now + RETRY_SECONDS


def _time_next_step(room: Room, now: float) -> None:
    session, settings, due = room.session, room.session.settings, room.session.due
    paused = not room.connections or room.undo or room.getting_ready or due in ("start", "nothing")
    timer = 0 if settings.for_child(session.to_move) else settings.timer
    situation = None if paused else (session.at, due, settings.speed, timer)
    if situation == room.step_for:
        return
    room.step_for, room.step_at, room.awaited_question = situation, None, None
    room.clock = room.clock.stopped(now)
    if paused:
        return
    children = any(map(settings.for_child, range(len(settings.seats))))
    pause = (BOT_SECONDS_WITH_CHILDREN if children else BOT_SECONDS)[settings.speed]
    if due in ("bot", "chance"):
        room.step_at = now + (pause if due == "bot" else 0)
    elif timer:
        table = session.game.table
        turn = (table.occasion(table.turn), session.to_move, table.paid_out, timer)
        room.clock = room.clock.started(turn, timer + PAYOUT_SECONDS * table.paid_out, now)
        room.step_at = max(room.clock.deadline or now, now + pause)


def _time_hand_over(room: Room, now: float) -> None:
    host = room.session.settings.host
    if heir_of(room) is None:
        room.hand_over_at = None
    elif host is None or any(connection.device.id == host for connection in room.connections):
        # A host whose device has become the TV is not coming back.
        room.hand_over_at = now
    elif room.hand_over_at is None:
        room.hand_over_at = now + HOST_GRACE_SECONDS
