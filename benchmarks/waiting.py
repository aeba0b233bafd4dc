"""What tables that wait for a person cost a server, and a start page with many of them."""

import asyncio
import tempfile
import time
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from statistics import median

import psutil

from tools.harness.server import Device, Server, seats
from vegasdice.service.saving import add_table
from vegasdice.service.stored_tables import fetch_table
from vegasdice.storage import keys
from vegasdice.storage.database import connect
from vegasdice.storage.sqlite import SqliteStore
from vegasdice.storage.store import Transaction

TABLES, A_HOUSEHOLD, OWN = 10_000, 5, 50
STARTS, REQUESTS, SETTLE_SECONDS = 5, 300, 6


def open_waiting(host: Device, guest: Device) -> str:
    first = [{**seats("Mina")[0], "starts": True}]
    table = host.new_table(seats=first, edition="royale", invite=True, friends=1, days=7)
    lobby = host.open(table)
    guest.join(lobby.table["code"]).do("sit", seat=seats("Joon")[0]).close()
    lobby.until(lambda table: table["due"] == "roll").close()
    return table


async def copy_for_others(data: Path, table: str) -> None:
    with closing(connect(data)) as db:
        rows, owner = Transaction(SqliteStore(db)), keys.OWNER
        stored, waiting = (
            await fetch_table(rows.store, owner, table),
            await rows.get(keys.home(owner, "waiting", table)),
        )
        assert stored
        session = stored.saved.replay()
        settings = replace(session.settings, code=None, guests=[])
        for number in range(TABLES):
            household, name = 1000 + number // A_HOUSEHOLD, f"{number:016x}"
            await add_table(
                rows,
                replace(session, household=household, id=name, settings=settings),
                int(time.time()),
            )
            rows.put(f"{keys.HOUSEHOLD}{household}", {})
            rows.put(keys.home(household, "waiting", name), waiting)
            rows.delete(f"{keys.AWAKE}{household}/{name}")
            if number % 20 == 19:
                await rows.commit()
                rows = Transaction(rows.store)


def start(server: Server, device: Device) -> tuple[float, float]:
    """Seconds until it has answered a start page, and its memory once it has swept."""
    seconds = []
    for _ in range(STARTS):
        server.kill()
        began = time.perf_counter()
        server.start()
        device.hello()
        seconds.append(time.perf_counter() - began)
    time.sleep(SETTLE_SECONDS)
    return median(seconds), psutil.Process(server.process.pid).memory_info().rss / 1e6


def start_page(device: Device) -> float:
    seconds = []
    for _ in range(REQUESTS):
        began = time.perf_counter()
        device.http.post("hello", json={}).raise_for_status()
        seconds.append(time.perf_counter() - began)
        time.sleep(0.01)
    return median(seconds) * 1000


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder, "data")) as server:
        busy = Device(server.url, key=server.owner_link().split("/")[-1])
        idle, friend = Device(server.url), Device(server.url)
        print("empty: starts in {:.2f} s, {:.0f} MB".format(*start(server, idle)))
        tables = [open_waiting(busy, friend) for _ in range(OWN)]
        asyncio.run(copy_for_others(server.data, tables[0]))
        print("{:,} waiting: starts in {:.2f} s, {:.0f} MB".format(TABLES, *start(server, idle)))
        empty, full = start_page(idle), start_page(busy)
        print(f"start page: empty {empty:.1f} ms, with {OWN} games {full:.1f} ms")
