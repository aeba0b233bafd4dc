"""Typer's own help and complaints, which it has only in English, in the terminal's language."""

import re
from typing import Any

from typer.core import TyperCommand, TyperGroup

from ..words import ENGLISH, FIELD, language, read_catalogue, say


def interpret(text: str) -> str:
    """Say anew each of the entries `typer.*` that the text has in English."""
    if language() == ENGLISH:
        return text
    for key, english in read_catalogue(ENGLISH).items():
        if key.startswith("typer.") and (found := re.search(_pattern(english), text)):
            text = text.replace(found[0], say(key, **found.groupdict()))
    return text


def _pattern(template: str) -> str:
    # Help is wrapped, so a space may have become a new line.
    words = [re.escape(text).replace(r"\ ", r"\s+") for text in FIELD.split(template)[::4]]
    gaps = [f"(?P<{name}>[^\\n\\]]+)" for name, *_ in FIELD.findall(template)]
    return "".join(text + gap for text, gap in zip(words, [*gaps, ""], strict=True))


class Command(TyperCommand):
    def get_help(self, ctx: Any) -> str:
        return interpret(super().get_help(ctx))


class Group(TyperGroup):
    def get_help(self, ctx: Any) -> str:
        return interpret(super().get_help(ctx))
