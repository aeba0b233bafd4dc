"""Delay and memory with many tables: `load [TABLES...]`."""

import asyncio
import gc
import resource
import statistics
import sys
import tempfile
import time
from pathlib import Path
from random import Random

import psutil
import uvloop

from tools.harness.server import Server

from .crowd import Table, seat_crowd

SECONDS = 40


async def measure(server: Server, tables: list[Table]) -> None:
    process, random = psutil.Process(server.process.pid), Random(0)
    for table in tables:
        await table.connect()
    # The generator's own pauses would be counted as the server's.
    gc.collect()
    gc.freeze()
    for pace in (1, 2):
        delays: list[float] = []
        start = time.perf_counter() + 1
        process.cpu_percent()
        await asyncio.gather(
            *(
                table.play(start + random.random(), 1 / pace, SECONDS * pace, delays)
                for table in tables
            )
        )
        assert len(delays) == len(tables) * SECONDS * pace
        cuts = statistics.quantiles(delays, n=100)
        print(
            f"{len(tables)} tables, {pace} a second each: median {cuts[49] * 1000:.0f} ms, "
            f"p99 {cuts[98] * 1000:.0f} ms, server {process.memory_info().rss / 1e6:.0f} MB "
            f"and {process.cpu_percent():.0f}% of a core",
            flush=True,
        )
    await asyncio.gather(*(table.close() for table in tables))


if __name__ == "__main__":
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 16_384), most_files))
    for count in map(int, sys.argv[1:] or ["50", "500"]):
        with tempfile.TemporaryDirectory() as folder, Server(Path(folder, "data")) as server:
            uvloop.run(measure(server, seat_crowd(server, count)))
