"""Our `expert` against a table of another commit's: `run.py bench versus COMMIT [FLAG...]`.

The flags are those of `vegas arena`. By default it plays 1,600 games of four-player Royale.
"""

import os
import shlex
import subprocess
import sys

from tools.beside import checkout

THEIR_EXPERT = """
import json, sys
sys.path.insert(0, sys.argv[1])
from vegasdice.bots import make_bot
from vegasdice.position import view_of_position
bots = {}
for position in map(json.loads, sys.stdin):
    if "result" in position:
        bots.clear()
    else:
        bot = bots.setdefault(position["seed"], make_bot("expert", position["seed"]))
        print(json.dumps(bot.choose(view_of_position(position))), flush=True)
"""
"""Only its Python is needed, which runs on our libraries."""

if __name__ == "__main__":
    commit, *flags = sys.argv[1:]
    rival = shlex.join([sys.executable, "-c", THEIR_EXPERT, str(checkout(commit) / "src")])
    rivals = [f"cmd:{rival}"] * (int(os.environ.get("PLAYERS", 4)) - 1)
    # The first move waits for their kernel to compile.
    usual = "--edition=royale", "--games=1600", "--seed=1", "--time-limit=300"
    arena = [sys.executable, "-m", "vegasdice", "arena", "expert", *rivals, *usual, *flags]
    sys.exit(subprocess.run(arena).returncode)
