"""The tables that are in memory: those in use, and no others."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from ..storage.households import Device
from ..storage.tables import table_state
from . import limits
from .ledger import Ledger
from .limits import NotFound, TooMany
from .room import Room, load_sitting
from .seating import admit, is_invited
from .watcher import Watcher


class Rooms:
    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger
        self._rooms: dict[str, asyncio.Task[Room]] = {}
        self._users: Counter[str] = Counter()

    def __len__(self) -> int:
        return len(self._rooms)

    @asynccontextmanager
    async def use(self, table: str) -> AsyncIterator[Room]:
        """A table's room. It leaves memory with its last user, since all of it is on disk."""
        if table not in self._rooms:
            self._rooms[table] = asyncio.create_task(self._load(table))
        loading = self._rooms[table]
        self._users[table] += 1
        room = None
        try:
            room = await asyncio.shield(loading)
            async with room.lock:
                await self._refresh(room)
            yield room
        finally:
            self._users[table] -= 1
            if not self._users[table]:
                del self._users[table], self._rooms[table]
                if room:
                    room.close()

    @asynccontextmanager
    async def visit(self, table: str, device: Device) -> AsyncIterator[Room]:
        """Like `use`, for an invited device. To any other, the table does not exist."""
        async with self.use(table) as room:
            if not is_invited(room.sitting, device):
                raise NotFound("no_table")
            yield room

    @asynccontextmanager
    async def watch(self, table: str, watcher: Watcher) -> AsyncIterator[Room]:
        async with self.visit(table, watcher.device) as room:
            try:
                async with room.lock:
                    await _enter(room, watcher)
                yield room
            finally:
                async with room.lock:
                    _exit(room, watcher)

    async def _load(self, table: str) -> Room:
        return Room(await load_sitting(self._ledger, table), self._ledger)

    async def _refresh(self, room: Room) -> None:
        sitting = room.sitting
        if table_state(self._ledger.reader, sitting.id) != (sitting.household, sitting.at):
            await room.reload()
        plan = room.sitting.plan
        if plan.rematch and table_state(self._ledger.reader, plan.rematch) is None:
            plan.rematch = None


async def _enter(room: Room, watcher: Watcher) -> None:
    watchers, device = room.live.watchers, watcher.device
    own = [other for other in watchers if other.device.id == device.id]
    plan = room.draft()
    seats = [seat for seat in plan.seats if seat.device == device.id]
    full = len(watchers) >= limits.SOCKETS_PER_TABLE
    # Onlookers cannot crowd out a player who is coming back.
    if full and not seats:
        raise TooMany("too_many_sockets", most=limits.SOCKETS_PER_TABLE)
    if own and (full or len(own) >= limits.SOCKETS_PER_DEVICE):
        # The oldest is most likely a dead connection, and must not lock its owner out.
        watchers.remove(own[0])
        own[0].dismiss(TooMany("too_many_tabs"))
    returning = device.id not in room.live.present
    watchers.append(watcher)
    room.show(newcomer=watcher)
    if plan.shared and not watcher.screen:
        admit(plan, device)
        for seat in seats if returning else ():
            seat.stand_in = False
        if plan != room.sitting.plan:
            await room.adopt(plan)


def _exit(room: Room, watcher: Watcher) -> None:
    live = room.live
    if watcher in live.watchers:
        live.watchers.remove(watcher)
    if watcher.device.id not in live.present:
        live.claims.pop(watcher.device.id, None)
    room.show()
