"""A lap of self-play, under rules that are drawn for it. The arena's workers play these."""

from random import Random
from typing import NamedTuple

from vegasdice.kernel.search.weights import Numbers, Weights
from vegasdice.kernel.sim.layout import Tables
from vegasdice.rules.options import Options
from vegasdice.rules.setup import make_setup

from .self_play import self_play

RULES = {
    "plain": [
        *[("classic", 4)] * 8,
        *[("classic", seats) for seats in (2, 3, 3, 5, 5)],
        *[("phantom", seats) for seats in (2, 3, 4)],
        *[("royale", seats) for seats in (2, 3, 4, 5)],
        *[("boulevard", seats) for seats in (2, 4, 6, 8)],
    ],
    "tiles": [
        *[("royale", 4)] * 9,
        *[("royale", 2)] * 6,
        *[("royale", seats) for seats in (3, 3, 5)],
        *[("royale-54", seats) for seats in (2, 3, 4)],
    ],
}
HANDICAPS, SIX_TILES, ODD_RULES = 0.06, 0.1, 0.04
SETS, POSITIONS = 4, 512
"""A lap plays so many positions under each of several sets of rules."""
Played = list[tuple[Tables, Numbers]]


class Lap(NamedTuple):
    network: str
    weights: Weights
    number: int


class LapRunner:
    def play(self, lap: Lap) -> Played:
        random = Random(lap.number)
        rules = [draw_rules(lap.network, random) for _ in range(SETS)]
        return [
            self_play(options, lap.weights, random.getrandbits(63), POSITIONS) for options in rules
        ]

    def close(self) -> None:
        """It holds nothing."""


def draw_rules(network: str, random: Random) -> Options:
    edition, seats = random.choice(RULES[network])
    rules: dict[str, object] = {"tiles": network == "tiles"}
    if network == "tiles" and random.random() < ODD_RULES:
        edition, seats = random.choice([*RULES["plain"][8:16], *RULES["plain"][-2:]])
    if network == "tiles" and random.random() < SIX_TILES:
        rules["tile_casinos"] = 6
    if random.random() < HANDICAPS:
        rules["dice"] = [random.randint(4, 12) for _ in range(seats)]
        if edition != "royale":
            rules["minimum"] = random.randint(2, 12) * 10_000
    return make_setup(edition, ["?"] * seats, 0, rules).options
