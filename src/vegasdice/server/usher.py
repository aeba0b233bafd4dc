"""What a device may ask about the seats of its table."""

from collections.abc import Collection
from dataclasses import dataclass

from ..sitting.plan import STAND_IN, Plan, Seat
from ..storage.households import Device
from . import limits
from .limits import Refused
from .messages import AboutSeat, Mix, NewSeat, Pace, Seating, Sit
from .seating import add_seat, new_code, open_to_guests, require_host, seat_of, seats_of


@dataclass
class Usher:
    """Carries out what one device asks about the seats."""

    plan: Plan
    device: Device
    started: bool
    present: Collection[int]

    def handle(self, message: Seating) -> None:
        match message:
            case Mix(number=number):
                self._before_start()
                # Guests who come and go must not grow the header past what a record may hold.
                if len(self.plan.mix) >= limits.GUESTS_PER_TABLE:
                    raise limits.TooMany("too_many_guests", most=limits.GUESTS_PER_TABLE)
                self.plan.mix.setdefault(str(self.device.id), number)
            case Sit(seat=seat):
                self._sit(seat)
            case Pace(speed=speed, timer=timer, hints=hints):
                require_host(self.plan, self.device)
                self.plan.speed, self.plan.timer = speed, timer
                self.plan.hints = self.plan.hints if hints is None else hints
            case AboutSeat():
                self._about(message.type, seat_of(self.plan, message.paint))
            case _ if message.type == "invite":
                require_host(self.plan, self.device)
                open_to_guests(self.plan, self.device)
            case _ if message.type == "clear_onlookers":
                require_host(self.plan, self.device)
                kept = {self.device.id, *(seat.device for seat in self.plan.seats)}
                self.plan.guests = [guest for guest in self.plan.guests if guest in kept]
                self.plan.code = self.plan.code and new_code()
            case _:
                self._leave(self.device.id)

    def _before_start(self) -> None:
        if self.started:
            raise Refused("already_started")

    def _holds(self, seat: Seat) -> bool:
        return self.plan.seats.index(seat) in seats_of(self.plan, self.device)

    def _sit(self, wanted: NewSeat) -> None:
        self._before_start()
        if wanted.bot is not None or wanted.dice is not None or wanted.starts or wanted.child:
            require_host(self.plan, self.device)
        sent_twice = any(
            (seat.name, seat.paint) == (wanted.name, wanted.paint)
            for seat in self.plan.seats
            if seat.bot or self._holds(seat)
        )
        if not sent_twice:
            add_seat(self.plan, wanted, self.device)

    def _about(self, action: str, seat: Seat) -> None:
        seats = self.plan.seats
        if not (self._holds(seat) and action in ("remove", "stand_in", "resume")):
            require_host(self.plan, self.device)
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
                self.plan.host, self.plan.absent_host = seat.device, None
            case "stand_in":
                if seat.device in self.present and not self._holds(seat):
                    raise Refused("still_here", name=seat.name)
                seat.stand_in = not seat.bot
            case "child" | "adult":
                seat.child = action == "child"
            case "resume":
                seat.stand_in = False

    def _remove(self, seat: Seat) -> None:
        device = seat.device
        self._vacate(seat)
        if device is None or device == self.device.id or not self.plan.shared:
            return
        if all(other.device != device for other in self.plan.seats):
            self._leave(device)
            self.plan.code = new_code()

    def _vacate(self, seat: Seat) -> None:
        if self.started:
            seat.bot, seat.device, seat.stand_in = seat.bot or STAND_IN, None, False
        else:
            self.plan.seats.remove(seat)

    def _leave(self, device: int) -> None:
        if not self.plan.shared:
            return
        for seat in [seat for seat in self.plan.seats if seat.device == device]:
            self._vacate(seat)
        if device in self.plan.guests:
            self.plan.guests.remove(device)
        if self.plan.absent_host == device:
            self.plan.absent_host = None
        if self.plan.host == device:
            holders = [seat.device for seat in self.plan.seats if seat.device is not None]
            self.plan.host = max(holders, key=self.present.__contains__, default=None)
