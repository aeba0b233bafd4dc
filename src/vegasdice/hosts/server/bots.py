"""The owner's own bots, beside ours. None of them takes a thread that people wait for."""

import asyncio
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from typing import TYPE_CHECKING

from ...bots import Bot
from ...rules.moves import Line
from ...rules.result import Result
from ...service.bots import Bots
from ...service.open_table import spawn
from ...service.ports import Thinker
from ...tables.effects import AskBot

if TYPE_CHECKING:
    from ...bots.external import BotSource


class ServerBots(Bots):
    def __init__(self, thinker: Thinker, external: "Mapping[str, BotSource]") -> None:
        super().__init__(thinker)
        self.names += tuple(external)
        self._external = external
        self._compiling = False
        # Each external bot is one process, which answers one question at a time.
        self._threads = {name: ThreadPoolExecutor(1, "bot") for name in external}
        self._seated: dict[str, dict[tuple[int, str], Bot]] = {}
        """By table, seat and name. Unlike ours, they may remember the game."""

    def expect_hints(self) -> None:
        if not self._compiling:
            # This fills the cache that the coach loads from. Until then its hints are rough.
            self._compiling = True
            spawn(self.prepare())

    async def move(self, table: str, question: AskBot) -> Line:
        name, seat = question.bot, question.view.seat or 0
        if name not in self._external:
            return await super().move(table, question)
        seated = self._seated.setdefault(table, {})
        if (seat, name) not in seated:
            seated[seat, name] = self._external[name](question.seed)
        return await asyncio.wrap_future(
            self._threads[name].submit(question.answer, seated[seat, name])
        )

    def leave(self, table: str, result: Result | None) -> None:
        for seat, name in self._seated.pop(table, ()):
            if result:
                self._threads[name].submit(self._external[name].game_over, result, seat)

    def close(self) -> None:
        for name, thread in self._threads.items():
            thread.shutdown(wait=False, cancel_futures=True)
            self._external[name].close()
