"""Who may sit where, and who runs the table. Each rule edits a copy of the plan."""

import secrets
from collections.abc import Sequence
from dataclasses import replace

from ..errors import SetupError
from ..rules.refusal import Refusal
from ..rules.setup import check_name
from ..rules.undo import Undo, undo_for
from ..sitting.guests import check_bot
from ..sitting.plan import PAINTS, Paint, Plan, Seat
from ..sitting.sitting import Sitting
from ..storage.households import Device
from . import limits
from .limits import Refused
from .messages import NewSeat, NewTable

# No vowels, so a code spells nothing, and no letters that look or sound alike.
CODE_LETTERS = "BCDFGHJKLMPQRSTWXZ"
CODE_LENGTH = 6


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


def is_invited(sitting: Sitting, device: Device) -> bool:
    return device.household == sitting.household or device.id in sitting.plan.guests


def is_host(plan: Plan, device: Device) -> bool:
    return not plan.shared or plan.host == device.id


def seats_of(plan: Plan, device: Device) -> list[int]:
    return [
        number
        for number, seat in enumerate(plan.seats)
        if not seat.bot and (not plan.shared or seat.device == device.id)
    ]


def require_host(plan: Plan, device: Device) -> None:
    if not is_host(plan, device):
        raise Refused("host_only")


def undo_of(sitting: Sitting, seats: Sequence[int]) -> Undo | None:
    """What a device with these seats may take back. A stand-in's moves are not its own."""
    return undo_for(sitting.game, [n for n in seats if not sitting.plan.seats[n].stand_in])


def seat_of(plan: Plan, paint: Paint) -> Seat:
    for seat in plan.seats:
        if seat.paint == paint:
            return seat
    raise Refused("seat_gone")


def add_seat(plan: Plan, wanted: NewSeat, device: Device) -> None:
    most = plan.most_seats
    if len(plan.seats) >= most:
        raise Refused("table_full", most=most)
    try:
        check_name(wanted.name, len(plan.seats) + 1)
    except Refusal as refusal:
        raise SetupError.of(refusal) from None
    if wanted.bot is not None:
        check_bot(wanted.bot)
    taken = [seat.paint for seat in plan.seats]
    paint = next(one for one in (wanted.paint, *PAINTS) if one not in taken)
    holder = None if wanted.bot else device.id
    plan.seats.append(
        Seat(wanted.name, paint, wanted.bot, wanted.dice, wanted.starts, holder, child=wanted.child)
    )


def sitting_for(wanted: NewTable, device: Device) -> Sitting:
    """A new table, or the reason why its game could not start."""
    if not isinstance(wanted.options.get("dice", 8), int):
        raise SetupError("dice_by_seat")
    plan = Plan(
        wanted.edition,
        wanted.options,
        [],
        wanted.speed,
        children=wanted.children,
        hints=wanted.hints,
    )
    seats = [Seat(seat.name, seat.paint, dice=seat.dice) for seat in wanted.seats]
    if wanted.invite:
        # A table that waits for guests is checked as if the first of them had come.
        seats += [Seat("?", "teal")] * ((1 if wanted.edition == "solo" else 2) - len(seats))
    Sitting(device.household, replace(plan, seats=seats)).check()
    for seat in wanted.seats:
        add_seat(plan, seat, device)
    if wanted.invite:
        open_to_guests(plan, device)
    return Sitting(device.household, plan)


def admit(plan: Plan, device: Device) -> None:
    if device.id not in plan.guests:
        if len(plan.guests) >= limits.GUESTS_PER_TABLE:
            raise limits.TooMany("too_many_guests", most=limits.GUESTS_PER_TABLE)
        plan.guests.append(device.id)


def open_to_guests(plan: Plan, host: Device) -> None:
    if not plan.shared:
        for number in seats_of(plan, host):
            plan.seats[number].device = host.id
        plan.shared, plan.host = True, host.id
        admit(plan, host)
    plan.code = plan.code or new_code()


def give_seat(plan: Plan, paint: Paint, device: int) -> None:
    seat = seat_of(plan, paint)
    seat.device, seat.bot, seat.stand_in = device, None, False


def heir_of(sitting: Sitting, present: Sequence[Device]) -> int | None:
    """Who should host in place of the present host, if anyone."""
    plan, here = sitting.plan, [device.id for device in present]
    if not plan.shared:
        return None
    if plan.absent_host in here:
        return plan.absent_host
    family = [device.id for device in present if device.household == sitting.household]
    if plan.host in here:
        # A guest who only stands in gives way to the table's own household.
        return family[0] if family and plan.absent_host and plan.host not in family else None
    return next(iter(family + [seat.device for seat in plan.seats if seat.device in here]), None)


def pass_host(plan: Plan, heir: int) -> None:
    first_host = plan.absent_host or plan.host
    plan.host, plan.absent_host = heir, None if heir == first_host else first_host


def rematch_of(sitting: Sitting) -> Sitting:
    plan = sitting.plan
    seats = [replace(seat, hints=0) for seat in plan.seats]
    return Sitting(sitting.household, replace(plan, seats=seats, mix={}))
