"""Running a match. Batches are added up in their own order, whichever finishes first."""

import time
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from functools import partial
from itertools import islice

from ..errors import VegasError
from .batch_runners import Played, runner_for
from .cluster import cluster_workers
from .match import Batch, Match
from .statistics import verdict
from .tally import Sheet, Tally
from .workers import Workers, cores, processes, threads, wait_for

_AHEAD = 4
"""Batches under way for each worker. This is what keeps memory flat."""


@dataclass
class Outcome:
    match: Match
    tally: Tally
    seconds: float = 0
    interrupted: bool = False
    error: VegasError | None = None
    """What cut it short, if that was not Ctrl-C."""


Watcher = Callable[[Outcome, Batch, Played], None]


def workers_for(
    match: Match, workers: int | None = None, scheduler: str | None = None
) -> AbstractContextManager[Workers]:
    """By default, a worker for each of this machine's cores."""
    opener = partial(runner_for, match)
    if scheduler is not None:
        return cluster_workers(opener, scheduler)
    size = len(list(islice(match.batches(), workers or cores())))
    return (processes if match.beyond_kernel and size > 1 else threads)(opener, size)


def run_match(
    match: Match, workers: AbstractContextManager[Workers], *watchers: Watcher
) -> Outcome:
    """Play until the games run out, the test is settled, or something stops it."""
    outcome = Outcome(match, Tally.of(Sheet(len(match.bots), 0)))
    try:
        with workers as pool:
            _play(outcome, pool, watchers)
    except KeyboardInterrupt:
        outcome.interrupted = True
    except VegasError as error:
        if not outcome.tally.games:
            raise
        outcome.interrupted, outcome.error = True, error
    return outcome


def _play(outcome: Outcome, pool: Workers, watchers: Sequence[Watcher]) -> None:
    began = time.perf_counter()
    submitted = ((batch, pool.submit(batch)) for batch in outcome.match.batches())
    pending = deque(islice(submitted, _AHEAD * pool.size))
    while pending:
        batch, promise = pending.popleft()
        played = wait_for(promise)
        pending.extend(islice(submitted, 1))
        outcome.tally += played.tally
        outcome.seconds = time.perf_counter() - began
        for watch in watchers:
            watch(outcome, batch, played)
        if outcome.match.settle and batch.look and verdict(outcome.tally.lead) != "open":
            return
