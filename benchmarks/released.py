"""Beside the released commit, taken from git: `run.py bench released [PART...]`.

The parts are speed, royale-4, royale-2 and classic-4. `GAMES` and `WORKERS` change the matches.
"""

import json
import os
import shlex
import statistics
import subprocess
import sys
import tarfile
from io import BytesIO
from pathlib import Path
from typing import Any

RELEASE = "c07c682"
OURS = [sys.executable, "-m", "vegasdice"]
MATCHES = {
    "royale-4": ("royale", 4, 33),
    "royale-2": ("royale", 2, 57),
    "classic-4": ("classic", 4, 25),
}
RUNS = 5


def released() -> list[str]:
    """Its command. Only its Python is needed, which runs on our libraries."""
    # Numba's cache goes by the source's path and date, so the folder is kept.
    folder = Path(".tools", f"release-{RELEASE}").resolve()
    if not folder.exists():
        archive = subprocess.check_output(["git", "archive", RELEASE, "src"])
        with tarfile.open(fileobj=BytesIO(archive)) as files:
            files.extractall(folder, filter="data")
    code = f"import sys; sys.path.insert(0, {str(folder / 'src')!r}); "
    return [sys.executable, "-c", code + "from vegasdice.cli import main; main()"]


def arena(command: list[str], *arguments: object) -> Any:
    return json.loads(subprocess.check_output([*command, "arena", *map(str, arguments), "--json"]))


def speed(old: list[str]) -> None:
    def rate(command: list[str], bot: str, games: int, *rules: str) -> float:
        result = arena(command, *[bot] * 4, "--games", games, "--workers", 1, *rules)
        return float(result["games"] / result["seconds"])

    tiles = ("--edition", "royale")
    for bot in ("random", "greedy"):
        runs = [
            (
                rate(OURS, bot, 200_000, *tiles),
                rate(old, bot, 80, *tiles),
                rate(OURS, bot, 400_000, *tiles, "--option", "tiles=false"),
                rate(OURS, bot, 500_000),
                rate(old, bot, 500_000),
            )
            for _ in range(RUNS)
        ]
        ours, theirs, without, classic, old_classic = map(
            statistics.median, zip(*runs, strict=True)
        )
        print(f"Four {bot}, games a second, medians of {RUNS}")
        print(
            f"  Royale: {ours:,.0f}, released {theirs:,.0f}: {ours / theirs:,.0f} times; aim 1,000"
        )
        print(f"  without tiles: {without:,.0f}, of which that is {ours / without:.2f}; aim 0.25")
        print(f"  classic: {classic:,.0f}, released {old_classic:,.0f}", flush=True)


def match(old: list[str], name: str) -> None:
    edition, seats, aim = MATCHES[name]
    rivals = [f"cmd:{shlex.join([*old, 'hint'])}"] * (seats - 1)
    games, workers = os.environ.get("GAMES", 800), os.environ.get("WORKERS", os.cpu_count())
    flags = "--edition", edition, "--games", games, "--workers", workers, "--time-limit", 120
    # One game first, so that it compiles once and not in every rival at the same time.
    arena(old, "expert", "greedy", "greedy", "--games", 1, "--workers", 1)
    result = arena(OURS, "expert", *rivals, *flags, "--seed", 1)
    assert not result["forfeits"], result["forfeits"]
    rate, (low, high) = (result["bots"][0][key] for key in ("win_rate", "interval"))
    print(f"{name}: {rate:.1%} ({low:.1%} to {high:.1%}) of {games} games; aim {aim}%", flush=True)
    print(f"  in {result['seconds']:.0f} s", flush=True)


if __name__ == "__main__":
    command = released()
    for part in sys.argv[1:] or ["speed", *MATCHES]:
        if part == "speed":
            speed(command)
        else:
            match(command, part)
