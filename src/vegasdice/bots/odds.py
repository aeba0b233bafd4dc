"""The best play in the tiles' small games of chance and bluff, worked out from their prizes."""

from collections import Counter
from fractions import Fraction
from functools import cache

from ..rules.dice import FACES
from ..rules.tiles.fifty_fifty import LADDER
from ..rules.tiles.lucky_punch import PRIZES

TOTALS = {
    total: Fraction(ways, 36)
    for total, ways in Counter(one + other for one in FACES for other in FACES).items()
}


@cache
def ladder_calls(step: int, total: int) -> dict[str, Fraction]:
    """What each Fifty Fifty call is worth, by backward induction from the top step."""
    climbs = {new: chance * ladder_worth(step + 1, new) for new, chance in TOTALS.items()}
    return {
        "stop": Fraction(LADDER[step]),
        "higher": sum((worth for new, worth in climbs.items() if new > total), Fraction()),
        "lower": sum((worth for new, worth in climbs.items() if new < total), Fraction()),
    }


def ladder_worth(step: int, total: int) -> Fraction:
    if step == len(LADDER) - 1:
        return Fraction(LADDER[step])
    return max(ladder_calls(step, total).values())


LADDER_WORTH = sum(chance * ladder_worth(0, total) for total, chance in TOTALS.items())

# Lucky Punch at equilibrium: every guess costs the fist the same, and every fist earns the same.
_INVERSES = sum((Fraction(1, prize) for prize in PRIZES.values()), Fraction())
PUNCH_WORTH = (len(PRIZES) - 1) / _INVERSES
FIST_ODDS = {number: Fraction(1, prize) / _INVERSES for number, prize in PRIZES.items()}
GUESS_ODDS = {number: 1 - PUNCH_WORTH / prize for number, prize in PRIZES.items()}
