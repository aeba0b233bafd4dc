"""Dice, and the places where they lie."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeAlias

Neutral: TypeAlias = Literal["white", "neutral", "grey"]
Colour: TypeAlias = int | Neutral
"""A seat's number, or a colour that belongs to no player."""
Size: TypeAlias = Literal["big", "small", "black"]
"""`black` is a spare die that counts as a small one of the colour that borrowed it."""

FACES = (1, 2, 3, 4, 5, 6)
WEIGHT: dict[Size, int] = {"big": 2, "small": 1, "black": 1}
BOX = "box"
"""Where dice come from when they join a round."""


class Die(NamedTuple):
    colour: Colour
    size: Size = "small"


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


@dataclass(slots=True, eq=False)
class Spot:
    """A hand, a casino or a space on a tile. Its notes go to the colours with most dice."""

    name: str
    casino: int | None = None
    notes: list[int] = field(default_factory=list)
    dice: dict[Die, int] = field(default_factory=dict)
    barred: bool = False

    def add(self, die: Die, count: int) -> None:
        total = self.dice.get(die, 0) + count
        if total:
            self.dice[die] = total
        else:
            del self.dice[die]

    def counts(self) -> dict[Colour, int]:
        """Each colour's dice as they count at payout."""
        counts: dict[Colour, int] = {}
        for (colour, size), pieces in self.dice.items():
            counts[colour] = counts.get(colour, 0) + pieces * WEIGHT[size]
        return counts

    def of(self, colour: Colour) -> list[Die]:
        """The sorts of die that a colour has here, small first."""
        return sorted((die for die in self.dice if die.colour == colour), reverse=True)

    def pieces(self, colour: Colour | None = None) -> int:
        return sum(n for die, n in self.dice.items() if colour in (None, die.colour))

    def send(self, die: Die, target: "Spot", count: int = 1) -> Transfer:
        return Transfer(die.colour, die.size, count, self.name, target.name)

    def send_all(self, dice: Iterable[Die], target: "Spot") -> list[Transfer]:
        return [self.send(die, target, self.dice[die]) for die in dice]

    def receive(self, die: Die, count: int = 1) -> Transfer:
        return Transfer(die.colour, die.size, count, BOX, self.name)
