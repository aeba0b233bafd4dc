"""Where the server thinks: each lane in a process of its own, and chores in threads."""

import asyncio
import multiprocessing
import os
import signal
import sys
from collections.abc import Callable
from concurrent.futures import BrokenExecutor
from threading import Thread
from typing import Any, TypeVar

from ... import kernel
from ...errors import VegasError
from ...rules.refusal import Refusal
from ...service.ports import Lane

T = TypeVar("T")
COMPILE_SECONDS = 3600


class Workers:
    """A process starts when it is needed, and again if it dies or its job is cancelled."""

    def __init__(self) -> None:
        self._pools: dict[Lane, Any] = {}
        self._closed = False

    async def prepare(self, lane: Lane) -> None:
        if lane == "bots":
            await self.run(lane, kernel.ready, COMPILE_SECONDS)

    async def run(self, lane: Lane, job: Callable[..., T], *arguments: object) -> T:
        if lane == "chores":
            return await asyncio.to_thread(job, *arguments)
        try:
            answer = await self._submit(lane, job, arguments)
        except BrokenExecutor:
            # It may have died while idle, which is no fault of this job.
            answer = await self._submit(lane, job, arguments)
        if isinstance(answer, _Refused):
            raise VegasError(answer.code, **answer.facts)
        return answer

    async def _submit(
        self, lane: Lane, job: Callable[..., T], arguments: tuple[object, ...]
    ) -> "T | _Refused":
        from loky import ProcessPoolExecutor

        if self._closed:
            raise asyncio.CancelledError
        if lane not in self._pools:
            spawning = multiprocessing.get_context("spawn")
            # A long workbook leaves much memory behind, which an idle process gives back.
            idle = 30 if lane == "sheets" else None
            self._pools[lane] = ProcessPoolExecutor(
                1, context=spawning, timeout=idle, initializer=_set_up, initargs=(lane,)
            )
        pool = self._pools[lane]
        try:
            running: asyncio.Future[T | _Refused] = asyncio.wrap_future(
                pool.submit(_run, job, *arguments)
            )
            # Cancelling the pool's own future would not end a job that has begun.
            return await asyncio.shield(running)
        except (BrokenExecutor, asyncio.CancelledError):
            if self._pools.get(lane) is pool:
                self._pools.pop(lane).shutdown(wait=False, kill_workers=True)
            raise

    def close(self) -> None:
        self._closed = True
        while self._pools:
            self._pools.popitem()[1].shutdown(kill_workers=True)


class _Refused:
    """A refusal in a form that can cross from one process to another."""

    def __init__(self, refusal: Refusal | VegasError) -> None:
        self.code, self.facts = refusal.code, refusal.facts


def _run(job: Callable[..., T], *arguments: object) -> T | _Refused:
    try:
        return job(*arguments)
    except (Refusal, VegasError) as refusal:
        return _Refused(refusal)


def _set_up(lane: Lane) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(5)
    Thread(target=_leave_with_server, daemon=True).start()
    if lane != "sheets":
        kernel.warm_up()


def _leave_with_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
    os._exit(0)
