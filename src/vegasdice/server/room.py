"""A table in memory: it saves each change, then shows it to every open page."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Sequence
from copy import deepcopy
from dataclasses import replace

from pydantic import TypeAdapter

from ..errors import VegasError
from ..rules.events import Event
from ..rules.moves import Line
from ..sitting.plan import Plan, Speed
from ..sitting.sitting import Sitting
from ..storage.database import StorageError
from ..storage.tables import fetch_table, save_last_line, save_table
from .ledger import Ledger
from .limits import NotFound, Refused
from .live import Live
from .seating import is_invited
from .showing import show_table, show_you
from .updates import TableState, You
from .watcher import Watcher, trouble

log = logging.getLogger("vegasdice")

BOT_SECONDS: dict[Speed, float] = {"slow": 2.0, "normal": 1.1, "fast": 0.45, "instant": 0}
RETRY_SECONDS = 3
HOST_GRACE_SECONDS = 15
"""Long enough that a reload does not cost the host their role."""
PAYOUT_SECONDS = 20
"""With a turn timer, the extra time allowed for the payout show before the next deal."""

_TABLE, _YOU, _EVENTS = TypeAdapter(TableState), TypeAdapter(You), TypeAdapter(list[Event])


class Alarm:
    """Runs one job later, under the room's lock. Setting it again replaces the job."""

    def __init__(self, room: "Room") -> None:
        self._room = room
        self._sleeper: asyncio.Task[None] | None = None
        self._running: set[asyncio.Task[None]] = set()

    @property
    def is_set(self) -> bool:
        return self._sleeper is not None

    def set(self, seconds: float, job: Callable[[], Awaitable[None]]) -> None:
        self.cancel()
        self._sleeper = task = asyncio.create_task(self._ring(seconds, job))
        self._running.add(task)
        task.add_done_callback(self._running.discard)

    def cancel(self) -> None:
        if self._sleeper:
            self._sleeper.cancel()
        self._sleeper = None

    async def _ring(self, seconds: float, job: Callable[[], Awaitable[None]]) -> None:
        await asyncio.sleep(seconds)
        async with self._room.lock:
            # From here the job cannot be cancelled, so it never stops between saving and showing.
            self._sleeper = None
            try:
                await job()
            except VegasError as error:
                self._room.note(error, logging.WARNING)
                self._room.tell_all(trouble(error))
                if self._room.live.watchers:
                    self.set(RETRY_SECONDS, job)


class Room:
    """Hold `lock` to use a room, so that nobody sees a change before it is saved."""

    def __init__(self, sitting: Sitting, ledger: Ledger) -> None:
        self.sitting = sitting
        self.ledger = ledger
        self.lock = asyncio.Lock()
        self.live = Live()
        self._next_step = Alarm(self)
        self._new_host = Alarm(self)
        self._step_key: object = None
        self._timed_turn: object = None

    async def play(self, line: Line) -> None:
        events = self.sitting.play(line)
        try:
            await self.ledger.write(lambda db: save_last_line(db, self.sitting))
        except StorageError as error:
            self.sitting.forget_last()
            if error.code == "played_elsewhere":
                await self.reload()
            raise
        self.live.undo = None
        if "undo" in line:
            self._timed_turn = None
        if self.sitting.game.finished:
            self.note("finished")
        self.show(events, fresh="undo" in line)

    def note(self, news: object, level: int = logging.INFO) -> None:
        log.log(level, "table %s %s", self.sitting.id[:6], news)

    def draft(self) -> Plan:
        return deepcopy(self.sitting.plan)

    async def adopt(self, plan: Plan) -> None:
        """Save an edited plan, and show it."""
        await self.become(replace(self.sitting, plan=plan))

    async def become(self, sitting: Sitting) -> None:
        if sitting != self.sitting:
            await self.ledger.write(lambda db: save_table(db, sitting))
        self.sitting = sitting
        self._show_out_strangers()
        self.show()

    async def reload(self) -> None:
        """Catch up with what another program, such as `vegas play`, has saved."""
        stored = fetch_table(self.ledger.reader, self.sitting.id)
        if stored is None:
            raise NotFound("no_table")
        self.sitting = await asyncio.to_thread(stored.replay)
        self.live.undo = None
        self._show_out_strangers()
        self.show(fresh=True)

    def _show_out_strangers(self) -> None:
        for watcher in self.live.watchers[:]:
            if not is_invited(self.sitting, watcher.device):
                self.live.watchers.remove(watcher)
                watcher.dismiss(Refused("removed"))

    def show(
        self, events: Sequence[Event] = (), fresh: bool = False, newcomer: Watcher | None = None
    ) -> None:
        """Plan what happens next by itself, and send everyone the table as it now stands."""
        self._plan_next_step()
        self._watch_host()
        table = show_table(self.sitting, self.live)
        engine = self.sitting.engine
        # What all pages share is encoded once.
        shared, news = _TABLE.dump_json(table), _EVENTS.dump_json(list(events))
        for watcher in self.live.watchers:
            whole = fresh or watcher is newcomer
            told = _EVENTS.dump_json(engine.table.events) if whole and engine else news
            you = _YOU.dump_json(show_you(self.sitting, self.live, watcher, table.board))
            parts = (shared, you, told, b"true" if whole else b"false")
            text = b'{"type":"update","table":%b,"you":%b,"events":%b,"fresh":%b}' % parts
            watcher.send(text.decode())

    def tell_all(self, message: object) -> None:
        for watcher in self.live.watchers:
            watcher.tell(message)

    def close(self) -> None:
        self._next_step.cancel()
        self._new_host.cancel()

    def _plan_next_step(self) -> None:
        sitting, live, due = self.sitting, self.live, self.sitting.due
        paused = not live.watchers or live.undo is not None or due in ("start", "nothing")
        key = paused or (len(sitting.game.history), due, sitting.plan.speed, sitting.plan.timer)
        if key == self._step_key:
            return
        self._step_key = key
        self._next_step.cancel()
        if paused or due == "bot" or (due != "chance" and not sitting.plan.timer):
            live.deadline = None
        if paused:
            return
        if due in ("bot", "chance"):
            self._next_step.set(BOT_SECONDS[sitting.plan.speed] if due == "bot" else 0, self._step)
        elif sitting.plan.timer:
            self._next_step.set(self._wind_timer(), self._step)

    def _wind_timer(self) -> float:
        """One allowance covers a seat's whole turn: its roll, its move and its tile."""
        engine, timer = self.sitting.game, self.sitting.plan.timer
        assert engine.waiting
        turn = (engine.table.occasion(engine.table.turn), engine.waiting.seat, timer)
        if turn != self._timed_turn or self.live.deadline is None:
            self._timed_turn = turn
            self.live.deadline = time.monotonic() + timer + PAYOUT_SECONDS * engine.table.paid_out
        return max(self.live.seconds_left or 0, BOT_SECONDS[self.sitting.plan.speed])

    async def _step(self) -> None:
        await self.play(await asyncio.to_thread(self.sitting.next_line))

    def _watch_host(self) -> None:
        if self._heir() is None:
            self._new_host.cancel()
        elif not self._new_host.is_set:
            self._new_host.set(HOST_GRACE_SECONDS * bool(self.sitting.plan.host), self._pass_host)

    def _heir(self) -> int | None:
        """Who should take over from an absent host: the table's own household, else a player."""
        plan, present = self.sitting.plan, self.live.present
        if not plan.shared or plan.host in present:
            return None
        family = [
            watcher.device.id
            for watcher in self.live.watchers
            if watcher.device.household == self.sitting.household and not watcher.screen
        ]
        players = [seat.device for seat in plan.seats if seat.device in present]
        return next(iter([*family, *players]), None)

    async def _pass_host(self) -> None:
        if (heir := self._heir()) is not None:
            await self.adopt(replace(self.draft(), host=heir))
