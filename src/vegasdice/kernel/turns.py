"""One seat's turn as a search sees it: every roll, the moves that they allow, and its pick."""

from itertools import combinations_with_replacement
from math import factorial, prod
from typing import Any, TypeAlias

import numpy as np

from .chances import WORTH, liking
from .jit import called, inlined
from .layout import CASINOS, PASS, Table
from .luck import branch
from .trying import roll_hand, rolled


def rolls_of(dice: int) -> list[tuple[list[int], float]]:
    """Every different roll, as how many show each face, with its chance."""
    rolls = (
        [one.count(face) for face in range(6)]
        for one in combinations_with_replacement(range(6), dice)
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
_SORTS = 1 << 9

TURN = np.dtype(
    [
        *((name, np.int64) for name in ("seat", "rolls", "moves", "next", "key")),
        ("reach", np.float64),  # the chance of coming here
        ("place", np.int16, (CASINOS, _SORTS)),  # in `move`, by face and dice; 0 if not there
        ("move", np.int64, MOST_MOVES),
        ("odds", np.float64, MOST_MOVES),  # of being picked
        ("liking", np.float64, MOST_MOVES),
        ("worth", np.float64, (MOST_MOVES, WORTH)),
        ("allows", np.int16, (MOST_ROLLS, CASINOS)),
        ("chance", np.float64, MOST_ROLLS),
    ],
    align=True,
)
"""Move 0 stands for a face that was not rolled. It is the pass, where that is allowed."""
Turn: TypeAlias = Any


@inlined
def _sort(move: int) -> int:
    return move >> 4 & 31 | (move >> 12) << 5


@inlined
def _add_roll(table: Table, turn: Turn, chance: float) -> None:
    for face in range(CASINOS):
        move = rolled(table, face)
        sort = _sort(move)
        if sort and not turn.place[face, sort] and turn.moves < MOST_MOVES:
            turn.place[face, sort], turn.move[turn.moves] = turn.moves, move
            turn.moves += 1
        turn.allows[turn.rolls, face] = turn.place[face, sort]
    turn.chance[turn.rolls] = chance
    turn.rolls += 1


@called
def open_turn(table: Table, turn: Turn, seat: int, exactly: bool) -> None:
    turn.seat, turn.rolls, turn.moves, turn.move[0] = seat, 0, 1, PASS
    small, big, white = table.small[seat], table.big[seat], table.white[seat]
    smalls, bigs, whites = _rolls(small), _rolls(big), _rolls(white)
    if not exactly and len(smalls) * len(bigs) * len(whites) > LISTED:
        for sample in range(SAMPLED):
            roll_hand(table, seat, branch(0, sample))
            _add_roll(table, turn, 1.0)
    else:
        for one in smalls:
            for other in bigs:
                for third in whites:
                    chance = _CHANCES[one] * _CHANCES[other] * _CHANCES[third]
                    if exactly or chance > RARE:
                        table.rolled_small, table.rolled_big = _COUNTS[one], _COUNTS[other]
                        table.rolled_white = _COUNTS[third]
                        _add_roll(table, turn, chance)
    for number in range(1, turn.moves):
        turn.place[turn.move[number] & 7, _sort(turn.move[number])] = 0


@inlined
def _rolls(dice: int) -> range:
    return range(_STARTS[dice], _STARTS[dice + 1])


@called
def pick(table: Table, turn: Turn, for_money: int, worth: Any) -> None:
    """Give each roll its best move, by their `worth`. Sets `odds`, and the turn's own worth."""
    for number in range(turn.moves):
        turn.liking[number] = liking(turn.worth[number], turn.seat, table.seats, for_money)
        turn.odds[number] = 0
    if not table.chips[turn.seat] or not table.new_chips:
        turn.liking[0] = -1e9
    whole = 0.0
    for roll in range(turn.rolls):
        best, most = 0, turn.liking[0]
        for face in range(CASINOS):
            number = turn.allows[roll, face]
            if turn.liking[number] > most:
                best, most = number, turn.liking[number]
        turn.odds[best] += turn.chance[roll]
        whole += turn.chance[roll]
    for part in range(WORTH):
        worth[part] = 0
    for number in range(turn.moves):
        turn.odds[number] /= whole
        for part in range(WORTH if turn.odds[number] else 0):
            worth[part] += turn.odds[number] * turn.worth[number, part]
