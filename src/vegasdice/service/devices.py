"""Devices, their households, and the keys that let a device in. Only hashes of tokens are kept."""

import secrets
from dataclasses import dataclass
from hashlib import sha256

from ..storage import keys
from ..storage.store import Store, Transaction, decode
from ..tables.refusals import NotFound
from ..tables.seating import CODE_LETTERS
from ..tables.settings import Device

DAY = 24 * 3600
KEY_SECONDS = DAY
TYPED_KEY_SECONDS, TYPED_KEY_LENGTH = 15 * 60, 8


@dataclass
class DeviceRow:
    household: int
    token: str
    name: str
    added: int
    seen: int


def _hash(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()


async def find_device(store: Store, token: str) -> Device | None:
    rows = Transaction(store)
    number = await rows.get(keys.TOKEN + _hash(token))
    row = number and await get_device(rows, number)
    return Device(number, row.household) if row else None


async def get_device(rows: Transaction, device: int | str) -> DeviceRow | None:
    row = await rows.get(f"{keys.DEVICE}{device}")
    return DeviceRow(**row) if row else None


def put_device(rows: Transaction, device: int, row: DeviceRow) -> None:
    rows.put(f"{keys.DEVICE}{device}", row)
    rows.put(keys.home(row.household, "member", device), {})


async def devices_of(rows: Transaction, household: int) -> dict[int, DeviceRow]:
    members = await rows.scan(keys.home(household, "member"))
    return {int(name): row for name in members if (row := await get_device(rows, name))}


async def _next_id(rows: Transaction, kind: str) -> int:
    """The first of each kind is the owner's own."""
    number: int = (await rows.get(keys.COUNTER + kind) or keys.OWNER) + 1
    rows.put(keys.COUNTER + kind, number)
    return number


async def add_device(
    rows: Transaction, household: int | None, now: int, guest: bool = False
) -> tuple[Device, str]:
    """A new device and its token, in a new household unless one is given."""
    if household is None:
        household = await _next_id(rows, "household")
        rows.put(f"{keys.HOUSEHOLD}{household}", {"guest": True} if guest else {})
    device, token = await _next_id(rows, "device"), secrets.token_urlsafe(24)
    put_device(rows, device, DeviceRow(household, _hash(token), "", now, now))
    rows.put(keys.TOKEN + _hash(token), device)
    return Device(device, household), token


async def drop_device(rows: Transaction, device: int, row: DeviceRow) -> None:
    for key in (f"{keys.DEVICE}{device}", keys.TOKEN + row.token, f"{keys.PUSH}{device}"):
        rows.delete(key)
    rows.delete(keys.home(row.household, "member", device))
    await rows.delete_all(keys.guest(device))


@dataclass
class KeyRow:
    household: int | None
    """None invites a household of one's own to a server that is closed to strangers."""
    expires: int
    spent: bool = False
    seats_of: int | None = None
    """The device whose seats go to the one that uses it."""


def make_key(rows: Transaction, household: int | None, now: int) -> str:
    key = secrets.token_urlsafe(18)
    rows.put(
        keys.DOOR_KEY + _hash(key), KeyRow(household, now + KEY_SECONDS * (1 if household else 7))
    )
    return key


def make_typed_key(rows: Transaction, device: Device, now: int) -> str:
    """Short enough to type, so it lapses soon."""
    key = "".join(secrets.choice(CODE_LETTERS) for _ in range(TYPED_KEY_LENGTH))
    rows.put(
        keys.DOOR_KEY + _hash(key),
        KeyRow(device.household, now + TYPED_KEY_SECONDS, seats_of=device.id),
    )
    return key


async def find_key(rows: Transaction, key: str, now: int) -> KeyRow:
    row = await rows.get(keys.DOOR_KEY + _hash(key))
    if not row or row["expires"] <= now:
        raise NotFound("no_key")
    return KeyRow(**row)


async def spend_key(rows: Transaction, key: str) -> None:
    name = keys.DOOR_KEY + _hash(key)
    rows.put(name, await rows.get(name) | {"spent": True})


async def drop_keys(rows: Transaction, household: int | None, now: int) -> None:
    """Those of this household, and any that have lapsed."""
    for name, text in (await rows.scan(keys.DOOR_KEY)).items():
        if (
            not (row := decode(text))
            or (household and row["household"] == household)
            or row["expires"] <= now
        ):
            rows.delete(keys.DOOR_KEY + name)
