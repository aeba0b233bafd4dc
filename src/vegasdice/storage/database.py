"""Opening the SQLite file in the data folder."""

import os
import sqlite3
import stat
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

from .store import StorageError

FILE = "vegas.sqlite3"

VERSION = 7


def data_folder(chosen: Path | None) -> Path:
    from platformdirs import user_data_path

    return chosen or user_data_path("vegas-dice", appauthor=False)


def connect(folder: Path) -> sqlite3.Connection:
    file = folder / FILE
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        _refuse_if_empty(file)
        make_private(file)
        # What was copied in, or made by an earlier release, has whatever mode it came with.
        for path in (folder, *folder.glob(f"{FILE}*")):
            # A shared folder, or another user's, is not ours to close.
            with suppress(PermissionError, FileNotFoundError):
                if not (mode := path.stat().st_mode) & stat.S_ISVTX:
                    path.chmod(stat.S_IMODE(mode) & 0o700)
        db = sqlite3.connect(file, isolation_level=None, check_same_thread=False)
        # A damaged row must not fail the query that finds its neighbours too.
        db.text_factory = partial(str, encoding="utf-8", errors="replace")
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("PRAGMA synchronous = FULL")
        # Without this, macOS reports a write done while it is still in the drive's cache.
        db.execute("PRAGMA fullfsync = ON")
        _upgrade(db, folder)
    except (OSError, sqlite3.Error) as error:
        cause = error.strerror if isinstance(error, OSError) else str(error)
        raise StorageError("storage_open", folder=str(folder), cause=cause) from None
    return db


def _refuse_if_empty(file: Path) -> None:
    """SQLite would take a file that was cut to nothing for a new database."""
    if file.exists() and not file.stat().st_size:
        # Another program may be making it at this very moment.
        time.sleep(0.5)
        if not file.stat().st_size:
            raise StorageError("storage_empty", file=str(file))


def make_private(path: Path) -> None:
    """The file holds the seeds of running games."""
    # Closing a file that this process has open in SQLite would drop SQLite's locks on it.
    if not path.exists():
        os.close(os.open(path, os.O_CREAT, 0o600))


def _upgrade(db: sqlite3.Connection, folder: Path) -> None:
    def version() -> int:
        return int(db.execute("PRAGMA user_version").fetchone()[0])

    if version() > VERSION:
        raise StorageError("storage_newer", folder=str(folder))
    if version() == VERSION:
        return
    with transaction(db):
        # Another program may have done it while this one waited for the lock.
        if (found := version()) == 0:
            db.execute("CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)")
            db.execute("INSERT INTO settings VALUES ('instance', lower(hex(randomblob(6))))")
        db.execute("CREATE TABLE IF NOT EXISTS rows (key TEXT PRIMARY KEY, text TEXT NOT NULL)")
        if 0 < found < VERSION:
            from .migrations.database_6 import move_to_rows

            move_to_rows(db, found)
        db.execute(f"PRAGMA user_version = {VERSION}")


@contextmanager
def transaction(db: sqlite3.Connection) -> Iterator[None]:
    try:
        db.execute("BEGIN IMMEDIATE")
        with db:
            yield
    except sqlite3.Error as error:
        if error.sqlite_errorname == "SQLITE_BUSY":
            raise StorageError("storage_busy") from None
        raise StorageError("storage", cause=str(error)) from None


def claim_for_server(folder: Path) -> sqlite3.Connection | None:
    """A lock that lasts while it is held, or None if a server has the folder already."""
    # SQLite's lock works on every system, and dies with a killed process.
    lock = sqlite3.connect(folder / "server.lock", timeout=0.2, isolation_level=None)
    try:
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorname == "SQLITE_BUSY":
            lock.close()
            return None
    return lock


def setting(db: sqlite3.Connection, name: str) -> str | None:
    row = db.execute("SELECT value FROM settings WHERE name = ?", (name,)).fetchone()
    return str(row[0]) if row else None


def remember(db: sqlite3.Connection, name: str, value: object) -> None:
    db.execute("REPLACE INTO settings VALUES (?, ?)", (name, str(value)))
