"""Which device hosts a table."""

from .room import Room
from .settings import TableSettings


def heir_of(room: Room) -> int | None:
    """Who should host in place of the present host, if anyone."""
    settings, devices = room.session.settings, room.devices
    here = [device.id for device in devices]
    if not settings.shared:
        return None
    if settings.absent_host in here:
        return settings.absent_host
    family = [device.id for device in devices if device.household == room.session.household]
    if settings.host in here:
        # A guest who only stands in gives way to the table's own household.
        gives_way = family and settings.absent_host and settings.host not in family
        return family[0] if gives_way else None
    holders = [seat.device for seat in settings.seats if seat.device is not None]
    # The only person at a table has nobody to let their new phone in.
    claimants = list(room.claims) if len(set(holders)) <= 1 else []
    return next((device for device in (*family, *holders, *claimants) if device in here), None)


def pass_host(settings: TableSettings, heir: int) -> None:
    first_host = settings.absent_host or settings.host
    settings.host, settings.absent_host = heir, None if heir == first_host else first_host
