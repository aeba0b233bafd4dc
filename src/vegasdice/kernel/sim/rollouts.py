"""Playing positions out many times: `roll_out(tables_after(view), 1000, seed)`."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from ...rules.money import UNIT
from ..compile.marks import entry
from ..supported import WHOLE_WIN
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
        _roll_out(compiled_tables(tables), np.empty(1, TABLE), *how)
    else:
        _roll_out.plain(tables, [None], *how)
    return Rollouts(ends[0] / WHOLE_WIN, ends[1] * UNIT)


@entry
def _roll_out(tables: Any, spare: Any, key: int, start: int, one_round: bool, ends: Words) -> None:
    for number in range(len(tables)):
        for rollout in range(ends.shape[2]):
            copy_into(spare, 0, tables[number])
            table = spare[0]
            stream = 2 * (start + rollout)
            set_luck(table, branch(key, stream), branch(key, stream + 1))
            if one_round:
                table.rounds = min(table.rounds, max(table.round_now, 1))
            if table.early_rivals:
                play_solo(table)
            else:
                if shown(table) and not table.tile_casinos:
                    table.choice = choose(table, shown(table), False)
                play(table)
            leaders = winners(table)
            if table.together:
                leaders = 1 if beats_them_together(table) else (1 << table.seats) - 2
            for seat in range(table.seats):
                ends[0, number, rollout, seat] = win_share(leaders, seat)
                ends[1, number, rollout, seat] = total(table, seat)
