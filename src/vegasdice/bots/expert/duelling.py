"""Two players with plain dice, whose round is solved outright."""

import numpy as np

from ...kernel import duel
from ...kernel.views import table_of
from ...rules.money import UNIT
from ...rules.view import View
from .leads import outlook_of
from .outcomes import Outcome
from .searching import by_search, worth_of
from .verdict import ERROR, Advice, Goal


def by_duel(view: View, seat: int, goal: Goal) -> Advice:
    tables, (money, notes) = table_of(view), duel.gaps()
    outlook, last = outlook_of(view, False), view.round == view.options.rounds
    moves = [(move["place"] - 1, view.offer(move).transfers[0].count) for move in view.moves]
    if goal == "money":
        values = duel.solve(tables, seat, money * float(UNIT), moves)
        by_move = dict(zip(view.moves, values, strict=True))
        return Advice(by_move, max(by_move, key=by_move.__getitem__), True, 0, {})
    ahead = outlook["ahead"][0]
    lead = money + (view.money[seat] - view.money[1 - seat]) / UNIT + ahead[seat] - ahead[1 - seat]
    if last:
        edge = np.sign(lead + (notes + view.notes[seat] - view.notes[1 - seat]) / 1024) / 2
    else:
        edge = np.tanh(lead / outlook["doubt"][0] ** 0.5 / 2) / 2
    values = [min(1, max(0, 0.5 + one)) for one in duel.solve(tables, seat, edge, moves)]
    by_move = dict(zip(view.moves, values, strict=True))
    equals = [move for move in view.moves if by_move[move] > max(values) - 1e-6]
    if len(equals) > 1:
        equals.sort(key=by_search(view, seat, "money", True).values.__getitem__, reverse=True)
    return Advice(
        by_move,
        equals[0],
        last,
        0 if last else worth_of(ERROR["solved"], Outcome(view).table(), outlook, seat),
        {move: (one, 1 - one)[:: 1 - 2 * seat] for move, one in by_move.items()},
    )
