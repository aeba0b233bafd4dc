"""What a lead is worth: fits the `DOUBT` of `bots/expert/leads.py` to games of self-play.

`python -m tools.training.leads tiles|plain [GAMES] [PLAYERS...]`
"""

import sys
from typing import Any

import numpy as np
from scipy.optimize import minimize

from vegasdice.bots.expert.leads import usual_round
from vegasdice.rules.setup import make_setup

from .whole_games import whole_games


def surprise(shares: Any, seen: Any, wins: Any, variance: float) -> float:
    """The log loss of the chances that `kernel/search/chances.py` would give."""
    money, unsure = seen[:, :, 0], seen[:, :, 1]
    later = variance * np.arange(seen.shape[1])[::-1, None, None]
    doubt = shares[0] * later + shares[1] * (unsure[..., None] + unsure[..., None, :]) + 0.01
    gaps = (money[..., None] - money[..., None, :]) / np.sqrt(doubt)
    logs = -np.logaddexp(0, -gaps).sum(-1)
    logs -= np.logaddexp.reduce(logs, axis=-1, keepdims=True)
    return float(-(wins[:, None] * logs).sum(-1).mean())


if __name__ == "__main__":
    games, *players = map(int, sys.argv[2:] or ["6000"])
    for seats in players or range(2, 9):
        edition = "royale" if sys.argv[1] == "tiles" else "classic" if seats < 6 else "boulevard"
        rules = {"more_players": True} if seats > 5 else {}
        options = make_setup(edition, ["?"] * seats, 0, rules).options
        seen, wins, _ = whole_games(options, games * 4 // max(seats, 4), 0)
        fit = minimize(
            surprise, [0.5, 0.5], (seen, wins, usual_round(options)[1]), bounds=[(0.05, 5)] * 2
        )
        print(f"{seats}: ({fit.x[0]:.2f}, {fit.x[1]:.2f}),", flush=True)
