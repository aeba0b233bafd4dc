"""A device moves to another household. The last to leave one takes all of it along."""

import json
from dataclasses import dataclass, replace

from ..storage import keys
from ..storage.store import Transaction, decode
from ..tables.backup import compare, derived_id
from ..tables.home import Preset
from ..tables.settings import Device
from .devices import devices_of, get_device, put_device
from .presets import keep_preset
from .stored_logs import StoredLog, get_log, put_log, with_facts
from .stored_tables import Stored, delete_table, ended_of, fetch_table, settings_of

_OF_A_TABLE = ("table", "lines", "playing", "finished", "review", "progress", "waiting")


@dataclass
class Belongings:
    """What would move with a device."""

    games: int = 0
    sheets: int = 0
    people: int = 0
    presets: int = 0
    results: int = 0
    """Of puzzles, daily challenges and solo games."""
    stays: bool = False
    """Other devices keep the household, so nothing moves, and this one no longer sees it."""


async def belongings_of(rows: Transaction, device: Device) -> Belongings:
    household = device.household
    if household == keys.OWNER or len(await devices_of(rows, household)) > 1:
        return Belongings(stays=True)
    tables, logs = [await rows.scan(keys.home(household, kind)) for kind in ("table", "summary")]
    people, practice = [
        await rows.get(keys.home(household, "facts", name)) or [] for name in ("people", "practice")
    ]
    return Belongings(
        len(tables),
        len(logs.keys() - tables.keys()),
        len({fact["value"]["person"] for fact in people}),
        await rows.store.count(keys.home(household, "preset")),
        await rows.store.count(keys.home(household, "solo")) + len({f["id"] for f in practice}),
    )


async def move_in(rows: Transaction, device: Device, household: int) -> Device:
    old, row = device.household, await get_device(rows, device.id)
    if not (await belongings_of(rows, device)).stays:
        await _merge(rows, old, household)
        if await rows.get(f"{keys.HOUSEHOLD}{old}") == {}:
            # A member's rights come along.
            rows.put(f"{keys.HOUSEHOLD}{household}", {})
        rows.delete(f"{keys.HOUSEHOLD}{old}")
    rows.delete(keys.home(old, "member", device.id))
    if row:
        put_device(rows, device.id, replace(row, household=household))
    return Device(device.id, household)


async def _merge(rows: Transaction, old: int, new: int) -> None:
    moving = await rows.scan(keys.home(old))
    tables = [name.removeprefix("table/") for name in moving if name.startswith("table/")]
    places = {table: await _make_room(rows, old, new, table) for table in tables}
    for name, text in moving.items():
        kind, _, rest = name.partition("/")
        rows.delete(keys.home(old) + name)
        table = rest.rpartition("-")[2] if kind == "finished" else rest.partition("/")[0]
        if kind in (*_OF_A_TABLE, "log", "summary", "solo") and table in places:
            if place := places[table]:
                rows.writes[keys.home(new) + name.replace(table, place)] = text.replace(
                    table, place
                )
        elif kind == "log":
            await _merge_log(rows, old, new, rest, text)
        elif kind == "facts":
            key = keys.home(new) + name
            rows.put(key, with_facts(await rows.get(key) or [], decode(text) or []))
        elif kind == "preset":
            if preset := decode(text):
                await keep_preset(rows, new, Preset(**preset))
        elif kind in ("solo", "progress") and not await rows.text(keys.home(new) + name):
            rows.writes[keys.home(new) + name] = text
    for table, place in places.items():
        row = decode(moving[f"table/{table}"])
        if place and (mark := await rows.text(f"{keys.AWAKE}{old}/{table}")):
            rows.writes[f"{keys.AWAKE}{new}/{place}"] = mark
        if place and (code := settings_of(row).get("code")):
            rows.put(keys.CODE + code, [new, place])
        for device in settings_of(row).get("guests", ()):
            rows.delete(keys.guest(device, table))
            rows.put(keys.guest(device, place or table), [new, bool(ended_of(row))])


async def _make_room(rows: Transaction, old: int, new: int, table: str) -> str | None:
    """The id that a table takes in its new household, or None if that has the game already."""
    if not await rows.text(keys.home(new, "table", table)):
        return table
    ours, theirs = [await fetch_table(rows.store, whose, table) for whose in (old, new)]
    assert ours and theirs
    verdict = compare(ours.saved, theirs.saved)
    if verdict == "taken":
        return derived_id(table, "from", old)
    # The table that guests came to leads on to their next game, as a copy does not.
    is_original = (
        settings_of(decode(ours.row)).get("shared") and ours.saved.lines == theirs.saved.lines
    )
    if verdict == "known" and not is_original:
        _join_seats(rows, ours, theirs)
        return None
    await delete_table(rows, new, table)
    return table


def _join_seats(rows: Transaction, ours: Stored, theirs: Stored) -> None:
    """Two guests' copies become one, in which the seats of both are the household's own."""
    row, household, table = decode(theirs.row), theirs.saved.household, theirs.saved.id
    settings, moving = settings_of(row), settings_of(decode(ours.row))
    for seat, same in zip(settings["seats"], moving["seats"], strict=True):
        if seat.get("elsewhere") and not same.get("elsewhere"):
            seat["elsewhere"] = False
            rows.put(keys.home(household, "table", table), row | {"settings": json.dumps(settings)})
            rows.delete(keys.home(household, "progress", table))


async def _merge_log(rows: Transaction, old: int, new: int, name: str, text: str) -> None:
    if not isinstance(row := decode(text), dict):
        rows.writes[keys.home(new, "log", name)] = (
            await rows.text(keys.home(new, "log", name)) or text
        )
        return
    ours, theirs = StoredLog(**row), await get_log(rows, new, name)
    if theirs:
        facts = with_facts(theirs.facts, ours.facts)
        ours = StoredLog(ours.version + theirs.version, theirs.on_screen, facts)
    put_log(rows, new, name, ours)
    rows.delete(keys.home(new, "deleted", name))
    if links := await rows.text(keys.links(name, old)):
        rows.delete(keys.links(name, old))
        rows.writes[keys.links(name, new)] = await rows.text(keys.links(name, new)) or links
