"""What a lead is worth: fits `DOUBT` in `bots/expert/leads.py` to games of self-play."""

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize

from vegasdice.bots.expert.leads import usual_round
from vegasdice.kernel.layout import Tables
from vegasdice.kernel.network import new_mind
from vegasdice.kernel.self_play import play_games
from vegasdice.kernel.tables import new_tables
from vegasdice.rules.options import Options
from vegasdice.rules.setup import make_setup

GAMES = 6_000
Numbers = NDArray[np.float32]


def self_play(options: Options, games: int, key: int) -> tuple[Numbers, Numbers, Tables]:
    """What `play_games` gives, for games that the network plays alone."""
    seats = len(options.dice)
    seen = np.empty((games, options.rounds, 2, seats), np.float32)
    wins = np.empty((games, seats), np.float32)
    table, kept = (new_tables(options, ["greedy"] * seats, count) for count in (1, games))
    play_games(table, new_mind(), key, seen, wins, kept)
    return seen, wins, kept


def surprise(shares: Numbers, seen: Numbers, wins: Numbers, variance: float) -> float:
    """The log loss of the chances that `kernel/chances.py` would give."""
    money, unsure = seen[:, :, 0], seen[:, :, 1]
    later = variance * np.arange(seen.shape[1])[::-1, None, None]
    doubt = shares[0] * later + shares[1] * (unsure[..., None] + unsure[..., None, :]) + 0.01
    gaps = (money[..., None] - money[..., None, :]) / np.sqrt(doubt)
    logs = -np.logaddexp(0, -gaps).sum(-1)
    logs -= np.logaddexp.reduce(logs, axis=-1, keepdims=True)
    return float(-(wins[:, None] * logs).sum(-1).mean())


if __name__ == "__main__":
    for seats in range(2, 9):
        edition, games = "classic" if seats < 6 else "boulevard", GAMES * 4 // max(seats, 4)
        options = make_setup(edition, ["?"] * seats, 0, {}).options
        seen, wins, _ = self_play(options, games, 0)
        facts = (seen.astype(float), wins, usual_round(options)[1])
        fit = minimize(surprise, [0.5, 0.5], facts, bounds=[(0.05, 5)] * 2)
        print(f"{seats}: ({fit.x[0]:.2f}, {fit.x[1]:.2f}),", flush=True)
