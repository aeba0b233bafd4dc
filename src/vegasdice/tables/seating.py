"""Who may sit where, and who runs the table. Each rule edits a copy of the settings."""

import secrets
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import chain, count
from unicodedata import category, normalize

from ..errors import SetupError
from ..rules.refusal import Refusal
from ..rules.setup import LONGEST_NAME, check_name
from ..rules.undo import Undo, undo_for
from ..rules.waiting import spell
from . import limits
from .messages import NewSeat, NewTable
from .refusals import Refused, TooMany
from .session import TableSession
from .settings import PAINTS, Device, OwnPace, Paint, Seat, TableSettings

# No vowels, so a code spells nothing, and no letters that look or sound alike.
CODE_LETTERS = "BCDFGHJKLMPQRSTWXZ"
CODE_LENGTH = 6


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


def is_invited(session: TableSession, device: Device) -> bool:
    return device.household == session.household or device.id in session.settings.guests


def is_host(settings: TableSettings, device: Device) -> bool:
    return not settings.shared or settings.host == device.id


def seats_of(settings: TableSettings, device: Device) -> list[int]:
    return [
        number
        for number, seat in enumerate(settings.seats)
        if not seat.bot and (not settings.shared or seat.device == device.id)
    ]


def require_host(settings: TableSettings, device: Device) -> None:
    if not is_host(settings, device):
        raise Refused("host_only")


def undo_of(session: TableSession, seats: Sequence[int]) -> Undo | None:
    """What a device with these seats may take back. A stand-in's moves are not its own."""
    if session.settings.is_scored:
        return None
    wish = undo_for(session.game, [n for n in seats if not session.settings.seats[n].played_by])
    if wish and session.settings.own_pace:
        # A forced move would only be played again.
        choice = session.game.steps[-wish.lines].waiting
        return wish if len(getattr(choice, "moves", ())) > 1 else None
    return wish


def can_resign(session: TableSession, seats: Sequence[int]) -> bool:
    """Only the one person among bots can, since it ends the game for all."""
    people = [number for number, seat in enumerate(session.settings.seats) if seat.is_someones]
    running = session.due not in ("start", "nothing")
    return running and not session.settings.daily and len(people) == 1 and list(seats) == people


def seat_of(settings: TableSettings, paint: Paint) -> Seat:
    for seat in settings.seats:
        if seat.paint == paint:
            return seat
    raise Refused("seat_gone")


def unique_name(name: str, seats: Iterable[Seat]) -> str:
    """The name, with a number after it if it would look like another's."""
    taken = {_looks(seat.name) for seat in seats}
    numbered = (f"{name[: LONGEST_NAME - 2].rstrip()} {number}" for number in count(2))
    return next(
        candidate for candidate in chain([name], numbered) if _looks(candidate) not in taken
    )


def _looks(name: str) -> str:
    letters = (letter for letter in normalize("NFKC", name) if category(letter) != "Cf")
    return " ".join("".join(letters).casefold().split())


def add_seat(settings: TableSettings, wanted: NewSeat, device: Device, bots: Sequence[str]) -> None:
    most = settings.most_seats
    if len(settings.seats) >= most:
        raise Refused("table_full", most=most)
    try:
        check_name(wanted.name, len(settings.seats) + 1)
    except Refusal as refusal:
        raise SetupError.of(refusal) from None
    if wanted.bot not in (None, *bots):
        raise SetupError("bot_unknown", given=spell(wanted.bot), legal=", ".join(bots))
    taken = [seat.paint for seat in settings.seats]
    paint = next(paint for paint in (wanted.paint, *PAINTS) if paint not in taken)
    holder = None if wanted.bot else device.id
    settings.seats.append(
        Seat(
            unique_name(wanted.name, settings.seats),
            paint,
            wanted.bot,
            wanted.dice,
            wanted.starts,
            holder,
            child=wanted.child,
            person=wanted.person,
            character=wanted.character,
        )
    )


def check_rules(settings: TableSettings, more_to_come: bool) -> None:
    if not isinstance(settings.options.get("dice", 8), int):
        raise SetupError("dice_by_seat")
    # A table that waits for guests is checked as if the first of them had come.
    missing = ((1 if settings.edition == "solo" else 2) - len(settings.seats)) * more_to_come
    seats = [*settings.seats, *[Seat("?", "teal")] * missing]
    TableSession(0, replace(settings, seats=seats)).check()


def new_session(wanted: NewTable, device: Device, bots: Sequence[str]) -> TableSession:
    """A new table, or the reason why its game could not start."""
    settings = TableSettings(
        wanted.edition,
        wanted.options,
        [],
        wanted.speed,
        wanted.timer,
        children=wanted.children,
        hints=wanted.hints,
    )
    seats = [Seat(seat.name, seat.paint, dice=seat.dice) for seat in wanted.seats]
    check_rules(replace(settings, seats=seats), more_to_come=wanted.invite)
    for seat in wanted.seats:
        add_seat(settings, seat, device, bots)
    if wanted.invite:
        open_to_guests(settings, device, started=False)
    if wanted.invite and wanted.friends is not None:
        if (seated := len(settings.seats) + wanted.friends) > settings.most_seats:
            raise Refused("table_full", most=settings.most_seats)
        settings.own_pace = OwnPace(max(seated, 2), wanted.days)
    return TableSession(device.household, settings)


def admit(settings: TableSettings, device: Device) -> None:
    if device.id not in settings.guests:
        if len(settings.guests) >= limits.GUESTS_PER_TABLE:
            raise TooMany("too_many_guests", most=limits.GUESTS_PER_TABLE)
        settings.guests.append(device.id)


def open_to_guests(settings: TableSettings, host: Device, started: bool) -> None:
    if settings.daily or settings.stop or settings.from_position:
        raise Refused("played_alone")
    if not settings.shared:
        for number in seats_of(settings, host):
            settings.seats[number].device, settings.seats[number].open = host.id, not started
        settings.shared, settings.host = True, host.id
        admit(settings, host)
    settings.code = settings.code or new_code()


def move_device(settings: TableSettings, old: int, new: int) -> None:
    def moved(device: int | None) -> int | None:
        return new if device == old else device

    for seat in settings.seats:
        seat.device, seat.left, seat.taken_from = map(
            moved, (seat.device, seat.left, seat.taken_from)
        )
    settings.host, settings.absent_host = moved(settings.host), moved(settings.absent_host)
    settings.guests = list(
        dict.fromkeys(new if guest == old else guest for guest in settings.guests)
    )


def onlookers_of(session: TableSession, present: Iterable[Device]) -> set[int]:
    """The guests who are here but neither play nor host."""
    settings = session.settings
    guests = {device.id for device in present if device.household != session.household}
    players = (device for seat in settings.seats for device in (seat.device, seat.taken_from))
    return guests - {settings.host, *players}
