"""Any table: the search and the value network."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

import numpy as np

from ...kernel import unsupported
from ...kernel.search.chances import MONEY
from ...kernel.search.look_ahead import GLANCE, positions_left
from ...kernel.search.searcher import Searcher
from ...kernel.sim.layout import Table
from ...kernel.sim.rollouts import roll_out
from ...rules.money import UNIT
from ...rules.moves import Move
from . import estimates
from .leads import chances_after_round, outlook_of
from .outcomes import Outcome, outcomes_of
from .scouting import LAST_ROUND, QUICK_WAVES, USUAL_DICE, USUAL_DOLLAR, WAVES, Scouting
from .values import ERROR, Advice, Numbers, Outlooks, Task


class Effort(NamedTuple):
    most_solved: int
    """It tries to solve a round once the dice in hand can lie in no more ways than this,"""
    budget: int
    """and gives up after so many moves."""
    searched: int = 0
    """Until then it searches so many outcomes, those that look best at a glance,"""
    least_reach: float = GLANCE
    """along the lines of play that are at least this likely."""
    rollouts_share: float = 0
    """The search expects the best of everyone. Rollouts by `greedy` stand for plainer rivals."""
    scouts: bool = False
    """Whether a choice between moves is left to scouts instead."""


PLAIN_RULES = Effort(25_000, 1 << 40, 12, 0.15, 0.3)
WITH_TILES = Effort(5_000, 100_000, 4, 0.15, scouts=True)
UNCOMPILED = Effort(60, 300)
ROLLOUTS = 400

searcher = cache(Searcher)


@dataclass
class Weighing:
    """Some outcomes of a decision, and their worth as `kernel/search/chances.py` lays it out."""

    task: Task
    tables: list[Table]
    outlooks: Outlooks
    worths: Numbers
    solved: bool = False

    @property
    def exact(self) -> bool:
        view = self.task.view
        last = self.task.goal == "money" or view.round == view.options.rounds
        return self.solved and last and not unsupported(view.options)

    def totals(self) -> Numbers:
        """Each colour's money at the round's end."""
        colours = len(self.task.view.players) + len(self.task.view.rivals)
        totals: Numbers = UNIT * (self.worths[:, MONEY:] + self.outlooks["ahead"])[:, :colours]
        return totals

    def lead(self, seat: int) -> Numbers:
        """A seat's takings from now to the round's end, less the mean of the others'."""
        view = self.task.view
        money = [*view.money, *(rival.money for rival in view.rivals)]
        takings = self.totals() - money
        lead: Numbers = (len(money) * takings[:, seat] - takings.sum(1)) / (len(money) - 1)
        return lead

    def liking(self, seat: int) -> Numbers:
        if self.task.goal == "money":
            return self.lead(seat)
        # Money decides between moves that are as good as equal, as in a game that is lost.
        return self.worths[:, seat] + 1e-11 * self.lead(seat)

    def advice(
        self, odds: Mapping[Move, Numbers], best: Move, mix: Mapping[Move, float] | None = None
    ) -> Advice:
        """`odds` gives each move's chances of coming to each outcome."""
        task, seats = self.task, len(self.task.view.players)
        values = self.lead(task.seat) if task.goal == "money" else self.worths[:, task.seat]
        chances = {
            move: tuple((chances @ self.worths[:, :seats]).tolist())
            for move, chances in odds.items()
        }
        by_move = {move: float(chances @ values) for move, chances in odds.items()}
        noise = 0 if self.exact else self._noise(int(odds[best].argmax()))
        rough = not task.compiled and not self.exact
        totals = self.totals()
        money = {move: tuple((chances @ totals).tolist()) for move, chances in odds.items()}
        return Advice(by_move, best, self.exact, noise, chances, rough, mix or {}, money)

    def _noise(self, row: int) -> float:
        task = self.task
        dollars = ERROR["solved" if self.solved else "searched" if task.compiled else "glanced"]
        dollars += ERROR["guessed"] * bool(unsupported(task.view.options))
        if task.goal == "money":
            return dollars
        return worth_of(task, dollars, self.tables[row], self.outlooks[row : row + 1])


def by_search(task: Task) -> Advice:
    moves, outcomes = zip(*outcomes_of(task.view), strict=True)
    weighing = weigh(task, outcomes)
    # Of a move's outcomes the best comes last, and of equal moves the first.
    order = np.argsort(-weighing.liking(task.seat), kind="stable")[::-1]
    row_of, sure = {moves[row]: row for row in order}, np.eye(len(moves))
    return weighing.advice({move: sure[row_of[move]] for move in task.view.moves}, moves[order[-1]])


def weigh(task: Task, outcomes: Sequence[Outcome], *, alike: bool = False) -> Weighing:
    """With `alike`, all get the same depth, since it is their differences that count."""
    tables, outlooks = [outcome.table for outcome in outcomes], _outlooks(task, outcomes)
    search = searcher(task.compiled)
    effort = WITH_TILES if tables[0].tile_casinos else PLAIN_RULES
    effort = effort if task.compiled else UNCOMPILED
    small = all(0 < (positions_left(table) or 0) <= effort.most_solved for table in tables)
    small &= not task.glance and not task.view.rivals
    if small and (outlooks == outlooks[0]).all():
        if (worths := search.solve(tables, outlooks, effort.budget)) is not None:
            weighing = Weighing(task, tables, outlooks, worths, solved=True)
            if not weighing.exact:
                with_rollouts(tables, outlooks, worths, effort)
            return weighing
        small = False
    weighing = Weighing(task, tables, outlooks, search.look(tables, outlooks, GLANCE))
    if task.glance or not effort.searched:
        return weighing
    if effort.scouts and not alike:
        _scout(weighing)
        return weighing
    order = np.argsort(-weighing.liking(task.seat), kind="stable")
    for row in order if alike else order[: effort.searched]:
        position = tables[row : row + 1], outlooks[row : row + 1]
        worths = search.solve(*position, effort.budget) if small else None
        weighing.worths[row] = (
            search.look(*position, effort.least_reach) if worths is None else worths
        )
    with_rollouts(tables, outlooks, weighing.worths, effort)
    return weighing


def _scout(weighing: Weighing) -> None:
    task, tables, outlooks = weighing.task, weighing.tables, weighing.outlooks
    best = int(weighing.liking(task.seat).argmax())
    dollar, more = 1.0, min(2.5, max(0.5, USUAL_DICE / (sum(task.view.left) + 2)))
    if task.goal == "win":
        dollar = worth_of(task, UNIT, tables[best], outlooks[best : best + 1]) / UNIT + 1e-11
        more *= min(1.5, max(0.5, dollar / USUAL_DOLLAR))
    if task.view.round == task.view.options.rounds:
        dollar *= LAST_ROUND
    scouting = Scouting(searcher(True), tables, outlooks, weighing.worths)
    for wave in QUICK_WAVES if task.quick else WAVES:
        scouting.send(wave, weighing.liking(task.seat), dollar, more)
    # A sum of errors can overshoot where the game is all but decided.
    chances = weighing.worths[:, : tables[0].seats]
    np.maximum(chances, 0, out=chances)
    chances /= chances.sum(1, keepdims=True)


def with_rollouts(
    tables: Sequence[Table], outlooks: Outlooks, worths: Numbers, effort: Effort
) -> Numbers:
    """Blend the chances in `worths` with those of rollouts."""
    if effort.rollouts_share and not outlooks["for_money"][0]:
        money = roll_out(tables, ROLLOUTS, 0, until="round").money / UNIT
        plain = chances_after_round(money, outlooks).mean(1)
        chances = worths[:, : plain.shape[1]]
        chances += effort.rollouts_share * (plain - chances)
    return worths


def _outlooks(task: Task, outcomes: Sequence[Outcome]) -> Outlooks:
    outlooks = outlook_of(task).repeat(len(outcomes))
    for ahead, outcome in zip(outlooks["ahead"], outcomes, strict=True):
        ahead[task.seat] += outcome.extra / UNIT
        for seat in range(len(task.view.players)) if unsupported(task.view.options) else ():
            ahead[seat] += estimates.standing(outcome.board, seat) / UNIT
    return outlooks


def worth_of(task: Task, dollars: float, table: Table, outlook: Outlooks) -> float:
    """What so much money would do for the seat's chance."""
    outlooks = outlook.repeat(2)
    outlooks["ahead"][:, task.seat] += [-dollars / UNIT, dollars / UNIT]
    less, more = searcher(task.compiled).look([table, table], outlooks, GLANCE)[:, task.seat]
    return float(more - less) / 2
