"""What the kernel can play exactly. All else is the engine's."""

from dataclasses import MISSING, fields
from functools import cache
from importlib.util import find_spec

from ..rules.options import Options

POLICIES = ("random", "easy", "greedy")
"""The bots that are compiled in. `policies.choose` knows each by its place here."""
MOST_SEATS = 8
WHOLE_WIN = 840
"""Divides among any number of winners, so that sums are exact in any order."""

_KNOWN = {
    *("dice", "rounds", "minimum", "face_up", "money", "starter", "tie_break", "tile_casinos"),
    *("phantom", "spare_white", "big_die", "chips", "neutral"),
    *("more_players", "scaled_minimum", "five_phantom", "hundreds"),
}


@cache
def installed() -> bool:
    """Numba has no build for some machines, and there only the engine can play."""
    return find_spec("numba") is not None


def uncovered(options: Options) -> list[str]:
    """The options in force that the kernel does not play. One it never heard of must be off.

    Where Numba is not installed, "numba" is among them.
    """
    return ["numba"] * (not installed()) + [
        field.name
        for field in fields(options)
        if field.name not in _KNOWN
        and (field.default is MISSING or getattr(options, field.name) != field.default)
    ]
