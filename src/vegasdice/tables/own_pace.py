"""A table whose players take a turn when each has a minute."""

from ..rules.redeal import hidden_cards
from ..rules.undo import Undo
from ..rules.waiting import Chance, Choice
from .room import Room
from .session import TableSession
from .timers import BOT_SECONDS, PAYOUT_SECONDS


def is_full(session: TableSession) -> bool:
    settings = session.settings
    if not settings.own_pace or settings.changing or any(map(settings.is_open, settings.seats)):
        return False
    return len(settings.seats) >= min(settings.own_pace.seats, settings.most_seats)


def turn_of(session: TableSession) -> str:
    """Names what the table waits for. It is the same through one seat's roll, move and tile."""
    if session.due == "nothing":
        return "end"
    if session.settings.vote:
        return f"vote {session.at}"
    return f"{session.game.table.occasion(session.game.table.turn)} {session.to_move}"


def awaited_devices(session: TableSession) -> list[int]:
    """Those whose answer a game with guests waits for."""
    settings = session.settings
    if settings.vote:
        return settings.vote.awaited
    if not settings.shared or session.due not in ("roll", "choice") or session.to_move is None:
        return []
    return [device] if (device := settings.seats[session.to_move].device) else []


def is_forced(session: TableSession) -> bool:
    """Whether a person's next step leaves them nothing to decide, and gives away no card."""
    game, seat = session.game, session.to_move
    if session.due not in ("roll", "choice") or seat is None:
        return False
    if any(card.kind == "action" for card in hidden_cards(game.table, seat)):
        return False
    due = game.waiting
    if isinstance(due, Chance) and sum(game.table.hands[seat].dice.values()) == 1:
        due = session.after(session.chance_line())[0].game.waiting
    return isinstance(due, Choice) and due.seat == seat and len(due.moves) == 1


def needs_no_vote(session: TableSession, wish: Undo) -> bool:
    """No other person has moved since, and no person has been shown their next roll."""
    seats, (_, *since) = session.settings.seats, session.game.steps[-wish.lines :]
    movers = (step.waiting.seat for step in since)
    return all(seat is None or seats[seat].played_by for seat in movers)


def set_own_timers(room: Room, now: float) -> None:
    session, due = room.session, room.session.due
    paused = room.undo or room.getting_ready or due in ("start", "nothing")
    goes_on = not paused and (
        due in ("bot", "chance", "deal") or room.overdue == turn_of(session) or is_forced(session)
    )
    situation = (session.at, due, bool(room.looking)) if goes_on else None
    if situation != room.step_for:
        pause = {"chance": 0, "deal": PAYOUT_SECONDS}.get(due, BOT_SECONDS[session.settings.speed])
        room.step_for, room.awaited_question = situation, None
        room.step_at = now + pause * bool(room.looking) if goes_on else None
