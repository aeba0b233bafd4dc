"""Telling when two pieces of text mean the same."""

import json
import re
import unicodedata
from functools import lru_cache
from pathlib import Path
from typing import Any

VOCABULARY: dict[str, Any] = json.loads(
    Path(__file__).with_name("vocabulary.json").read_text(encoding="utf-8")
)
_UNSEEN = re.compile("[\u00ad\u200b\u200e\u200f\u2060\ufeff]")
_WORD = re.compile(r"[^\W\d_]+|\d+|\$")


def tidy(name: str) -> str:
    """A name as it is shown."""
    return " ".join(unicodedata.normalize("NFC", _UNSEEN.sub("", name)).split())


@lru_cache(4096)
def name_key(name: str) -> str:
    """The same for names that differ only in case, spaces or Unicode form."""
    folded = unicodedata.normalize("NFKC", tidy(name)).lower().upper()
    return unicodedata.normalize("NFKC", folded)


def name_hash(name: str) -> int:
    """32 bits of FNV-1a, which a page can work out without waiting."""
    found = 0x811C9DC5
    for byte in name_key(name).encode(errors="replace"):
        found = (found ^ byte) * 0x01000193 % 2**32
    return found


def likeness(name: str) -> str:
    """Also the same for names that differ in accents, punctuation or pasted markup."""
    key = name_key(re.sub(r"</?\w+>|&nbsp;|\x1b\[\d*m", "", name) or name)
    return re.sub(r"[\u0300-\u036f .,;:!?'\"*_-]", "", unicodedata.normalize("NFD", key)) or key


@lru_cache(4096)
def words_of(text: str) -> tuple[str, ...]:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", unicodedata.normalize("NFKC", text[:200]))
    return tuple(_WORD.findall(re.sub("['’]", "", spaced.lower())))


@lru_cache(4096)
def meaning(text: str, among: str) -> str | None:
    """What a cell stands for among a set of words, such as the `kinds` or `editions`."""
    said = " ".join(words_of(text))
    return next((name for name, ways in VOCABULARY[among].items() if said in ways), None)
