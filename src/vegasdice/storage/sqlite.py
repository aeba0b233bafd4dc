"""The store on SQLite."""

import json
import sqlite3
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from .database import transaction
from .store import LAST, Conflict, StorageError, Texts

T = TypeVar("T")
ROWS_A_STATEMENT = 400
"""Older SQLite takes at most 999 parameters."""


class SqliteStore:
    """It runs each statement at once, which suits a command. The server adds threads."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self.db = db

    async def get(self, keys: Sequence[str]) -> list[str | None]:
        rows = await self.read(lambda db: _get(db, keys))
        return [rows.get(key) for key in keys]

    async def scan(self, prefix: str, after: str = "", most: int | None = None) -> dict[str, str]:
        query = """SELECT substr(key, ?), text || '' FROM rows
            WHERE key > ? AND key < ? ORDER BY key LIMIT ?"""
        values = len(prefix) + 1, prefix + after, prefix + LAST, most or -1
        return await self.read(lambda db: dict(db.execute(query, values)))

    async def count(self, prefix: str) -> int:
        query, values = (
            "SELECT count(*) FROM rows WHERE key > ? AND key < ?",
            (prefix, prefix + LAST),
        )
        return await self.read(lambda db: int(db.execute(query, values).fetchone()[0]))

    async def commit(self, writes: Texts, expected: Texts) -> None:
        if not commit_all(self.db, [(writes, expected)])[0]:
            raise Conflict

    async def read(self, query: Callable[[sqlite3.Connection], T]) -> T:
        return run_query(self.db, query)


def run_query(db: sqlite3.Connection, query: Callable[[sqlite3.Connection], T]) -> T:
    try:
        return query(db)
    except sqlite3.Error as error:
        raise StorageError("storage_read", cause=str(error)) from None


def commit_all(db: sqlite3.Connection, commits: Sequence[tuple[Texts, Texts]]) -> list[bool]:
    """Whether each found what it expected, and so was written.

    They share few statements, because a thread waits for Python's lock after each.
    """
    with transaction(db):
        found = _get(db, [key for _, expected in commits for key in expected])
        written: dict[str, str | None] = {}
        done = []
        for writes, expected in commits:
            now = {key: written[key] if key in written else found.get(key) for key in expected}
            done.append(now == expected)
            written |= writes if done[-1] else {}
        if gone := [key for key, text in written.items() if text is None]:
            query = "DELETE FROM rows WHERE key IN (SELECT value FROM json_each(?))"
            db.execute(query, (json.dumps(gone),))
        rows = [row for row in written.items() if row[1] is not None]
        for start in range(0, len(rows), ROWS_A_STATEMENT):
            some = rows[start : start + ROWS_A_STATEMENT]
            query = f"REPLACE INTO rows VALUES {', '.join(['(?, ?)'] * len(some))}"
            db.execute(query, [cell for row in some for cell in row])
    return done


def _get(db: sqlite3.Connection, keys: Sequence[str]) -> dict[str, Any]:
    query = "SELECT key, text || '' FROM rows WHERE key IN (SELECT value FROM json_each(?))"
    return dict(db.execute(query, (json.dumps(keys),)))
