"""What every layout's reader shares: seating players, entering money, and reporting the rest."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Container, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ..rules.money import UNIT
from ..rules.setup import LONGEST_NAME
from .amounts import is_absent, is_count, is_money, is_number, looks_like_money, read_amount
from .columns import Row, cell_at, heading, labels_in, number_of, says_total
from .dates import is_date
from .doubts import Doubts
from .spelling import VOCABULARY, likeness, meaning, name_key, tidy
from .winnings import Entry, LogError, worth

LARGEST_NOTE = 100_000
DITTO = frozenset(['"', "''", "〃", "″", "”", "-", "–", "—"])
_RULES = {rule: f"{rule}s" for rule in ("edition", "tie_break", "fine_rule")}
_RULES["status"] = "statuses"


class Seated(NamedTuple):
    """A player is named without money, perhaps beside a count of their notes."""

    seat: int
    notes: int | None = None
    sure: bool = True
    """False beside an empty cell, which in a list of games means that they were away."""
    resigned: bool = False


class When(NamedTuple):
    """What may tell one game from the others."""

    game: str = ""
    date: str = ""
    restarts: int = 0
    lap: int = 0
    """It changes where each player has had one amount, as at the next row of a grid."""


class Item(NamedTuple):
    when: When
    line: int
    fact: Entry | Seated | tuple[str, str]


@dataclass
class Book:
    """What all the tables of a file come to."""

    doubts: Doubts
    players: list[str] = field(default_factory=list)
    seats: dict[str, int] = field(default_factory=dict)
    likenesses: dict[str, int] = field(default_factory=dict)
    items: list[Item] = field(default_factory=list)
    dates: dict[str, int] = field(default_factory=dict)
    """The line on which each is first written."""
    sums: bool = False
    """The money is headed as totals."""
    takings: bool = False
    numbered: bool = False
    """Rows have numbers, but no heading says that they are rounds."""
    checked: bool = False
    """A total has confirmed its parts."""


class Table(NamedTuple):
    rows: Sequence[Row]
    header: int
    labels: dict[str, str]
    """What its tab's name says of all its rows."""
    skipped: Container[int] = ()
    """Lines that pay nothing, though a game or round that starts on one still holds."""


class Total(NamedTuple):
    when: When
    line: int
    seat: int | None
    amount: int
    sums: list[int]
    """What it could be the total of."""


class Tally:
    """Reads one table into the book. A layout gives `read`, and calls `use` for what it takes."""

    def __init__(self, book: Book, table: Table) -> None:
        self.book, self.table, self.doubts, self.seats = book, table, book.doubts, book.seats
        self.line, self.header = table.rows[table.header]
        self.money, self.by_game = Counter[int](), Counter[tuple[object, int]]()
        self.sum, self.unit, self.when = 0, 1, When()
        self.round: int | None = None
        self.casino: int | None = None
        self.totals: list[Total] = []
        self.used: dict[int, Collection[int]] = {}
        """By line: the columns whose cells were used, or have been reported."""

    def run(self) -> None:
        first = len(self.book.items)
        self.move_to(self.table.labels, False)
        for line, cells in self.table.rows[: self.table.header]:
            title = "".join(cells)
            if title in cells and labels_in(title).keys() & {"game", "date", "round"}:
                self.line = line
                self.move_to(labels_in(title), False)
                self.use([cells.index(title)])
        self.line = self.table.rows[self.table.header][0]
        self.read()
        self._check_totals()
        self._report_unused(first)

    def read(self) -> None:
        raise NotImplementedError

    def use(self, places: Iterable[int]) -> None:
        if not isinstance(used := self.used.get(self.line), set):
            used = self.used[self.line] = set(used or ())
        used.update(places)

    def error(self, code: str, **facts: object) -> LogError:
        return LogError.at(self.line, code, **facts)

    def remark(self, code: str, **facts: object) -> None:
        self.doubts.remark(self.line, code, **facts)

    def keep(self, fact: Entry | Seated | tuple[str, str]) -> None:
        self.book.items.append(Item(self.when, self.line, fact))

    def is_comment(self, text: str, likely: bool) -> bool:
        """Whether a row's only cell is a word of comment, rather than someone who won nothing."""
        likely = likely or bool(re.match(r"# |.*: |.{40}", text))
        if aside := likely and name_key(text) not in self.seats and not says_total(text):
            self.remark("log_aside", given=text[:40])
        return aside

    def move_to(self, labels: dict[str, str], pays: bool, across: bool = False) -> None:
        """A game, date, round or casino holds until the next one is written."""
        said = {role: text for role, text in labels.items() if text and text not in DITTO}
        for role in ("game", "round", "casino"):
            label, now = said.get(role, ""), self.round or 0
            if len(label) < 2 or label in (str(now), str(now + 1)):
                continue
            if is_money(label):
                raise self.error("log_stray", given=label[:40])
            if is_date(label) and not re.fullmatch(r"\d/\d", label):  # That is round 1 of 4.
                if "date" not in said:
                    said["date"] = said.pop(role)
                elif role != "game":
                    self.remark("log_left", given=said.pop(role)[:40], count=1)
        if "date" in said:
            self.book.dates.setdefault(said["date"], self.line)
        if said.keys() & {"game", "date"}:
            game = said.get("game")
            game = (
                f"{self.table.labels.get('game', '')} {name_key(game)}" if game else self.when.game
            )
            self.when = self.when._replace(game=game, date=said.get("date", self.when.date))
        if text := said.get("round"):
            if (number := number_of(text, "rounds")) is None and pays:
                raise self.error("log_round", given=text[:40])
            if number is None:
                self.remark("log_aside", given=text[:40])
            elif number != self.round:
                if not across and 0 < number < (self.round or 0):
                    self.when = self.when._replace(restarts=self.when.restarts + 1)
                self.round, self.casino = number or None, None
        if text := said.get("casino"):
            self.casino = number_of(text, "casinos")
            if not self.casino or self.casino > len(VOCABULARY["casinos"]):
                self.casino = None
                self.remark("log_casino", given=text[:40])
        for rule in _RULES.keys() & said.keys():
            self.keep((rule, self._word(said[rule], _RULES[rule])))

    def _word(self, text: str, among: str) -> str:
        if not (word := meaning(text, among)):
            raise self.error("log_word", given=text[:40], legal=list(VOCABULARY[among]))
        return word

    def seat(self, name: str) -> int:
        if (key := name_key(name)) in self.seats:
            return self.seats[key]
        if "\n" in name:
            raise self.error("log_name_lines")
        if len(tidy(name)) > LONGEST_NAME:
            raise self.error("log_name_long", most=LONGEST_NAME)
        if re.search("[ÂÃ][\xa0-\xbf]|\ufffd", name):
            raise self.error("log_encoding", given=name)
        players = self.book.players
        seat = self.book.likenesses.setdefault(likeness(name), len(players))
        if seat < len(players):
            names = {"one": players[seat], "other": tidy(name)}
            id_, ways = f"name-{len(self.seats) + 1}", ("apart", "same")
            if self.doubts.choose(id_, self.line, "log_names_alike", ways, **names) == "apart":
                seat = len(players)
        players += [tidy(name)] * (seat == len(players))
        self.seats[key] = seat
        return seat

    def add(
        self, name: str, written: str, unit: int, kind: str = "", seats: bool = True, **more: Any
    ) -> int:
        """Enter a cell of money, and give what it adds. `seats`: an empty one may be a player's."""
        # For one round, "n/a" may be an amount that nobody remembers.
        absent = is_absent(written) and not (self.round and written.lower() == "n/a")
        amount = None if absent else read_amount(written, unit)
        if isinstance(amount, str):
            raise self.error("amount_formula" if written == "=" else amount, given=written[:40])
        if amount and not name_key(name):
            raise self.error("log_no_player", amount=amount)
        unnamed = name in DITTO or re.match(r"#(REF!|N/A|NAME\?|VALUE!)|=$", name)
        if amount and unnamed and name not in self.seats:
            raise self.error("log_name", given=name[:40])
        if not amount:
            if name_key(name):
                seat, empty = self.seat(name), not written or written in DITTO
                if meaning(kind, "outcomes"):
                    self.keep(Seated(seat, resigned=True))
                elif not absent and (seats or not empty):
                    self.keep(Seated(seat, sure=not empty))
            return 0
        seat = self.seat(name)
        kind = self._word(kind, "kinds") if kind else "note"
        if amount < 0 and kind != "fine":
            raise self.error("amount_negative", amount=amount)
        round_ = None if kind == "chips" else self.round
        casino = self.casino if kind == "note" else None
        return self.enter(Entry(round_, casino, seat, kind, abs(amount), **more))

    def enter(self, entry: Entry) -> int:
        self.keep(entry)
        self.money[entry.seat] += (gain := worth(entry))
        self.by_game[self.when[:3], entry.seat] += gain
        self.sum += gain
        return gain

    def add_extra(self, name: str, written: str, unit: int, kind: str, seats: bool) -> int:
        """Under the heading "Chips", a small number counts chips."""
        unit = UNIT if kind == "chips" and is_count(written) else unit
        return self.add(name, written, unit, kind, seats)

    def state_total(self, seat: int | None, amount: int, sums: list[int]) -> None:
        self.totals.append(Total(self.when, self.line, seat, amount, sums))

    def money_in_game(self, seat: int) -> int:
        return self.by_game[self.when[:3], seat]

    def read_summary(self, header: list[str], cells: list[str]) -> None:
        """A row of a second table, which says again what each player has."""
        roles = [heading(cell).role for cell in header]
        who, place = roles.index("player"), roles.index("amount")
        seat = self.seats.get(name_key(cell_at(cells, who)))
        amount = read_amount(
            cell_at(cells, place), self.unit if is_count(cell_at(cells, place)) else 1
        )
        if seat is not None and isinstance(amount, int):
            self.state_total(seat, amount, [self.money_in_game(seat)])
            self.use([who, place])

    def _check_totals(self) -> None:
        wrong = {}
        for total in self.totals:
            when, self.line, seat, amount, sums = total
            sums = [*sums, self.sum if seat is None else self.money[seat]]
            nearest = min(sums, key=lambda parts: abs(parts - total.amount))
            if amount == nearest:
                self.book.checked |= seat is not None
            elif seat is None:
                self.remark("log_total", amount=amount, sum=nearest)
            else:
                facts = {"who": self.book.players[seat], "amount": amount, "sum": nearest}
                way = self.doubts.choose(
                    "totals", self.line, "log_totals", ("parts", "totals"), **facts
                )
                if self.doubts.met["totals"].facts != facts:
                    self.remark("log_total", amount=amount, sum=nearest)
                wrong[when[:3], seat] = when, seat, (amount - nearest) * (way == "totals")
        self.book.checked &= not wrong
        for self.when, seat, gap in wrong.values():
            if gap:
                self.enter(Entry(None, None, seat, "bonus" if gap > 0 else "fine", abs(gap)))

    def _report_unused(self, first: int) -> None:
        """The one rule: what looks like money, a name or a date, and was not used, is reported."""
        left = defaultdict(list)
        for line, cells in self.table.rows:
            used = self.used.get(line, ())
            for place, cell in enumerate(cells if line not in self.table.skipped else ()):
                if cell and place not in used and self._matters(line, place, cell):
                    left[place].append((line, cell, cell_at(cells, place - 1)))
        dates = {cell for some in left.values() for _, cell, _ in some if is_date(cell)}
        items = self.book.items
        if len(dates) == 1 and not any(item.when.date for item in items[first:]):
            (date,) = dates
            self.book.dates[date] = self.table.rows[0][0]
            for n, item in enumerate(items[first:], first):
                items[n] = item._replace(when=item.when._replace(date=date))
            self.when = self.when._replace(date=date)
        else:
            date = ""
        for place, some in left.items():
            if some := [found for found in some if found[1] != date]:
                self.line, cell, _ = some[0]
                self.remark("log_left", given=cell[:40], count=len(some))
            for self.line, cell, name in some:
                if is_money(cell, self.unit) and self._may_own(name, cell):
                    facts = {"given": cell[:40], "who": name[:40]}
                    id_, ways = f"beside-{place + 1}", ("leave", "count")
                    if self.doubts.choose(id_, self.line, "log_beside", ways, **facts) == "count":
                        self.add(name, cell, self.unit)

    def _matters(self, line: int, place: int, cell: str) -> bool:
        above = heading(cell_at(self.header, place))
        named = (
            above.role == "player"
            and above.rank < 3
            and line > self.table.rows[self.table.header][0]
        )
        named = named and cell not in DITTO and not heading(cell).role and not says_total(cell)
        return (
            named
            or name_key(cell) in self.seats
            or looks_like_money(cell, self.unit)
            or is_date(cell)
        )

    def _may_own(self, name: str, cell: str) -> bool:
        """Whether money that stands outside the table may be that of the name to its left."""
        if (seat := self.seats.get(name_key(name))) is not None:
            return read_amount(cell, self.unit) != self.money[seat]
        below = self.line > self.table.rows[self.table.header][0]
        return below and bool(name) and not (is_number(name) or says_total(name) or is_date(name))
