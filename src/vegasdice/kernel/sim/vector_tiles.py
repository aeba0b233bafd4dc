"""The tiles' part of the vector environment: what a learner sees of them, and its answers."""

from typing import Any, TypeAlias

import numpy as np

from ...rules.tiles.black_box import SPLITS, TOKENS
from ..compile.marks import called, inlined
from ..supported import TILES
from .bits import nibble
from .layout import CASINOS, GREY, NO_MOVE, PASS, Table
from .play import choose_next, open_round
from .policies import shown
from .tiles.names import (
    ACTIVATE,
    BLACK_BOX,
    BLOCK_IT,
    CALL,
    DOUBLE_DOWN,
    FIFTY_FIFTY,
    FIST,
    GOLD,
    GUESS,
    HANDICAP,
    HIGH_FIVE,
    JACKPOT,
    KNOCKOUT,
    LAST_ROLL,
    LUCKY_PUNCH,
    MY_CHOICE,
    NICE_DICE,
    NO_ENTRY,
    POWER,
    POWER_PLAY,
    PUT,
    SKIP,
    SPLIT,
)
from .tiles.turns import make_move

SEEN = np.dtype([(name, np.int64) for name in ("turn", "black", "opened", "pile")], align=True)
"""What lies on a real table, but has no part in play: whose turn it was, the black dice or -1,
the fist last opened, and the size of the Black Box's first pile."""
QUESTIONS, CODES = GOLD + 1, 64
NUMBERING = np.dtype(
    [
        *((name, np.int64) for name in ("tiles", "questions")),
        ("tile", np.int64, len(TILES) + 1),
        ("question", np.int64, (len(TILES) + 1, QUESTIONS)),  # by the tile that asks
        ("action", np.int64, (QUESTIONS, CODES)),  # at `ACTIVATE`, by tile and not by casino
    ],
    align=True,
)
"""How many of each the environment has under these rules, and its number for each of ours."""
Seen: TypeAlias = Any
Numbering: TypeAlias = Any
MOST_STATE, MOST_SPACES = 5, 6
_PILES, _TOKENS = np.array([len(pile) for pile in SPLITS], np.int64), len(TOKENS)


@inlined
def _watch(table: Table, seen: Seen, move: int) -> None:
    """Before a move is made."""
    asked = table.asked
    if 0 < asked <= LAST_ROLL:
        seen.black = move
    elif asked == GUESS:
        seen.opened = table.secret
    elif asked == SPLIT:
        seen.pile = _PILES[move]


@called
def play_to_learner(table: Table, seen: Seen) -> bool:
    """As `play`, until seat 0 has a choice that the engine would put to it."""
    move, table.choice = table.choice, NO_MOVE
    while True:
        if move != NO_MOVE:
            _watch(table, seen, move)
            make_move(table, move)
            seen.black = -1 if table.closing and table.asked != PUT else seen.black
        if not table.holding and not table.asked:
            if table.round_now >= table.rounds:
                return False
            open_round(table)
            seen.opened = seen.pile = 0
        move, asked = choose_next(table), table.asked
        if not asked or asked == POWER:
            seen.turn, seen.black = table.chooser, -1
        seen.opened *= asked != FIST
        if not table.chooser and (not asked or (asked > LAST_ROLL and table.offer_count > 1)):
            table.choice = move
            return True


@inlined
def list_answers(table: Table, numbering: Numbering, codes: Any, actions: Any) -> int:
    """The legal moves as we number them, and as the learner does. Gives how many there are."""
    count, faces = 0, shown(table) & ~table.barred
    if table.asked:
        for number in range(table.offer_count):
            codes[number], count = table.offers[number], number + 1
    elif faces:
        faces |= (table.new_chips != 0 and table.chips[0] != 0) << PASS
        for move in range(PASS + 1):
            codes[count] = move
            count += faces >> move & 1
    elif shown(table):
        codes[0], count = SKIP, 1
    for number in range(count):
        code = table.tile[codes[number]] if table.asked == ACTIVATE else codes[number]
        actions[number] = numbering.action[table.asked, code]
    return count


@inlined
def _parked(die: int, row: Any, at: int) -> None:
    if die >= 0:
        row[at + (die & 7)] = 1 + (die >> 3)


@inlined
def _observe_state(table: Table, seen: Seen, tile: int, row: Any, at: int) -> None:
    if tile == LUCKY_PUNCH:
        row[at] = seen.opened
    elif tile == JACKPOT:
        row[at] = table.pot
    elif tile == FIFTY_FIFTY and table.asked == CALL:
        row[at] = table.step
    elif tile == NO_ENTRY:
        row[at] = table.marker
    elif tile == BLACK_BOX and seen.pile:
        row[at], row[at + 1] = seen.pile, _TOKENS - seen.pile
    elif tile == BLOCK_IT:
        for size in range(1, 4):
            for _ in range(nibble(table.groups, size)):
                row[at], at = size, at + 1


@inlined
def _observe_spaces(table: Table, tile: int, row: Any, at: int) -> None:
    """Each has a number for each seat, and then one for grey."""
    seats = table.seats
    if tile in (KNOCKOUT, DOUBLE_DOWN):
        dice = table.ring_small + 2 * table.ring_big if tile == KNOCKOUT else table.annex
        for seat in range(seats):
            row[at + seat] = nibble(dice, seat)
    elif tile == BLOCK_IT:
        for size in range(1, 4):
            row[at + seats] += size * nibble(table.groups, size)
    elif tile == HANDICAP:
        for space in range(3):
            row[at + space * (seats + 1) + seats] = nibble(table.lifted, space)
    elif tile == NICE_DICE:
        for face in range(CASINOS):
            _parked(table.nice[face], row, at + face * (seats + 1))
    elif tile == MY_CHOICE:
        _parked(table.gold, row, at)


@called
def observe_tiles(table: Table, seen: Seen, numbering: Numbering, row: Any, at: int) -> None:
    """The rest of a row, from `at`."""
    seats = table.seats
    for place in range(np.uint64(at), np.uint64(len(row))):
        row[place] = 0
    if table.asked:
        row[at + numbering.question[table.tile[table.asking], table.asked]] = 1
    elif shown(table):
        row[at + (shown(table) & ~table.barred == 0)] = 1
    at += numbering.questions
    for casino in range(CASINOS):
        for seat in range(seats):
            row[at + seat] = table.big_at[casino] >> seat & 1
        at += seats
    if seen.black >= 0:
        row[at], row[at + 1] = (seen.black & 7) + 1, (seen.black >> 3) + 1
    for casino in range(CASINOS):
        at += 2
        row[at], row[at + 1] = table.barred >> casino & 1, nibble(table.dice[casino], GREY)
    at += 2
    for casino in range(table.tile_casinos):
        tile = table.tile[casino]
        row[at + numbering.tile[tile]] = 1
        at += numbering.tiles
        holder = table.high_five if tile == HIGH_FIVE else table.power
        if tile in (HIGH_FIVE, POWER_PLAY) and holder >= 0:
            row[at + holder] = 1
        _observe_state(table, seen, tile, row, at + seats)
        _observe_spaces(table, tile, row, at + seats + MOST_STATE)
        at += seats + MOST_STATE + MOST_SPACES * (seats + 1)
