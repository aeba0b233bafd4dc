"""Two players with plain dice, whose round is solved outright."""

from dataclasses import replace

import numpy as np

from ...kernel.search import duel
from ...kernel.sim.tables import compiled_tables
from ...kernel.sim.views import table_of
from ...rules.money import UNIT
from .leads import outlook_of
from .search import by_search, worth_of
from .values import ERROR, Advice, Task


def by_duel(task: Task) -> Advice:
    view, seat, table = task.view, task.seat, table_of(task.view)
    tables, (money, notes) = compiled_tables([table]), duel.gaps()
    outlook, last = outlook_of(task), view.round == view.options.rounds
    moves = [(move["place"] - 1, view.offer(move).transfers[0].count) for move in view.moves]
    if task.goal == "money":
        values = duel.solve(tables, seat, money * float(UNIT), moves)
        by_move = dict(zip(view.moves, values, strict=True))
        return Advice(by_move, max(by_move, key=by_move.__getitem__), True, 0, {})
    ahead = outlook["ahead"][0]
    lead = money + (view.money[seat] - view.money[1 - seat]) / UNIT + ahead[seat] - ahead[1 - seat]
    if last:
        edge = np.sign(lead + (notes + view.notes[seat] - view.notes[1 - seat]) / 1024) / 2
    else:
        edge = np.tanh(lead / outlook["doubt"][0] ** 0.5 / 2) / 2
    values = [min(1, max(0, 0.5 + margin)) for margin in duel.solve(tables, seat, edge, moves)]
    by_move = dict(zip(view.moves, values, strict=True))
    equals = [move for move in view.moves if by_move[move] > max(values) - 1e-6]
    if len(equals) > 1:
        for_money = by_search(replace(task, goal="money", glance=True))
        equals.sort(key=for_money.values.__getitem__, reverse=True)
    return Advice(
        by_move,
        equals[0],
        last,
        0 if last else worth_of(task, ERROR["solved"], table, outlook),
        {move: (chance, 1 - chance)[:: 1 - 2 * seat] for move, chance in by_move.items()},
    )
