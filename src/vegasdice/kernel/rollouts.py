"""Playing positions out many times: `roll_out(tables_after(view), 1000, seed)`."""

from dataclasses import dataclass
from typing import Literal

import numpy as np
from numba import boolean, int64
from numpy.typing import NDArray

from ..rules.money import UNIT
from .cover import WHOLE_WIN
from .jit import entry
from .layout import TABLE, TABLES, Table, Tables, Words
from .luck import branch, key_of
from .payout import total, win_share, winners
from .play import play, set_luck
from .policies import choose, shown
from .solo import play_solo


@dataclass(frozen=True)
class Rollouts:
    """Both are indexed by table, rollout and seat. Solo's rivals follow the player as seats."""

    wins: NDArray[np.float64]
    """The share of the win; or, where only a round was played, of the lead."""
    money: Words
    """Dollars in all, earlier rounds and chips included."""


def roll_out(
    tables: Tables,
    count: int,
    seed: int | str,
    *,
    until: Literal["game", "round"] = "game",
    start: int = 0,
) -> Rollouts:
    """Let the policies play on from each table, which is left as it was.

    A rollout has the same luck at every table. `start` numbers the first, so that a later call
    can add to an earlier one.
    """
    ends = np.empty((2, len(tables), count, tables["seats"].max(initial=0)), np.int64)
    _roll_out(tables, np.empty(1, TABLE), key_of(seed), start, until == "round", ends)
    return Rollouts(ends[0] / WHOLE_WIN, ends[1] * UNIT)


@entry(TABLES, TABLES, int64, int64, boolean, int64[:, :, :, ::1])
def _roll_out(
    tables: Tables, spare: NDArray[np.void], key: int, start: int, one_round: bool, ends: Words
) -> None:
    table: Table = spare[0]
    for number in range(len(tables)):
        for rollout in range(ends.shape[2]):
            spare[0] = tables[number]
            stream = 2 * (start + rollout)
            set_luck(table, branch(key, stream), branch(key, stream + 1))
            if one_round:
                table.rounds = min(table.rounds, table.round_now + table.paid_out)
            if table.early_rivals:
                play_solo(table)
            else:
                if shown(table):
                    table.choice = choose(table, shown(table), False)
                play(table)
            leaders = winners(table)
            for seat in range(table.seats):
                ends[0, number, rollout, seat] = win_share(leaders, seat)
                ends[1, number, rollout, seat] = total(table, seat)
