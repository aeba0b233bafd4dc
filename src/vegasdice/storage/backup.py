"""Copying the database to one file."""

import sqlite3
from contextlib import closing
from pathlib import Path

from .database import make_private
from .store import StorageError


def back_up(db: sqlite3.Connection, draft: Path, name: Path) -> None:
    """Copy the database as it stands at one moment, even while a server writes to it.

    `draft` is a new file, and `name` is what an error calls it.
    """
    make_private(draft)
    try:
        _copy_and_check(db, draft)
    except sqlite3.OperationalError as error:
        raise StorageError("unwritable", file=str(name), cause=str(error)) from None
    except sqlite3.DatabaseError as error:
        raise StorageError("database_damaged", cause=str(error)) from None


def _copy_and_check(db: sqlite3.Connection, file: Path) -> None:
    with closing(sqlite3.connect(file)) as copy:
        copy.execute("PRAGMA fullfsync = ON")
        copy.execute("PRAGMA journal_mode = OFF")
        db.backup(copy)
        copy.execute("PRAGMA journal_mode = DELETE")
        (verdict,) = copy.execute("PRAGMA integrity_check(1)").fetchone()
    if verdict != "ok":
        raise sqlite3.DatabaseError(verdict.splitlines()[-1])
