"""Kills a busy server again and again, and counts what was lost: `crashes [KILLS]`."""

import asyncio
import sys
import tempfile
from pathlib import Path
from random import Random

from tools.harness.server import Server

from .crowd import Table, seat_crowd

TABLES = 20


async def crash(server: Server, kills: int) -> None:
    random, tables = Random(0), list[Table]()
    moves = lost = 0
    for _ in range(kills):
        tables += seat_crowd(server, TABLES - len(tables))
        for table in tables:
            confirmed = table.confirmed
            await table.connect()
            lost += max(0, confirmed - table.at)
        delays: list[float] = []
        # Every table must play on, and then all play flat out until the kill.
        await asyncio.gather(*(table.play(0, 0, 1, delays) for table in tables))
        assert len(delays) >= sum(table.due != "nothing" for table in tables), "a table is stuck"
        playing = asyncio.gather(*(table.play(0, 0, 150, delays) for table in tables))
        await asyncio.sleep(random.uniform(0.05, 0.5))
        server.kill()
        await playing
        moves += len(delays)
        server.start()
        for table in [table for table in tables if table.due == "nothing"]:
            await table.connect()
            lost += table.confirmed - table.at
            await table.close()
            tables.remove(table)
    for table in tables:
        confirmed = table.confirmed
        await table.connect()
        lost += max(0, confirmed - table.at)
    print(f"{kills} kills of {TABLES} busy tables: {moves} moves acknowledged, {lost} lost")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder, "data")) as server:
        asyncio.run(crash(server, int(sys.argv[1]) if sys.argv[1:] else 100))
