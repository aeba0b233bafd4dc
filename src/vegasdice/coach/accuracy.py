"""How well someone played, from 0 to 100. The dice set only the questions."""

from collections.abc import Iterable, Mapping
from statistics import mean
from typing import TYPE_CHECKING

from ..bots.tactics import BLUFFS
from ..rules.moves import Move
from ..rules.view import View

if TYPE_CHECKING:
    from ..bots.expert.values import Advice

LEAST_CHANCE, MONEY_NOISE = 0.005, 2_000


def score_of(view: View, made: Move, advice: "Advice") -> int | None:
    """100 for the best move and 0 for the worst. None where all are about as good.

    Where no move changes the chance of winning, as in a game long lost or won, money decides.
    """
    if view.question in BLUFFS:
        return None
    noise = max(advice.noise, 1e-6)
    values: Mapping[Move, float] = {move: advice.values[move] for move in view.moves}
    if max(values.values()) - min(values.values()) <= max(noise, LEAST_CHANCE):
        values, noise = {move: _lead(view, advice, move) for move in view.moves}, MONEY_NOISE
    best, spread = max(values.values()), max(values.values()) - min(values.values())
    if spread <= noise:
        return None
    loss = best - values[made]
    # The noise excuses a near miss, but never most of the way to the worst move.
    return (
        100
        if made == advice.best or loss <= min(noise, spread / 10)
        else round(100 * (1 - loss / spread))
    )


def _lead(view: View, advice: "Advice", move: Move) -> float:
    money = [*advice.money[move]]
    own = money.pop(view.seat or 0)
    return own - mean(money or [0])


def accuracy_of(scores: Iterable[int | None]) -> int:
    return round(mean([score for score in scores if score is not None] or [100]))
