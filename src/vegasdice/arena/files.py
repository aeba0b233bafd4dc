"""A match's games as files: a record of each, and a list of all."""

import csv
from collections.abc import Iterator, Sequence
from pathlib import Path

from .match import Match
from .tally import Seat

MOST_RECORDS = 100_000
PREFIXES = ("game", "compared")
"""Of the match's games, and of those under the other rules."""


def record_path(folder: Path, prefix: str, game: int) -> Path:
    return folder / f"{prefix}-{game + 1:06}.jsonl"


def records_in(folder: Path) -> Iterator[Path]:
    for prefix in PREFIXES:
        yield from folder.glob(f"{prefix}-{'[0-9]' * 6}.jsonl")


def start_csv(path: Path, seats: int) -> None:
    heads = [f"{field}_{seat}" for seat in range(seats) for field in Seat._fields]
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        csv.writer(file).writerow(["match", "game", *heads])


def add_to_csv(
    path: Path, match: Match, kind: str, start: int, games: Sequence[Sequence[Seat]]
) -> None:
    # A spreadsheet would run a name that starts like a formula.
    names = [f"'{name}" if name[0] in "=+-@" else name for name in match.labels]
    with path.open("a", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(
            [kind, number, *(cell for seat in seats for cell in (names[seat.bot], *seat[1:]))]
            for number, seats in enumerate(games, start + 1)
        )
