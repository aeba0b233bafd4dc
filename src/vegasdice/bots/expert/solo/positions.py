"""Many solo positions at once, before a roll. Money is in units of $10,000."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Self, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ....kernel.sim.bits import ONES
from ....kernel.sim.layout import CASINOS, NEUTRAL, WHITE, Table
from ....kernel.sim.tables import unpacked

Whole: TypeAlias = NDArray[np.int64]
KEEPERS = 6
"""The player and up to five rivals. The white and neutral dice follow them, and keep nothing."""


class Positions(NamedTuple):
    notes: Whole
    """By position and casino, packed as in the kernel."""
    dice: Whole
    """By position, casino and colour."""
    small: Whole
    """In hand, by position and keeper; and likewise `big`."""
    big: Whole
    lead: NDArray[np.float64]
    """What the player has won so far, less the rivals together."""

    @classmethod
    def of(cls, tables: Sequence[Table]) -> Self:
        """From the kernel's plain tables."""
        dice = np.array([[unpacked(word, NEUTRAL + 1) for word in table.dice] for table in tables])
        return cls(
            np.array(
                [[0] * CASINOS if table.paid_out else table.notes for table in tables], np.int64
            ),
            dice[:, :, [*range(KEEPERS), WHITE, NEUTRAL]].astype(np.int64),
            np.array([table.small[:KEEPERS] for table in tables], np.int64),
            np.array([table.big[:KEEPERS] for table in tables], np.int64),
            np.array(
                [table.money[0] + table.chips[0] - sum(table.money[1:]) for table in tables], float
            ),
        )

    def pick(self, rows: Whole | NDArray[np.bool_]) -> Self:
        return type(self)._make(part[rows] for part in self)

    def holding(self) -> Any:
        """By position and keeper."""
        return self.small + self.big > 0

    def after(self, faces: Whole, colours: NDArray[np.bool_]) -> Self:
        """Each position once one die of each of its `colours` is placed. A big die goes last."""
        small = colours & (self.small > 0)
        big = colours & ~small & (self.big > 0)
        dice = self.dice.copy()
        dice[np.arange(len(faces)), faces, :KEEPERS] += small + 2 * big
        return self._replace(dice=dice, small=self.small - small, big=self.big - big)

    def ranks(self) -> Whole:
        """By position, casino and keeper, the place of the note that it would take; or else 15."""
        shifts = 4 * self.dice
        others = np.left_shift(np.int64(1), shifts).sum(2, keepdims=True) ^ ONES
        others |= others >> 1
        alone = ~(others | others >> 2) & ONES - 1
        above = alone >> shifts[:, :, :KEEPERS]
        # A word's remainder by 15 is the sum of its nibbles.
        return np.where(above & 1, (above >> 4) % 15, 15)
