"""Games a second in `vegas arena`, for four bots on one core.

It uses only the command, so that `--beside` can run it on any commit that has a kernel.
"""

import json
import statistics
import subprocess
import sys

RUNS = 5
TABLES = (
    ("greedy", "classic", 400_000),
    ("greedy", "royale", 150_000),
    ("random", "classic", 800_000),
    ("random", "royale", 150_000),
)


def rate(bot: str, edition: str, games: int) -> float:
    command = [sys.executable, "-m", "vegasdice", "arena", *[bot] * 4, "--edition", edition]
    result = json.loads(
        subprocess.check_output([*command, f"--games={games}", "--workers=1", "--json"])
    )
    return float(result["games"] / result["seconds"])


if __name__ == "__main__":
    for table in TABLES:
        rates = [rate(*table) for _ in range(RUNS)]
        spread = f"{statistics.median(rates):,.0f} ({min(rates):,.0f} to {max(rates):,.0f})"
        print(f"Four {table[0]}, {table[1]}: {spread} games a second", flush=True)
