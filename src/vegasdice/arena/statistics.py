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

    def interval(self) -> tuple[float, float]:
        """Wilson's, for as many independent games as these are worth."""
        if not self.games:
            return 0, 1
        rate = self.rate
        independent = self.games * rate * (1 - rate)
        seen = self._spread(rate) / independent if independent else 1
        # Two more sets are imagined, as bad as can be, lest a few quiet ones look certain.
        effect = (self.sets * seen + 2 * self.games / self.sets) / (self.sets + 2)
        doubt = Z**2 * effect / self.games
        reach = sqrt(doubt * rate * (1 - rate) + doubt**2 / 4)
        low, high = ((rate + doubt / 2 + way * reach) / (1 + doubt) for way in (-1, 1))
        return max(0, min(low, rate)), min(1, max(high, rate))

    def any_time_interval(self, least: int = 0) -> tuple[float, float]:
        """For a rate from `least` to 1, wherever the match is stopped: Robbins's normal mixture."""
        if not self.games:
            return least, 1
        # One more set is imagined, to the same end.
        spread = self._spread(self.rate) * (self.sets / self.games) ** 2 + (1 - least) ** 2 + _PRIOR
        reach = sqrt(spread * log(spread / (_PRIOR * ERROR**2))) / self.sets
        return max(least, self.rate - reach), min(1, self.rate + reach)

    def _spread(self, rate: float) -> float:
        """The sum of the squares by which the sets miss this rate."""
        return max(
            0, self.won_squared - 2 * rate * self.won_by_games + rate**2 * self.games_squared
        )


def verdict(lead: Moments) -> Verdict:
    """On the first bot against the second. It may be asked after every set."""
    low, high = lead.any_time_interval(least=-1)
    if low > 0:
        return "better"
    if high < 0:
        return "worse"
    return "even" if max(-low, high) < EVEN else "open"
