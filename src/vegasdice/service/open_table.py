"""One table in memory: it feeds the state machine, saves, and only then carries out the effects."""

import asyncio
import logging
from collections.abc import Callable, Coroutine, Sequence
from contextlib import AbstractAsyncContextManager, nullcontext
from dataclasses import dataclass, replace
from typing import Any, assert_never

from ..bots import BOTS
from ..errors import VegasError
from ..rules.result import result_of
from ..storage import keys
from ..storage.store import Conflict, StorageError, Store, Transaction
from ..tables import effects, inputs
from ..tables.machine import step
from ..tables.refusals import NotFound
from ..tables.room import Room
from ..tables.session import TableSession
from .bots import Bots
from .faults import reported
from .ports import Clock, Socket, Thinker, Timer
from .saving import save
from .stored_tables import fetch_table

log = logging.getLogger("vegasdice")
_running: set[asyncio.Task[None]] = set()


def spawn(work: Coroutine[Any, Any, None]) -> None:
    """These tasks are never cancelled, so none stops between saving and showing."""
    task = asyncio.create_task(work)
    _running.add(task)
    task.add_done_callback(_running.discard)


@dataclass(frozen=True, slots=True)
class Parts:
    """What every table needs of its host."""

    store: Store
    clock: Clock
    thinker: Thinker
    bots: Bots

    async def load(self, household: int, table: str) -> tuple[TableSession, str]:
        """A table, and its row as it was read."""
        if (stored := await fetch_table(self.store, household, table)) is None:
            raise NotFound("no_table")
        return await self.thinker.run("chores", stored.saved.replay), stored.row


class OpenTable:
    def __init__(
        self,
        parts: Parts,
        session: TableSession,
        row: str,
        on_change: Callable[["OpenTable"], None],
    ) -> None:
        self._on_change = on_change
        self._stepped = asyncio.Event()
        self.room = Room(session, parts.bots.names, parts.bots.ready)
        """Always as it was last saved, so it can be read at any time."""
        self.name = f"table {session.id[:6]}"
        self.sockets: dict[int, Socket] = {}
        self._parts = parts
        self._row: str | None = row
        self._key = keys.home(session.household, "table", session.id)
        self._lock = asyncio.Lock()
        self._timer: Timer | None = None
        if session.settings.hints:
            parts.bots.expect_hints()

    async def handle(self, event: inputs.Input) -> None:
        """On any exception the table is as it was."""
        async with self._lock:
            while True:
                try:
                    return await self._apply(event)
                except Conflict:
                    # It may have been some other row, such as a guest's at the game's end.
                    overtaken = await self._catch_up()
                    if overtaken and isinstance(event, inputs.Received):
                        raise StorageError("played_elsewhere") from None

    async def refresh(self) -> None:
        """Catch up with what another program, such as `vegas play`, or another tab has saved."""
        async with self._lock:
            await self._catch_up()
            session = self.room.session
            if rematch := session.settings.rematch:
                next_game = keys.home(session.household, "table", rematch)
                if await self._parts.store.get([next_game]) == [None]:
                    settings = replace(session.settings, rematch=None)
                    await self._apply(inputs.Reloaded(replace(session, settings=settings)))

    async def _catch_up(self) -> bool:
        """Whether it was behind."""
        session = self.room.session
        next_line = keys.lines(session.household, session.id, session.at + 1)
        if behind := await self._parts.store.get([self._key, next_line]) != [self._row, None]:
            await self._reload()
        return behind

    async def until_at_rest(self) -> None:
        while not (self.room.is_at_rest or self.room.deleted):
            self._stepped.clear()
            await self._stepped.wait()

    def close(self) -> None:
        self._parts.bots.leave(self._key, None)

    async def _reload(self) -> None:
        try:
            session, self._row = await self._parts.load(
                self.room.session.household, self.room.session.id
            )
        except NotFound:
            # Its pages find out by themselves whether it has gone, or moved with its household.
            for socket in [*self.sockets.values()]:
                socket.reconnect()
            self.room.deleted = True
            self._stepped.set()
            raise
        await self._apply(inputs.Reloaded(session))

    async def _save(self, writes: Sequence[effects.Write]) -> None:
        store, now = self._parts.store, self._parts.clock.now()
        rows = Transaction(store)
        rows.expected[self._key] = self._row
        await save(rows, writes, now)
        await rows.commit()
        self._row = rows.writes.get(self._key, self._row)

    async def _apply(self, event: inputs.Input) -> None:
        change = step(self.room, event, self._parts.clock.steady())
        if change.writes:
            await self._save(change.writes)
        self.room = change.room
        self._stepped.set()
        if change.writes or isinstance(event, inputs.Connected):
            self._on_change(self)
        for effect in change.effects:
            match effect:
                case effects.Send():
                    if socket := self.sockets.get(effect.connection):
                        socket.send(effect.message)
                case effects.WakeAt():
                    self._set_timer(effect.time)
                case effects.AskBot():
                    spawn(self._ask(effect))
                case effects.Dismiss():
                    if (socket := self.sockets.get(effect.connection)) and effect.why:
                        socket.dismiss(effect.why)
                    elif socket:
                        socket.reconnect()
                case effects.PrepareBots():
                    spawn(self._prepare())
                case effects.Milestone():
                    session = self.room.session
                    log.info("%s %s, %d seats", self.name, effect.kind, len(session.settings.seats))
                    if effect.kind == "finished":
                        self._parts.bots.leave(self._key, result_of(session.game))
                case _:
                    assert_never(effect)

    def _set_timer(self, when: float | None) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None
        if when is not None:
            self._timer = self._parts.clock.call_later(
                max(0, when - self._parts.clock.steady()),
                lambda: spawn(self._handle_own(inputs.TimerFired())),
            )

    def _own_turn(self) -> AbstractAsyncContextManager[Any]:
        """Held for each step that no page asked for."""
        only_bots = self.room.session.settings.only_bots
        return self._parts.bots.unattended if only_bots else nullcontext()

    async def _ask(self, question: effects.AskBot) -> None:
        move = None
        try:
            # A slow external bot waits in a queue of its own, and must not fill the common one.
            async with self._own_turn() if question.bot in BOTS else nullcontext():
                move = await self._parts.bots.move(self._key, question)
        except VegasError as error:
            # The cause can quote the bot's secret moves, so only the log has it.
            log.warning("%s %s", self.name, error)
        except Exception as error:
            reported(error, f"{self.name}: {question.bot}")
        await self._handle_own(inputs.BotAnswered(question, move))

    async def _prepare(self) -> None:
        missing = False
        try:
            await self._parts.bots.prepare()
        except Exception as error:
            # After any other failure, the next move meets the cause rather than wait for ever.
            missing = reported(error, "preparing the bots").code == "not_downloaded"
        await self._handle_own(inputs.BotsReady(missing))

    async def _handle_own(self, event: inputs.Input) -> None:
        """For what no page asked for: the whole table is told of a failure, and it is retried."""
        try:
            async with self._own_turn():
                await self.handle(event)
        except Exception as error:
            told = reported(error, self.name)
            if told.code != "no_table":
                await self.handle(inputs.Failed(told))
