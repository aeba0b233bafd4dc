"""Looking far ahead along a few lines of play, which stand for all the others.

At each position on its line, a scout weighs every roll and move by the network. What that finds,
less what the network said of the position itself, is an error of the network's with no luck in it.
Those along a line to the round's end add up to the error of the first guess, on average.
"""

from typing import Any

from ..compile.entries import entry
from ..compile.marks import inlined
from ..sim.luck import below, branch
from ..sim.records import copy_into
from .chances import WORTH, weigh
from .look_ahead import weigh_moves
from .nodes import Node, follow, open_node

_FINE = 1 << 20


@inlined
def _share_out(node: Node, scouts: float, key: int) -> None:
    """Turn each move's `odds` into its scouts. The moves that get less than one draw lots."""
    lot = below(key, _FINE) / _FINE
    for number in range(node.moves):
        share = scouts * node.odds[number]
        if share < 1:
            lot += share
            share = 1.0 * (lot >= 1)
            lot -= share
        node.odds[number] = share


@entry
def scout(
    tables: Any,
    outlooks: Any,
    line: Any,
    nodes: Any,
    nets: Any,
    scouts: float,
    key: int,
    errors: Any,
    worths: Any,
) -> None:
    """The sum of the scouts' `errors`, by table and step. The key decides the lots."""
    net, first, found = nets[0], worths[0], worths[1]
    for number in range(len(tables)):
        outlook = outlooks[number]
        copy_into(line, 0, tables[number])
        weigh(line[0], net, outlook, first)
        depth, opened, here = 0, 0, scouts
        fresh = line[0].holding != 0 or line[0].asked != 0
        while fresh or depth:
            if fresh:
                node = nodes[depth]
                open_node(line[depth], node, False)
                weigh_moves(line, depth, node, net, outlook, found)
                above = nodes[max(depth - 1, 0)]
                for part in range(WORTH):
                    guess = above.worth[above.next - 1, part] if depth else first[part]
                    errors[number, depth, part] += here * (found[part] - guess)
                _share_out(node, here, branch(key, opened))
                depth, opened, fresh = depth + 1, opened + 1, False
            node = nodes[depth - 1]
            if node.next == node.moves or depth == errors.shape[1]:
                depth -= 1
                continue
            here, node.next = node.odds[node.next], node.next + 1
            if here:
                copy_into(line, depth, line[depth - 1])
                follow(line[depth], node, node.next - 1)
                fresh = line[depth].holding != 0 or line[depth].asked != 0
