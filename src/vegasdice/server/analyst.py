"""Analysis for pages. It waits in one bounded queue for a process of its own, at low priority."""

import asyncio
import multiprocessing
import os
import signal
import sys
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from threading import Thread
from typing import TypeVar

from .. import kernel
from ..bots import need_kernel
from ..errors import VegasError
from ..rules.refusal import Refusal
from .limits import TooMany

T = TypeVar("T")
MOST_WAITING = 16


class Analyst:
    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._waiting = 0

    async def ask(self, job: Callable[..., T], *arguments: object) -> T:
        need_kernel()
        if self._waiting >= MOST_WAITING:
            raise TooMany("coach_busy")
        if self._pool is None:
            self._pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _settle_in)
        pool = self._pool
        self._waiting += 1
        try:
            answer = await asyncio.wrap_future(pool.submit(_run, job, *arguments))
        except BrokenExecutor:
            self._pool = None if pool is self._pool else self._pool
            raise VegasError("coach_failed") from None
        finally:
            self._waiting -= 1
        if isinstance(answer, _Refused):
            raise VegasError(answer.code, **answer.facts)
        return answer

    def close(self) -> None:
        if self._pool:
            # Shutting down would wait for a job, which may be compiling.
            for child in multiprocessing.active_children():
                child.kill()
            self._pool.shutdown(wait=False, cancel_futures=True)


class _Refused:
    """A refusal in a form that can cross from one process to another."""

    def __init__(self, refusal: Refusal) -> None:
        self.code, self.facts = refusal.code, refusal.facts


def _run(job: Callable[..., T], *arguments: object) -> T | _Refused:
    kernel.warm_up()
    kernel.ready(3600)
    try:
        return job(*arguments)
    except Refusal as refusal:
        return _Refused(refusal)


def _settle_in() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(5)
    Thread(target=_leave_with_server, daemon=True).start()


def _leave_with_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
    os._exit(0)
