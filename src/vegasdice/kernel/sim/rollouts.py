"""Playing positions out many times: `roll_out(tables_after(view), 1000, seed)`."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from ...rules.money import UNIT
from ..compile.entries import entry
from ..compile.marks import inlined
from ..supported import WHOLE_WIN
from .dice import place
from .greedy_lanes import LANES, all_greedy, play_side_by_side
from .layout import TABLE, Table, Words
from .luck import branch, key_of
from .payout import total, win_share, winners
from .play import play, set_luck
from .policies import choose, shown
from .records import copy_into
from .solo import beats_them_together, play_solo
from .tables import compiled_tables


@dataclass(frozen=True)
class Rollouts:
    """Both are indexed by table, rollout and seat. Solo's rivals follow the player as seats."""

    wins: NDArray[np.float64]
    """The share of the win; or, where only a round was played, of the lead."""
    money: Words
    """Dollars in all, earlier rounds and chips included."""


def roll_out(
    tables: Sequence[Table],
    count: int,
    seed: int | str,
    *,
    until: Literal["game", "round"] = "game",
    start: int = 0,
    compiled: bool = True,
) -> Rollouts:
    """Let the policies play on from each plain table, which is left as it was.

    A rollout has the same luck at every table. `start` numbers the first, so that a later call
    can add to an earlier one.
    """
    ends = np.empty((2, len(tables), count, tables[0].seats), np.int64)
    how = key_of(seed), start, until == "round", ends
    if compiled:
        _roll_out(compiled_tables(tables), np.empty(LANES, TABLE), *how)
    else:
        _roll_out.plain(tables, [None], *how)
    return Rollouts(ends[0] / WHOLE_WIN, ends[1] * UNIT)


@inlined
def _begin(table: Table, key: int, rollout: int, one_round: bool) -> None:
    set_luck(table, branch(key, 2 * rollout), branch(key, 2 * rollout + 1))
    if one_round:
        table.rounds = min(table.rounds, max(table.round_now, 1))
    if shown(table) and not table.tile_casinos and not table.early_rivals:
        place(table, choose(table, shown(table), False), False)


@entry
def _roll_out(tables: Any, spare: Any, key: int, start: int, one_round: bool, ends: Words) -> None:
    """There is a spare table for each of the rollouts that may be played at once."""
    for number in range(len(tables)):
        together = len(spare) if len(spare) > 1 and all_greedy(tables[number]) else 1
        for first in range(0, ends.shape[2], together):
            count = min(together, ends.shape[2] - first)
            for lane in range(count):
                copy_into(spare, lane, tables[number])
                _begin(spare[lane], key, start + first + lane, one_round)
            if together > 1:
                play_side_by_side(spare, count)
            elif spare[0].early_rivals:
                play_solo(spare[0])
            else:
                play(spare[0])
            for lane in range(count):
                table, leaders = spare[lane], winners(spare[lane])
                if table.together:
                    leaders = 1 if beats_them_together(table) else (1 << table.seats) - 2
                for seat in range(table.seats):
                    ends[0, number, first + lane, seat] = win_share(leaders, seat)
                    ends[1, number, first + lane, seat] = total(table, seat)
