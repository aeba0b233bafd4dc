"""Whether new weights beat the shipped ones: `python -m tools.training.challenge FILE [GAMES]`.

They play Royale with no search, which is some hundred times as fast as `expert` in the arena.
"""

import sys
from pathlib import Path

from vegasdice.kernel.search.weights import read_weights
from vegasdice.rules.setup import make_setup

from .whole_games import whole_games

if __name__ == "__main__":
    challenger, games = read_weights(Path(sys.argv[1])), int(sys.argv[2]) if sys.argv[2:] else 6_000
    for seats in (2, 4):
        options = make_setup("royale", ["?"] * seats, 0, {}).options
        wins = whole_games(options, games, 2, challenger)[1][:, 0]
        margin = 1.96 * wins.std() / games**0.5
        print(f"{seats} players: {wins.mean():.1%} ± {100 * margin:.1f} of {games:,}", flush=True)
