"""Whole games between value networks, with no search, to measure them by."""

from typing import Any

import numpy as np

from vegasdice.bots.expert.leads import outlook_in
from vegasdice.kernel.compile.entries import entry
from vegasdice.kernel.compile.marks import called
from vegasdice.kernel.search.chances import MONEY, WORTH, liking, weigh
from vegasdice.kernel.search.look_ahead import weigh_moves
from vegasdice.kernel.search.network import Network, new_networks
from vegasdice.kernel.search.nodes import NODE, follow, open_node
from vegasdice.kernel.search.weights import Weights, shipped_weights
from vegasdice.kernel.sim.dice import next_seat, roll_hand
from vegasdice.kernel.sim.layout import PASS
from vegasdice.kernel.sim.luck import branch
from vegasdice.kernel.sim.payout import win_share, winners
from vegasdice.kernel.sim.play import new_game, open_round
from vegasdice.kernel.sim.policies import draw
from vegasdice.kernel.sim.records import copy_into
from vegasdice.kernel.sim.tables import new_tables
from vegasdice.kernel.sim.tiles.names import SKIP
from vegasdice.kernel.sim.tiles.turns import make_move
from vegasdice.kernel.supported import WHOLE_WIN
from vegasdice.rules.options import Options

from .self_play import drawn_move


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


@called
def _take_turn(line: Any, net: Network, outlook: Any, worth: Any) -> None:
    """Roll, and move by the network."""
    table = line[0]
    seat = next_seat(table)
    faces, move, most = roll_hand(table, seat, False) & ~table.barred, SKIP, -1e9
    for face in range(PASS + 1 if faces else 0):
        if table.chips[seat] * table.new_chips if face == PASS else faces >> face & 1:
            copy_into(line, 1, table)
            make_move(line[1], face)
            weigh(line[1], net, outlook, worth)
            liked = liking(worth, seat, table.seats, outlook.for_money)
            if liked > most:
                move, most = face, liked
    make_move(table, move)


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
    table, node = line[0], nodes[0]
    for game in range(len(seen)):
        new_game(table, game % table.seats, branch(key, game), branch(key, -game - 9))
        for number in range(table.rounds):
            open_round(table)
            table.seat, turn = (table.first or table.seats) - 1, 0
            while table.holding or table.asked:
                mover = table.chooser if table.asked else next_seat(table)
                net = nets[0] if mover else challengers[0]
                if table.asked:
                    open_node(table, node, False)
                    weigh_moves(line, 0, node, net, outlooks[number], worth)
                    follow(table, node, drawn_move(table, node, node.odds))
                    continue
                turn += 1
                if draw(table, turn) == 0:
                    weigh(table, net, outlooks[number], worth)
                    for seat in range(table.seats):
                        seen[game, number, 0, seat] = worth[MONEY + seat]
                        seen[game, number, 1, seat] = net.variance[seat]
                    if number == game // table.seats % table.rounds:
                        copy_into(kept, game, table)
                _take_turn(line, net, outlooks[number], worth)
        for seat in range(table.seats):
            wins[game, seat] = win_share(winners(table), seat) / WHOLE_WIN
