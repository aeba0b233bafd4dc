"""Any table: the search and the value network, tempered with rollouts."""

import threading
from collections.abc import Sequence

import numpy as np

from ...kernel.chances import MONEY, WORTH
from ...kernel.cover import uncovered
from ...kernel.network import new_mind
from ...kernel.rollouts import roll_out
from ...kernel.search import DEEPEST, MEMORY, look_ahead, positions_left
from ...kernel.turns import TURN
from ...rules.money import UNIT
from ...rules.view import Board, View
from . import estimates
from .leads import chances_after_round, outlook_of
from .outcomes import Outcome, outcomes_of
from .verdict import ERROR, Advice, Goal, Numbers, Outlooks, Tables

MOST_SOLVED = 25_000
"""A round is solved once the dice in hand can lie in no more ways than this."""
LEAST_REACH = 0.15
"""Until then, the search follows lines of play that are at least this likely."""
GLANCE, SOLVE = 2.0, 0.0
SEARCHED = 12
"""Only so many outcomes are searched: those that look best at a glance."""
ROLLOUTS, ROLLOUTS_SHARE = 400, 0.3
"""The search expects the best of everyone. Rollouts by `greedy` stand for plainer rivals, and
unlike the network they see how one seat's luck hangs on another's."""


class _Desk(threading.local):
    """One thread's room to think. Little of it is ever touched."""

    def __init__(self) -> None:
        self.room = np.zeros(DEEPEST, TURN), np.zeros(1, MEMORY), new_mind()


_desk = _Desk()


def by_search(view: View, seat: int, goal: Goal, glance: bool) -> Advice:
    pairs = [(move, one) for move in view.moves for one in outcomes_of(view, move)]
    moves, outcomes = zip(*pairs, strict=True)
    seats, covered = len(view.players), not uncovered(view.options)
    tables, outlooks = _lay_out(view, seat, goal, outcomes)
    worths = _look(tables, outlooks, GLANCE)
    solved = not glance and all(0 < (positions_left(table) or 0) <= MOST_SOLVED for table in tables)
    if solved and covered:
        worths = _look(tables, outlooks, SOLVE)
    elif not glance:
        rows = np.argsort(-_liking(view, seat, goal, worths, outlooks), kind="stable")[:SEARCHED]
        for n in rows:
            worths[n] = _look(
                tables[n : n + 1], outlooks[n : n + 1], SOLVE if solved else LEAST_REACH
            )
    exact = solved and covered and (goal == "money" or view.round == view.options.rounds)
    if goal == "win" and not glance and not exact and not view.paid_out:
        money = roll_out(tables, ROLLOUTS, 0, until="round").money / UNIT
        plain = chances_after_round(money, outlooks).mean(1)
        worths[:, :seats] += ROLLOUTS_SHARE * (plain - worths[:, :seats])
    # Of a move's outcomes the best comes last, and of equal moves the first.
    order = np.argsort(-_liking(view, seat, goal, worths, outlooks), kind="stable")[::-1]
    row_of, top = {moves[n]: n for n in order}, order[-1]
    values = _lead(view, seat, worths, outlooks) if goal == "money" else worths[:, seat]
    noise: float = (
        0 if exact else ERROR["solved" if solved else "searched"] + ERROR["guessed"] * (not covered)
    )
    if goal == "win" and noise:
        noise = worth_of(noise, tables[top : top + 1], outlooks[top : top + 1], seat)
    return Advice(
        {move: float(values[row_of[move]]) for move in view.moves},
        moves[top],
        exact,
        noise,
        {move: tuple(worths[row_of[move], :seats].tolist()) for move in view.moves},
    )


def _lay_out(
    view: Board, seat: int, goal: Goal, outcomes: Sequence[Outcome]
) -> tuple[Tables, Outlooks]:
    first = outcomes[0].table()
    tables = first.repeat(len(outcomes))
    outlooks = outlook_of(view, goal == "money").repeat(len(outcomes))
    if goal == "money":
        outlooks["ahead"] = 0
    for n, outcome in enumerate(outcomes):
        tables[n] = outcome.table()[0] if n else first[0]
        outlooks["ahead"][n, seat] += outcome.extra / UNIT
        for one in range(len(view.players)) if uncovered(view.options) else ():
            outlooks["ahead"][n, one] += estimates.standing(outcome.board, one) / UNIT
    return tables, outlooks


def _look(tables: Tables, outlooks: Outlooks, least: float) -> Numbers:
    worths = np.zeros((len(tables), WORTH))
    look_ahead(tables, outlooks, *_desk.room, least, worths)
    return worths


def _lead(view: Board, seat: int, worths: Numbers, outlooks: Outlooks) -> Numbers:
    seats = len(view.players)
    takings: Numbers = UNIT * (worths[:, MONEY:] + outlooks["ahead"])[:, :seats] - view.money
    lead: Numbers = (seats * takings[:, seat] - takings.sum(1)) / (seats - 1)
    return lead


def _liking(view: Board, seat: int, goal: Goal, worths: Numbers, outlooks: Outlooks) -> Numbers:
    lead = _lead(view, seat, worths, outlooks)
    # Money decides between moves that are as good as equal, such as those of a game that is lost.
    return lead if goal == "money" else worths[:, seat] + 1e-9 * lead


def worth_of(dollars: float, tables: Tables, outlooks: Outlooks, seat: int) -> float:
    """What so much money would do for a seat's chance."""
    tables, outlooks = tables.repeat(2), outlooks.repeat(2)
    outlooks["ahead"][:, seat] += [-dollars / UNIT, dollars / UNIT]
    less, more = _look(tables, outlooks, GLANCE)[:, seat]
    return float(more - less) / 2
