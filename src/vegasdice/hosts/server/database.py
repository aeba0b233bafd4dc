"""The server's store. No statement runs on the event loop."""

import asyncio
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from queue import SimpleQueue
from typing import TypeAlias, TypeVar

from ...storage.database import connect
from ...storage.sqlite import SqliteStore, commit_all, run_query
from ...storage.store import Conflict, StorageError, Texts

GATHER_SECONDS = 0.01
"""The pause after a commit of many jobs, in which a busy server gathers the next batch."""
MANY_JOBS = 6
READERS = 3

T = TypeVar("T")
_Job: TypeAlias = tuple[tuple[Texts, Texts], asyncio.Future[bool]]


class ThreadedStore(SqliteStore):
    """Commits the writes of many tables together, so that they share one wait for the disk."""

    def __init__(self, folder: Path) -> None:
        super().__init__(connect(folder))
        self._jobs: list[_Job] = []
        self._working: asyncio.Task[None] | None = None
        self._writer = ThreadPoolExecutor(1, "writer")
        self._threads = ThreadPoolExecutor(READERS, "reader")
        self._readers = SimpleQueue[sqlite3.Connection]()
        for _ in range(READERS):
            self._readers.put(connect(folder))

    async def read(self, query: Callable[[sqlite3.Connection], T]) -> T:
        """It sees only what is committed, and never waits for a write."""
        return await asyncio.get_running_loop().run_in_executor(self._threads, self._read, query)

    async def commit(self, writes: Texts, expected: Texts) -> None:
        done = asyncio.get_running_loop().create_future()
        self._jobs.append(((writes, expected), done))
        self._working = self._working or asyncio.create_task(self._work())
        if not await done:
            raise Conflict

    async def close(self) -> None:
        if self._working:
            await self._working
        self._threads.shutdown()
        self._writer.shutdown()
        while not self._readers.empty():
            self._readers.get().close()
        self.db.close()

    def _read(self, query: Callable[[sqlite3.Connection], T]) -> T:
        db = self._readers.get()
        try:
            return run_query(db, query)
        finally:
            self._readers.put(db)

    async def _work(self) -> None:
        try:
            while self._jobs:
                batch, self._jobs = self._jobs, []
                await self._commit(batch)
                if len(batch) >= MANY_JOBS:
                    await asyncio.sleep(GATHER_SECONDS)
        finally:
            self._working = None

    async def _commit(self, batch: list[_Job]) -> None:
        loop, commits = asyncio.get_running_loop(), [commit for commit, _ in batch]
        try:
            results = await loop.run_in_executor(self._writer, commit_all, self.db, commits)
        except Exception as error:
            locked = isinstance(error, StorageError) and error.code == "storage_busy"
            for job in batch:
                if len(batch) > 1 and not locked:
                    # One bad job must not fail its neighbours.
                    await self._commit([job])
                elif not job[1].done():
                    job[1].set_exception(error)
        else:
            for (_, done), result in zip(batch, results, strict=True):
                if not done.done():
                    done.set_result(result)
