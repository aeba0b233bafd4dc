"""The relay's delay under load, and what a game costs of its quota: `relay [ROOMS]`."""

import asyncio
import gc
import json
import resource
import secrets
import statistics
import sys
import tempfile
import time
from itertools import cycle
from pathlib import Path
from random import Random

import uvloop
from websockets.asyncio.client import ClientConnection, connect

from tools.harness.server import PAINTS
from tools.harness.service import LocalHost
from tools.relay import Relay

SECONDS, GUESTS = 30, 3
MINUTES_A_GAME, QUIET_SECONDS = 30, 3
FREE_REQUESTS, MESSAGES_A_REQUEST = 100_000, 20


def play_royale() -> tuple[list[str], int]:
    """A real game of four people: one guest's frames, and how many pass the relay in all."""
    with tempfile.TemporaryDirectory() as folder, LocalHost(Path(folder)) as host:
        owner = host.device()
        pages = [owner.open(owner.new_table("Host", edition="royale", invite=True))]
        for paint in PAINTS[1 : GUESTS + 1]:
            page = host.device().join(pages[0].table["code"])
            pages.append(page.do("sit", seat={"name": paint, "paint": paint}))
        pages[0].do("start")
        acts = 0
        while all(page.sync() is None for page in pages) and pages[0].table["due"] != "nothing":
            seat = pages[0].table["board"]["to_move"] or 0
            pages[seat].step()
            acts += seat > 0
    updates = [[sent for sent in page.heard if sent["type"] != "pong"] for page in pages[1:]]
    texts = [json.dumps(sent, separators=(",", ":")) for sent in updates[0]]
    frames = [json.dumps({"type": "message", "id": 1, "text": text}) for text in texts]
    return frames, acts + sum(map(len, updates))


class Room:
    """Its host answers each act with an update for every guest."""

    def __init__(self, frames: list[str], delays: list[float]) -> None:
        self.frames, self.delays = cycle(frames), delays
        self.waiting: dict[str, int] = {}

    async def open(self, relay: str) -> None:
        async def dial(path: str) -> ClientConnection:
            url = f"{relay.replace('http', 'ws')}/{path}"
            return await connect(url, proxy=None, compression=None, ping_interval=None)

        self.host = await dial(f"host/{secrets.token_hex(24)}")
        room = str(await self.host.recv()).split()[1]
        self.guests, self.names = [await dial(f"guest/{room}") for _ in range(GUESTS)], []
        for guest in self.guests:
            await guest.recv()
            await guest.send("to host hello")
            self.names.append(str(await self.host.recv()).split()[1])

    async def play(self, start: float, random: Random) -> None:
        async def act(guest: ClientConnection | None, first: float) -> None:
            for due in (first + second for second in range(SECONDS)):
                await asyncio.sleep(due - time.perf_counter())
                await (guest.send(f"to host {due}") if guest else self.show(str(due)))

        async def answer() -> None:
            for _ in range(GUESTS * SECONDS):
                await self.show(str(await self.host.recv()).split()[2])

        acting = [act(guest, start + random.random()) for guest in (None, *self.guests)]
        await asyncio.gather(answer(), *acting, *map(self.watch, self.guests))

    async def show(self, due: str) -> None:
        self.waiting[due], frame = GUESTS, next(self.frames)
        for name in self.names:
            await self.host.send(f"to {name} {due} {frame}")

    async def watch(self, guest: ClientConnection) -> None:
        for _ in range((GUESTS + 1) * SECONDS):
            due = (await guest.recv(decode=False))[:40].split()[2].decode()
            self.waiting[due] -= 1
            if not self.waiting[due]:
                self.delays.append(time.perf_counter() - float(due))


async def measure(relay: str, count: int, frames: list[str]) -> list[float]:
    delays, random = list[float](), Random(0)
    rooms = [Room(random.sample(frames, len(frames)), delays) for _ in range(count)]
    for room in rooms:
        await room.open(relay)
    # The generator's own pauses would be counted as the relay's.
    gc.collect()
    gc.disable()
    start = time.perf_counter() + 1
    await asyncio.gather(*(room.play(start, random) for room in rooms))
    return delays


if __name__ == "__main__":
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 16_384), most_files))
    frames, messages = play_royale()
    # A guest asks after the host whenever it is quiet: at worst all the time. Both ways are billed.
    pings = 2 * GUESTS * MINUTES_A_GAME * 60 // QUIET_SECONDS
    # Each device connects once, and the room registers its code and has one alarm.
    billed = (messages + pings) / MESSAGES_A_REQUEST + GUESTS + 1 + 2
    print(
        f"A game: {messages} messages of {statistics.mean(map(len, frames)) / 1000:.1f} KB and at "
        f"most {pings} pings, billed as {billed:.0f} requests: {FREE_REQUESTS // billed:.0f} a day",
        flush=True,
    )
    count = int(sys.argv[1]) if sys.argv[1:] else 200
    with Relay() as running:
        delays = uvloop.run(measure(running.url, count, frames))
    cuts = statistics.quantiles(delays, n=100)
    print(
        f"{count} rooms, {len(delays)} acts: median {cuts[49] * 1000:.1f} ms, "
        f"p99 {cuts[98] * 1000:.1f} ms, longest {max(delays) * 1000:.0f} ms"
    )
