"""The owner's games, as the terminal reads and writes them."""

import asyncio
import time
from collections.abc import Sequence
from sqlite3 import Connection

from ...service.saving import save
from ...service.stored_tables import fetch_table, list_tables, settings_of
from ...storage import keys
from ...storage.keys import OWNER
from ...storage.sqlite import SqliteStore
from ...storage.store import Conflict, StorageError, Transaction
from ...tables.effects import Write
from ...tables.home import Summary
from ...tables.limits import UNFINISHED_PER_HOUSEHOLD
from ...tables.refusals import NotFound
from ...tables.session import TableSession


def recent_games(db: Connection) -> list[Summary]:
    return asyncio.run(list_tables(SqliteStore(db), OWNER, None, UNFINISHED_PER_HOUSEHOLD))


def load_game(db: Connection, table: str) -> TableSession:
    if (stored := asyncio.run(fetch_table(SqliteStore(db), OWNER, table))) is None:
        raise NotFound("no_table")
    return stored.saved.replay()


def save_game(db: Connection, writes: Sequence[Write]) -> None:
    """Refused if a browser has meanwhile played on in it, or deleted it."""

    async def write() -> None:
        rows, first = Transaction(SqliteStore(db)), writes[0]
        row = await rows.get(keys.home(OWNER, "table", first.session.id))
        if first.kind != "open" and (not row or row["ended"] or settings_of(row).get("shared")):
            raise Conflict
        await save(rows, writes, int(time.time()))
        await rows.commit()

    try:
        asyncio.run(write())
    except Conflict:
        raise StorageError("played_elsewhere") from None
