"""The catalogue of all that users read, shared with the browser client.

A language is a folder of JSON files. An entry is a template such as `"{who} takes
{amount:money}"`, or an object of templates that `count` chooses between. A field may end with
a pair of Korean particles, as in `{who:이/가}` or `{amount:money:을/를}`.
"""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from typing import Any

from .particles import with_particle

HOME = Path(__file__).parent
ENGLISH = "en"
FIELD = re.compile(r"\{(\w+)(?::([a-z]+))?(?::(\w+/\w+))?\}")
# Controls can drive a terminal, and direction overrides can reorder the text around a name.
UNSAFE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")

_usual = ENGLISH
_spoken: ContextVar[str | None] = ContextVar("language", default=None)


@cache
def languages() -> list[str]:
    return sorted(path.parent.name for path in HOME.glob("*/game.json"))


def language() -> str:
    return _spoken.get() or _usual


def follow_locale(environment: Mapping[str, str]) -> None:
    """Speak the first language that we have of those a terminal asks for."""
    global _usual
    locale = next(filter(None, map(environment.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    wanted = [*environment.get("LANGUAGE", "").split(":"), locale]
    codes = (re.split(r"[_.@-]", name)[0].lower() for name in wanted)
    _usual = next((code for code in codes if code in languages()), ENGLISH)


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """Use another language for a while, in this task or thread alone."""
    token = _spoken.set(code if code in languages() else ENGLISH)
    try:
        yield
    finally:
        _spoken.reset(token)


@cache
def read_catalogue(code: str) -> dict[str, Any]:
    entries: dict[str, Any] = {}
    for path in sorted((HOME / code).glob("*.json")):
        entries |= json.loads(path.read_text(encoding="utf-8"))
    return entries


def catalogue() -> dict[str, Any]:
    return read_catalogue(language())


def say(key: str, /, **facts: object) -> str:
    entry = catalogue().get(key) or read_catalogue(ENGLISH)[key]
    if isinstance(entry, dict):
        entry = entry.get("one", entry["other"]) if facts["count"] == 1 else entry["other"]

    def fill(field: re.Match[str]) -> str:
        text = _format(facts[field[1]], field[2])
        return with_particle(text, field[3]) if field[3] else text

    return FIELD.sub(fill, entry)


def first_known(*keys: str) -> str:
    """The most specific of these keys that the catalogue has."""
    return next((key for key in keys if key in read_catalogue(ENGLISH)), keys[-1])


def money(amount: int, style: str = "money") -> str:
    """An amount in the language's own unit, such as Korean's ten thousand, where it is whole."""
    key = "money" if style == "money" else f"money.{style}"
    units, rest = divmod(abs(amount), int(say(f"{key}.unit")))
    if not amount or (rest and style == "money"):
        key, units = f"{key}.exact", abs(amount)
    text = say(key, digits=f"{units:,}")
    return say("money.owed", amount=text) if amount < 0 else text


def plain(text: str) -> str:
    """Someone's text, with anything that is not just text spelt out."""
    return UNSAFE.sub(lambda found: found[0].encode("unicode_escape").decode(), text)


def _format(value: Any, style: str | None) -> str:
    if isinstance(value, list | tuple):
        return say("list.separator").join(_format(item, style) for item in value)
    if style in ("money", "thousands"):
        return money(value, style)
    if style == "tile":
        return say(f"tile.{value}.name")
    if style == "module":
        return say(f"module.{value}")
    return plain(str(value))
