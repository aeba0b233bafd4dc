"""Carrying out what a page asks of its table."""

from dataclasses import replace
from sqlite3 import Connection

from ..sitting.plan import Paint
from ..sitting.sitting import Sitting
from ..storage.tables import save_table
from . import messages as m
from .limits import Refused
from .live import UndoRequest
from .room import Room
from .seating import (
    admit,
    give_seat,
    is_host,
    rematch_of,
    require_host,
    seat_of,
    seats_of,
    undo_of,
)
from .updates import Reaction
from .usher import Usher
from .watcher import Watcher


class Request:
    """One message from one page, handled under its room's lock."""

    def __init__(self, room: Room, watcher: Watcher) -> None:
        if watcher.screen or watcher not in room.live.watchers:
            raise Refused("watching_only")
        self.room = room
        self.sitting = room.sitting
        self.live = room.live
        self.device = watcher.device
        self.seats = seats_of(self.sitting.plan, self.device)

    async def handle(self, message: m.Message) -> None:
        if isinstance(message, m.Turn) and message.at != len(self.sitting.game.history):
            raise Refused("stale")
        match message:
            case m.Go() | m.Choose():
                await self._take_turn(message)
            case m.AskUndo(assisted=assisted):
                await self._ask_undo(assisted)
            case m.Consent(agree=agree):
                await self._consent(agree)
            case m.React(emoji=emoji):
                self.room.tell_all(Reaction("reaction", next(iter(self.seats), None), emoji))
            case m.AboutSeat(type="claim", paint=paint):
                await self._claim(paint)
            case m.AnswerClaim():
                await self._answer_claim(message.claim, message.type == "approve")
            case m.Plain(type="start"):
                await self._start()
            case m.Plain(type="rematch"):
                await self._rematch()
            case m.Mix() | m.Plain() | m.Sit() | m.AboutSeat() | m.Pace():
                started = self.sitting.engine is not None
                usher = Usher(self.room.draft(), self.device, started, self.live.present)
                usher.handle(message)
                await self.room.adopt(usher.plan)

    def _as_player_or_host(self) -> None:
        if not self.seats and not is_host(self.sitting.plan, self.device):
            raise Refused("watching_only")

    async def _take_turn(self, message: m.Go | m.Choose) -> None:
        sitting, waiting = self.sitting, self.sitting.game.waiting
        if self.live.undo:
            raise Refused("undo_pending")
        if sitting.due != {"roll": "roll", "deal": "deal", "move": "choice"}[message.type]:
            raise Refused("not_now")
        if message.type == "deal":
            self._as_player_or_host()
        elif waiting is None or waiting.seat not in self.seats:
            raise Refused("not_your_turn")
        if isinstance(message, m.Choose):
            await self.room.play(sitting.choice_line(message.move))
        else:
            await self.room.play(sitting.next_line())

    async def _ask_undo(self, assisted: bool) -> None:
        plan = self.sitting.plan
        wish = undo_of(self.sitting, self.seats)
        if self.live.undo:
            raise Refused("undo_pending")
        if wish is None:
            raise Refused("nothing_to_undo")
        if not wish.free and not assisted:
            raise Refused("undo_not_free")
        people = {seat.device for seat in plan.seats if not seat.played_by}
        others = {one for one in people if one is not None and one != self.device.id}
        if wish.free or plan.for_child(wish.seat) or not plan.shared or not others:
            await self.room.play({"undo": wish.lines})
        else:
            self.live.undo = UndoRequest(wish, others)
            self.room.show()

    async def _consent(self, agree: bool) -> None:
        request = self.live.undo
        if request is None:
            raise Refused("stale")
        self._as_player_or_host()
        if agree and request.awaited == {self.device.id}:
            await self.room.play({"undo": request.wish.lines})
            return
        if agree:
            request.awaited.discard(self.device.id)
        else:
            self.live.undo = None
        self.room.show()

    async def _claim(self, paint: Paint) -> None:
        plan = self.sitting.plan
        seat = seat_of(plan, paint)
        if not plan.shared:
            raise Refused("not_now")
        if not is_host(plan, self.device):
            self.live.claims[self.device.id] = paint
            self.room.show()
        elif seat.device in self.live.present:
            raise Refused("still_here", name=seat.name)
        else:
            await self._hand_seat(paint, self.device.id)

    async def _answer_claim(self, device: int, approved: bool) -> None:
        # Anyone may withdraw their own claim.
        if approved or device != self.device.id:
            require_host(self.sitting.plan, self.device)
        if device not in self.live.claims:
            raise Refused("stale")
        paint = self.live.claims.pop(device)
        try:
            if approved:
                await self._hand_seat(paint, device)
        finally:
            self.room.show()

    async def _hand_seat(self, paint: Paint, device: int) -> None:
        plan = self.room.draft()
        give_seat(plan, paint, device)
        await self.room.adopt(plan)

    async def _start(self) -> None:
        require_host(self.sitting.plan, self.device)
        if self.sitting.engine is None:
            await self.room.become(self.sitting.started())
            self.room.note(f"started, {len(self.sitting.plan.seats)} seats")

    async def _rematch(self) -> None:
        self._as_player_or_host()
        if self.sitting.due != "nothing":
            raise Refused("not_now")
        if self.sitting.plan.rematch:
            raise Refused("stale")
        new = rematch_of(self.sitting)
        if new.plan.shared:
            admit(new.plan, self.device)
        # The code moves on with the players.
        old = replace(self.sitting, plan=replace(self.room.draft(), rematch=new.id, code=None))
        await self.room.ledger.write(lambda db: _save_both(db, old, new))
        self.room.sitting = old
        self.room.show()


def _save_both(db: Connection, old: Sitting, new: Sitting) -> None:
    save_table(db, old)
    save_table(db, new)
