"""Whole games between value networks, with no search, to measure them by."""

from typing import Any

import numpy as np

from vegasdice.bots.expert.leads import outlook_in
from vegasdice.kernel.compile.marks import entry
from vegasdice.kernel.search.chances import MONEY, WORTH, weigh
from vegasdice.kernel.search.network import new_networks
from vegasdice.kernel.search.nodes import NODE
from vegasdice.kernel.search.weights import Weights, shipped_weights
from vegasdice.kernel.sim.dice import next_seat
from vegasdice.kernel.sim.luck import branch
from vegasdice.kernel.sim.payout import win_share, winners
from vegasdice.kernel.sim.play import new_game, open_round
from vegasdice.kernel.sim.policies import draw
from vegasdice.kernel.sim.records import copy_into
from vegasdice.kernel.sim.tables import new_tables
from vegasdice.kernel.supported import WHOLE_WIN
from vegasdice.rules.options import Options

from .self_play import answer, take_turn


def whole_games(
    options: Options, games: int, key: int, challenger: Weights | None = None
) -> tuple[Any, Any, Any]:
    """Games played for the win by the shipped weights, and by `challenger` in seat 0.

    Seats take turns to start. For each game, it gives:

    - by round, at a random turn, the seats' expected money and then its variance;
    - the seats' shares of the win;
    - the table at one of those turns, before the roll.
    """
    seats, policies = len(options.dice), ["greedy"] * len(options.dice)
    seen, wins = np.empty((games, options.rounds, 2, seats)), np.empty((games, seats))
    line, kept = (new_tables(options, policies, count) for count in (2, games))
    outlooks = np.concatenate([outlook_in(options, n + 1) for n in range(options.rounds)])
    shipped = shipped_weights(bool(options.tiles))
    nets = new_networks(shipped), new_networks(challenger or shipped)
    _play_games(line, np.zeros(1, NODE), *nets, outlooks, np.zeros(WORTH), key, seen, wins, kept)
    return seen, wins, kept


@entry
def _play_games(
    line: Any,
    nodes: Any,
    nets: Any,
    challengers: Any,
    outlooks: Any,
    worth: Any,
    key: int,
    seen: Any,
    wins: Any,
    kept: Any,
) -> None:
    table = line[0]
    for game in range(len(seen)):
        new_game(table, game % table.seats, branch(key, game), branch(key, -game - 9))
        for number in range(table.rounds):
            open_round(table)
            table.seat, turn = (table.first or table.seats) - 1, 0
            while table.holding or table.asked:
                mover = table.chooser if table.asked else next_seat(table)
                net = nets[0] if mover else challengers[0]
                if table.asked:
                    answer(line, nodes[0], net, outlooks[number], worth)
                    continue
                turn += 1
                if draw(table, turn) == 0:
                    weigh(table, net, outlooks[number], worth)
                    for seat in range(table.seats):
                        seen[game, number, 0, seat] = worth[MONEY + seat]
                        seen[game, number, 1, seat] = net.variance[seat]
                    if number == game // table.seats % table.rounds:
                        copy_into(kept, game, table)
                take_turn(line, net, outlooks[number], worth, 0)
        for seat in range(table.seats):
            wins[game, seat] = win_share(winners(table), seat) / WHOLE_WIN
