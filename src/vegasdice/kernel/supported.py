"""What the kernel can play exactly. All else is the engine's."""

from dataclasses import MISSING, fields

from ..rules.options import Options
from ..rules.tiles import IN_THE_BOX

POLICIES = ("random", "easy", "greedy")
"""The bots that are compiled in. `policies.choose` knows each by its place here."""
TILES = IN_THE_BOX
MOST_SEATS = 8
WHOLE_WIN = 840
"""Divides among any number of winners, so that sums are exact in any order."""

_KNOWN = {
    *("dice", "rounds", "minimum", "face_up", "money", "starter", "tie_break", "tile_casinos"),
    *("phantom", "spare_white", "big_die", "chips", "neutral"),
    *("more_players", "scaled_minimum", "five_phantom", "hundreds", "tiles", "pile"),
    # These change nothing unless their module is on.
    *("rainbow_worth", "level", "rivals", "early_rivals", "beat"),
}


def unsupported(options: Options) -> list[str]:
    """The options and tiles in force that the kernel lacks. An option new to it must be off."""
    return [tile for tile in options.tiles if tile not in TILES] + [
        field.name
        for field in fields(options)
        if field.name not in _KNOWN
        and (field.default is MISSING or getattr(options, field.name) != field.default)
    ]
