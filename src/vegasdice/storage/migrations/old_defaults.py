"""Rules that were stored in the days of `vegas-record/1`, with those days' defaults written out."""

import json
from contextlib import suppress
from typing import Any

from ...record import upgrade_header, with_old_defaults


def upgrade_table(settings: str, header: str | None) -> tuple[str, str | None]:
    """A damaged table is left as it is, so that its rows can still be downloaded."""
    with suppress(ValueError, TypeError, KeyError, AttributeError, IndexError, RecursionError):
        plan = upgrade_rules(json.loads(settings))
        for seat in plan["seats"]:
            seat.pop("seen_in", None)
            if seat.get("held_back"):
                seat["seen_by"] = seat.get("taken_from") or next(iter(seat["former"]), None)
        return json.dumps(plan), header and json.dumps(upgrade_header(json.loads(header)))
    return settings, header


def upgrade_rules(rules: dict[str, Any]) -> dict[str, Any]:
    """Anything with an `edition` and `options`, such as a draft of a position."""
    options = rules.get("options", {})
    if not isinstance(options, dict):
        return rules
    return rules | {"options": with_old_defaults(rules.get("edition"), options)}


def upgrade_preset(preset: dict[str, Any]) -> dict[str, Any]:
    """A table that was opened from it already counted a rainbow note as today's do."""
    upgraded = upgrade_rules(preset)
    if "rainbow_worth" not in preset["options"]:
        upgraded["options"].pop("rainbow_worth", None)
    return upgraded


def upgrade_solo(result: dict[str, Any]) -> dict[str, Any]:
    return result | {"won": bool(result["won"]), "rivals": 5}
