"""What a lead is worth while rounds are still to come."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from ...kernel.chances import OUTLOOK
from ...kernel.cover import uncovered
from ...kernel.rollouts import roll_out
from ...kernel.views import table_of
from ...rules.engine import Engine
from ...rules.money import UNIT
from ...rules.options import Options
from ...rules.setup import Setup
from ...rules.view import Board, board_of

DOUBT = {
    2: (0.24, 0.10),
    3: (0.54, 0.39),
    4: (0.66, 0.58),
    5: (1.06, 0.64),
    6: (1.45, 0.92),
    7: (1.93, 1.08),
    8: (2.44, 1.26),
}
"""By players: the share of later rounds' variance, and of this round's, that makes the chances
come true in self-play. `benchmarks/leads.py` measures them."""
MODULE_DOUBT, TILE_DOUBT = 4.0, 14.0
"""What rules that the kernel does not play add to a round's variance, in $10,000s squared."""
BOX_DOUBT = 13.0
"""Of the Black Box, the one thing that is asked after a payout."""
ROUNDS_PLAYED = 4_000


@lru_cache(maxsize=256)
def usual_round(options: Options) -> tuple[NDArray[np.float64], float]:
    """Each seat's usual takings in a round, and the variance of the gap between two seats."""
    seats = len(options.dice)
    board = board_of(Engine(Setup("", ("",) * seats, 0, options, {})))
    takings = roll_out(table_of(board), ROUNDS_PLAYED, 0, until="round").money[0] / UNIT
    gaps = [takings[:, one] - takings[:, other] for one in range(seats) for other in range(one)]
    # Seats with as many dice expect the same, as they take turns to start.
    dice = np.array(options.dice)
    means = np.array([takings[:, dice == count].mean() for count in dice])
    return means - means.min(), float(np.var(gaps, axis=1).mean())


def outlook_of(board: Board, for_money: bool) -> NDArray[np.void]:
    options, seats = board.options, len(board.players)
    means, variance = usual_round(options)
    unknown = TILE_DOUBT if options.tiles else MODULE_DOUBT * bool(uncovered(options))
    later, (share_later, share_now) = options.rounds - board.round, DOUBT[seats]
    hands = sum(board.left) / sum(options.dice)
    outlook = np.zeros(1, OUTLOOK)
    outlook["ahead"][0, :seats] = later * means
    outlook["doubt"] = share_later * (later * (variance + unknown) + hands * unknown)
    outlook["doubt"] += share_later * BOX_DOUBT * board.paid_out
    outlook["doubt_now"], outlook["for_money"] = share_now, for_money
    return outlook


def chances_after_round(
    money: NDArray[np.float64], outlooks: NDArray[np.void]
) -> NDArray[np.float64]:
    """As `kernel/chances.py` reckons them, from money by table, rollout and seat."""
    money = money + outlooks["ahead"][:, None, : money.shape[2]]
    gaps = (money[..., None] - money[..., None, :]) / np.sqrt(outlooks["doubt"][0] + 0.01)
    beats_all = (1 + np.tanh(gaps / 2)).prod(3)
    chances: NDArray[np.float64] = beats_all / beats_all.sum(2, keepdims=True)
    return chances
