"""One decision as a search sees it: what chance may bring, the moves that follow, and the pick."""

from itertools import combinations_with_replacement
from math import factorial, prod
from typing import Any, TypeAlias

import numpy as np

from ..compile.marks import called, inlined
from ..sim.bits import count_bits, nibble
from ..sim.dice import next_seat
from ..sim.layout import CASINOS, PASS, Table
from ..sim.luck import branch, fair_for, roll, roll_few
from ..sim.policies import shown
from ..sim.tiles.common import award, is_open
from ..sim.tiles.fifty_fifty import HIGHER, LADDER
from ..sim.tiles.names import (
    CHOICE_ROLL,
    FIST,
    JACKPOT_ROLL,
    LADDER_ROLL,
    PRIME_ROLL,
    PUT,
    SKIP,
    SPLIT,
    USE,
)  # fmt: skip
from ..sim.tiles.turns import make_move, move_on
from .chances import WORTH, liking
from .gambles import (
    BOX_PRIZES,
    LADDER_ROOM,
    PUNCH_PRIZES,
    after_call,
    best_split,
    punch_odds,
    solve_ladder,
)  # fmt: skip


def rolls_of(dice: int) -> list[tuple[list[int], float]]:
    """Every different roll, as how many show each face, with its chance."""
    rolls = (
        [roll.count(face) for face in range(6)]
        for roll in combinations_with_replacement(range(6), dice)
    )
    return [(counts, factorial(dice) / prod(map(factorial, counts)) / 6**dice) for counts in rolls]


MOST_OF_A_SORT = 12
_ALL = [rolls_of(dice) for dice in range(MOST_OF_A_SORT + 1)]
_STARTS = np.cumsum([0, *map(len, _ALL)], dtype=np.int64)
_COUNTS = np.array(
    [sum(n << 4 * f for f, n in enumerate(c)) for some in _ALL for c, _ in some], np.int32
)
_CHANCES = np.array([chance for some in _ALL for _, chance in some])

MOST_ROLLS, MOST_MOVES = 8192, 1024
LISTED, SAMPLED, RARE = 1300, 400, 1e-4
"""An estimate samples a hand that has more different rolls than `LISTED`, and skips rare ones."""
_SORTS, _HIT, _MISS = 1 << 9, 0, 1 << 3

NODE = np.dtype(
    [
        *((name, np.int64) for name in ("asked", "seat", "rolls", "first", "moves", "next", "key")),
        ("reach", np.float64),  # the chance of coming here
        ("place", np.int16, CASINOS * _SORTS),  # in `move`, by face and dice; 0 if not there
        ("move", np.int64, MOST_MOVES),  # at a gamble, a prize
        # The likeliest roll that allows a move, with its chance.
        *((name, np.int32, MOST_MOVES) for name in ("small", "big", "white")),
        ("likeliest", np.float64, MOST_MOVES),
        ("odds", np.float64, MOST_MOVES),  # of being picked
        ("liking", np.float64, MOST_MOVES),
        ("worth", np.float64, (MOST_MOVES, WORTH)),
        ("allows", np.int16, MOST_ROLLS * CASINOS),
        ("chance", np.float64, MOST_ROLLS),
        ("ladder", np.float64, LADDER_ROOM),
        *((name, np.float64, 4) for name in ("guesser", "fists", "guesses")),
    ],
    align=True,
)
"""Move 0 stands for what was not rolled. If `first` is 0, it is a move that any roll allows."""
Node: TypeAlias = Any


@inlined
def _add_move(node: Node, move: int) -> int:
    number: int = node.moves
    node.move[number], node.likeliest[number], node.moves = move, 0.0, number + 1
    return number


@called
def add_roll(table: Table, node: Node, chance: float) -> None:
    """The roll that lies on the table."""
    at, dice = node.rolls * CASINOS, table.rolled_small
    for face in range(CASINOS):
        sort = nibble(dice, face) | nibble(table.rolled_big, face) << 4
        sort = (sort | nibble(table.rolled_white, face) << 5) * is_open(table, face)
        number = node.place[face * _SORTS + sort]
        if sort and not number and node.moves < MOST_MOVES:
            node.place[face * _SORTS + sort] = number = _add_move(node, face | sort << 8)
        if number and chance > node.likeliest[number]:
            node.likeliest[number], node.small[number] = chance, dice
            node.big[number], node.white[number] = table.rolled_big, table.rolled_white
        node.allows[at + face] = number
    if table.barred and not shown(table) & ~table.barred:
        if count_bits(table.holding) == 1 and table.power != node.seat:
            # The same seat rolls again, so this roll may as well not have been.
            return
        node.allows[at] = -1
    node.chance[node.rolls] = chance
    node.rolls += 1


@inlined
def _rolls(dice: int) -> range:
    return range(_STARTS[dice], _STARTS[dice + 1])


@inlined
def _open_turn(table: Table, node: Node, exactly: bool) -> None:
    node.seat = seat = next_seat(table)
    node.first = 0 if table.chips[seat] and table.new_chips else 1
    _add_move(node, PASS)
    if table.barred:
        _add_move(node, SKIP)
    small, big, white = table.small[seat], table.big[seat], table.white[seat]
    smalls, bigs, whites = _rolls(small), _rolls(big), _rolls(white)
    if not exactly and len(smalls) * len(bigs) * len(whites) > LISTED:
        for sample in range(SAMPLED):
            word = branch(0, sample)
            table.rolled_big, _, word = roll_few(fair_for(word, small + big + white), big)
            table.rolled_small = roll(word, small)[0]
            table.rolled_white = roll(branch(word, 0), white)[0]
            add_roll(table, node, 1.0)
    else:
        for small_roll in smalls:
            for big_roll in bigs:
                for white_roll in whites:
                    chance = float(_CHANCES[small_roll] * _CHANCES[big_roll] * _CHANCES[white_roll])
                    if exactly or chance > RARE:
                        table.rolled_small = int(_COUNTS[small_roll])
                        table.rolled_big = int(_COUNTS[big_roll])
                        table.rolled_white = int(_COUNTS[white_roll])
                        add_roll(table, node, chance)
    for number in range(node.moves):
        node.place[(node.move[number] & 7) % CASINOS * _SORTS + (node.move[number] >> 8)] = 0
    if table.barred and count_bits(table.holding) == 1 and table.power != seat:
        # No roll leads there.
        node.move[1] = -1


@inlined
def _open_black_roll(table: Table, node: Node) -> None:
    """At Prime Time or My Choice, where the seat picks from what it has rolled."""
    prime = table.asked == PRIME_ROLL
    node.first = 0 if prime else 1
    _add_move(node, SKIP)
    for face in range(CASINOS):
        usable = not prime or is_open(table, face)
        _add_move(node, face + prime if usable else -1)
    for one in range(CASINOS):
        for other in range(one, CASINOS):
            at = node.rolls * CASINOS
            for slot in range(CASINOS):
                node.allows[at + slot] = 0
            first, second = node.move[one + 1] >= 0, node.move[other + 1] >= 0
            node.allows[at], node.allows[at + 1] = (one + 1) * first, (other + 1) * second
            if prime and first and second:
                node.allows[at + 2] = _add_move(node, one + 1 | other + 1 << 3)
            node.chance[node.rolls] = 1.0 + (one != other)
            node.rolls += 1


@called
def open_node(table: Table, node: Node, exactly: bool) -> None:
    """List the moves. One of -1 is never made. A gamble's are the prizes that it can end in."""
    asked = table.asked
    node.asked, node.seat, node.rolls, node.first, node.moves = asked, table.chooser, 0, 0, 0
    if not asked:
        _open_turn(table, node, exactly)
    elif asked in (PRIME_ROLL, CHOICE_ROLL):
        _open_black_roll(table, node)
    elif asked == JACKPOT_ROLL:
        _add_move(node, _HIT)
        _add_move(node, _MISS)
    elif asked == FIST:
        for prize in PUNCH_PRIZES:
            _add_move(node, prize)
    elif asked == LADDER_ROLL:
        for prize in LADDER:
            _add_move(node, prize)
    elif asked == SPLIT:
        for prize in BOX_PRIZES:
            _add_move(node, prize)
    else:
        for number in range(table.offer_count):
            _add_move(node, table.offers[number])
    node.next = node.first


@inlined
def end_gamble(table: Table, prize: int) -> None:
    table.asked = 0
    award(table, table.seat, prize)
    move_on(table)


@called
def follow(table: Table, node: Node, number: int) -> None:
    """Make one of a node's moves, on a copy of its table."""
    move, asked = node.move[number], node.asked
    if asked in (FIST, LADDER_ROLL, SPLIT):
        end_gamble(table, move)
        return
    if not asked:
        table.seat, table.rolled_small = node.seat, node.small[number]
        table.rolled_big, table.rolled_white = node.big[number], node.white[number]
    elif asked in (PRIME_ROLL, CHOICE_ROLL):
        table.asked = PUT if asked == PRIME_ROLL else USE
    make_move(table, move & 255)


@inlined
def _pick_by_roll(node: Node) -> None:
    for rolled in range(node.rolls):
        at = rolled * CASINOS
        best, most = 0, node.liking[0]
        for face in range(CASINOS):
            number = max(node.allows[at + face], 0)
            if node.liking[number] > most:
                best, most = number, node.liking[number]
        node.odds[1 if node.allows[at] < 0 else best] += node.chance[rolled]


@inlined
def _pick_fist(table: Table, node: Node, for_money: int) -> None:
    guesser = (node.seat + 1) % table.seats
    for number in range(4):
        node.guesser[number] = liking(node.worth[number], guesser, table.seats, for_money)
    punch_odds(node.liking, node.guesser, node.fists, node.guesses)
    for fist in range(1, 4):
        node.odds[fist] = node.fists[fist] * (1 - node.guesses[fist])
        node.odds[0] += node.fists[fist] * node.guesses[fist]


@called
def pick(table: Table, node: Node, for_money: int, worth: Any) -> None:
    """From the moves' `worth`, set the `odds` of each, and give the node's own worth."""
    best = 0
    for number in range(node.moves):
        node.liking[number], node.odds[number] = -1e9, 0.0
        if number >= node.first and node.move[number] >= 0:
            node.liking[number] = liking(node.worth[number], node.seat, table.seats, for_money)
        best = number if node.liking[number] > node.liking[best] else best
    if node.rolls:
        _pick_by_roll(node)
    elif node.asked == JACKPOT_ROLL:
        node.odds[0], node.odds[1] = 1.0, 2.0
    elif node.asked == FIST:
        _pick_fist(table, node, for_money)
    elif node.asked == LADDER_ROLL:
        solve_ladder(node.liking, node.ladder, node.odds)
        after_call(-1, 0, HIGHER, node.ladder, node.odds)
    elif node.asked == SPLIT:
        low = best_split(node.liking)
        node.odds[low] = node.odds[5 - low] = 1.0
    else:
        node.odds[best] = 1.0
    whole = 0.0
    for number in range(node.moves):
        whole += node.odds[number]
    for part in range(WORTH):
        worth[part] = 0
    for number in range(node.moves):
        node.odds[number] /= whole
        for part in range(WORTH if node.odds[number] else 0):
            worth[part] += node.odds[number] * node.worth[number, part]
