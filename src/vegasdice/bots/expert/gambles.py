"""Fifty Fifty, Lucky Punch and the Black Box: each prize becomes a winning chance first.

The other gambles are over once the black dice have fallen, so the search has them in hand.
"""

from collections.abc import Sequence

import numpy as np

from ...kernel.search.gambles import (
    BOX_PRIZES,
    LADDER_ROOM,
    PUNCH_PRIZES,
    after_call,
    best_split,
    punch_odds,
    solve_ladder,
)  # fmt: skip
from ...kernel.search.nodes import end_gamble
from ...kernel.sim.tiles.fifty_fifty import LADDER
from ...kernel.sim.tiles.moves import codes_of
from ...kernel.sim.views import table_of
from ...rules.money import UNIT
from ...rules.moves import Move
from ...rules.tiles.black_box import SPLITS
from .outcomes import Outcome
from .search import Weighing, weigh
from .values import Advice, Numbers, Task

GAMBLES = ("B2.call", "A1.fist", "A1.guess", "G1.split", "G1.pile")


def by_gamble(task: Task) -> Advice:
    assert task.view.question
    return {"B2": _ladder, "A1": _punch, "G1": _box}[task.view.question[:2]](task)


def _weigh_prizes(task: Task, prizes: Sequence[int]) -> Weighing:
    table = table_of(task.view)
    tables = [table.copy() for _ in prizes]
    for after, prize in zip(tables, prizes, strict=True):
        end_gamble(after, prize)
    return weigh(task, [Outcome(task.view, after) for after in tables], alike=True)


def _ladder(task: Task) -> Advice:
    weighing, table = _weigh_prizes(task, LADDER), table_of(task.view)
    liking, best = weighing.liking(task.seat), [0.0] * LADDER_ROOM
    solve_ladder(liking.tolist(), best, [0.0] * len(LADDER))
    odds = {move: np.zeros(len(LADDER)) for move in task.view.moves}
    for move, call in codes_of(table).items():
        after_call(table.step, table.black_total, call, best, odds.get(move, [0.0] * len(LADDER)))
    return weighing.advice(odds, max(odds, key=lambda move: round(float(odds[move] @ liking), 13)))


def _punch(task: Task) -> Advice:
    view, weighing = task.view, _weigh_prizes(task, PUNCH_PRIZES)
    holder, guesser = (weighing.liking((view.turn + n) % len(view.players)) for n in (0, 1))
    fists, guesses, sure = np.zeros(4), np.zeros(4), np.eye(4)
    punch_odds(holder, guesser, fists, guesses)
    odds, mix = {}, {}
    for move in view.moves:
        if number := move.get("fist"):
            mix[move] = float(fists[number])
            odds[move] = sure[number] + guesses[number] * (sure[0] - sure[number])
        else:
            number = move["guess"]
            mix[move] = max(0.0, float(guesses[number]))
            odds[move] = fists + fists[number] * (sure[0] - sure[number])
    return _bluff(weighing, odds, mix)


def _box(task: Task) -> Advice:
    view, weighing = task.view, _weigh_prizes(task, BOX_PRIZES)
    picker = table_of(view).seat
    picking, splitting = (weighing.liking(n % len(view.players)) for n in (picker, picker + 1))

    def piles(split: Sequence[int]) -> Numbers:
        """The outcome of each pile."""
        first = BOX_PRIZES.index(sum(split) // UNIT)
        return np.eye(len(BOX_PRIZES))[[first, -1 - first]]

    def picks(size: int) -> Numbers:
        """A coin, unless one pile is the better whatever it holds."""
        gaps = [np.subtract(*piles(split) @ picking) for split in SPLITS if len(split) == size]
        first = 1 if min(gaps) > -1e-6 and max(gaps) > 1e-6 else 0.5
        first = 0 if max(gaps) < 1e-6 and min(gaps) < -1e-6 else first
        return np.array([first, 1 - first])

    if view.question == "G1.split":
        low = best_split(splitting)
        odds = {move: picks(len(move["split"])) @ piles(move["split"]) for move in view.moves}
        mix = {move: float(len(move["split"]) == 3 and odds[move][low] > 0) for move in view.moves}
        return _bluff(weighing, odds, mix)
    sizes = next(tile.state["sizes"] for tile in view.tiles if tile.id == "G1")
    assert isinstance(sizes, list)
    pick, splits = picks(sizes[0]), [split for split in SPLITS if len(split) == sizes[0]]
    likely = piles(max(splits, key=lambda split: pick @ piles(split) @ splitting))
    # Where a coin is right, the splitter has made the piles worth the same.
    odds = {
        move: likely[move["pile"] - 1] if pick[0] != 0.5 else pick @ likely for move in view.moves
    }
    return _bluff(weighing, odds, {move: float(pick[move["pile"] - 1]) for move in view.moves})


def _bluff(weighing: Weighing, odds: dict[Move, Numbers], mix: dict[Move, float]) -> Advice:
    whole = sum(mix.values())
    shares = {move: weight / whole if whole else 1 / len(mix) for move, weight in mix.items()}
    return weighing.advice(odds, max(shares, key=shares.__getitem__), shares)
