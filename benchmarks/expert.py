"""How strong the bots are, by `vegas arena`: `run.py bench expert [MATCH...]`.

The match against the `lasvegas` package installs it in a temporary folder. `GAMES` and `WORKERS`
change the matches.
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from tools.find_uv import find_uv

from .peer import PEER

OPPONENTS = Path(__file__).with_name("opponents.py")
MCTS = f"{OPPONENTS.parents[1] / 'examples/mcts.py'}:MCTS"
MATCHES = {
    "greedy": ("expert", "greedy", 4, "classic", 2_000),
    "peer": ("expert", f"{OPPONENTS}:GreedyFirst", 4, "classic", 1_200),
    "monte-carlo": ("expert", f"{OPPONENTS}:MonteCarlo", 4, "classic", 2_400),
    "royale": ("expert", "greedy", 4, "royale", 400),
    "uncompiled": (f"{OPPONENTS}:Uncompiled", "greedy", 4, "classic", 1_000),
    "uncompiled-royale": (f"{OPPONENTS}:Uncompiled", "greedy", 4, "royale", 400),
    "mcts": (MCTS, "greedy", 4, "royale", 400),
    "over-mcts": ("expert", MCTS, 4, "royale", 240),
    "boulevard-4": ("expert", "greedy", 4, "boulevard", 600),
    "boulevard-8": ("expert", "greedy", 8, "boulevard", 640),
    "over-strong": ("expert", "strong", 4, "classic", 600),
    "over-greedy": ("strong", "greedy", 4, "classic", 1_200),
    "over-easy": ("greedy", "easy", 4, "classic", 100_000),
    "over-random": ("easy", "random", 4, "classic", 100_000),
    **{f"solo-{level}": ("expert", "", 1, f"solo level={level}", 400) for level in range(1, 6)},
}


def play(name: str, folder: str) -> str:
    bot, rival, seats, rules, games = MATCHES[name]
    edition, *options = rules.split()
    games = int(os.environ.get("GAMES", games))
    if name == "peer":
        # Without its own NumPy, which it would hold back at version 1.
        install = [find_uv(Path(".tools")), "pip", "install", "-q", "--python", sys.executable]
        subprocess.run(
            [*install, "--target", folder, "--no-deps", PEER, "tabulate", "tqdm"], check=True
        )
    command = [sys.executable, "-m", "vegasdice", "arena", bot, *[rival] * (seats - 1), "--json"]
    command += ["--edition", edition, "--games", str(games), "--seed", "1", "--time-limit", "60"]
    command += [f"--option={option}" for option in options]
    command += ["--workers", os.environ.get("WORKERS", str(os.cpu_count()))]
    environment = {**os.environ, "PYTHONPATH": folder}
    result = json.loads(
        subprocess.run(command, stdout=subprocess.PIPE, env=environment, check=True).stdout
    )
    assert not any(bot.get("forfeits") for bot in result["bots"]), result
    rate, (low, high) = (result["bots"][0][key] for key in ("win_rate", "interval"))
    return f"{name}: {rate:.1%} ({low:.1%} to {high:.1%}) of {result['games']:,} games"


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as peer_folder:
        for match in sys.argv[1:] or MATCHES:
            print(play(match, peer_folder), flush=True)
