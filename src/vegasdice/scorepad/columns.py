"""Finding a log's header, and what each of its columns holds."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import TypeAlias

from .amounts import read_amount
from .spelling import VOCABULARY, meaning, words_of
from .winnings import LogError

Row: TypeAlias = tuple[int, list[str]]
"""A row's line in the file, and its cells."""

ROLES = ("player", "amount", "round", "casino", "kind", "edition", "tie_break")
MOST_ROWS = 200_000
MOST_COLUMNS = 200
HEADER_WITHIN = 100
_SUMS = len(VOCABULARY["columns"]["amount"]) - 1
_HEADINGS = {
    heading.replace(" ", ""): (role, rank)
    for role, ranks in VOCABULARY["columns"].items()
    for rank, headings in enumerate(ranks)
    for heading in headings
}
_UNITS = {"$", "000", "x", "단위", *VOCABULARY["currencies"], *VOCABULARY["fillers"]}


@dataclass(frozen=True, slots=True)
class Columns:
    places: tuple[int, ...]
    """The column of each of `ROLES`, or -1."""
    scale: int
    sums: bool
    """The money is headed "Total" or the like."""


@lru_cache(4096)
def _heading(text: str) -> tuple[str, int, int] | None:
    """A heading's role, how sure a sign of it that is (0 is best), and any unit that it names."""
    words = words_of(text)
    for length in range(min(len(words), 3), 0, -1):
        if found := _HEADINGS.get("".join(words[:length])):
            scale = 1
            for word in words[length:]:
                unit = word.removesuffix("원").removesuffix("달러")
                same_role = word in _HEADINGS and _HEADINGS[word][0] == found[0]
                if unit in VOCABULARY["scales"] or word == "000":
                    scale = VOCABULARY["scales"].get(unit, 1000)
                elif not (same_role or word in _UNITS or "(" in text):
                    return None
            return *found, scale
    return None


def is_header(cells: Sequence[str]) -> bool:
    return {"player", "amount"} <= {found[0] for found in map(_heading, cells) if found}


def has_header(rows: Sequence[Row]) -> bool:
    return any(is_header(cells) for _, cells in rows[:HEADER_WITHIN])


def read_header(header: Row, below: Sequence[Row]) -> Columns:
    line, cells = header
    headings = {place: found for place, cell in enumerate(cells) if (found := _heading(cell))}

    def column(place: int) -> list[str]:
        return [row[place].strip() if place < len(row) else "" for _, row in below]

    def fits(place: int) -> bool:
        """A column called "Note" may hold remarks, and one called "Type" anything at all."""
        role, _, scale = headings[place]
        if role == "amount":
            return any(isinstance(read_amount(cell, scale), int) for cell in column(place))
        if role in ("kind", "edition"):
            return any(meaning(cell, f"{role}s") for cell in column(place))
        return any(column(place))

    places = []
    for role in ROLES:
        named = [place for place in headings if headings[place][0] == role]
        if role in ("kind", "edition"):
            named = [place for place in named if not headings[place][1] or fits(place)]
        # A running total must not stand in for notes that cannot be read.
        named = [place for place in named if headings[place][1] < _SUMS] or named
        if len(named) > 1:
            named = [place for place in named if fits(place)] or named[:1]
        named.sort(key=lambda place: headings[place][1])
        for rival in named[1:]:
            if headings[rival][1] == headings[named[0]][1] and column(rival) != column(named[0]):
                raise LogError.at(line, "columns_alike", one=cells[named[0]], other=cells[rival])
        places.append(named[0] if named else -1)
    _, rank, scale = headings[places[1]]
    return Columns(tuple(places), scale, rank == _SUMS)
