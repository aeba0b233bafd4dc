"""One job at a time. Households take turns, and a job that someone waits for goes first."""

import asyncio
from collections import deque
from collections.abc import Callable
from typing import TypeVar

from ..errors import VegasError
from ..tables.refusals import TooMany
from . import limits
from .faults import reported
from .ports import Clock, Lane, Thinker

T = TypeVar("T")


class FairQueue:
    def __init__(self, lane: Lane, thinker: Thinker, clock: Clock) -> None:
        self._lane: Lane = lane
        self._thinker = thinker
        self._clock = clock
        self._busy = False
        self._lines: dict[tuple[bool, int], deque[asyncio.Future[None]]] = {}
        """By whether they are urgent, and whose they are. The longest unserved comes first."""

    async def run(
        self, household: int, job: Callable[..., T], *arguments: object, urgent: bool = True
    ) -> T:
        await self._thinker.prepare(self._lane)
        await self._wait_for_turn(household, urgent)
        work = asyncio.ensure_future(self._thinker.run(self._lane, job, *arguments))
        work.add_done_callback(self._next)
        timer = self._clock.call_later(limits.THINKING_SECONDS, work.cancel)
        work.add_done_callback(lambda _: timer.cancel())
        await asyncio.wait([work])
        if work.cancelled():
            raise VegasError("took_too_long", most=limits.THINKING_SECONDS)
        try:
            return work.result()
        except VegasError:
            raise
        except Exception as error:
            reported(error, f"a job of the {self._lane}")
            raise VegasError("coach_failed" if self._lane == "coach" else "unexpected") from None

    async def _wait_for_turn(self, household: int, urgent: bool) -> None:
        if self._busy:
            line = self._lines.setdefault((urgent, household), deque())
            if len(line) >= limits.JOBS_PER_HOUSEHOLD:
                raise TooMany("coach_busy")
            line.append(turn := asyncio.get_running_loop().create_future())
            try:
                await turn
            except asyncio.CancelledError:
                if not turn.cancelled():
                    self._next()
                raise
        self._busy = True

    def _next(self, _: object = None) -> None:
        while self._lines:
            whose = max(self._lines, key=lambda whose: whose[0])
            line = self._lines.pop(whose)
            turn = line.popleft()
            if line:
                self._lines[whose] = line
            if not turn.done():
                turn.set_result(None)
                return
        self._busy = False
