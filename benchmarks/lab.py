"""The kernel beside the `lasvegas` package, which this installs in a temporary folder.

With no arguments it measures every part: peer, workers, vector, rollouts, compiling and memory.
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np
import psutil

from tools.find_uv import find_uv
from vegasdice import Game
from vegasdice.arena.match import Match
from vegasdice.arena.running import run_match, workers_for
from vegasdice.kernel.sim.rollouts import roll_out
from vegasdice.kernel.sim.views import tables_after
from vegasdice.rules.money import NOTES

from .peer import PEER

RUNS, PAIRS = 5, 15
"""A ratio has the noise of both its sides, so it gets more runs."""


def spread(figures: Sequence[float], form: str = ",.0f") -> str:
    return f"{statistics.median(figures):{form}} ({min(figures):{form}} to {max(figures):{form}})"


def arena(bot: str, games: int, workers: int) -> tuple[float, float]:
    """Games a second of CPU time, and of the clock."""
    match = Match([bot] * 4, "classic", {}, games, time.time_ns())
    start = time.process_time()
    outcome = run_match(match, workers_for(match, workers))
    if outcome.interrupted:
        raise KeyboardInterrupt
    return games / (time.process_time() - start), games / outcome.seconds


def peer() -> None:
    uv, script = find_uv(Path(".tools")), Path(__file__).with_name("peer.py")
    # Apart, because it holds NumPy back at version 1.
    command = [uv, "run", "-q", "--isolated", "--no-project", "--python", sys.executable]
    command += ["--with", PEER, "python", "-P", str(script), json.dumps(NOTES)]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True, bufsize=1) as other:
        assert other.stdin and other.stdout
        for bot, policy in (("greedy", "greedy_score"), ("random", "random_play")):
            ours, theirs = [], []
            for _ in range(PAIRS):
                print(policy, file=other.stdin)
                theirs.append(float(other.stdout.readline()))
                ours.append(arena(bot, 500_000, 1)[0])
            print(f"Four {bot}, games a second: {spread(ours)}; peer's {policy}: {spread(theirs)}")
            print(f"  times the peer: {spread(np.divide(ours, theirs).tolist())}")


def workers() -> None:
    pairs = [
        [arena("random", 1_000_000 * count, count)[1] for count in (1, 2)] for _ in range(PAIRS)
    ]
    one, two = np.transpose(pairs)
    print(f"Games a second by the clock: one worker {spread(one)}; two {spread(two)}")
    print(f"  times one: {spread(two / one, '.2f')}")


def vector() -> None:
    for edition, options in (("classic", {}), ("royale", {"tiles": False}), ("royale", {})):
        print(f"{edition} {options or ''} against three greedy, steps a second: ", end="")
        print(spread(vector_rates(edition=edition, options=options)))


def vector_rates(**rules: Any) -> list[float]:
    tables, rates = gymnasium.make_vec("vegasdice.envs.gymnasium:VegasDice-v0", 1024, **rules), []
    _, info = tables.reset(seed=0)
    for _ in range(RUNS):
        steps, start = 0, time.process_time()
        for _ in range(500):
            _, _, ended, _, info = tables.step(info["action_mask"].argmax(1))
            # The step after a game's end only starts another, and is not counted.
            steps += tables.num_envs - int(np.count_nonzero(ended))
        rates.append(steps / (time.process_time() - start))
    return rates


def rollouts() -> None:
    tables, rates = tables_after(Game("classic", 4, seed=1).view()), []
    roll_out(tables, 1, 0)
    for seed in range(RUNS):
        start = time.process_time()
        roll_out(tables, 20_000, seed)
        rates.append(20_000 * len(tables) / (time.process_time() - start))
    print(f"Greedy rollouts from the first move to the end, a second: {spread(rates)}")


def compiling() -> None:
    code = "from vegasdice import kernel; kernel.warm_up(); kernel.ready(600)"
    with tempfile.TemporaryDirectory() as cache:
        for state in ("empty", "full"):
            environment, start = os.environ | {"NUMBA_CACHE_DIR": cache}, time.perf_counter()
            subprocess.run([sys.executable, "-c", code], env=environment, check=True)
            print(f"Getting ready with the cache {state}: {time.perf_counter() - start:.1f} s")


def memory() -> None:
    for games in (10**6, 10**8):
        command = [sys.executable, "-m", "vegasdice", "arena", *["random"] * 4, "--json"]
        process, peak = psutil.Popen([*command, f"--games={games}"], stdout=subprocess.PIPE), 0
        while process.poll() is None:
            peak = max(peak, process.memory_info().rss)
            time.sleep(0.05)
        played = json.load(process.stdout)
        print(f"{played['games']:,} games in {played['seconds']:.0f} s: peak {peak / 1e6:.0f} MB")


if __name__ == "__main__":
    parts = {part.__name__: part for part in (peer, workers, vector, rollouts, compiling, memory)}
    if not set(sys.argv[1:]) <= parts.keys():
        sys.exit(f"The parts are: {', '.join(parts)}.")
    arena("random", 1000, 1)
    for name in sys.argv[1:] or parts:
        print(f"[{name}; other work is using {psutil.cpu_percent(1):.0f}% of the cores]")
        parts[name]()
        sys.stdout.flush()
