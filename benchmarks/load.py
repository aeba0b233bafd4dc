"""Delay, CPU and memory with many tables: `load [TABLES:ACTS_A_SECOND ...]`."""

import argparse
import asyncio
import gc
import resource
import statistics
import tempfile
import time
from pathlib import Path
from random import Random

import psutil
import uvloop

from tools.harness.server import Server

from .crowd import Table, seat_crowd

SECONDS = 40


async def measure(server: Server, tables: list[Table], pace: int) -> None:
    process, random = psutil.Process(server.process.pid), Random(0)
    for table in tables:
        await table.connect()
    # The generator's own pauses would be counted as the server's.
    gc.collect()
    gc.disable()
    delays: list[float] = []
    start, cpu = time.perf_counter() + 1, sum(process.cpu_times()[:2])
    await asyncio.gather(
        *(table.play(start + random.random(), 1 / pace, SECONDS * pace, delays) for table in tables)
    )
    assert len(delays) == len(tables) * SECONDS * pace
    cpu, cuts = sum(process.cpu_times()[:2]) - cpu, statistics.quantiles(delays, n=100)
    print(
        f"{len(tables)} tables, {pace} a second each: median {cuts[49] * 1000:.0f} ms, "
        f"p99 {cuts[98] * 1000:.0f} ms, longest {max(delays) * 1000:.0f} ms; server "
        f"{process.memory_info().rss / 1e6:.0f} MB, {cpu / len(delays) * 1000:.2f} ms CPU an act",
        flush=True,
    )
    await asyncio.gather(*(table.close() for table in tables))
    gc.enable()


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("loads", nargs="*", default=["50:1", "500:2", "1000:1"])
    given = parser.parse_args()
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 16_384), most_files))
    for count, pace in (map(int, load.split(":")) for load in given.loads):
        with (
            tempfile.TemporaryDirectory() as folder,
            Server(Path(folder, "data")) as server,
        ):
            uvloop.run(measure(server, seat_crowd(server, count), pace))
