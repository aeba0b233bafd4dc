"""Chance taken apart into single draws: one die, one note, one tile or one card."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, TypeVar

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
    *dict.fromkeys(tile[0] for tile in TILES),
    *TILES,
    *dict.fromkeys(DECK),
    *RIVALS,
)
"""All that a draw can give. An outcome's number is its place here."""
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
        return _line(chance, _Told(outcomes))
    except _Undecided as undecided:
        return undecided.odds


def _line(chance: Any, luck: Luck) -> Line:
    line: Line
    match chance.kind:
        case "roll" | "neutral":
            dice = chance.dice.items()
            line = chance._line({die: [luck.pick(FACES) for _ in range(n)] for die, n in dice})
        case "black":
            line = {"seat": chance.seat, "black": [luck.pick(FACES), luck.pick(FACES)]}
        case "deal":
            line = {"deal": chance.pile.copy().deal(chance.casinos, luck)}
        case "rainbow":
            line = {"rainbow": chance._swap(lambda pile, _, lying: pile.draw(luck, lying)).turned}
        case "tiles":
            letters = sorted({tile[0] for tile in chance.allowed})
            drawn = [luck.take(letters) for _ in range(chance.count)]
            sides = [[tile for tile in chance.allowed if tile[0] == letter] for letter in drawn]
            line = {"tiles": [luck.pick(both) for both in sides]}
        case "bonus" | "action":
            deck = list(chance.deck)
            line = {chance.kind: [luck.take(deck) for _ in range(chance.seats)]}
        case "rivals":
            rivals = list(RIVALS)
            line = {"rivals": [luck.take(rivals) for _ in range(chance.count)]}
        case kind:
            raise NotImplementedError(kind)
    return line
