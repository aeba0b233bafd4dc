"""Tables as rows. A game is stored as its record, and a move adds one row."""

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from ..storage import keys
from ..storage.store import Store, Transaction, decode
from ..tables.home import Summary
from ..tables.own_pace import awaited_devices
from ..tables.refusals import Damaged
from ..tables.saved import SavedTable, as_damage, settings_from
from ..tables.session import TableSession


@dataclass(frozen=True, slots=True)
class Stored:
    saved: SavedTable
    row: str
    """The table's row as it was read, to tell whether something else has changed it since."""

    @property
    def ended(self) -> int | None:
        return ended_of(decode(self.row))


def ended_of(row: Any) -> int | None:
    return row.get("ended") if isinstance(row, dict) else None


def settings_of(row: Any) -> dict[str, Any]:
    """As JSON, and empty if they are damaged."""
    settings = decode(row.get("settings")) if isinstance(row, dict) else None
    return settings if isinstance(settings, dict) else {}


async def fetch_table(store: Store, household: int, table: str) -> Stored | None:
    (text,) = await store.get([keys.home(household, "table", table)])
    if text is None:
        return None
    row, lines = decode(text), list[str]()
    for first, some in (await store.scan(keys.lines(household, table))).items():
        # What is left around a lost row might still replay, as another game.
        lines += [""] * (int(first) != len(lines) + 1) + some.split("\n")
    parts = row if isinstance(row, dict) else {"settings": text}
    secret, settings, header = (
        parts.get("secret", ""),
        parts.get("settings", ""),
        parts.get("header"),
    )
    return Stored(SavedTable(table, household, secret, settings, header, lines), text)


async def put_table(rows: Transaction, session: TableSession, now: int) -> None:
    """All but its lines: the table's own row, and those by which it is found."""
    household, table, settings = session.household, session.id, session.settings
    old = await rows.get(keys.home(household, "table", table))
    before, over = settings_of(old), session.due == "nothing"
    saved, ended = SavedTable.of(session), (ended_of(old) or now) if over else None
    row = {"secret": saved.secret, "settings": saved.settings, "header": saved.header}
    rows.put(keys.home(household, "table", table), row | {"ended": ended})
    list_table(rows, session, ended or now)
    if before.get("code") != settings.code:
        await _drop_code(rows, before, household, table)
        if settings.code:
            rows.put(keys.CODE + settings.code, [household, table])
    for device in {*before.get("guests", ())} - {*settings.guests}:
        rows.delete(keys.guest(device, table))
    for device in settings.guests:
        if over != bool(ended_of(old)) or device not in before.get("guests", ()):
            rows.put(keys.guest(device, table), [household, over])


def list_table(rows: Transaction, session: TableSession, when: int) -> None:
    household, table, game = session.household, session.id, session.engine
    listing = {"id": table, "round": game.table.round if game else 0, "updated": when}
    if game and game.finished:
        people = any(seat.is_someones for seat in session.settings.seats)
        rows.delete(keys.home(household, "playing", table))
        listing |= {"winners": game.table.winners(), "people": people}
        rows.put(keys.finished(household, table, when), listing)
    else:
        rows.put(
            keys.home(household, "playing", table),
            listing | {"winners": None, "awaited": awaited_devices(session)},
        )
    if game and session.settings.own_pace:
        rows.put(f"{keys.AWAKE}{household}/{table}", session.at)


def put_last_line(rows: Transaction, session: TableSession) -> None:
    """Expecting no such row stops two programs from playing one game apart."""
    key = keys.lines(session.household, session.id, session.at)
    rows.expected[key], rows.writes[key] = None, json.dumps(session.game.history[-1])


async def put_all_lines(rows: Transaction, session: TableSession) -> None:
    """As one row, in place of any that it had."""
    await rows.delete_all(keys.lines(session.household, session.id))
    if lines := SavedTable.whole(session).lines:
        rows.writes[keys.lines(session.household, session.id, 1)] = "\n".join(lines)


async def delete_table(rows: Transaction, household: int, table: str) -> None:
    row = await rows.get(keys.home(household, "table", table))
    for kind in ("table", "playing", "review", "progress", "waiting"):
        rows.delete(keys.home(household, kind, table))
    await rows.delete_all(keys.lines(household, table))
    if ended := ended_of(row):
        rows.delete(keys.finished(household, table, ended))
    elif not isinstance(row, dict):
        for name in await rows.scan(keys.home(household, "finished")):
            if name.endswith(f"-{table}"):
                rows.delete(keys.home(household, "finished", name))
    await _drop_code(rows, settings_of(row), household, table)
    for device in settings_of(row).get("guests", ()):
        rows.delete(keys.guest(device, table))


async def _drop_code(
    rows: Transaction, settings: dict[str, Any], household: int, table: str
) -> None:
    # The code may have gone on to the next game.
    key = f"{keys.CODE}{settings.get('code')}"
    if await rows.get(key) == [household, table]:
        rows.delete(key)


async def list_tables(
    store: Store, household: int, device: int | None, most: int, finished: bool = True
) -> list[Summary]:
    """With those where a device is a guest. Its turns come first, then unfinished, then newest."""
    playing = await store.scan(keys.home(household, "playing"))
    found = [(household, text) for text in playing.values()]
    if device is not None:
        invited = (
            (table, decode(text)) for table, text in (await store.scan(keys.guest(device))).items()
        )
        away = [
            (row[0], table) for table, row in invited if row and row[0] != household and not row[1]
        ]
        texts = await store.get([keys.home(whose, "playing", table) for whose, table in away])
        found += [(whose, text) for (whose, _), text in zip(away, texts, strict=True) if text]
    over = await store.scan(keys.home(household, "finished"), most=most) if finished else {}
    found += [(household, text) for text in over.values()]
    listings = [(whose, row) for whose, text in found if (row := decode(text))]
    listings.sort(
        key=lambda pair: (
            pair[1]["winners"] is not None,
            device not in pair[1].get("awaited", ()),
            -pair[1]["updated"],
        )
    )
    return await _summaries(store, listings[:most])


async def _summaries(store: Store, listings: Sequence[tuple[int, dict[str, Any]]]) -> list[Summary]:
    texts = await store.get([keys.home(whose, "table", row["id"]) for whose, row in listings])
    summaries = []
    for (whose, row), text in zip(listings, texts, strict=True):
        settings, winners = _settings_in(text), row["winners"]
        if settings and not {*(winners or ())} <= {*range(len(settings.seats))}:
            settings = None
        winners = winners if settings else None
        summaries.append(
            Summary(
                row["id"],
                whose,
                settings,
                row["round"],
                winners,
                row["updated"],
                row.get("awaited", ()),
                row.get("deadline"),
            )
        )
    return summaries


@lru_cache(1024)
def _settings_in(row: str | None) -> Any:
    with suppress(Damaged), as_damage():
        return settings_from(json.loads(row or "")["settings"])
    return None
