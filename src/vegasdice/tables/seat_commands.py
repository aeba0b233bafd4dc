"""What a device may ask about the seats of its table."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from . import limits
from .messages import AboutSeat, ChangeRules, ClientSeed, Look, NewSeat, Pace, Seating, Sit
from .refusals import Refused, TooMany
from .seating import (
    add_seat,
    check_rules,
    new_code,
    open_to_guests,
    require_host,
    seat_of,
    seats_of,
)
from .settings import STAND_IN, Device, Seat, TableSettings


@dataclass
class SeatCommands:
    """Carries out what one device asks about the seats."""

    settings: TableSettings
    device: Device
    started: bool
    present: Collection[int]
    onlookers: Collection[int]
    bots: Sequence[str]

    def handle(self, message: Seating) -> None:
        match message:
            case ClientSeed(number=number):
                self._before_start()
                # Guests who come and go must not grow the header past what a record may hold.
                if len(self.settings.mix) >= limits.GUESTS_PER_TABLE:
                    raise TooMany("too_many_guests", most=limits.GUESTS_PER_TABLE)
                self.settings.mix.setdefault(str(self.device.id), number)
            case Sit(seat=seat):
                self._sit(seat)
            case Pace(speed=speed, timer=timer, hints=hints):
                require_host(self.settings, self.device)
                self.settings.speed, self.settings.timer = speed, timer
                self.settings.hints = self.settings.hints if hints is None else hints
            case Look():
                self._restyle(seat_of(self.settings, message.paint), message)
            case ChangeRules(edition=edition, options=options):
                self._before_start()
                require_host(self.settings, self.device)
                self.settings.edition, self.settings.options = edition, options
                self.settings.changing = False
                check_rules(self.settings, more_to_come=True)
            case AboutSeat():
                self._about(message.type, seat_of(self.settings, message.paint))
            case _ if message.type == "invite":
                require_host(self.settings, self.device)
                open_to_guests(self.settings, self.device, self.started)
            case _:
                require_host(self.settings, self.device)
                guests = self.settings.guests
                self.settings.guests = [guest for guest in guests if guest not in self.onlookers]
                self.settings.code = self.settings.code and new_code()

    def _before_start(self) -> None:
        if self.started:
            raise Refused("already_started")

    def _holds(self, seat: Seat) -> bool:
        return self.settings.seats.index(seat) in seats_of(self.settings, self.device)

    def _sit(self, wanted: NewSeat) -> None:
        self._before_start()
        if wanted.bot is not None or wanted.dice is not None or wanted.starts or wanted.child:
            require_host(self.settings, self.device)
        sent_twice = any(
            seat.paint == wanted.paint and seat.name.startswith(wanted.name)
            for seat in self.settings.seats
            if seat.bot or self._holds(seat)
        )
        if not sent_twice:
            add_seat(self.settings, wanted, self.device, self.bots)
            # The host may name a seat for a guest who has yet to come.
            named = self.settings.host == self.device.id and not wanted.bot
            self.settings.seats[-1].open = named

    def _restyle(self, seat: Seat, look: Look) -> None:
        self._before_start()
        if not self._holds(seat):
            require_host(self.settings, self.device)
        if any(other.paint == look.new_paint for other in self.settings.seats if other is not seat):
            raise Refused("colour_taken")
        seat.paint, seat.character = look.new_paint, look.character or seat.character

    def _about(self, action: str, seat: Seat) -> None:
        seats = self.settings.seats
        if not (self._holds(seat) and action in ("remove", "stand_in", "resume")):
            require_host(self.settings, self.device)
        match action:
            case "move_up":
                self._before_start()
                place = seats.index(seat)
                seats.insert(max(place - 1, 0), seats.pop(place))
            case "remove":
                self._remove(seat)
            case "make_host":
                if seat.device not in self.present or seat.bot:
                    raise Refused("not_here", name=seat.name)
                self.settings.host, self.settings.absent_host = seat.device, None
            case "stand_in":
                if seat.device in self.present and not self._holds(seat):
                    raise Refused("still_here", name=seat.name)
                seat.stand_in, seat.stand_in_asked = not seat.bot, self._holds(seat)
            case "child" | "adult":
                seat.child = action == "child"
            case "resume":
                seat.stand_in = seat.stand_in_asked = False

    def _remove(self, seat: Seat) -> None:
        device = seat.device
        self._vacate(seat)
        if device is None or device == self.device.id or not self.settings.shared:
            return
        if all(other.device != device for other in self.settings.seats):
            self.leave(device)
            self.settings.code = new_code()

    def _vacate(self, seat: Seat) -> None:
        if self.started:
            # Whoever the host removes has no way back.
            seat.former += [seat.device] if seat.device is not None else []
            seat.left = self.device.id if seat.device == self.device.id else None
            seat.bot, seat.device, seat.stand_in = seat.bot or STAND_IN, None, False
        else:
            self.settings.seats.remove(seat)

    def leave(self, device: int) -> None:
        if not self.settings.shared:
            return
        for seat in [seat for seat in self.settings.seats if seat.device == device]:
            self._vacate(seat)
        for seat in self.settings.seats:
            seat.taken_from = None if seat.taken_from == device else seat.taken_from
        if device in self.settings.guests:
            self.settings.guests.remove(device)
        if self.settings.absent_host == device:
            self.settings.absent_host = None
        if self.settings.host == device:
            holders = [seat.device for seat in self.settings.seats if seat.device is not None]
            self.settings.host = max(holders, key=self.present.__contains__, default=None)
