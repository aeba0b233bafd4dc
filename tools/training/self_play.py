"""Rounds that the value network plays against itself, with the search's values to learn from.

At each position it weighs every roll and move, as a scout does. So a target has next to no luck.
"""

from typing import Any

import numpy as np

from vegasdice.kernel.compile.entries import entry
from vegasdice.kernel.compile.marks import called, inlined
from vegasdice.kernel.search.chances import OUTLOOK, WORTH, weigh
from vegasdice.kernel.search.features import describe, is_out
from vegasdice.kernel.search.network import Network, new_networks
from vegasdice.kernel.search.nodes import MOST_MOVES, NODE, Node, follow, open_node, pick
from vegasdice.kernel.search.weights import (
    FEATURES,
    MONEY_SCALE,
    OUTPUTS,
    PASSES,
    RANKS,
    TILE_MONEY,
    TILE_VARIANCE,
    VARIANCE_SCALE,
    Numbers,
    Weights,
)  # fmt: skip
from vegasdice.kernel.sim.bits import count_bits, nibble
from vegasdice.kernel.sim.layout import CASINOS, PASS, TABLE, Table, Tables
from vegasdice.kernel.sim.luck import below, branch
from vegasdice.kernel.sim.payout import untied
from vegasdice.kernel.sim.play import new_game, open_round
from vegasdice.kernel.sim.policies import draw
from vegasdice.kernel.sim.records import copy_into
from vegasdice.kernel.sim.tables import new_tables
from vegasdice.kernel.sim.tiles.black_box import WHOLE
from vegasdice.kernel.sim.tiles.names import SKIP
from vegasdice.kernel.sim.tiles.turns import choose_answer, make_move
from vegasdice.kernel.supported import MOST_SEATS
from vegasdice.rules.options import Options

EXPLORING = 3
"""Per cent of the moves are made with no thought, since real tables have those too."""
CARRY = 0.8
"""The lambda of TD(lambda): how much of a later error passes to the position before."""
LIVE, LONGEST_ROUND = OUTPUTS - 1, 200
"""A target's last number says whether its row is in play."""


def self_play(options: Options, weights: Weights, key: int, most: int) -> tuple[Tables, Numbers]:
    """The positions of whole rounds; and their targets, by position, casino and seat."""
    seats = len(options.dice)
    kept, cells = np.empty(most + LONGEST_ROUND, TABLE).view(np.recarray), (CASINOS, seats, OUTPUTS)
    targets, guesses = np.zeros((2, len(kept), *cells), np.float32)
    outlooks = np.zeros(1, OUTLOOK)
    outlooks["for_money"] = 1
    line, nodes = new_tables(options, ["greedy"] * seats, 2), np.zeros(1, NODE)
    room = line, nodes, new_networks(weights), outlooks, np.zeros(WORTH)
    by_move, carried = np.empty((MOST_MOVES, *cells), np.float32), np.empty(len(kept))
    count = _play_rounds(*room, key, by_move, kept, targets, guesses, carried)
    return kept[:count].view(np.recarray), targets[:count]


def rows_of(tables: Any) -> Numbers:
    """The network's inputs, which take ten times the room of their tables."""
    rows = np.empty((len(tables), CASINOS, tables[0].seats, FEATURES), np.float32)
    _describe_all(tables, rows)
    return rows


@entry
def _describe_all(tables: Any, rows: Any) -> None:
    for number in range(len(tables)):
        describe(tables[number], rows[number])


@inlined
def _earned(table: Table, casino: int, seat: int) -> float:
    earned: float = table.earned[casino * MOST_SEATS + seat] / MONEY_SCALE
    return earned


@called
def _expect(table: Table, net: Network, passer: int, cells: Any) -> None:
    """The outputs for a table that was just weighed, with what the tiles have paid so far."""
    for casino in range(CASINOS):
        for seat in range(table.seats):
            cell, live = cells[casino, seat], not (table.paid_out or is_out(table, casino, seat))
            for output in range(OUTPUTS):
                cell[output] = net.outputs[casino, seat, output] if live else 0
            cell[TILE_MONEY] = (table.tile[casino] != 0) * cell[TILE_MONEY]
            cell[TILE_MONEY] += _earned(table, casino, seat)
            cell[PASSES] += seat == passer
            above = untied(table.heights[casino]) >> 4 * nibble(table.dice[casino], seat)
            place = count_bits(above >> 1)
            if table.paid_out and above & 1 and place < RANKS:
                cell[place] = nibble(table.notes[casino], place) != 0


@inlined
def _passer(node: Node, number: int) -> int:
    return node.seat if not node.asked and node.move[number] == PASS else -1


@inlined
def _weigh_moves(line: Any, node: Node, net: Network, outlook: Any, by_move: Any) -> None:
    for number in range(node.first, node.moves):
        if node.move[number] >= 0:
            copy_into(line, 1, line[0])
            after = line[1]
            follow(after, node, number)
            weigh(after, net, outlook, node.worth[number])
            if after.paid_out and after.asked:
                # The Black Box pays half on average, and Bad Luck waits for it.
                after.earned[after.asking * MOST_SEATS + after.seat] += WHOLE // 2
                make_move(after, SKIP)
            _expect(after, net, _passer(node, number), by_move[number])


@inlined
def drawn_move(table: Table, node: Node, odds: Any) -> int:
    whole, picked = 0.0, 0
    for number in range(node.first, node.moves):
        whole += odds[number]
    left = whole * (draw(table, 1 << 20) + 0.5) / (1 << 20)
    for number in range(node.first, node.moves):
        picked = number if left > 0 and odds[number] else picked
        left -= odds[number]
    return picked


@inlined
def _look_back(
    last: Table, kept: Any, targets: Any, guesses: Any, carried: Any, start: int, end: int
) -> None:
    """`targets` hold what the search found, and `guesses` what the network said of its move."""
    for casino in range(CASINOS):
        for seat in range(last.seats):
            for output in range(PASSES + 1):
                for at in range(end - 2, start - 1, -1):
                    later = targets[at + 1, casino, seat, output]
                    error = later - guesses[at, casino, seat, output]
                    targets[at, casino, seat, output] += carried[at] * error
            for at in range(start, end):
                cell = targets[at, casino, seat]
                miss = MONEY_SCALE * (_earned(last, casino, seat) - cell[TILE_MONEY])
                cell[TILE_VARIANCE] = miss * miss / VARIANCE_SCALE
                cell[TILE_MONEY] -= _earned(kept[at], casino, seat)
                cell[LIVE] = not is_out(kept[at], casino, seat)


@entry
def _play_rounds(
    line: Any,
    nodes: Any,
    nets: Any,
    outlooks: Any,
    worth: Any,
    key: int,
    by_move: Any,
    kept: Any,
    targets: Any,
    guesses: Any,
    carried: Any,
) -> int:
    table, node, at = line[0], nodes[0], 0
    while at + LONGEST_ROUND <= len(kept):
        key = branch(key, at)
        new_game(table, below(key, table.seats), branch(key, 1), branch(key, 2))
        for seat in range(table.seats):
            table.chips[seat] = below(branch(key, 3 + seat), 2 * table.new_chips + 1)
            table.money[seat] = 10
        open_round(table)
        table.seat, start = (table.first or table.seats) - 1, at
        while (table.holding or table.asked) and at - start < LONGEST_ROUND:
            if table.paid_out:
                make_move(table, choose_answer(table))
                continue
            copy_into(kept, at, table)
            open_node(table, node, False)
            _weigh_moves(line, node, nets[0], outlooks[0], by_move)
            pick(table, node, 1, worth)
            exploring = not node.asked and draw(table, 100) < EXPLORING
            picked = drawn_move(table, node, node.likeliest if exploring else node.odds)
            carried[at] = 0 if exploring else CARRY
            for casino in range(CASINOS):
                for seat in range(table.seats):
                    found, guess = targets[at, casino, seat], guesses[at, casino, seat]
                    for number in range(node.moves):
                        for output in range(OUTPUTS if node.odds[number] else 0):
                            found[output] += (
                                node.odds[number] * by_move[number, casino, seat, output]
                            )
                    for output in range(OUTPUTS):
                        guess[output] = by_move[picked, casino, seat, output]
                    guess[PASSES] -= seat == _passer(node, picked)
            follow(table, node, picked)
            at += 1
        _look_back(table, kept, targets, guesses, carried, start, at)
    return at
