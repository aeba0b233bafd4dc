"""The workers of a Dask cluster. Dask plays a lost worker's batches again, to the same result."""

import logging
import threading
from collections.abc import Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager, suppress
from importlib.metadata import version
from itertools import count
from secrets import token_hex
from typing import Any

from ..errors import VegasError
from ..kernel.compile.cache import fingerprint
from ..rules.waiting import spell
from .workers import Opener, Runner, Workers

CONNECTING, GATHERING = 10, 30
"""Seconds to wait for the scheduler, and then for a first worker."""

_runners: dict[tuple[str, int], Runner] = {}
"""On a worker: one for each match and thread."""


@contextmanager
def cluster_workers(opener: Opener, address: str) -> Iterator[Workers]:
    try:
        import distributed
    except ImportError:
        raise VegasError("extra_missing", extra="dask") from None
    dask: Any = distributed
    # It logs a traceback for each failure that is worded below.
    logging.disable()
    try:
        dask.comm.get_address_host_port(address)
    except (ValueError, NotImplementedError):
        raise VegasError("cluster_address", given=spell(address)) from None
    try:
        client = dask.Client(address, timeout=CONNECTING, set_as_default=False)
    except (OSError, ValueError, TypeError) as error:
        raise VegasError("cluster_unreached", address=address, cause=str(error)) from None
    name, release, order = token_hex(8), _release(), count()
    try:
        try:
            client.wait_for_workers(1, timeout=GATHERING)
        except TimeoutError:
            raise VegasError("cluster_empty", address=address, seconds=GATHERING) from None
        _prepare(client, opener, release)
        yield Workers(
            sum(client.nthreads().values()),
            lambda batch: client.submit(
                _play, name, release, opener, batch, pure=False, priority=-next(order)
            ),
        )
    except (OSError, CancelledError, dask.KilledWorker):
        raise VegasError("cluster_lost", address=address) from None
    finally:
        if client.status == "running":
            with suppress(OSError):
                client.run(_close, name, on_error="ignore")
        client.close(timeout=2)


def _prepare(client: Any, opener: Opener, release: str) -> None:
    """Have each worker compile and try the bots, off the clock. One that is lost is no fault."""
    # Sent as a task, since `run` would stall the worker's heartbeat while it compiles.
    trials = {
        worker: client.submit(
            _try, release, opener, pure=False, workers=[worker], allow_other_workers=True
        )
        for worker in client.nthreads()
    }
    for worker, trial in trials.items():
        if error := trial.exception():
            raise VegasError("cluster_worker", worker=worker, cause=str(error))


def _release() -> str:
    return f"{version('vegas-dice')}+{fingerprint()}"


def _runner(release: str, opener: Opener) -> Runner:
    if release != _release():
        raise VegasError("cluster_release", ours=release, theirs=_release())
    return opener()


def _try(release: str, opener: Opener) -> None:
    _runner(release, opener).close()


def _play(name: str, release: str, opener: Opener, batch: Any) -> Any:
    key = name, threading.get_ident()
    if key not in _runners:
        _runners[key] = _runner(release, opener)
    return _runners[key].play(batch)


def _close(name: str) -> None:
    for key in [key for key in list(_runners) if key[0] == name]:
        _runners.pop(key).close()
