"""Many tables at once for a learner in seat 0, with what `envs/observing.py` would show it."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..compile.entries import entry
from ..compile.marks import called, inlined
from ..supported import WHOLE_WIN
from .bits import nibble, scratch
from .layout import CASINOS, NEUTRAL, NO_MOVE, WHITE, Table, Tables, Words
from .luck import below, branch
from .payout import total, win_share, winners
from .play import new_game, play
from .policies import gain, shown
from .records import copy_into
from .tiles.turns import pay_tiles
from .vector_tiles import Numbering, Seen, list_answers, observe_tiles, play_to_learner

Numbers = NDArray[np.float32]


@called
def _observe(table: Table, seen: Seen, numbering: Numbering, row: Numbers) -> None:
    seats, faces = table.seats, 0 if table.asked else shown(table) & ~table.barred
    in_hand = ~(15 << 4 * table.placed) if table.asked else -1
    row[0], row[1], row[2], at = table.rounds - table.round_now, table.first, seen.turn, 3
    for face in range(CASINOS):
        row[at + face] = gain(table, face, False) * (faces >> face & 1)
        row[at + 6 + face] = nibble(table.rolled_small & in_hand, face)
        row[at + 12 + face] = nibble(table.rolled_big & in_hand, face)
        row[at + 18 + face] = nibble(table.rolled_white & in_hand, face)
    at, ranks = at + 24, seats + 2 + (table.tile_casinos != 0)
    for seat in range(seats):
        row[at], row[at + 1] = total(table, seat), table.notes_won[seat]
        row[at + 2], row[at + 3] = table.chips[seat], table.small[seat]
        row[at + 4], row[at + 5] = table.big[seat], table.white[seat]
        at += 6
    for casino in range(CASINOS):
        notes, dice = table.notes[casino], table.dice[casino]
        for place in range(ranks):
            row[at + place] = nibble(notes, place)
        at += ranks
        for seat in range(seats):
            row[at + seat] = nibble(dice, seat)
        row[at + seats], row[at + seats + 1] = nibble(dice, WHITE), nibble(dice, NEUTRAL)
        at += seats + 2
    for note in range(1, len(table.dealt)):
        row[at + note - 1] = table.dealt[note]
    if table.tile_casinos:
        observe_tiles(table, seen, numbering, row, at + len(table.dealt) - 1)


@inlined
def _before_later_tiles_pay(table: Table, spare: Any) -> Table:
    """The engine opens the Black Box in its turn, whereas we have paid every other tile first."""
    copy_into(spare, 0, table)
    earlier = spare[0]
    pay_tiles(earlier, table.asking + 1)
    earlier.asking = table.asking
    for seat in range(table.seats):
        earlier.money[seat] = 2 * table.money[seat] - earlier.money[seat]
        earlier.notes_won[seat] = 2 * table.notes_won[seat] - earlier.notes_won[seat]
        earlier.chips[seat] = 2 * table.chips[seat] - earlier.chips[seat]
    return earlier


@inlined
def _play(table: Table, seen: Seen) -> bool:
    if table.tile_casinos:
        return play_to_learner(table, seen)
    going = play(table)
    seen.turn = table.seat
    return going


@entry
def step_all(
    tables: Tables,
    seen: Any,
    spare: Any,
    numberings: Any,
    moves: Words,
    rows: Numbers,
    masks: NDArray[np.int8],
    rewards: Numbers,
    flags: NDArray[np.bool_],
) -> None:
    """Play each table's move, or start a new game where none is under way. `masks` start as 0.

    `flags[0]` marks the games that ended, and `flags[1]` the moves that were not legal, for which
    the first legal one was played.
    """
    codes, actions, numbering = scratch(32), scratch(32), numberings[0]
    for number in range(len(tables)):
        table, fresh, legal, first = (
            tables[number],
            tables[number].choice == NO_MOVE,
            False,
            1 << 20,
        )
        for place in range(0 if fresh else list_answers(table, numbering, codes, actions)):
            rank = -1 if actions[place] == moves[number] else actions[place]
            table.choice = codes[place] if rank < first else table.choice
            legal, first = legal or rank < 0, min(first, rank)
        while True:
            if fresh:
                key = branch(table.key, -2)
                new_game(table, below(branch(key, -3), table.seats), key, branch(key, -4))
            over = not _play(table, seen[number])
            # With one die, Knockout can keep a seat from ever choosing.
            if not (fresh and over):
                break
        rewards[number] = 0
        if over:
            table.rolled_small = table.rolled_big = table.rolled_white = 0
            rewards[number] = win_share(winners(table), 0) / WHOLE_WIN
        flags[0, number], flags[1, number] = over, not (legal or fresh)
        for place in range(list_answers(table, numbering, codes, actions)):
            masks[number, actions[place]] = 1
        if table.asked and table.paid_out:
            table = _before_later_tiles_pay(table, spare)
        _observe(table, seen[number], numbering, rows[number])
