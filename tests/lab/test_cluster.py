"""A real Dask scheduler and two workers, all on loopback."""

import json
import subprocess
import sys
import time
from contextlib import ExitStack

import pytest

from .command import ARENA, arena, result_of, timeless

LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


def until(holds, *processes):
    deadline = time.monotonic() + 200
    while not holds():
        assert time.monotonic() < deadline and all(process.poll() is None for process in processes)
        time.sleep(0.1)


@pytest.mark.thorough
def test_a_worker_killed_midway_does_not_change_the_result(tmp_path):
    match = ["greedy", "easy", "random", "--option", "rounds=1", "--games", "4000", "--seed", "5"]
    file, records, log = tmp_path / "scheduler.json", tmp_path / "records", tmp_path / "log"
    local = result_of(*match)
    with ExitStack() as stack:

        def start(*command, **how):
            process = stack.enter_context(subprocess.Popen(command, cwd=tmp_path, **how))
            stack.callback(process.kill)
            return process

        def dask(role, *more):
            command = [sys.executable, "-m", "dask", role, *LOOPBACK, *more]
            return start(*command, stderr=stack.enter_context(log.open("a")))

        scheduler = dask("scheduler", "--port", "0", "--scheduler-file", file)
        until(lambda: file.exists() and file.read_text().endswith("}"), scheduler)
        address = json.loads(file.read_text())["address"]
        workers = [dask("worker", address, "--nthreads", "1", "--no-nanny") for _ in range(2)]
        until(lambda: log.read_text().count("Registered to") == 2, *workers)

        remote = ["--scheduler", address, "--json"]
        running = start(*ARENA, *match, *remote, "--records", records, stdout=subprocess.PIPE)
        until((records / "game-000600.jsonl").exists, running)
        workers[0].kill()
        assert not (records / "game-004000.jsonl").exists()
        assert timeless(running.communicate(timeout=200)[0]) == local
        assert len(list(records.iterdir())) == 4000

        refused = arena("greedy", "missing.py:Bot", *remote)
        assert refused.returncode == 2
        assert "cannot play this match" in refused.stderr and "no file" in refused.stderr
