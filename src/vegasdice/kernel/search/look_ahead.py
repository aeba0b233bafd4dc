"""Looking ahead to the end of the round, or as far as is likely and then asking the network.

Every seat is taken to play for itself, at tiles too. There is no clock and no chance in it, so one
position always gets one answer.
"""

from math import comb
from typing import Any, TypeAlias

import numpy as np

from ..compile.entries import entry
from ..compile.marks import called, inlined
from ..sim.bits import plus
from ..sim.dice import next_seat
from ..sim.layout import CASINOS, Table
from ..sim.luck import mix
from ..sim.records import copy_into
from ..sim.tiles.names import NICE_DICE
from ..sim.tiles.turns import has_tile
from .chances import WORTH, Outlook, weigh
from .network import Network
from .nodes import MOST_ROLLS, Node, follow, open_node, pick

GLANCE, SOLVE = 2.0, 0.0
DEEPEST, REMEMBERED = 32, 1 << 16
MEMORY = np.dtype(
    [
        ("count", np.int64),
        ("budget", np.int64),  # of moves to try, before solving gives up
        ("key", np.int64, (1, 2 * REMEMBERED)),
        ("row", np.int32, (1, 2 * REMEMBERED)),
        ("worth", np.float64, (REMEMBERED, WORTH)),
    ],
    align=True,
)
"""The positions that have been solved."""
Memory: TypeAlias = Any


def positions_left(table: Table) -> int | None:
    """How many ways the dice in hand can come to lie; None if the search has no room for them."""
    count, turns = 1, 0
    for seat in range(table.seats):
        hand = table.small[seat], table.big[seat], table.white[seat]
        chips = table.chips[seat] if any(hand) and table.new_chips else 0
        rolls = 1
        for dice in hand:
            count, rolls = count * comb(dice + 6, 6), rolls * comb(dice + 5, 5)
        count, turns = count * (chips + 1), turns + sum(hand) + chips
        if rolls > MOST_ROLLS:
            return None
    return count if turns < DEEPEST else None


@inlined
def _with(key: int, word: int) -> int:
    return mix(plus(key, word))


@called
def _key(table: Table) -> int:
    """Of a table before a roll."""
    key = mix(next_seat(table) + 1)
    for casino in range(CASINOS):
        key = _with(key, table.dice[casino] | table.nice[casino] + 1 << 56)
        key = _with(key, table.big_at[casino]) if table.tile_casinos else key
    for seat in range(table.seats):
        hand = table.small[seat] | table.big[seat] << 4 | table.white[seat] << 8
        won = table.chips[seat] | table.notes_won[seat] << 12 | table.money[seat] << 24
        key = _with(key, hand | won << 12)
    if table.tile_casinos:
        holders = table.high_five + 1 | table.power + 1 << 4 | table.gold + 1 << 8
        key = _with(key, holders | table.pot << 16 | table.marker << 20 | table.barred << 24)
        key = _with(key, table.ring_small | table.groups << 32)
        key = _with(_with(key, table.ring_big | table.lifted << 32), table.annex)
    return key | 1


@inlined
def _slot(memory: Memory, key: int) -> int:
    slot = key >> 8 & 2 * REMEMBERED - 1
    while memory.key[0, slot] and memory.key[0, slot] != key:
        slot = slot + 1 & 2 * REMEMBERED - 1
    return slot


@inlined
def _recall(memory: Memory, key: int, worth: Any) -> bool:
    slot = _slot(memory, key)
    for part in range(WORTH if memory.key[0, slot] else 0):
        worth[part] = memory.worth[memory.row[0, slot], part]
    return bool(memory.key[0, slot])


@inlined
def _remember(memory: Memory, key: int, worth: Any) -> None:
    if key and memory.count < REMEMBERED:
        slot = _slot(memory, key)
        memory.key[0, slot], memory.row[0, slot] = key, memory.count
        for part in range(WORTH):
            memory.worth[memory.count, part] = worth[part]
        memory.count += 1


@inlined
def _try_move(line: Any, depth: int, node: Node, number: int) -> None:
    copy_into(line, depth + 1, line[depth])
    follow(line[depth + 1], node, number)


@called
def weigh_moves(
    line: Any, depth: int, node: Node, net: Network, outlook: Outlook, worth: Any
) -> None:
    """Ask the network about each move of an open node, and so find which are likely."""
    for number in range(node.first, node.moves):
        if node.move[number] >= 0:
            _try_move(line, depth, node, number)
            weigh(line[depth + 1], net, outlook, node.worth[number])
    pick(line[depth], node, outlook.for_money, worth)


@inlined
def _hangs_on_the_rest_of_a_roll(table: Table) -> bool:
    """Nice Dice may park a die that was not placed, and a node keeps one roll for each move."""
    seat = next_seat(table)
    dice: int = table.small[seat] + table.big[seat] + table.white[seat]
    return not table.asked and has_tile(table, NICE_DICE) and dice > 1


@inlined
def _search(
    line: Any, nodes: Any, net: Network, outlook: Outlook, memory: Memory, least: float, worth: Any
) -> bool:
    """From `line[0]`. False if it was to be solved, and could not be."""
    # A loop with its own stack, because Numba cannot cache a function that calls itself.
    exactly, depth, reach, key, fresh = least == SOLVE, 0, 1.0, 0, True
    while True:
        node = nodes[depth]
        if fresh:
            if exactly and (memory.budget < 0 or _hangs_on_the_rest_of_a_roll(line[depth])):
                return False
            open_node(line[depth], node, exactly)
            node.reach, node.key, fresh = reach, key, False
            memory.budget -= node.moves
            if not exactly:
                weigh_moves(line, depth, node, net, outlook, worth)
        if node.next == node.moves:
            pick(line[depth], node, outlook.for_money, worth)
            _remember(memory, node.key, worth)
            if not depth:
                return True
            depth -= 1
            node = nodes[depth]
            for part in range(WORTH):
                node.worth[node.next, part] = worth[part]
        elif node.move[node.next] >= 0 and (exactly or node.reach * node.odds[node.next] >= least):
            _try_move(line, depth, node, node.next)
            table, after = line[depth + 1], node.worth[node.next]
            key = _key(table) if exactly and table.holding and not table.asked else 0
            if not table.holding and not table.asked:
                weigh(table, net, outlook, after)
            elif depth + 1 == DEEPEST:
                # Barriers and dice that come back can make a round go on for ever.
                if exactly:
                    return False
            elif not (key and _recall(memory, key, after)):
                depth, reach, fresh = depth + 1, node.reach * node.odds[node.next], True
                continue
        node.next += 1


@entry
def look_ahead(
    tables: Any,
    outlooks: Any,
    line: Any,
    nodes: Any,
    nets: Any,
    memories: Any,
    least: float,
    worths: Any,
) -> bool:
    """The worth of each table, before its next roll or answer.

    A line of play is followed while its chance is at least `least`. `GLANCE` only asks the network.
    `SOLVE` goes to the round's end, or gives False; it needs the same rules, notes and outlook at
    every table.
    """
    for number in range(len(tables)):
        table = tables[number]
        if least > 1 or not (table.holding or table.asked):
            weigh(table, nets[0], outlooks[number], worths[number])
        else:
            copy_into(line, 0, table)
            if not _search(
                line, nodes, nets[0], outlooks[number], memories[0], least, worths[number]
            ):
                return False
    return True
