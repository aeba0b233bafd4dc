"""The workers of this machine: threads for the kernel, which needs no lock, or else processes."""

import multiprocessing
import os
import signal
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from threading import Lock, Thread
from typing import Any, Protocol, TypeAlias, TypeVar

from ..errors import VegasError

T = TypeVar("T", covariant=True)


class Promise(Protocol[T]):
    def result(self, timeout: float) -> T: ...


class Runner(Protocol):
    """Plays batches of games: a match's, or those that train the bots."""

    def play(self, batch: Any) -> Any: ...

    def close(self) -> None: ...


Opener: TypeAlias = Callable[[], Runner]
"""It is sent to wherever the games are played, so it must pickle."""


@dataclass(frozen=True)
class Workers:
    """Workers that are ready to play."""

    size: int
    submit: Callable[[Any], Promise[Any]]


def wait_for(promise: Promise[T]) -> T:
    # In short waits, because on Windows Ctrl-C cannot end a long one.
    while True:
        with suppress(TimeoutError):
            return promise.result(timeout=0.5)


def cores() -> int:
    count = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return count or 1


@contextmanager
def threads(opener: Opener, size: int) -> Iterator[Workers]:
    runner, pool = opener(), ThreadPoolExecutor(size)
    try:
        yield Workers(size, lambda batch: pool.submit(runner.play, batch))
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
        runner.close()


@contextmanager
def processes(opener: Opener, size: int) -> Iterator[Workers]:
    context = multiprocessing.get_context("spawn")
    lifeline, held = context.Pipe(duplex=False)
    # Windows can wait on no more.
    size = min(size, 61) if os.name == "nt" else size
    pool = ProcessPoolExecutor(size, context, _join, (lifeline, context.Barrier(size)))
    try:
        # Workers inherit this, so that Ctrl-C is ours alone even while they start.
        usual = signal.signal(signal.SIGINT, signal.SIG_IGN)
        openings = [pool.submit(_open, opener) for _ in range(size)]
        signal.signal(signal.SIGINT, usual)
        for opening in openings:
            wait_for(opening)
        yield Workers(size, lambda batch: pool.submit(_play, batch))
    except BrokenExecutor:
        raise VegasError("arena_worker") from None
    finally:
        held.close()
        pool.shutdown()


_worker: dict[str, Any] = {}
_leaving = Lock()


def _join(lifeline: Any, all_here: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # The pool sends this to the others as soon as one worker has left.
    signal.signal(signal.SIGTERM, lambda *_: Thread(target=_leave).start())
    _worker["all_here"] = all_here
    Thread(target=_leave_with, args=[lifeline], daemon=True).start()


def _leave_with(lifeline: Any) -> None:
    """The line drops when the match ends, and also if its process is killed."""
    with suppress(EOFError, OSError):
        lifeline.recv()
    _leave()


def _leave() -> None:
    with _leaving:
        if "runner" in _worker:
            _worker["runner"].close()
        os._exit(0)


def _open(opener: Opener) -> None:
    # So that no worker takes two of these.
    _worker["all_here"].wait()
    _worker["runner"] = opener()


def _play(batch: Any) -> Any:
    return _worker["runner"].play(batch)
