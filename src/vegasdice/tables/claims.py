"""A seat changing hands. It is never secret, and never shows a player another's cards."""

from ..rules.redeal import hidden_cards
from .history import choices_of, remark
from .refusals import Refused
from .seating import is_host, require_host, seat_of
from .settings import Device, Paint, Seat, TableSettings
from .transition import Transition
from .updates import Notice


def claim(change: Transition, device: Device, paint: Paint) -> None:
    room, settings = change.room, change.room.session.settings
    seat = seat_of(settings, paint)
    if not settings.shared or seat.device == device.id:
        raise Refused("not_now")
    if settings.is_open(seat) or device.id in (seat.left, seat.taken_from):
        _hand_over(change, paint, device.id, agreed=True)
    elif is_host(settings, device) and seat.device not in room.present:
        _hand_over(change, paint, device.id, agreed=False)
    else:
        room.claims = {**room.claims, device.id: paint}
        change.show()


def answer_claim(change: Transition, device: Device, claimant: int, approved: bool) -> None:
    """A holder who is here decides. For one who is away, the host does."""
    room, settings = change.room, change.room.session.settings
    seat = seat_of(settings, room.claims[claimant]) if claimant in room.claims else None
    holds, withdraws = bool(seat and seat.device == device.id), claimant == device.id
    if not holds and (approved or not withdraws):
        require_host(settings, device)
    if seat is None:
        raise Refused("stale")
    if approved and not holds and seat.device in room.present:
        raise Refused("still_here", name=seat.name)
    if approved:
        _hand_over(change, seat.paint, claimant, agreed=holds)
        return
    room.claims = {who: paint for who, paint in room.claims.items() if who != claimant}
    if not withdraws:
        change.tell(claimant, Notice("notice", "claim_refused", {"who": seat.name}))
    change.show()


def grant_hosts_claim(change: Transition) -> None:
    room, host = change.room, change.room.session.settings.host
    if host is not None and room.host_awaits_nobody:
        _hand_over(change, room.claims[host], host, agreed=False)


def _hand_over(change: Transition, paint: Paint, device: int, agreed: bool) -> None:
    room, session = change.room, change.room.session
    settings = session.settings.copy()
    seat = seat_of(settings, paint)
    number, before = settings.seats.index(seat), seat.device
    if session.engine and not session.engine.finished:
        if seat.bot and seat.left is None:
            seat.bot_moves = choices_of(session.engine, number)
        unseen = bool(hidden_cards(session.engine.table, number)) and seat.seen_by != device
        seat.held_back = unseen and _knows_another(settings.seats, seat, device)
        seat.former = list(
            {device for device in (*seat.former, before, seat.left) if device is not None}
        )
    if session.engine or not settings.is_open(seat):
        _announce(change, settings, number, device)
    # Whoever loses a seat unasked can take it back, however often it has changed hands since.
    seat.taken_from = None if agreed else seat.taken_from or before
    seat.device, seat.bot, seat.left = device, None, None
    seat.open = seat.stand_in = seat.stand_in_asked = False
    room.claims = {
        who: claim for who, claim in room.claims.items() if who != device and claim != paint
    }
    change.save_settings(settings)


def _announce(change: Transition, settings: TableSettings, number: int, device: int) -> None:
    by = next((n for n, seat in enumerate(settings.seats) if seat.device == device), None)
    facts = {"who": settings.seats[number].name}
    if by is not None:
        facts["by"] = settings.seats[by].name
    change.tell_all(Notice("notice", "taken_over" if by is None else "taken_over_by", facts))
    if engine := change.room.session.engine:
        change.news.append(remark(settings, engine, "taken_over", number, by))


def _knows_another(seats: list[Seat], seat: Seat, device: int) -> bool:
    others = (other for other in seats if other is not seat)
    return any(device in (other.device, other.left, *other.former) for other in others)
