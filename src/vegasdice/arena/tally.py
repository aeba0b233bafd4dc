"""The sums of a match. They are whole numbers of a fixed size, however long it runs."""

from dataclasses import dataclass, field
from typing import Self

import numpy as np
from numpy.typing import NDArray

from ..bots.guests import BotFailure
from ..kernel import WHOLE_WIN
from ..rules.view import View
from .statistics import Moments

Counts = NDArray[np.int64]
MONEY_BINS = 1024
"""One for each $10,000."""


@dataclass(frozen=True)
class Forfeit:
    game: int
    bot: int
    failure: BotFailure
    view: View


@dataclass(frozen=True)
class Tally:
    sums: Counts
    """A row for each field of `Moments`. Columns are bots, seats, then bot 0's lead over bot 1."""
    money: Counts
    spreads: Counts
    """By bot, how many games ended on each amount."""
    ties: Counts
    """The money lost to ties, and the money dealt."""
    forfeits: Counts
    examples: dict[tuple[int, str], Forfeit] = field(default_factory=dict)
    """Each bot's first forfeit for each kind of cause."""

    @classmethod
    def empty(cls, bots: int) -> Self:
        return cls.of(np.zeros((3, 0, bots), np.int64), np.zeros(2, np.int64), [])

    @classmethod
    def of(cls, ends: Counts, ties: Counts, forfeits: list[Forfeit]) -> Self:
        """`ends` holds seats, shares of the win and money, by game and bot, from a set's start."""
        seats, shares, money = ends
        games, bots = seats.shape
        sets = np.arange(games) // bots
        sizes = np.bincount(sets)

        def by_set(columns: Counts) -> Counts:
            cells = (sets[:, None] * bots + columns).ravel()
            return np.bincount(cells, shares.ravel()).astype(np.int64).reshape(-1, bots)

        wins = by_set(np.arange(bots))
        lead = wins[:, 0] - wins[:, 1 % bots]
        won = np.vstack([wins.T, by_set(seats).T, lead])
        counts = np.array([[len(sizes)], [games], [sizes @ sizes]]).repeat(len(won), 1)
        sums = np.vstack([counts, won.sum(1), np.einsum("ij,ij->i", won, won), won @ sizes])
        bins = np.minimum(money, MONEY_BINS - 1) + np.arange(bots) * MONEY_BINS
        spreads = np.bincount(bins.ravel(), minlength=bots * MONEY_BINS).reshape(bots, -1)
        forfeited = np.bincount(np.array([one.bot for one in forfeits], int), minlength=bots)
        examples = {(one.bot, one.failure.code): one for one in reversed(forfeits)}
        return cls(sums, np.einsum("ij->j", money), spreads, ties, forfeited, examples)

    def __add__(self, later: Self) -> Self:
        return type(self)(
            self.sums + later.sums,
            self.money + later.money,
            self.spreads + later.spreads,
            self.ties + later.ties,
            self.forfeits + later.forfeits,
            later.examples | self.examples,
        )

    @property
    def games(self) -> int:
        return int(self.sums[1, 0])

    def of_bot(self, bot: int) -> Moments:
        sets, games, games_squared, won, won_squared, both = self.sums[:, bot].tolist()
        unit = WHOLE_WIN
        return Moments(sets, games, games_squared, won / unit, won_squared / unit**2, both / unit)

    def of_seat(self, seat: int) -> Moments:
        return self.of_bot(len(self.money) + seat)

    @property
    def lead(self) -> Moments:
        return self.of_bot(-1)
