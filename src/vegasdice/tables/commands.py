"""Carrying out what a page asks of its table."""

from dataclasses import replace

from . import messages as m
from .claims import answer_claim, claim
from .effects import Milestone, Write
from .evening import rematch_of
from .own_pace import is_full, needs_no_vote
from .refusals import Refused
from .room import Connection, Room, UndoRequest
from .seat_commands import SeatCommands
from .seating import (
    admit,
    can_resign,
    is_host,
    onlookers_of,
    open_to_guests,
    require_host,
    seats_of,
    undo_of,
)
from .settings import Device
from .transition import Transition
from .updates import Notice, Reaction


def seat_commands(room: Room, device: Device) -> SeatCommands:
    """They edit a copy of the room's settings."""
    session = room.session
    started, onlookers = session.engine is not None, onlookers_of(session, room.devices)
    return SeatCommands(
        session.settings.copy(), device, started, room.present, onlookers, room.bots
    )


class Commands:
    """Handles one message from one page."""

    def __init__(self, change: Transition, connection: Connection) -> None:
        if connection.screen or connection not in change.room.connections:
            raise Refused("watching_only")
        self.change = change
        self.room = change.room
        self.session = change.room.session
        self.settings = self.session.settings
        self.device = connection.device
        self.seats = seats_of(self.settings, self.device)

    def handle(self, message: m.Message) -> None:
        if isinstance(message, m.Turn) and message.at != len(self.session.game.history):
            raise Refused("stale")
        match message:
            case m.Go() | m.Choose():
                self._take_turn(message)
            case m.AskUndo(assisted=assisted):
                self._ask_undo(assisted)
            case m.Consent(agree=agree):
                self._consent(agree)
            case m.React(emoji=emoji):
                self.change.tell_all(Reaction("reaction", next(iter(self.seats), None), emoji))
            case m.AboutSeat(type="claim", paint=paint):
                claim(self.change, self.device, paint)
            case m.AnswerClaim():
                answer_claim(self.change, self.device, message.claim, message.type == "approve")
            case m.Plain(type="resign"):
                if not can_resign(self.session, self.seats):
                    raise Refused("not_now")
                self.change.play({"resign": self.seats[0]})
            case m.Plain(type="start"):
                self._start()
            case m.Plain(type="rematch" | "change_game"):
                self._rematch(changing=message.type == "change_game")
            case m.Ping() | m.InView():
                pass
            case _:
                commands = seat_commands(self.room, self.device)
                commands.handle(message)
                self.change.save_settings(commands.settings)

    def _as_player_or_host(self) -> None:
        if not self.seats and not is_host(self.settings, self.device):
            raise Refused("watching_only")

    def _take_turn(self, message: m.Go | m.Choose) -> None:
        session = self.session
        if self.room.undo:
            raise Refused("undo_pending")
        if session.due != {"roll": "roll", "deal": "deal", "move": "choice"}[message.type]:
            raise Refused("not_now")
        if message.type == "deal":
            self._as_player_or_host()
        elif session.to_move not in self.seats:
            raise Refused("not_your_turn")
        if isinstance(message, m.Choose):
            self.change.play(session.choice_line(message.move))
        else:
            self.change.play(session.chance_line())

    def _ask_undo(self, assisted: bool) -> None:
        settings = self.settings
        wish = undo_of(self.session, self.seats)
        if self.room.undo:
            raise Refused("undo_pending")
        if wish is None:
            raise Refused("nothing_to_undo")
        if not wish.free and not assisted:
            raise Refused("undo_not_free")
        people = {seat.device for seat in settings.seats if not seat.played_by}
        others = frozenset(device for device in people - {self.device.id} if device is not None)
        nobody_to_ask = not settings.shared or not others & self.room.present
        if settings.own_pace and needs_no_vote(self.session, wish):
            nobody_to_ask = True
        if wish.free or settings.for_child(wish.seat) or nobody_to_ask:
            self.change.play({"undo": wish.lines})
        else:
            self.room.undo = UndoRequest(wish, others)
            asker = {"who": settings.seats[wish.seat].name}
            self.change.tell_screens(Notice("notice", "undo_asked", asker))
            self.change.show()

    def _consent(self, agree: bool) -> None:
        request = self.room.undo
        if request is None:
            raise Refused("stale")
        self._as_player_or_host()
        awaited = request.awaited - {self.device.id}
        if agree and not awaited & self.room.present:
            self.change.play({"undo": request.wish.lines})
        else:
            if not agree and self.device.id in request.awaited:
                who = self.settings.seats[self.seats[0]].name
                self.change.tell_all(Notice("notice", "undo_refused", {"who": who}))
            self.room.undo = replace(request, awaited=awaited) if agree else None
            self.change.show()

    def _start(self) -> None:
        require_host(self.settings, self.device)
        if self.session.engine is None:
            self.change.save_session(self.session.started())
            self.change.effects.append(Milestone("started"))

    def _rematch(self, changing: bool) -> None:
        self._as_player_or_host()
        if self.session.due != "nothing":
            raise Refused("not_now")
        if self.settings.rematch:
            raise Refused("stale")
        new = rematch_of(self.session, changing)
        if any(seat.elsewhere for seat in self.settings.seats):
            # The group's own table is gone, so its other players have to be invited again.
            open_to_guests(new.settings, self.device, started=False)
            for seat, old in zip(new.settings.seats, self.settings.seats, strict=True):
                seat.open &= old.elsewhere
        if new.settings.shared:
            admit(new.settings, self.device)
        # The code moves on with the players, so the old table must give it up first.
        self.change.save_settings(replace(self.settings, rematch=new.id, code=None))
        self.change.writes.append(Write("open", new.started() if is_full(new) else new))
