"""Dice, and the places where they lie."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Literal, NamedTuple, TypeAlias

Neutral: TypeAlias = Literal[
    "white", "neutral", "grey", "kicker", "rival1", "rival2", "rival3", "rival4", "rival5"
]
Colour: TypeAlias = int | Neutral
"""A seat's number, or a colour that belongs to no player."""
Size: TypeAlias = Literal["big", "small", "black"]
"""`black` is a spare die that counts as a small one of the colour that borrowed it."""
Strength: TypeAlias = int | tuple[int, int, int]

FACES = (1, 2, 3, 4, 5, 6)
WEIGHT: dict[Size, int] = {"big": 2, "small": 1, "black": 1}
BOX = "box"
"""Where dice come from when they join a round."""


class Die(NamedTuple):
    colour: Colour
    size: Size = "small"

    @property
    def name(self) -> str:
        """What a move calls it, among the dice of one hand."""
        return self.size if isinstance(self.colour, int) else self.colour


_die = cache(Die)
KICKER = Die("kicker")
"""It never counts at payout."""

Rolled: TypeAlias = dict[Die, list[int]]
"""The numbers shown by each sort of die."""


@dataclass(slots=True)
class Transfer:
    """Like dice going from one spot to another, both given by name."""

    colour: Colour
    size: Size
    count: int
    source: str
    target: str
    face: int = 0
    """The number that they show, where a spot keeps numbers."""


@dataclass(slots=True, eq=False)
class Spot:
    """A hand, a casino or a space on a tile. Its notes go to the colours with most dice."""

    name: str
    casino: int | None = None
    notes: list[int] = field(default_factory=list)
    dice: dict[Die, int] = field(default_factory=dict)
    barred: bool = False
    shown: list[tuple[Die, int]] | None = None
    """Each die with its number, on a spot where pips break ties."""
    closed: tuple[int, ...] = ()
    """The numbers that such a spot has taken."""

    def carry_out(self, transfer: Transfer, way: int) -> None:
        """Take dice in or, if `way` is -1, let them go."""
        die = _die(transfer.colour, transfer.size)
        self.add(die, way * transfer.count)
        if self.shown is None:
            return
        self.shown = self.shown[:]
        for _ in range(transfer.count):
            (self.shown.append if way > 0 else self.shown.remove)((die, transfer.face))
        self.closed = tuple(sorted({*self.closed, transfer.face}))

    def add(self, die: Die, count: int) -> None:
        # A new dict, since snapshots share the old one.
        self.dice = dice = self.dice.copy()
        if total := dice.get(die, 0) + count:
            dice[die] = total
        else:
            del dice[die]

    def counts(self) -> dict[Colour, int]:
        """Each colour's dice as they count at payout."""
        counts: dict[Colour, int] = {}
        for (colour, size), pieces in self.dice.items():
            if colour != "kicker":
                counts[colour] = counts.get(colour, 0) + pieces * WEIGHT[size]
        return counts

    def strengths(self) -> Mapping[Colour, Strength]:
        """What ranks each colour: its count and then, where numbers show, pips and top number."""
        if self.shown is None:
            return self.counts()
        strengths: dict[Colour, Strength] = {}
        for colour, count in self.counts().items():
            own = [(WEIGHT[die.size], face) for die, face in self.shown if die.colour == colour]
            pips = sum(weight * face for weight, face in own)
            strengths[colour] = (count, pips, max(face for _, face in own))
        return strengths

    def sorts(self) -> list[tuple[Die, int, int]]:
        """Like dice together: the sort, the number it shows here or 0, and how many."""
        if self.shown is None:
            return [(die, 0, count) for die, count in self.dice.items()]
        return [(die, face, count) for (die, face), count in Counter(self.shown).items()]

    def of(self, colour: Colour) -> list[Die]:
        """The sorts of die that a colour has here, small first."""
        return sorted((die for die in self.dice if die.colour == colour), reverse=True)

    def pieces(self, colour: Colour | None = None) -> int:
        return sum(n for die, n in self.dice.items() if colour in (None, die.colour))

    def send(self, die: Die, target: "Spot", count: int = 1, face: int = 0) -> Transfer:
        return Transfer(die.colour, die.size, count, self.name, target.name, face)

    def send_all(self, dice: Iterable[Die], target: "Spot") -> list[Transfer]:
        return [self.send(die, target, self.dice[die]) for die in dice]

    def receive(self, die: Die, count: int = 1) -> Transfer:
        return Transfer(die.colour, die.size, count, BOX, self.name)
