"""A table in memory: it saves each change, then shows it to every open page."""

import asyncio
import logging
import time
from collections.abc import Sequence
from copy import deepcopy
from dataclasses import replace

from pydantic import TypeAdapter

from .. import kernel
from ..errors import VegasError
from ..rules.events import Event
from ..rules.moves import Line
from ..sitting.plan import Plan, Speed
from ..sitting.sitting import Sitting
from ..storage.database import StorageError
from ..storage.tables import fetch_table, save_last_line, save_table
from .alarm import Alarm
from .ledger import Ledger
from .limits import NotFound, Refused
from .live import Live
from .seating import heir_of, is_invited, pass_host
from .showing import show_table, show_you
from .updates import TableState, You
from .watcher import Watcher, trouble

log = logging.getLogger("vegasdice")

BOT_SECONDS: dict[Speed, float] = {"slow": 2.0, "normal": 1.1, "fast": 0.45, "instant": 0}
KERNEL_SECONDS = 0.25
HOST_GRACE_SECONDS = 15
"""Long enough that a reload does not cost the host their role."""
PAYOUT_SECONDS = 20
"""With a turn timer, the extra time allowed for the payout show before the next deal."""

_TABLE, _YOU, _EVENTS = TypeAdapter(TableState), TypeAdapter(You), TypeAdapter(list[Event])


async def load_sitting(ledger: Ledger, table: str) -> Sitting:
    stored = fetch_table(ledger.reader, table)
    if stored is None:
        raise NotFound("no_table")
    return await asyncio.to_thread(stored.replay)


class Room:
    """Hold `lock` to use a room, so that nobody sees a change before it is saved."""

    def __init__(self, sitting: Sitting, ledger: Ledger) -> None:
        self.sitting = sitting
        self.ledger = ledger
        self.lock = asyncio.Lock()
        self.live = Live()
        self._next_step = Alarm(self.lock, self._failed)
        self._new_host = Alarm(self.lock, self._failed)
        self._step_key: object = None
        self._timed_turn: object = None
        self._seconds_held: float | None = None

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
        if sitting.plan.seats != self.sitting.plan.seats:
            # Those who were asked may no longer be the people at the table.
            self.live.undo = None
        self.sitting = sitting
        self._show_out_strangers()
        self.show()

    async def reload(self) -> None:
        """Catch up with what another program, such as `vegas play`, has saved."""
        self.sitting = await load_sitting(self.ledger, self.sitting.id)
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

    def _failed(self, error: VegasError) -> bool:
        """Tell the table that a step of its own failed, and say whether to try it again."""
        self.note(error, logging.WARNING)
        if error.code == "played_elsewhere":
            return False
        self.tell_all(trouble(error))
        return error.code == "storage" and bool(self.live.watchers)

    def close(self) -> None:
        self._next_step.cancel()
        self._new_host.cancel()

    def _plan_next_step(self) -> None:
        sitting, live, due = self.sitting, self.live, self.sitting.due
        paused = not live.watchers or live.undo is not None or due in ("start", "nothing")
        waiting = sitting.engine and sitting.engine.waiting
        timed = (
            0 if sitting.plan.for_child(waiting.seat if waiting else None) else sitting.plan.timer
        )
        if not kernel.ready():
            sitting.warm_bots()
        live.getting_ready = not kernel.ready() and sitting.needs_kernel
        key = paused or (sitting.at, due, sitting.plan.speed, timed, live.getting_ready)
        if key == self._step_key:
            return
        self._step_key = key
        self._next_step.cancel()
        if live.deadline is not None:
            self._seconds_held, live.deadline = live.seconds_left, None
        if paused:
            return
        if live.getting_ready:
            self._next_step.set(KERNEL_SECONDS, self._wait_for_kernel)
        elif due in ("bot", "chance"):
            self._next_step.set(BOT_SECONDS[sitting.plan.speed] if due == "bot" else 0, self._step)
        elif timed:
            self._next_step.set(self._wind_timer(), self._step)

    def _wind_timer(self) -> float:
        """One allowance covers a seat's whole turn: its roll, its move and its tile."""
        table, waiting, plan = self.sitting.game.table, self.sitting.game.waiting, self.sitting.plan
        assert waiting
        turn = (table.occasion(table.turn), waiting.seat, table.paid_out, plan.timer)
        seconds = self._seconds_held
        if turn != self._timed_turn or seconds is None:
            self._timed_turn, seconds = turn, plan.timer + PAYOUT_SECONDS * table.paid_out
        self.live.deadline = time.monotonic() + seconds
        return max(seconds, BOT_SECONDS[plan.speed])

    async def _wait_for_kernel(self) -> None:
        if kernel.ready():
            self.show()
        else:
            self._next_step.set(KERNEL_SECONDS, self._wait_for_kernel)

    async def _step(self) -> None:
        sitting = self.sitting
        try:
            line = await asyncio.to_thread(sitting.next_line)
        except VegasError as error:
            # The cause can quote the bot's secret moves, so only the server's owner reads it.
            self.note(error, logging.WARNING)
            assert sitting.game.waiting and sitting.game.waiting.seat is not None
            name = sitting.plan.seats[sitting.game.waiting.seat].name
            self.tell_all(trouble(VegasError("bot_failed", name=name)))
            line = await asyncio.to_thread(sitting.next_line, stand_in=True)
        await self.play(line)

    def _watch_host(self) -> None:
        host = self.sitting.plan.host
        if heir_of(self.sitting, self.live.devices) is None:
            self._new_host.cancel()
        elif host is None or host in self.live.present:
            self._new_host.set(0, self._pass_host)
        elif not self._new_host.is_set:
            self._new_host.set(HOST_GRACE_SECONDS, self._pass_host)

    async def _pass_host(self) -> None:
        if (heir := heir_of(self.sitting, self.live.devices)) is not None:
            plan = self.draft()
            pass_host(plan, heir)
            await self.adopt(plan)
