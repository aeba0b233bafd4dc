"""Looking ahead to the end of the round, or as far as is likely and then asking the network.

Every seat is taken to play for itself. There is no clock and no chance in it, so one position
always gets one answer.
"""

from math import comb
from typing import Any, TypeAlias

import numba
import numpy as np
from numba import float64
from numpy.typing import NDArray

from .bits import plus
from .chances import OUTLOOK, WORTH, Outlook, weigh
from .jit import called, entry, inlined
from .layout import CASINOS, TABLES, Table, Tables
from .luck import mix
from .network import MINDS, Mind, Minds
from .trying import make, next_seat, unmake
from .turns import MOST_ROLLS, TURN, Turn, open_turn, pick

DEEPEST, REMEMBERED = 32, 1 << 16
MEMORY = np.dtype(
    [
        ("count", np.int64),
        ("key", np.int64, 2 * REMEMBERED),
        ("row", np.int32, 2 * REMEMBERED),
        ("worth", np.float64, (REMEMBERED, WORTH)),
    ],
    align=True,
)
"""The positions that have been solved."""
Memory: TypeAlias = Any
Records: TypeAlias = NDArray[np.void]


def positions_left(table: Table) -> int | None:
    """How many ways the dice in hand can come to lie; None if the search has no room for them."""
    count, turns = 1, 0
    for seat in range(table["seats"]):
        hand = [int(table[sort][seat]) for sort in ("small", "big", "white")]
        chips = int(table["chips"][seat]) if any(hand) and table["new_chips"] else 0
        rolls = 1
        for dice in hand:
            count, rolls = count * comb(dice + 6, 6), rolls * comb(dice + 5, 5)
        count, turns = count * (chips + 1), turns + sum(hand) + chips
        if rolls > MOST_ROLLS:
            return None
    return count if turns < DEEPEST else None


@inlined
def _key(table: Table) -> int:
    key = next_seat(table)
    for casino in range(CASINOS):
        key = mix(plus(mix(key), table.dice[casino]))
    for seat in range(table.seats):
        hand = table.small[seat] | table.big[seat] << 4 | table.white[seat] << 8
        key = mix(plus(key, hand | table.chips[seat] << 12))
    return key | 1


@inlined
def _slot(memory: Memory, key: int) -> int:
    slot = key >> 8 & 2 * REMEMBERED - 1
    while memory.key[slot] and memory.key[slot] != key:
        slot = slot + 1 & 2 * REMEMBERED - 1
    return slot


@inlined
def _recall(memory: Memory, key: int, worth: Any) -> bool:
    slot = _slot(memory, key)
    for part in range(WORTH if memory.key[slot] else 0):
        worth[part] = memory.worth[memory.row[slot], part]
    return bool(memory.key[slot])


@inlined
def _remember(memory: Memory, key: int, worth: Any) -> None:
    if memory.count < REMEMBERED:
        slot = _slot(memory, key)
        memory.key[slot], memory.row[slot] = key, memory.count
        for part in range(WORTH):
            memory.worth[memory.count, part] = worth[part]
        memory.count += 1


@called
def _begin(
    table: Table, turn: Turn, mind: Mind, outlook: Outlook, exactly: bool, spare: Any
) -> None:
    """Open a turn. For an estimate, ask the network which of its moves are likely."""
    seat = next_seat(table)
    open_turn(table, turn, seat, exactly)
    turn.next = 0 if table.chips[seat] and table.new_chips else 1
    if not exactly:
        for number in range(turn.next, turn.moves):
            make(table, seat, turn.move[number])
            weigh(table, mind, outlook, turn.worth[number])
            unmake(table, seat, turn.move[number])
        pick(table, turn, outlook.for_money, spare)


@called
def _search(
    table: Table,
    turns: Records,
    mind: Mind,
    outlook: Outlook,
    memory: Memory,
    least: float,
    worth: Any,
) -> None:
    # A loop with its own stack, because Numba cannot cache a function that calls itself.
    exactly, depth = least == 0, 0
    turn: Turn = turns[0]
    turn.reach, turn.key = 1.0, _key(table)
    _begin(table, turn, mind, outlook, exactly, worth)
    while True:
        turn = turns[depth]
        if turn.next == turn.moves:
            pick(table, turn, outlook.for_money, worth)
            if exactly:
                _remember(memory, turn.key, worth)
            if not depth:
                return
            depth -= 1
            turn = turns[depth]
            for part in range(WORTH):
                turn.worth[turn.next, part] = worth[part]
        else:
            reach, after = turn.reach * turn.odds[turn.next], turn.worth[turn.next]
            make(table, turn.seat, turn.move[turn.next])
            if exactly and not table.holding:
                weigh(table, mind, outlook, after)
            elif table.holding and (
                not _recall(memory, _key(table), after)
                if exactly
                else reach >= least and depth + 1 < DEEPEST
            ):
                depth += 1
                turn = turns[depth]
                turn.reach, turn.key = reach, _key(table)
                _begin(table, turn, mind, outlook, exactly, worth)
                continue
        unmake(table, turn.seat, turn.move[turn.next])
        turn.next += 1


@entry(
    TABLES,
    *(numba.from_dtype(one)[::1] for one in (OUTLOOK, TURN, MEMORY)),
    MINDS,
    float64,
    float64[:, ::1],
)
def look_ahead(
    tables: Tables,
    outlooks: Records,
    turns: Records,
    memories: Records,
    minds: Minds,
    least: float,
    worths: NDArray[np.float64],
) -> None:
    """The worth of each table before its next roll.

    A line of play is followed while its chance is at least `least`: so 0 solves the round, and
    more than 1 only asks the network. The tables must differ in nothing but dice and chips.
    """
    memory: Memory = memories[0]
    if least == 0:
        memory.count, memory.key[:] = 0, 0
    for number in range(len(tables)):
        table = tables[number]
        if least > 1 or not table.holding:
            weigh(table, minds[0], outlooks[number], worths[number])
        else:
            last = table.seat
            _search(table, turns, minds[0], outlooks[number], memory, least, worths[number])
            table.seat = last
            table.rolled_small = table.rolled_big = table.rolled_white = 0
