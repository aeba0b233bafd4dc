"""The tables that are in memory: those in use, and no others."""

import asyncio
import logging
from collections import Counter
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, suppress
from typing import TypeAlias

from ..errors import VegasError
from ..storage import keys
from ..storage.store import decode
from ..tables.refusals import Damaged, NotFound
from ..tables.seating import is_invited
from ..tables.settings import Device
from .open_table import OpenTable, Parts

log = logging.getLogger("vegasdice")
Place: TypeAlias = tuple[int, str]
"""A household, and a table's id in it."""


class OpenTables:
    def __init__(self, parts: Parts) -> None:
        self.damaged: set[Place] = set()
        """Those that failed to load. Only a replay finds a wrong line, so a listing asks here."""
        self.on_change: Callable[[OpenTable], None] = lambda _: None
        self._parts = parts
        self._tables: dict[Place, asyncio.Task[OpenTable]] = {}
        self._users: Counter[Place] = Counter()

    def __len__(self) -> int:
        return len(self._tables)

    def __iter__(self) -> Iterator[OpenTable]:
        loaded = [task for task in self._tables.values() if task.done() and not task.exception()]
        return (task.result() for task in loaded)

    async def find(self, table: str, device: Device, together: bool = False) -> Place:
        """The table that an id means to a device.

        After a game, a guest has a copy of their own. `together` asks for the one that all sat at.
        """
        if not (table.isascii() and table.isalnum()):
            raise NotFound("no_table")
        wanted = [keys.guest(device.id, table), keys.home(device.household, "table", table)]
        invitation, own = await self._parts.store.get(wanted)
        household, over = decode(invitation) or (None, True)
        if household and (together or not over or not own):
            return household, table
        if own:
            return device.household, table
        raise NotFound("no_table", deleted=True) if invitation else NotFound("no_table")

    @asynccontextmanager
    async def use(self, place: Place) -> AsyncIterator[OpenTable]:
        """It leaves memory with its last user, since all of it is stored."""
        known = place in self._tables
        if not known:
            self._tables[place] = asyncio.create_task(self._load(place))
        self._users[place] += 1
        table = None
        try:
            table = await asyncio.shield(self._tables[place])
            if known or table.room.session.settings.rematch:
                await table.refresh()
            yield table
        finally:
            self._users[place] -= 1
            if not self._users[place]:
                del self._users[place], self._tables[place]
                if table:
                    table.close()

    @asynccontextmanager
    async def visit(
        self, table: str, device: Device, together: bool = False
    ) -> AsyncIterator[OpenTable]:
        """Like `use`, for an invited device. To any other, the table does not exist."""
        async with self.use(await self.find(table, device, together)) as opened:
            if not is_invited(opened.room.session, device):
                raise NotFound("no_table")
            yield opened

    async def refresh(self, household: int) -> None:
        """After its rows were changed behind their backs."""
        for table in self:
            if table.room.session.household == household:
                with suppress(VegasError):
                    await table.refresh()

    def reconnect(self, device: int) -> None:
        """Its rights have changed, so each of its pages has to ask again."""
        for table in self:
            for connection in table.room.connections:
                if connection.device.id == device and connection.id in table.sockets:
                    table.sockets[connection.id].reconnect()

    async def _load(self, place: Place) -> OpenTable:
        try:
            session, row = await self._parts.load(*place)
        except Damaged as error:
            if place not in self.damaged:
                log.warning("table %s is damaged: %s", place[1][:6], type(error.__cause__).__name__)
            self.damaged.add(place)
            raise
        self.damaged.discard(place)
        return OpenTable(self._parts, session, row, self.on_change)
