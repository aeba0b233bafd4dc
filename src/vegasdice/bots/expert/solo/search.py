"""Beating the rivals together: every roll and pick some turns ahead, and then the network.

It is NumPy alone, so it plays the same with and without the compiler.
"""

from collections.abc import Callable
from functools import cache, lru_cache, partial
from itertools import product
from typing import Any

import numpy as np

from ....kernel import unsupported
from ....kernel.sim.layout import CASINOS
from ....kernel.sim.play import new_game
from ....kernel.sim.solo import open_solo
from ....kernel.sim.tables import new_table
from ....rules.money import UNIT
from ....rules.options import Options
from .. import estimates
from ..outcomes import outcomes_of
from ..values import ERROR, Advice, Numbers, Task
from .network import inputs_of, judge, shipped_weights
from .positions import KEEPERS, Positions, Whole

MOST_POSITIONS, MOST_ROLLS = 4_000, 100_000
"""It looks one more turn ahead while that takes no more than these."""
ROUND_DOUBT = 50
"""The variance of a round's margin once it is dealt, in $10,000s squared."""
_LIKING = {"win": np.array([1, 1e-6, -1e-6]), "money": np.array([0, 1, -1])}
"""Of the chance, the player's takings and the rivals'. Money decides a game that is decided."""
_SALT = np.random.default_rng(0).integers(1 << 62, size=CASINOS * (KEEPERS + 2) + 2 * KEEPERS + 1)

Judge = Callable[[Positions], Numbers]


def by_solo_search(task: Task) -> Advice:
    view = task.view
    moves, outcomes = zip(*outcomes_of(view), strict=True)
    tables = [outcome.table for outcome in outcomes]
    positions = Positions.of(tables)
    won = np.array([view.money[0], view.to_beat])
    sure = UNIT * np.array([table.money[0] + table.chips[0] for table in tables]) - won[0]
    extra = np.array([outcome.extra + estimates.standing(outcome.board, 0) for outcome in outcomes])
    positions.lead[:] += extra / UNIT
    later, liking = view.options.rounds - view.round, _LIKING[task.goal]
    weigh = partial(_weigh, view.options, later)
    worths, solved = (weigh(positions), False) if task.glance else _look(positions, weigh, liking)
    worths[:, 1] += (sure + extra) / UNIT
    # Of a move's outcomes the best comes last, and of equal moves the first.
    order = np.argsort(-(worths @ liking).round(9), kind="stable")[::-1]
    row_of = {moves[row]: row for row in order}
    rows = {move: worths[row_of[move]] for move in view.moves}

    modules = unsupported(view.options) != ["solo"] or view.options.tiles or view.options.chips
    guessed = bool(modules or view.options.phantom)
    exact = solved and not guessed and (task.goal == "money" or not later)
    noise: float = 0 if exact else ERROR["solo"] + ERROR["guessed"] * guessed
    if task.goal == "win" and noise:
        near = positions.pick(order[[-1, -1]])
        near.lead[:] += [-1, 1]
        noise *= abs(np.subtract(*weigh(near)[:, 0])) / 2 / UNIT
    scale = [1, 0, 0] if task.goal == "win" else UNIT * liking
    return Advice(
        {move: float(row @ scale) for move, row in rows.items()},
        moves[order[-1]],
        exact,
        float(noise),
        {move: (float(row[0]),) for move, row in rows.items()},
        money={move: tuple((won + UNIT * row[1:]).tolist()) for move, row in rows.items()},
    )


def _weigh(options: Options, later: int, positions: Positions) -> Numbers:
    """As `judge` does. With rounds to come, the chance is a logistic curve of the margin."""
    worths = judge(positions, inputs_of(positions), shipped_weights())
    if later:
        mean, variance = _usual_round(options)
        margin = positions.lead - 0.5 + worths[:, 1] - worths[:, 2] + later * mean
        now = ROUND_DOUBT * np.minimum(positions.small.sum(1) / 24, 1)
        worths[:, 0] = (1 + np.tanh(0.85 * margin / np.sqrt(later * variance + now))) / 2
    return worths


@lru_cache(maxsize=64)
def _usual_round(options: Options) -> tuple[float, float]:
    """The mean and variance of the margin in a round that is yet to be dealt."""
    tables = [new_table(options, ["greedy"]) for _ in range(128)]
    for key, table in enumerate(tables):
        new_game(table, 0, key, 0)
        open_solo(table)
    margins = _weigh(options, 0, Positions.of(tables)) @ _LIKING["money"]
    return float(margins.mean()), float(margins.var()) + ROUND_DOUBT


@cache
def _rolls(colours: int) -> Whole:
    """By roll and face, the pick: a number for the face and the colours that show it."""
    rolls = np.array([*product(range(CASINOS), repeat=colours)])
    faces = np.arange(CASINOS)
    picks: Whole = (rolls[:, None] == faces[:, None]) @ (1 << np.arange(colours)) + (
        faces << colours
    )
    return picks


def _look(positions: Positions, weigh: Judge, liking: Numbers) -> tuple[Numbers, bool]:
    """Each position's worth, and whether every line was followed to the round's end."""
    holding = positions.holding()
    going, live = holding.any(1).nonzero()[0], holding.any(0).nonzero()[0]
    picks, rolls = CASINOS << len(live), CASINOS ** len(live)
    if not 0 < len(going) <= min(MOST_POSITIONS / picks, MOST_ROLLS / rolls):
        return weigh(positions), not len(going)
    colours = np.zeros((picks, KEEPERS), bool)
    colours[:, live] = np.arange(picks)[:, None] >> np.arange(len(live)) & 1
    row, pick = (colours & holding[going, None]).any(2).nonzero()
    after = positions.pick(going[row]).after(pick >> len(live), colours[pick])
    _, firsts, places = np.unique(_keys(after), return_index=True, return_inverse=True)
    further, solved = _look(after.pick(firsts), weigh, liking)

    by_pick, liked = np.zeros((len(going), picks, 3)), np.full((len(going), picks), -np.inf)
    by_pick[row, pick], liked[row, pick] = further[places], (further @ liking)[places]
    offered = _rolls(len(live))
    chosen = offered[np.arange(rolls), liked[:, offered].argmax(2)]
    worths, ended = np.empty((len(holding), 3)), ~holding.any(1)
    worths[going] = by_pick[np.arange(len(going))[:, None], chosen].mean(1)
    worths[ended] = weigh(positions.pick(ended))
    return worths, solved


def _keys(positions: Positions) -> Any:
    """A hash of each, since many orders of play come to one position."""
    dice, lead = positions.dice.reshape(len(positions.lead), -1), UNIT * positions.lead[:, None]
    return np.hstack([dice, positions.small, positions.big, lead.astype(np.int64)]) @ _SALT
