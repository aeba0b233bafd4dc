"""The state machine's one entry."""

from copy import copy
from dataclasses import replace
from typing import assert_never

from ..bots import COMPILED
from ..errors import IllegalMove, VegasError
from ..rules.moves import Line
from ..rules.view import View, view_of
from ..rules.waiting import Chance
from . import inputs, limits
from .claims import grant_hosts_claim
from .commands import Commands, seat_commands
from .effects import AskBot, PrepareBots, Send, WakeAt, Write
from .hand_over import heir_of, pass_host
from .messages import InView, Ping
from .own_pace import set_own_timers, turn_of
from .refusals import NotFound, Refused, TooMany
from .room import Connection, Room, TurnClock, UndoRequest
from .seating import admit, is_invited, move_device, seats_of
from .settings import STAND_IN, Device
from .timers import retry_later
from .transition import Transition
from .updates import Notice, Pong, error_message

ASKED_BY_DEVICES = (inputs.Connected, inputs.Received, inputs.Joined, inputs.Left, inputs.Deleted)


def step(room: Room, event: inputs.Input, now: float) -> Transition:
    """What follows from an input. A refusal is raised. The room given is never changed."""
    change = Transition(copy(room), now)
    if not room.deleted:
        _apply(change, event)
    elif isinstance(event, ASKED_BY_DEVICES):
        raise NotFound("no_table")
    new = change.room
    if _waits_for_bots(new) and not _waits_for_bots(room):
        change.effects.append(PrepareBots())
    if new.wake_at != room.wake_at or isinstance(event, inputs.TimerFired):
        change.effects.append(WakeAt(new.wake_at))
    return change


def view_for_hint(room: Room, device: Device, at: int) -> View:
    """What the coach may see, if this device may have a hint now."""
    session, seat = room.session, room.session.to_move
    if not session.settings.hints or session.settings.is_scored:
        raise Refused("hints_off")
    if at != session.at or session.due != "choice":
        raise Refused("stale")
    if seat not in seats_of(session.settings, device):
        raise Refused("not_your_turn")
    return view_of(session.game, seat)


def _waits_for_bots(room: Room) -> bool:
    if room.bots_ready or not (room.connections or room.woken):
        return False
    return any(seat.bot in COMPILED for seat in room.session.settings.seats)


def _apply(change: Transition, event: inputs.Input) -> None:
    room = change.room
    match event:
        case inputs.Received(connection, Ping()):
            change.effects.append(Send(connection.id, Pong("pong")))
        case inputs.Received(connection, InView(seen=seen)):
            room.out_of_view = room.out_of_view - {connection.id} | {*[connection.id] * (not seen)}
            change.show()
        case inputs.Received(connection, message):
            Commands(change, connection).handle(message)
        case inputs.TimerFired():
            _wake(change)
        case inputs.BotAnswered(question, move):
            _take_answer(change, question, move)
        case inputs.Connected(connection):
            _connect(change, connection)
        case inputs.Disconnected(connection):
            change.disconnect(connection)
            change.show()
        case inputs.Joined(device):
            settings = room.session.settings.copy()
            admit(settings, device)
            change.save_settings(settings)
        case inputs.Left(device):
            commands = seat_commands(room, device)
            for seat in room.session.settings.seats:
                if seat.device == device.id and room.session.settings.shared:
                    change.tell_all(Notice("notice", "left", {"who": seat.name}))
            commands.leave(device.id)
            change.save_settings(commands.settings)
        case inputs.Moved(old, new):
            settings, request, at = room.session.settings.copy(), room.undo, room.session.at
            move_device(settings, old, new.id)
            change.save_settings(settings)
            if request and room.session.at == at:
                room.undo = replace(
                    request, awaited=frozenset(new.id if n == old else n for n in request.awaited)
                )
                change.show()
        case inputs.Woken():
            room.woken = True
            set_own_timers(room, change.now)
        case inputs.Overdue(turn):
            if turn == turn_of(room.session):
                # A vote that nobody answers is lost.
                room.overdue, room.clock, room.undo = turn, TurnClock(turn), None
                change.show()
        case inputs.Deleted(device):
            _delete(change, device)
        case inputs.HintGiven(seat, at, best):
            _count_hint(change, seat, at, best)
        case inputs.BotsReady(missing):
            if missing:
                room.bots = tuple(bot for bot in room.bots if bot not in COMPILED)
                change.tell_all(error_message(VegasError("strong_bots_offline")))
            waited, room.bots_ready = room.getting_ready, True
            if waited:
                change.show()
        case inputs.Reloaded(session):
            room.session, room.undo = session, UndoRequest.of(session.settings.vote)
            change.dismiss_strangers()
            change.show(fresh=True)
        case inputs.Failed(error):
            change.tell_all(error_message(error))
            retry_later(room, change.now)
        case _:
            assert_never(event)


def _connect(change: Transition, connection: Connection) -> None:
    room, device = change.room, connection.device
    if not is_invited(room.session, device):
        raise NotFound("no_table")
    settings = room.session.settings.copy()
    own = [other for other in room.connections if other.device.id == device.id]
    seats = [seat for seat in settings.seats if seat.device == device.id]
    full = len(room.connections) >= limits.CONNECTIONS_PER_TABLE
    # Onlookers cannot crowd out a player who is coming back.
    if full and not seats:
        raise TooMany("too_many_sockets", most=limits.CONNECTIONS_PER_TABLE)
    returning = device not in room.devices
    room.connections += (connection,)
    if own and (full or len(own) >= limits.CONNECTIONS_PER_DEVICE):
        # The oldest is most likely a dead connection, and must not lock its owner out.
        change.dismiss(own[0], TooMany("too_many_tabs"))
    if any(seat.open for seat in seats):
        settings.tv = device.id if connection.screen else None
    if settings.shared and not connection.screen:
        admit(settings, device)
        for seat in seats if returning else ():
            seat.stand_in &= seat.stand_in_asked
    change.save_settings(settings, newcomer=connection)


def _delete(change: Transition, device: Device) -> None:
    room = change.room
    if room.session.household != device.household:
        raise Refused("household_only")
    change.writes.append(Write("delete", room.session))
    for connection in room.connections:
        # A guest's page opens again, on their own copy.
        has_copy = room.session.due == "nothing" and connection.device.household != device.household
        change.dismiss(connection, None if has_copy else NotFound("no_table", deleted=True))
    room.deleted = True
    change.show()


def _count_hint(change: Transition, seat: int, at: int, best: Line) -> None:
    room, settings = change.room, change.room.session.settings.copy()
    settings.seats[seat].hints += room.hinted_at != at
    if at == room.session.at:
        settings.advised[str(len(room.session.game.steps))] = best
    room.hinted_at = at
    if settings != room.session.settings:
        change.save_settings(settings)


def _wake(change: Transition) -> None:
    room = change.room
    if room.hand_over_at is not None and room.hand_over_at <= change.now:
        room.hand_over_at, settings = None, room.session.settings.copy()
        if (heir := heir_of(room)) is not None:
            pass_host(settings, heir)
            change.save_settings(settings)
    if room.decide_at is not None and room.decide_at <= change.now:
        room.decide_at = None
        if room.undo and room.undo_awaits_nobody:
            change.play({"undo": room.undo.wish.lines})
        grant_hosts_claim(change)
    if room.step_at is not None and room.step_at <= change.now:
        room.step_at, session, seat = None, room.session, room.session.to_move
        if seat is None or isinstance(session.game.waiting, Chance):
            change.play(session.chance_line(), by_itself=True)
        else:
            name = session.settings.seats[seat].played_by
            # A saved table may name a bot that this host does not have.
            bot = name if name and name in room.bots else STAND_IN
            view, alike = view_of(session.game, seat), session.settings.is_scored
            _ask(change, AskBot(0, bot, session.bot_seed, view, alike))


def _ask(change: Transition, question: AskBot) -> None:
    room = change.room
    room.awaited_question = room.questions = room.questions + 1
    change.effects.append(replace(question, number=room.questions))


def _take_answer(change: Transition, question: AskBot, move: Line | None) -> None:
    room, view = change.room, question.view
    if question.number != room.awaited_question:
        return
    try:
        line = room.session.choice_line(move or {})
    except IllegalMove:
        assert view.seat is not None
        change.tell_all(error_message(VegasError("bot_failed", name=view.players[view.seat])))
        if question.bot != STAND_IN:
            _ask(change, replace(question, bot=STAND_IN))
            return
        line = room.session.choice_line(view.moves[0])
    seat = room.session.settings.seats[view.seat or 0]
    if seat.bot and question.bot == STAND_IN != seat.counted_as:
        settings = room.session.settings.copy()
        settings.seats[view.seat or 0].replaced = True
        change.save_settings(settings)
    change.play(line, by_itself=True)
