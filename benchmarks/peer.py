"""Times the `lasvegas` package for `lab.py`, which runs this in an environment of its own.

It reads a policy's name a line, and answers with four-player games a second of CPU time.
"""

import json
import sys
import time
from importlib import import_module

PEER = "lasvegas==0.2.0"
SECONDS = 1.5

if __name__ == "__main__":
    lasvegas, policies = import_module("lasvegas"), import_module("lasvegas.act.policy")
    # Its own defaults are 48 notes and two neutral dice a player.
    rules = {"bills_pool": json.loads(sys.argv[1]), "num_xtr_players": 0, "num_xtr_dice": 0}
    for name in sys.stdin:
        players = [lasvegas.BasePlayer(play_func=getattr(policies, name.strip())) for _ in range(4)]
        game, games, start = lasvegas.Game(players, **rules), 0, time.process_time()
        assert game.env.num_colours == 4 and game.env.num_rounds == 4
        while (spent := time.process_time() - start) < SECONDS:
            game.run()
            games += 1
        print(games / spent, flush=True)
