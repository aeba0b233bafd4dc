"""What headings and labels mean, and which column of a list of notes holds what."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import pairwise, permutations
from typing import NamedTuple, TypeAlias

from .amounts import is_count, is_money, is_number
from .dates import is_date
from .spelling import VOCABULARY, meaning, words_of
from .winnings import LogError

Row: TypeAlias = tuple[int, list[str]]
"""A row's line in the file, and its cells."""

MOST_ROWS, MOST_COLUMNS, MOST_CELLS, SAMPLE = 200_000, 2000, 3_000_000, 100
SUMS = len(VOCABULARY["columns"]["amount"]) - 1
_HEADINGS = {
    heading.replace(" ", ""): (role, rank)
    for role, ranks in VOCABULARY["columns"].items()
    for rank, headings in enumerate(ranks)
    for heading in headings
}
_UNITS = {"$", "x", "단위", *VOCABULARY["currencies"], *VOCABULARY["fillers"]}
_WORDED = ("kind", "edition")
_PLURALS = [("notes",), ("bills",), ("banknotes",), ("지폐",)]
_ORDINAL = re.compile(rf"\d\d?|{'|'.join(VOCABULARY['ordinals'])}")


@dataclass(eq=False)
class Tab:
    """A sheet of a workbook, or all of a text file."""

    rows: list[Row]
    name: str = ""
    hidden: bool = False
    hidden_rows: list[str] = field(default_factory=list)
    hidden_columns: list[str] = field(default_factory=list)
    struck: dict[int, list[str]] = field(default_factory=dict)
    """By line: the cells that are struck out, wholly or in part."""
    struck_rows: set[int] = field(default_factory=set)


def too_long() -> LogError:
    return LogError("log_long", most=f"{MOST_ROWS:,}", cells=f"{MOST_CELLS:,}")


def gather(rows: Iterable[Row]) -> list[Row]:
    """The rows that are not empty. Past a limit the file is refused, and never cut short."""
    kept, count = [], 0
    for line, cells in rows:
        count += len(cells)
        if len(cells) > MOST_COLUMNS:
            if any(cell and is_number(cell) for cell in cells[MOST_COLUMNS:]):
                raise LogError.at(line, "log_wide", most=f"{MOST_COLUMNS:,}")
            del cells[MOST_COLUMNS:]
            while cells and not cells[-1]:
                cells.pop()
        if any(cells):
            kept.append((line, cells))
        if count > MOST_CELLS or len(kept) > MOST_ROWS + SAMPLE:
            raise too_long()
    return kept


class Heading(NamedTuple):
    role: str = ""
    rank: int = 0
    """How sure a sign of the role it is. 0 is best."""


@lru_cache(4096)
def heading(text: str) -> Heading:
    said = words_of(re.sub(r"(?<=\d)rd\b", "th", text))
    words = [word for word in said if not _ORDINAL.fullmatch(word)]
    if len(words) > 1:  # As in "Player A", "B score" and "Round points".
        words = [word for word in words if not re.fullmatch("[a-h]", word)] or words
        first, last = _HEADINGS.get(words[0], "?"), _HEADINGS.get("".join(words[1:]), "?")
        if (
            first[0] in ("round", "game")
            and last[0] == "amount"
            and words[1] not in ("note", "notes")
        ):
            words = words[1:]
    if set(words) <= {"place"} and any(word in VOCABULARY["ordinals"] for word in said):
        return Heading("player", 2)
    for length in range(min(len(words), 3), 0, -1):
        if found := _HEADINGS.get("".join(words[:length])):
            rest = [word for word in words[length:] if word not in _UNITS and unit_of(word) == 1]
            fits = "(" in text or all(_HEADINGS.get(word, "?")[0] == found[0] for word in rest)
            return Heading(*found) if fits else Heading()
    return Heading()


def unit_of(text: str) -> int:
    """The unit that a heading such as `Amount ($k)` names."""
    units = (word.removesuffix("원").removesuffix("달러") for word in words_of(text))
    return max(
        (VOCABULARY["scales"].get(unit, 1000 if unit == "000" else 1) for unit in units), default=1
    )


@lru_cache(4096)
def says_total(text: str) -> bool:
    return any(word in VOCABULARY["totals"] for word in words_of(text))


@lru_cache(4096)
def number_of(text: str, among: str) -> int | None:
    """A round or a casino: 0 where the writer did not know it, and None for something else."""
    words = words_of(text)
    if digits := next((word for word in words if word.isdecimal()), None):
        return int(digits)
    if " ".join(words) in VOCABULARY["unknown"]:
        return 0
    said = " ".join(word for word in words if word not in ("round", "라운드", "판"))
    return next((n for n, ways in enumerate(VOCABULARY[among], 1) if said in ways), None)


@lru_cache(4096)
def labels_in(text: str) -> dict[str, str]:
    """What a label such as `Round 2`, `R1 C3`, `2라운드`, `Game 2` or `Chips` says, by role."""
    if kind := meaning(text, "kinds"):
        return {"kind": kind}
    if is_date(text):
        game = re.match(r"(?:game|게임) ?\d+\b(?![-./])", text, re.IGNORECASE)
        return {"date": text} | ({"game": game[0]} if game else {})
    words = [word for word in words_of(text.partition("(")[0]) if word not in ("번", "제")]
    roles = [heading(word).role for word in words if not word.isdecimal()]
    if numbers := [word for word in words if word.isdecimal()]:
        fits = len(roles) == len(numbers) and set(roles) <= {"round", "casino", "game"}
        return dict(zip(roles, numbers, strict=True)) if fits else {}
    return {role: text for role in ("round", "casino") if number_of(text, f"{role}s")}


def cell_at(cells: Sequence[str], place: int) -> str:
    """Rows may be short, and a role with no column has the place -1."""
    return cells[place] if 0 <= place < len(cells) else ""


def column(rows: Sequence[Row], place: int) -> list[str]:
    """The cells that are not empty."""
    return [cells[place] for _, cells in rows if place < len(cells) and cells[place]]


def is_header(cells: Sequence[str]) -> bool:
    return {"player", "amount"} <= {heading(cell).role for cell in cells}


def holds_dates(cells: Sequence[str]) -> bool:
    return sum(map(is_date, cells)) * 2 > len(cells)


def name_pairs(rows: Sequence[Row]) -> list[Row]:
    """In `Home,Away,Home score,Away score`, only the money's heading shows where the names are."""
    named = list(rows)
    for number, ((line, cells), (_, below)) in enumerate(pairwise(rows)):
        header, words = (
            list(cells),
            [set(words_of(re.sub("['’]s", "", cell))) for cell in cells[:30]],
        )
        for who, place in permutations(range(len(words)), 2):
            if words[who] and words[who] < words[place] and is_money(cell_at(below, place)):
                rest = heading(" ".join(words[place] - words[who]))
                name = cell_at(below, who)
                free = heading(cells[who]).role in ("", "player") and name and not is_number(name)
                if free and rest.role == "amount" and rest.rank < SUMS:
                    header[who], header[place] = "Player", "Score"
        if header.count("Player") > max(1, cells.count("Player")):
            named[number] = line, header
    return named


class Columns(NamedTuple):
    places: dict[str, int]
    """The column of each role."""
    rank: int
    """That of the money's heading: `SUMS` is "Total" or the like."""
    more: list[tuple[int, int, str]]
    """The player's column, the money's and its kind, for a second place or a column of fines."""
    unused: list[int]


def read_header(header: Row, below: Sequence[Row]) -> Columns:
    line, cells = header
    headings = [heading(cell) for cell in cells]
    for place in (place for place, found in enumerate(headings) if not found.role):
        if holds_dates(column(below, place)) and not any(
            found.role == "date" for found in headings
        ):
            headings[place] = Heading("date")
    free = set(range(max(len(row) for _, row in (header, *below))))

    def fits(place: int) -> bool:
        """A column called "Note" may hold remarks, and one called "Type" anything at all."""
        role, found = headings[place].role, column(below, place)
        if role == "amount":
            return any(is_money(cell, unit_of(cells[place])) for cell in found)
        return any(meaning(word, f"{role}s") for word in found) if role in _WORDED else bool(found)

    def choose(role: str) -> list[int]:
        named = [place for place, heading in enumerate(headings) if heading.role == role]
        if role in _WORDED:
            named = [place for place in named if not headings[place].rank or fits(place)]
        if role == "amount":  # A running total must not stand in for notes that cannot be read.
            named = [n for n in named if headings[n].rank < SUMS and n not in counts] or named
        named = [place for place in named if fits(place)] or named[:1]
        return sorted(named, key=lambda place: headings[place].rank)

    # "Notes" may head how many there are, rather than what they are worth.
    counts = [
        n
        for n, cell in enumerate(cells)
        if words_of(cell)[:1] in _PLURALS and unit_of(cell) == 1
        if (found := column(below, n)) and all(map(is_count, found))
    ]
    chosen = {role: choose(role) for role in VOCABULARY["columns"]}
    if not any(map(is_number, column(below, chosen["amount"][0]))):
        # The column holds comments, so the money is in the one other that has any.
        paying = [
            n
            for n, found in enumerate(headings)
            if found.role in ("", "amount") and any(map(is_money, column(below, n)))
        ]
        paying = [n for n in paying if not says_total(cells[n])] or paying
        if len(paying) == 1 and words_of(cells[chosen["amount"][0]]) in (("note",), ("notes",)):
            chosen["amount"] = paying
    chosen["count"] += [place for place in counts if place != chosen["amount"][0]]
    player = chosen["player"][0]
    gap = chosen["amount"][0] - player
    seconds = [n for n in chosen["player"][1:] if n + gap in chosen["amount"][1:]]
    more = [(n, n + gap, "") for n in seconds]
    free -= {place for seen in more for place in seen[:2]}
    places = {}
    for role, named in chosen.items():
        first, *rivals = [place for place in named if place in free] or [-1]
        for rival in rivals if role not in ("count", "game", "date") else []:
            if headings[rival] == headings[first] and column(below, rival) != column(below, first):
                raise LogError.at(line, "columns_alike", one=cells[first], other=cells[rival])
        places[role] = first
        free.discard(first)
    rank = headings[places["amount"]].rank
    # A score or a total already holds the chips and fines.
    for place in sorted(free & set(range(len(cells)))) if rank < 2 else []:
        kind = meaning(cells[place], "kinds")
        if kind and kind != "note" and any(map(is_number, column(below, place))):
            more.append((player, place, kind))
    return Columns(places, rank, more, sorted(free - {other[1] for other in more}))
