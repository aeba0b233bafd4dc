"""The rows for a household's things from database 6, or from the site's IndexedDB 1."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, TypeAlias
from urllib.parse import quote

from .. import keys
from ..store import decode
from .old_defaults import upgrade_preset, upgrade_solo, upgrade_table

Rows: TypeAlias = Iterator[tuple[str, str]]
Json: TypeAlias = Mapping[str, Any]


def table_rows(household: int, table: Json, lines: Iterable[str]) -> Rows:
    """`table` has its `id`, `secret`, `settings`, `header`, `round`, `winners` and `updated`."""
    settings, header = upgrade_table(table["settings"], table["header"])
    ended = None if table["winners"] is None else table["updated"]
    row = {"secret": table["secret"], "settings": settings, "header": header, "ended": ended}
    yield keys.home(household, "table", table["id"]), json.dumps(row)
    if lines := list(lines):
        yield keys.lines(household, table["id"], 1), "\n".join(lines)
    listing = {name: table[name] for name in ("id", "round", "winners", "updated")}
    if ended is None:
        yield keys.home(household, "playing", table["id"]), json.dumps(listing)
    else:
        listing["people"] = _has_people(decode(settings))
        yield keys.finished(household, table["id"], ended), json.dumps(listing)


def _has_people(settings: Any) -> bool:
    try:
        return any(not seat.get("bot") or seat.get("left") for seat in settings["seats"])
    except (TypeError, KeyError, AttributeError):
        return False


def log_rows(
    household: int, log: str, version: int, on_screen: bool, facts: Sequence[Json]
) -> Rows:
    row = {"version": version, "on_screen": on_screen, "facts": facts}
    yield keys.home(household, "log", log), json.dumps(row)
    yield keys.home(household, "summary", log), "null"


def review_rows(household: int, table: str, review: str, summary: Json, played: int) -> Rows:
    yield keys.home(household, "review", table), review
    yield keys.home(household, "progress", table), json.dumps({**summary, "played": played})


def preset_rows(household: int, preset: Json) -> Rows:
    name = quote(preset["name"], errors="replace")
    yield keys.home(household, "preset", name), json.dumps(upgrade_preset(dict(preset)))


def solo_rows(household: int, result: Json) -> Rows:
    yield keys.home(household, "solo", result["table"]), json.dumps(upgrade_solo(dict(result)))
