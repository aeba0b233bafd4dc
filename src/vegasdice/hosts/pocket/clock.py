"""The time on a phone, which may sleep at any moment."""

import asyncio
import time

from ...service.ports import Clock

BEAT_SECONDS, LONGEST_GAP = 1, 3


class WakingClock(Clock):
    """Its steady time stands still while the phone sleeps, so nobody's turn runs out meanwhile."""

    def __init__(self) -> None:
        self._read, self._slept = time.monotonic(), 0.0
        self._beating = False

    def steady(self) -> float:
        if not self._beating:
            self._beating = True
            self._beat()
        before, self._read = self._read, time.monotonic()
        if self._read - before > LONGEST_GAP:
            self._slept += self._read - before
        return self._read - self._slept

    def _beat(self) -> None:
        asyncio.get_running_loop().call_later(BEAT_SECONDS, self._beat)
        self.steady()
