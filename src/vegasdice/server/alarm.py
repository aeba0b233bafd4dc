"""What a table does by itself, later."""

import asyncio
from collections.abc import Awaitable, Callable

from ..errors import VegasError

RETRY_SECONDS = 3
Job = Callable[[], Awaitable[None]]


class Alarm:
    """Runs one job later, under a lock. Setting it again replaces the job."""

    def __init__(self, lock: asyncio.Lock, should_retry: Callable[[VegasError], bool]) -> None:
        self._lock = lock
        self._should_retry = should_retry
        self._sleeper: asyncio.Task[None] | None = None
        self._running: set[asyncio.Task[None]] = set()

    @property
    def is_set(self) -> bool:
        return self._sleeper is not None

    def set(self, seconds: float, job: Job) -> None:
        self.cancel()
        self._sleeper = task = asyncio.create_task(self._ring(seconds, job))
        self._running.add(task)
        task.add_done_callback(self._running.discard)

    def cancel(self) -> None:
        if self._sleeper:
            self._sleeper.cancel()
        self._sleeper = None

    async def _ring(self, seconds: float, job: Job) -> None:
        await asyncio.sleep(seconds)
        async with self._lock:
            # From here the job cannot be cancelled, so it never stops between saving and showing.
            self._sleeper = None
            try:
                await job()
            except VegasError as error:
                if self._should_retry(error):
                    self.set(RETRY_SECONDS, job)
