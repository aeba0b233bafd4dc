"""What is cleared away: idle codes and lobbies, lapsed keys, and visitors who made nothing."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from ..storage import keys
from ..storage.store import Transaction, decode, transact
from ..tables.refusals import Damaged
from .devices import DAY, devices_of, drop_device, drop_keys
from .routing import Shared
from .saving import give_copies, note_result
from .stored_tables import delete_table, fetch_table, put_table, settings_of

IDLE_DAYS = 7


async def sweep(app: Shared, forget_after_days: int | None) -> None:
    store, now = app.store, app.clock.now()
    await transact(store, lambda rows: drop_keys(rows, None, now))
    await app.tender.wake_all()
    idle = now - IDLE_DAYS * DAY
    forgotten = now - forget_after_days * DAY if forget_after_days else 0
    for household in {keys.OWNER, *map(int, await store.scan(keys.HOUSEHOLD))}:
        for table, text in (await store.scan(keys.home(household, "playing"))).items():
            if (decode(text) or {}).get("updated", now) < max(idle, forgotten):
                await transact(store, partial(_expire, app, household, table, idle, forgotten))
        await app.tender.wake_overdue(household)
        await transact(store, partial(_forget_visitor, household, idle))
    for code, text in (await store.scan(keys.CODE)).items():
        await transact(store, partial(_close_finished, app, code, decode(text), idle))


async def settle(app: Shared) -> None:
    for name in await app.store.scan(keys.UNSETTLED):
        await transact(app.store, partial(_settle, app, name))


async def _settle(app: Shared, name: str, rows: Transaction) -> None:
    """A migration cannot replay games, so it leaves those that still owe their log or copies."""
    household, table = name.split("/")
    stored, owes_copies = (
        await fetch_table(app.store, int(household), table),
        await rows.get(keys.UNSETTLED + name),
    )
    rows.delete(keys.UNSETTLED + name)
    with suppress(Damaged):
        if stored and stored.ended is not None:
            session = await app.thinker.run("chores", stored.saved.replay)
            if not await rows.text(keys.home(session.household, "log", table)):
                note_result(rows, session, stored.ended)
            if owes_copies:
                await give_copies(rows, session, stored.ended)


async def _expire(
    app: Shared, household: int, table: str, idle: int, forgotten: int, rows: Transaction
) -> None:
    listing = await rows.get(keys.home(household, "playing", table))
    row = await rows.get(keys.home(household, "table", table))
    if not (listing and isinstance(row, dict)):
        return
    if listing["updated"] >= forgotten and settings_of(row).get("own_pace") and not row["header"]:
        # It waits for its last player, however long they take.
        return
    if listing["updated"] < forgotten or (listing["updated"] < idle and not row["header"]):
        await delete_table(rows, household, table)
    elif listing["updated"] < idle and settings_of(row).get("code"):
        await _drop_code(app, rows, household, table, listing["updated"])


async def _close_finished(
    app: Shared, code: str, place: tuple[int, str], idle: int, rows: Transaction
) -> None:
    row = await rows.get(keys.home(place[0], "table", place[1])) if place else None
    if not isinstance(row, dict):
        rows.delete(keys.CODE + code)
    elif row["ended"] and row["ended"] < idle:
        await _drop_code(app, rows, *place, row["ended"])


async def _drop_code(
    app: Shared, rows: Transaction, household: int, table: str, updated: int
) -> None:
    with suppress(Damaged):
        if stored := await fetch_table(app.store, household, table):
            session = await app.thinker.run("chores", stored.saved.replay)
            await put_table(
                rows, replace(session, settings=replace(session.settings, code=None)), updated
            )


async def _forget_visitor(household: int, idle: int, rows: Transaction) -> None:
    """Anything at all that a household holds keeps it, and so does a seat at another's table."""
    devices = await devices_of(rows, household)
    if household == keys.OWNER or any(row.seen >= idle for row in devices.values()):
        return
    held = await rows.store.scan(keys.home(household), most=len(devices) + 1)
    if len(held) > len(devices) or any([await rows.scan(keys.guest(device)) for device in devices]):
        return
    for device, row in devices.items():
        await drop_device(rows, device, row)
    rows.delete(f"{keys.HOUSEHOLD}{household}")
