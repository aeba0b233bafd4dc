"""The sums of a match. They are whole numbers of a fixed size, however long it runs."""

from dataclasses import dataclass, field
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from ..bots.external import BotFailure
from ..kernel import WHOLE_WIN
from ..rules.tiles import TILES
from ..rules.view import View
from .statistics import Moments

Counts = NDArray[np.int64]
MONEY_BINS = 1024


@dataclass(frozen=True)
class Forfeit:
    game: int
    bot: int
    failure: BotFailure
    view: View


class Seat(NamedTuple):
    """How one seat's game ended."""

    bot: int
    money: int
    notes: int
    win: float


class Sheet:
    """A batch's games as they are entered. Money is in units of $10,000."""

    def __init__(self, bots: int, games: int) -> None:
        self.games = games
        self.won = np.zeros((2 * bots, -(-games // bots)), np.int64)
        """The shares of the win in each set: a row for each bot, then one for each seat."""
        self.spreads = np.zeros((bots, MONEY_BINS), np.int64)
        """By bot, how many games ended on each amount."""
        self.money = np.zeros(bots, np.int64)
        self.ties = np.zeros(2, np.int64)
        """The money lost to ties, and the money dealt."""
        self.tiles = np.zeros((len(TILES), 7), np.int64)
        """A row for each tile, with the columns of `kernel/sim/matches.py`."""
        self.closeness = np.zeros(2, np.int64)
        """The sum of the winners' margins, and how often the last round changed the lead."""
        self.forfeits: list[Forfeit] = []
        self.rows: list[list[Seat]] = []
        """Each game, where a match is to list them."""

    @property
    def arrays(self) -> tuple[Counts, Counts, Counts, Counts, Counts, Counts]:
        """What the kernel fills in."""
        return self.won, self.spreads, self.money, self.ties, self.tiles, self.closeness

    def enter(self, game: int, seat: int, bot: int, share: int, money: int) -> None:
        bots = len(self.money)
        self.won[[bot, bots + seat], game // bots] += share
        self.spreads[bot, min(money, MONEY_BINS - 1)] += 1
        self.money[bot] += money


@dataclass(frozen=True)
class Tally:
    sums: Counts
    """A row for each field of `Moments`. Columns are bots, seats, then bot 0's lead over bot 1."""
    money: Counts
    spreads: Counts
    ties: Counts
    tiles: Counts
    closeness: Counts
    forfeits: Counts
    examples: dict[tuple[int, str], Forfeit] = field(default_factory=dict)
    """Each bot's first forfeit for each kind of cause."""

    @classmethod
    def of(cls, sheet: Sheet) -> Self:
        bots = len(sheet.money)
        sizes = np.diff(np.r_[0 : sheet.games : bots, sheet.games])
        won = np.vstack([sheet.won, sheet.won[0] - sheet.won[1 % bots]])
        counts = np.array([[len(sizes)], [sheet.games], [sizes @ sizes]]).repeat(len(won), 1)
        sums = np.vstack([counts, won.sum(1), np.einsum("ij,ij->i", won, won), won @ sizes])
        forfeited = np.bincount(
            np.array([forfeit.bot for forfeit in sheet.forfeits], int), minlength=bots
        )
        examples = {
            (forfeit.bot, forfeit.failure.code): forfeit for forfeit in reversed(sheet.forfeits)
        }
        rest = sheet.ties, sheet.tiles, sheet.closeness, forfeited, examples
        return cls(sums, sheet.money, sheet.spreads, *rest)

    def __add__(self, later: Self) -> Self:
        return type(self)(
            self.sums + later.sums,
            self.money + later.money,
            self.spreads + later.spreads,
            self.ties + later.ties,
            self.tiles + later.tiles,
            self.closeness + later.closeness,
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
