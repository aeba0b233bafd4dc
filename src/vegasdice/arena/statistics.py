"""Intervals and the sequential test, at 95%.

The games of a set share their luck, so the set is the unit that counts as independent.
"""

from dataclasses import dataclass
from math import log, sqrt
from typing import Literal

ERROR, Z = 0.05, 1.96
EVEN = 0.01
"""Two bots are even once their win rates are known to be closer than this."""
_PRIOR = 10
"""The mixture's variance. It makes the test sharpest after some hundreds of sets."""

Verdict = Literal["better", "worse", "even", "open"]


@dataclass(frozen=True)
class Moments:
    """Sums over sets, of a set's games and of what was won in them."""

    sets: int
    games: int
    games_squared: int
    won: float
    won_squared: float
    won_by_games: float

    @property
    def rate(self) -> float:
        return self.won / self.games if self.games else 0.0

    def interval(self, *, any_time: bool = False, least: int = 0) -> tuple[float, float]:
        """For a rate from `least` to 1. `any_time` stays true wherever the match is stopped.

        Four sets are imagined, two at each extreme, as in Agresti and Coull's interval. Without
        them a short, one-sided match would look certain. They may only widen it, not shift it.
        """
        if not self.games:
            return least, 1
        size, sets = self.games / self.sets, self.sets + 4
        middle = (self.won / size + 2 * (least + 1)) / sets
        seen = self.won_squared - 2 * middle * self.won_by_games + middle**2 * self.games_squared
        spread = seen / size**2 + 2 * (1 - middle) ** 2 + 2 * (least - middle) ** 2
        reach = Z * sqrt(spread)
        if any_time:
            # Robbins's normal mixture boundary.
            reach = sqrt((spread + _PRIOR) * log((spread + _PRIOR) / (_PRIOR * ERROR**2)))
        low, high = sorted((middle, self.rate))
        return max(least, low - reach / sets), min(1, high + reach / sets)


def verdict(lead: Moments) -> Verdict:
    """On the first bot against the second. It may be asked after every set."""
    low, high = lead.interval(any_time=True, least=-1)
    if low > 0:
        return "better"
    if high < 0:
        return "worse"
    return "even" if max(-low, high) < EVEN else "open"
