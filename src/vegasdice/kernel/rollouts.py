"""Playing a position out many times, for each of several moves."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
from numba import int64
from numpy.typing import NDArray

from ..rules.money import UNIT
from ..rules.view import Board
from .jit import entry
from .layout import NO_MOVE, PASS, TABLES, WHOLE_WIN, Tables, Words
from .luck import branch, key_of
from .payout import total, win_share, winners
from .play import play, set_luck
from .tables import move_code, table_of, unpacked


@dataclass(frozen=True)
class Rollouts:
    """Both are indexed by move, rollout and seat. A rollout has the same luck for every move."""

    wins: NDArray[np.float64]
    """The share of the win; or, where only a round was played, of the lead."""
    money: Words
    """Dollars in all, earlier rounds and chips included."""


def roll_out(
    position: Board | Tables,
    moves: Sequence[Mapping[str, Any] | None],
    count: int,
    seed: int | str,
    *,
    policies: str | Sequence[str] = "greedy",
    until: Literal["game", "round"] = "game",
    start: int = 0,
) -> Rollouts:
    """Make each move, and let the policies play on. `None` is for when no placement is due.

    `position` is a view, or what `table_of` made of one, which has its own policies. `start`
    numbers the first rollout, so that a later call can add to an earlier one.
    """
    if isinstance(position, Board):
        names = [policies] * len(position.players) if isinstance(policies, str) else policies
        position = table_of(position, names)
    tables = position.repeat(2).view(np.recarray)
    table = tables[0]
    if until == "round":
        table.rounds = table.round_now + (table.paid_out and table.round_now < table.rounds)
    codes = [NO_MOVE if move is None else move_code(move) for move in moves]
    rolled = unpacked(table.rolled_small | table.rolled_big | table.rolled_white, PASS)
    legal = [face for face, dice in enumerate(rolled) if dice]
    legal += [PASS] if legal and table.chips[table.seat] else []
    if not set(codes) <= set(legal or [NO_MOVE]):
        raise ValueError(f"not all of {list(moves)} can be played here")
    ends = np.empty((2, len(moves), count, table.seats), np.int64)
    _roll_out(tables, np.array(codes, np.int64), key_of(seed), start, ends)
    return Rollouts(ends[0] / WHOLE_WIN, ends[1] * UNIT)


@entry(TABLES, int64[::1], int64, int64, int64[:, :, :, ::1])
def _roll_out(tables: Tables, moves: Words, key: int, start: int, ends: Words) -> None:
    table = tables[1]
    for move in range(len(moves)):
        for rollout in range(ends.shape[2]):
            tables[1] = tables[0]
            number = 2 * (start + rollout)
            set_luck(table, branch(key, number), branch(key, number + 1))
            table.choice = moves[move]
            play(table)
            leaders = winners(table)
            for seat in range(table.seats):
                ends[0, move, rollout, seat] = win_share(leaders, seat)
                ends[1, move, rollout, seat] = total(table, seat)
