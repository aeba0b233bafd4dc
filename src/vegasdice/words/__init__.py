"""The catalogue of all that users read, shared with the browser client.

A language is a folder of JSON files. An entry is a template such as `"{who} takes
{amount:money}"`, or an object of templates that `count` chooses between.
"""

import json
import re
from functools import cache
from pathlib import Path
from typing import Any

_FIELD = re.compile(r"\{(\w+)(?::(\w+))?\}")
# Controls can drive a terminal, and direction overrides can reorder the text around a name.
UNSAFE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


@cache
def catalogue() -> dict[str, Any]:
    entries: dict[str, Any] = {}
    for path in sorted((Path(__file__).parent / "en").glob("*.json")):
        entries |= json.loads(path.read_text(encoding="utf-8"))
    return entries


def say(key: str, /, **facts: object) -> str:
    entry = catalogue()[key]
    if isinstance(entry, dict):
        entry = entry["one" if facts["count"] == 1 else "other"]
    return _FIELD.sub(lambda field: _format(facts[field[1]], field[2]), entry)


def first_known(*keys: str) -> str:
    """The most specific of these keys that the catalogue has."""
    return next((key for key in keys if key in catalogue()), keys[-1])


def money(amount: int) -> str:
    return say("money.owed" if amount < 0 else "money", digits=f"{abs(amount):,}")


def plain(text: str) -> str:
    """Someone's text, with anything that is not just text spelt out."""
    return UNSAFE.sub(lambda found: found[0].encode("unicode_escape").decode(), text)


def _format(value: Any, style: str | None) -> str:
    if isinstance(value, list | tuple):
        return say("list.separator").join(_format(item, style) for item in value)
    if style == "money":
        return money(value)
    if style == "thousands":
        return say(
            "money.thousands.owed" if value < 0 else "money.thousands", digits=abs(value) // 1000
        )
    if style == "tile":
        return say(f"tile.{value}.name")
    return plain(str(value))
