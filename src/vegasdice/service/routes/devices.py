"""A household's devices: the link that adds one, their list, and removing one."""

from dataclasses import dataclass

from ...parsing import Strict
from ...storage import keys
from ...storage.store import Transaction
from ...tables.refusals import NotFound, Refused
from .. import devices, limits
from ..routing import Call, route


@dataclass
class DoorKey:
    key: str


@dataclass
class KeyWanted(Strict):
    seats: bool = False
    """It brings this device's seats along, and can be typed."""


@dataclass
class DeviceCard:
    id: int
    name: str
    added: int
    seen: int
    """To within a day."""
    yours: bool


@route("POST keys", who="guests", rate=limits.NEW_DEVICES)
async def make_key(call: Call, body: KeyWanted) -> DoorKey:
    """It lets one more device join this household."""

    async def make(rows: Transaction) -> DoorKey:
        if body.seats:
            return DoorKey(devices.make_typed_key(rows, call.device, call.app.clock.now()))
        return DoorKey(devices.make_key(rows, call.household, call.app.clock.now()))

    return await call.transact(make)


@route("GET devices", who="guests")
async def list_devices(call: Call) -> list[DeviceCard]:
    found = await devices.devices_of(Transaction(call.app.store), call.household)
    return [
        DeviceCard(device, row.name, row.added, row.seen, device == call.device.id)
        for device, row in sorted(found.items())
    ]


@route("DELETE devices/{device}", who="guests")
async def remove_device(call: Call, device: str) -> list[DeviceCard]:
    """Every link that it may have copied stops working too."""

    async def remove(rows: Transaction) -> None:
        row = await devices.get_device(rows, device)
        # Two devices that remove each other at once must not both succeed.
        if not (
            row
            and row.household == call.household
            and await devices.get_device(rows, call.device.id)
        ):
            raise NotFound("no_device")
        if int(device) == call.device.id:
            raise Refused("own_device")
        await devices.drop_device(rows, int(device), row)
        await devices.drop_keys(rows, call.household, call.app.clock.now())
        for log in await rows.scan(keys.home(call.household, "summary")):
            rows.delete(keys.links(log, call.household))

    await call.transact(remove)
    call.app.tables.reconnect(int(device))
    return await list_devices(call)
