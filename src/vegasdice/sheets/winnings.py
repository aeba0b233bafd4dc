"""Who took what, and who has won."""

from collections import Counter
from collections.abc import Container, Iterable
from dataclasses import dataclass, field
from math import inf
from typing import NamedTuple

from ..errors import RecordError
from ..rules.money import UNIT
from ..rules.options import EDITIONS
from ..words import say

MOST_AMOUNT = 1_000_000_000


class LogError(RecordError):
    """A winnings log is broken or unclear."""

    tab: str | None = None
    """Where a workbook has several that count."""

    def __str__(self) -> str:
        text = super().__str__()
        return say("score.in_tab", text=text, tab=self.tab) if self.tab else text


class Entry(NamedTuple):
    """`amount` is never negative: a `fine` is subtracted, and a `tie` is money missed."""

    round: int | None
    casino: int | None
    seat: int
    kind: str
    amount: int
    tile: str | None = None
    notes: int | None = None
    """How many notes make up the amount, where it is a sum and the sheet says."""


@dataclass
class Winnings:
    edition: str = "classic"
    tie_break: str = "notes"
    players: list[str] = field(default_factory=list)
    entries: list[Entry] = field(default_factory=list)
    date: str = ""
    """In ISO form, with the time if there is one. Empty unless the file makes it certain."""
    finished: bool | None = None
    """None where the file does not say."""
    whole_fines: bool | None = None
    """A fine may be more than a player has. None where nobody has said."""
    resigned: list[int] = field(default_factory=list)
    games: list["Winnings"] = field(default_factory=list)
    """The games that this is the sum of, if there are several."""
    remarks: list[LogError] = field(default_factory=list)
    """What was left out of a file, or looks wrong without changing the result."""
    exported: list[list[str]] = field(default_factory=list)
    """The rows, if they are a table that the scorepad wrote with its ids."""

    def paid(self) -> list[Entry]:
        return self.entries if self.whole_fines else with_fines_paid(self.entries)

    def ranked(self) -> list["Standing"]:
        return standings(len(self.players), self.paid(), self.tie_break, self.resigned)

    def winners(self) -> list[str]:
        ranked = self.ranked()
        return [
            self.players[standing.seat] for standing in ranked if standing.score == ranked[0].score
        ]


@dataclass
class Standing:
    seat: int
    money: int = 0
    notes: int = 0
    chips: int = 0
    score: tuple[int, ...] = ()
    """What players are ranked by: not having resigned, money, then the tie-break."""


def usual_tie_break(edition: str) -> str:
    return str(EDITIONS[edition].options.get("tie_break", "notes"))


def worth(entry: Entry) -> int:
    return 0 if entry.kind == "tie" else -entry.amount if entry.kind == "fine" else entry.amount


def with_fines_paid(entries: list[Entry]) -> list[Entry]:
    """A fine takes at most the money of its round, and then chips."""
    if all(entry.kind != "fine" for entry in entries):
        return entries

    def turn(place: int) -> tuple[bool, float, bool]:
        round_, _, _, kind, *_ = entries[place]
        return kind == "chips", round_ or (inf if kind == "fine" else 0), kind == "fine"

    paid, money, unpaid = list(entries), Counter[int](), Counter[int]()
    for place in sorted(range(len(entries)), key=turn):
        _, _, seat, kind, amount, *_ = entry = entries[place]
        if kind == "fine":
            entry = entry._replace(amount=min(amount, money[seat]))
            unpaid[seat] += amount - entry.amount
        elif kind == "chips":
            entry = entry._replace(amount=max(0, amount - unpaid[seat]))
            unpaid[seat] -= amount - entry.amount
        money[seat] += worth(entry)
        paid[place] = entry
    return paid


def standings(
    seats: int, entries: Iterable[Entry], tie_break: str, resigned: Container[int]
) -> list[Standing]:
    """Best first. Those who are level stay in the order of their seats."""
    players = [Standing(seat) for seat in range(seats)]
    for entry in entries:
        player = players[entry.seat]
        player.money += worth(entry)
        if entry.kind in ("note", "award"):
            player.notes += 1 if entry.notes is None else entry.notes
        elif entry.kind == "chips":
            player.chips += entry.amount // UNIT
    for standing in players:
        spare = standing.notes + standing.chips * (tie_break == "notes_and_chips")
        standing.score = standing.seat not in resigned, standing.money, spare
    if tie_break == "together" and players:
        # In the solo game there are two sides, and the rivals win or lose as one.
        won = 0 not in resigned and players[0].money > sum(rival.money for rival in players[1:])
        for standing in players:
            standing.score = int((standing.seat == 0) == won), 0
    return sorted(players, key=lambda standing: (standing.score, standing.money), reverse=True)
