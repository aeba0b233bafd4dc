"""Chance taken apart into single draws: one die, one note, one tile or one card."""

from collections import Counter
from collections.abc import Sequence
from typing import TypeVar

from ..rules.dice import FACES
from ..rules.luck import Luck
from ..rules.modules.action_cards import DECK
from ..rules.modules.solo import RIVALS
from ..rules.money import UNIT
from ..rules.moves import Line
from ..rules.tiles import TILES
from ..rules.waiting import Chance

T = TypeVar("T")
OUTCOMES: tuple[object, ...] = (
    *FACES,
    *range(0, 11 * UNIT, UNIT),
    *dict.fromkeys(DECK),
    *RIVALS,
    *dict.fromkeys(name for tile in TILES for name in (tile[0], tile)),
)
"""All that a draw can give. An outcome's number is its place here, so new tiles come last."""
Odds = list[tuple[int, float]]


class _Undecided(Exception):
    def __init__(self, choices: Sequence[object]) -> None:
        counts = Counter(map(OUTCOMES.index, choices))
        self.odds = [(outcome, count / len(choices)) for outcome, count in sorted(counts.items())]


class _Told(Luck):
    """Gives the outcomes that it was told, and then stops the draw to ask for another."""

    def __init__(self, outcomes: Sequence[int]) -> None:
        self._outcomes = iter(outcomes)

    def pick(self, choices: Sequence[T]) -> T:
        outcome = next(self._outcomes, None)
        if outcome is None:
            raise _Undecided(choices)
        return choices[choices.index(OUTCOMES[outcome])]

    def take(self, choices: list[T]) -> T:
        choices.remove(taken := self.pick(choices))
        return taken


def draw(chance: Chance, outcomes: Sequence[int]) -> Line | Odds:
    """The line that these outcomes make or, if they are too few, the odds of the next."""
    try:
        return chance.draw_from(_Told(outcomes))
    except _Undecided as undecided:
        return undecided.odds
