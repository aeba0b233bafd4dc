"""Games that the value network plays against itself, written down to learn from."""

from typing import Any

import numpy as np

from vegasdice.kernel.compile.marks import called, entry, inlined
from vegasdice.kernel.search.chances import OUTLOOK, WORTH, liking, weigh
from vegasdice.kernel.search.features import is_out
from vegasdice.kernel.search.look_ahead import weigh_moves
from vegasdice.kernel.search.network import Network, judge, new_networks
from vegasdice.kernel.search.nodes import NODE, Node, follow, open_node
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
from vegasdice.kernel.sim.dice import next_seat, roll_hand
from vegasdice.kernel.sim.layout import CASINOS, PASS, Table
from vegasdice.kernel.sim.luck import below, branch
from vegasdice.kernel.sim.payout import untied
from vegasdice.kernel.sim.play import new_game, open_round
from vegasdice.kernel.sim.policies import any_of, draw, greedily
from vegasdice.kernel.sim.records import copy_into
from vegasdice.kernel.sim.tables import new_tables
from vegasdice.kernel.sim.tiles.names import SKIP
from vegasdice.kernel.sim.tiles.turns import make_move
from vegasdice.kernel.supported import MOST_SEATS
from vegasdice.rules.options import Options

EXPLORING = 2
"""Per cent of placements that are random, and as many again greedy: real tables have both."""
CARRY = 0.6
"""The lambda of TD(lambda): how much of a later target passes to the position before."""
LIVE, LONGEST_ROUND = OUTPUTS - 1, 200
"""A target's last number says whether its row is in play."""


def self_play(options: Options, weights: Weights, key: int, most: int) -> tuple[Numbers, Numbers]:
    """Rows of features and their targets, by position, casino and seat, from whole rounds."""
    seats = len(options.dice)
    rows = np.empty((most + LONGEST_ROUND, CASINOS, seats, FEATURES), np.float32)
    targets = np.empty((*rows.shape[:3], OUTPUTS), np.float32)
    so_far = np.empty((*rows.shape[:3], 2), np.float32)
    outlooks = np.zeros(1, OUTLOOK)
    outlooks["for_money"] = 1
    line, nodes = new_tables(options, ["greedy"] * seats, 2), np.zeros(1, NODE)
    room = line, nodes, new_networks(weights), outlooks, np.zeros(WORTH)
    count = _play_rounds(*room, key, rows, targets, so_far)
    return rows[:count], targets[:count]


@called
def take_turn(line: Any, net: Network, outlook: Any, worth: Any, exploring: int) -> bool:
    """Roll, and move by the network. True if that was to pay a chip."""
    table = line[0]
    seat = next_seat(table)
    faces, mood = roll_hand(table, seat, False) & ~table.barred, draw(table, 100)
    move, most = SKIP, -1e9
    if faces and mood < 2 * exploring:
        picked = any_of(faces, branch(table.bot_seed, 0))
        move = picked if mood < exploring else greedily(table, faces, False)
    elif faces:
        for face in range(PASS + 1):
            if table.chips[seat] * table.new_chips if face == PASS else faces >> face & 1:
                copy_into(line, 1, table)
                make_move(line[1], face)
                weigh(line[1], net, outlook, worth)
                liked = liking(worth, seat, table.seats, outlook.for_money)
                if liked > most:
                    move, most = face, liked
    make_move(table, move)
    return move == PASS


@called
def answer(line: Any, node: Node, net: Network, outlook: Any, worth: Any) -> None:
    open_node(line[0], node, False)
    weigh_moves(line, 0, node, net, outlook, worth)
    left, picked = (draw(line[0], 1 << 20) + 0.5) / (1 << 20), 0
    for number in range(node.moves):
        picked = number if left > 0 and node.odds[number] else picked
        left -= node.odds[number]
    follow(line[0], node, picked)


@inlined
def _write(table: Table, net: Network, paid: int, rows: Any, targets: Any, so_far: Any) -> None:
    judge(table, net)
    for casino in range(CASINOS):
        for seat in range(table.seats):
            for feature in range(FEATURES):
                rows[casino, seat, feature] = net.features[casino, seat, feature]
            live = not is_out(table, casino, seat)
            for output in range(OUTPUTS):
                targets[casino, seat, output] = net.outputs[casino, seat, output] * live
            targets[casino, seat, LIVE] = live
            so_far[casino, seat, 0] = table.earned[casino * MOST_SEATS + seat] / MONEY_SCALE
            so_far[casino, seat, 1] = paid >> 8 * seat & 255


@inlined
def _look_back(table: Table, paid: int, targets: Any, so_far: Any, start: int, end: int) -> None:
    """Turn the network's guesses into targets, from the round's end backwards."""
    for casino in range(CASINOS):
        for seat in range(table.seats):
            above = untied(table.heights[casino]) >> 4 * nibble(table.dice[casino], seat)
            place = count_bits(above >> 1) if above & 1 else -1
            earned = table.earned[casino * MOST_SEATS + seat] / MONEY_SCALE
            for at in range(start, end):
                to_come = earned - so_far[at, casino, seat, 0]
                miss = MONEY_SCALE * (to_come - targets[at, casino, seat, TILE_MONEY])
                targets[at, casino, seat, TILE_VARIANCE] = miss * miss / VARIANCE_SCALE
            for output in range(PASSES + 1):
                if output == TILE_VARIANCE:
                    continue
                final = 1.0 * (output == place and nibble(table.notes[casino], place) != 0)
                if output >= RANKS:
                    final = earned if output == TILE_MONEY else 1.0 * (paid >> 8 * seat & 255)
                for at in range(end - 1, start - 1, -1):
                    past = so_far[at, casino, seat, int(output == PASSES)] * (output >= RANKS)
                    guess = past + targets[at, casino, seat, output]
                    targets[at, casino, seat, output] = final - past
                    final = CARRY * final + (1 - CARRY) * guess


@entry
def _play_rounds(
    line: Any,
    nodes: Any,
    nets: Any,
    outlooks: Any,
    worth: Any,
    key: int,
    rows: Any,
    targets: Any,
    so_far: Any,
) -> int:
    table, at = line[0], 0
    while at + LONGEST_ROUND <= len(rows):
        key = branch(key, at)
        new_game(table, below(key, table.seats), branch(key, 1), branch(key, 2))
        for seat in range(table.seats):
            table.chips[seat] = below(branch(key, 3 + seat), 2 * table.new_chips + 1)
            table.money[seat] = 10
        open_round(table)
        table.seat, start, paid = (table.first or table.seats) - 1, at, 0
        while table.holding or table.asked:
            if not table.paid_out and at - start < LONGEST_ROUND:
                _write(table, nets[0], paid, rows[at], targets[at], so_far[at])
                at += 1
            if table.asked:
                answer(line, nodes[0], nets[0], outlooks[0], worth)
            else:
                seat = next_seat(table)
                paid += take_turn(line, nets[0], outlooks[0], worth, EXPLORING) << 8 * seat
        _look_back(table, paid, targets, so_far, start, at)
    return at
