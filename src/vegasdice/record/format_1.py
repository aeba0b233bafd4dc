"""`vegas-record/1`, whose games had other defaults."""

from collections.abc import Mapping
from typing import Any

from ..rules.moves import Line
from ..rules.options import BOX_2012
from .writing import FORMAT

# The player's dice, and the rivals rolled first.
_SOLO_LEVELS = {1: (8, 1), 2: (6, 1), 3: (4, 1), 4: (2, 1), 5: (1, 2)}


def with_old_defaults(edition: object, options: Mapping[str, Any]) -> dict[str, Any]:
    """Options that were stored in format 1's day, with that day's defaults written out."""
    old: dict[str, Any] = {}
    if options.get("rainbow") is True:
        old["rainbow_worth"] = 0
    if edition == "solo":
        old["rounds"] = 4
        if options.get("money") != "pairs":
            old["pile"] = list(BOX_2012)
        level = options.get("level", 1)
        if options.get("solo", True) is True and type(level) is int and level in _SOLO_LEVELS:
            dice, early = _SOLO_LEVELS[level]
            old |= {"dice": dice, "rivals": 5, "early_rivals": early, "beat": "each"}
    return {**options, **{name: value for name, value in old.items() if name not in options}}


def upgrade_header(header: Line) -> Line:
    """A header of format 1 as one of today's. Any other is left for its reader to judge."""
    options = {} if header.get("options") is None else header["options"]
    if header.get("format") != "vegas-record/1":
        return header
    if isinstance(options, dict):
        options = with_old_defaults(header.get("edition"), options)
    return {**header, "format": FORMAT, **({"options": options} if options else {})}
