"""The bots that a host offers, and where they think."""

import asyncio

from ..bots import BOTS, COMPILED
from ..rules.moves import Line
from ..rules.result import Result
from ..tables.effects import AskBot
from .ports import Thinker

UNATTENDED_STEPS = 3


class Bots:
    """Our own. A host that offers others extends it."""

    def __init__(self, thinker: Thinker) -> None:
        self.names: tuple[str, ...] = tuple(BOTS)
        self.ready = False
        self.unattended = asyncio.Semaphore(UNATTENDED_STEPS)
        """Tables of bots alone could play without pause, so only a few take a step at once."""
        self._thinker = thinker

    async def prepare(self) -> None:
        await self._thinker.prepare("bots")
        self.ready = True

    def expect_hints(self) -> None:
        """A table with hints has opened, so a host that compiles may begin."""

    async def move(self, table: str, question: AskBot) -> Line:
        if question.bot not in COMPILED:
            # A simple bot is quicker than the trip to a thread.
            return question.answer()
        return await self._thinker.run("bots", question.answer)

    def leave(self, table: str, result: Result | None) -> None:
        """A table's game is over or, with no result, the table leaves memory."""
