"""What a lead is worth while rounds are still to come."""

from functools import lru_cache

import numpy as np

from ...kernel import unsupported
from ...kernel.search.chances import OUTLOOK
from ...kernel.sim.rollouts import roll_out
from ...kernel.sim.views import table_of
from ...rules.engine import Engine
from ...rules.money import UNIT
from ...rules.options import Options
from ...rules.setup import Setup
from ...rules.view import board_of
from .values import Numbers, Outlooks, Task

DOUBT = {
    2: (0.24, 0.10),
    3: (1.70, 0.65),
    4: (1.45, 0.75),
    5: (2.02, 1.15),
    6: (2.30, 1.50),
    7: (2.60, 1.70),
    8: (3.50, 1.90),
}
"""By players: the share of later rounds' variance, and of this round's, that makes the chances
come true when everyone plays for the win. `tools/training/leads.py` fits them, to within about a
fifth. For four we go a little under its fit, which underrates a clear leader."""
DOUBT_WITH_TILES = {
    2: (0.20, 0.10),
    3: (1.94, 0.66),
    4: (2.30, 0.70),
    5: (3.23, 1.24),
    6: (3.90, 1.50),
    7: (4.50, 1.80),
    8: (5.20, 2.10),
}
"""Likewise up to five players. For more, which takes house rules, the trend is carried on."""
MODULE_DOUBT = 4.0
"""What rules that the kernel does not play add to a round's variance, in $10,000s squared."""
ROUNDS_PLAYED = {True: 4_000, False: 48}
"""With the compiler, and without."""


@lru_cache(maxsize=256)
def usual_round(options: Options, compiled: bool = True) -> tuple[Numbers, float]:
    """Each seat's usual takings in a round, and the variance of the gap between two seats."""
    table = table_of(board_of(Engine(Setup("", ("",) * len(options.dice), 0, options, {}))))
    count = ROUNDS_PLAYED[compiled] // (3 if options.solo else 1)
    takings = roll_out([table], count, 0, until="round", compiled=compiled).money[0] / UNIT
    seats = range(table.seats)
    gaps = [takings[:, one] - takings[:, other] for one in seats for other in range(one)]
    # Seats with as many dice expect the same, as they take turns to start.
    dice = np.array(table.own_dice[: table.seats])
    means = np.array([takings[:, dice == count].mean() for count in dice])
    return means - means.min(), float(np.var(gaps, axis=1).mean())


def outlook_in(options: Options, round_now: int, compiled: bool = True) -> Outlooks:
    """An array of one, for the goal `win`."""
    means, variance = usual_round(options, compiled)
    later = options.rounds - round_now
    share_later, share_now = (DOUBT_WITH_TILES if options.tiles else DOUBT)[len(means)]
    outlook = np.zeros(1, OUTLOOK)
    outlook["ahead"][0, : len(means)] = later * means
    outlook["doubt"], outlook["doubt_now"] = share_later * later * variance, share_now
    return outlook


def outlook_of(task: Task) -> Outlooks:
    view, options = task.view, task.view.options
    if task.goal == "money":
        outlook = np.zeros(1, OUTLOOK)
        outlook["for_money"] = 1
        return outlook
    outlook = outlook_in(options, view.round, task.compiled)
    if unsupported(options):
        rounds = options.rounds - view.round + min(1, sum(view.left) / sum(options.dice))
        outlook["doubt"] += DOUBT[len(view.players) + len(view.rivals)][0] * rounds * MODULE_DOUBT
    return outlook


def chances_after_round(money: Numbers, outlooks: Outlooks) -> Numbers:
    """As `kernel/search/chances.py` reckons them, from money by table, rollout and seat."""
    money = money + outlooks["ahead"][:, None, : money.shape[2]]
    gaps = (money[..., None] - money[..., None, :]) / np.sqrt(outlooks["doubt"][0] + 0.01)
    beats_all = (1 + np.tanh(gaps / 2)).prod(3)
    chances: Numbers = beats_all / beats_all.sum(2, keepdims=True)
    return chances
