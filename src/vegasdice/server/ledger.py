"""The server's way to the database."""

import asyncio
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from ..storage.database import StorageError

GATHER_SECONDS = 0.01
"""The pause after a commit. A busy server fills it with moves; a quiet one never notices."""

T = TypeVar("T")
_Job = tuple[Callable[[sqlite3.Connection], Any], asyncio.Future[Any]]


class Ledger:
    """Commits the writes of many tables together, so they share one wait for the disk.

    Statements run on the event loop, where they take microseconds. Only the commit waits, and
    it does so in a thread.
    """

    def __init__(self, writer: sqlite3.Connection, reader: sqlite3.Connection) -> None:
        self.reader = reader
        """Sees only what is committed, and never waits for a write."""
        self._writer = writer
        self._jobs: list[_Job] = []
        self._working: asyncio.Task[None] | None = None
        self._disk = ThreadPoolExecutor(1, "commit")

    async def write(self, job: Callable[[sqlite3.Connection], T]) -> T:
        """Run a job, and return once all of it is on disk. On an error none of it is."""
        done: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._jobs.append((job, done))
        if self._working is None:
            self._working = asyncio.create_task(self._work())
        return await done

    async def close(self) -> None:
        if self._working:
            await self._working
        self._disk.shutdown()
        self.reader.close()
        self._writer.close()

    async def _work(self) -> None:
        try:
            while self._jobs:
                batch, self._jobs = self._jobs, []
                await self._commit(batch)
                await asyncio.sleep(GATHER_SECONDS)
        finally:
            self._working = None

    async def _commit(self, batch: list[_Job]) -> None:
        db, loop = self._writer, asyncio.get_running_loop()
        try:
            db.execute("BEGIN IMMEDIATE")
            results = [job(db) for job, _ in batch]
            await loop.run_in_executor(self._disk, db.commit)
        except Exception as error:
            db.rollback()
            if len(batch) > 1:
                # One bad job must not fail its neighbours.
                for one in batch:
                    await self._commit([one])
            elif not (done := batch[0][1]).done():
                done.set_exception(
                    StorageError.caused_by(error) if isinstance(error, sqlite3.Error) else error
                )
            return
        for (_, done), result in zip(batch, results, strict=True):
            if not done.done():
                done.set_result(result)
