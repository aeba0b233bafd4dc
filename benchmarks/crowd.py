"""Many four-phone tables, cheap enough to run beside the server that they load."""

import asyncio
import json
import re
import time
from contextlib import suppress
from dataclasses import dataclass, field

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed

from tools.harness.server import Device, Json, Server

# Parsing 2,000 whole updates a second would cost the generator more than the server.
_STATE = re.compile(rb'"at":(\d+),"due":"(\w+)"')
_TO_MOVE = re.compile(rb'"to_move":(\w+)')
_FIRST_MOVE = re.compile(rb'"options":\[\{"move":(\{.*?\})')


@dataclass
class Table:
    id: str
    phones: list[tuple[str, dict[str, str]]]
    sockets: list[ClientConnection] = field(default_factory=list)
    updates: list[bytes] = field(default_factory=list)
    at: int = 0
    due: str = ""
    confirmed: int = 0
    """The most lines that any phone has been shown."""

    async def connect(self) -> None:
        self.sockets = [
            await connect(
                url,
                additional_headers=headers,
                proxy=None,
                ping_interval=None,
                open_timeout=120,
                max_queue=None,
            )
            for url, headers in self.phones
        ]
        self.updates = [b""] * len(self.sockets)
        await self._await_all(0)

    async def _await_all(self, at: int) -> None:
        """Wait until every phone shows this line, and any chance that follows by itself."""
        for seat, socket in enumerate(self.sockets):
            while True:
                update = await socket.recv(decode=False)
                state = _STATE.search(update)
                assert state, update
                self.at, self.due = int(state[1]), state[2].decode()
                self.confirmed = max(self.confirmed, self.at)
                if self.at >= at and self.due != "chance":
                    break
            self.updates[seat] = update

    async def act(self) -> None:
        """Roll, place or deal, and wait until all four phones show it."""
        mover = _TO_MOVE.search(self.updates[0])
        seat = int(mover[1]) if mover and mover[1].isdigit() else 0
        message: Json = {"type": self.due, "at": self.at}
        if move := _FIRST_MOVE.search(self.updates[seat]):
            message |= {"type": "move", "move": json.loads(move[1])}
        await self.sockets[seat].send(json.dumps(message))
        await self._await_all(self.at + 1)

    async def play(self, start: float, every: float, count: int, delays: list[float]) -> None:
        """Act by the clock. A delay counts from when the act was due, so a backlog counts too."""
        with suppress(ConnectionClosed):
            for number in range(count):
                if self.due == "nothing":
                    return
                due = start + number * every
                await asyncio.sleep(due - time.perf_counter())
                await self.act()
                delays.append(time.perf_counter() - due)

    async def close(self) -> None:
        await asyncio.gather(*(socket.close() for socket in self.sockets))


def seat_crowd(server: Server, count: int) -> list[Table]:
    """Started classic tables of ten rounds, each with four devices."""
    tables = []
    for _ in range(count):
        host, *guests = devices = [Device(server.url) for _ in range(4)]
        page = host.open(host.new_table("Host", invite=True, options={"rounds": 10}))
        for guest in guests:
            guest.join(page.table["code"]).do(
                "sit", seat={"name": "Guest", "paint": "blue"}
            ).close()
        page.do("start").settle().close()
        tables.append(
            Table(page.table["id"], [device.socket_to(page.table["id"]) for device in devices])
        )
        for device in devices:
            device.http.close()
    return tables
