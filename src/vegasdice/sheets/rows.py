"""A sheet with a row for each note: which rows are notes, and which are titles and totals."""

import re
from collections import defaultdict
from operator import itemgetter
from typing import NamedTuple

from .amounts import is_money, is_number, read_amount
from .columns import (
    SAMPLE,
    SUMS,
    Columns,
    cell_at,
    heading,
    is_header,
    labels_in,
    number_of,
    read_header,
    says_total,
    unit_of,
)
from .dates import is_date
from .spelling import VOCABULARY, meaning, name_key, words_of
from .tally import LARGEST_NOTE, Tally, When
from .winnings import Entry, LogError

_CASINOS = frozenset("1234567")
_HOLDING = {"game", "date", "round", "casino"}
_PLAIN = range(4)
_BESIDE_TOTALS = {*VOCABULARY["totals"], *VOCABULARY["beside_totals"]}


class _Other(NamedTuple):
    """Money in a column that the header does not explain."""

    when: When
    line: int
    round: int | None
    title: str
    owner: str
    amount: int
    sums: list[int]
    """The totals that it could be."""


class NoteRows(Tally):
    def read(self) -> None:
        self.rows, header = self.table.rows, self.table.header
        self.titles = {"".join(cells) for _, cells in self.rows[:header]}
        self.sum_at_total = 0
        self.under_totals = self.in_summary = self.own_totals = False
        self.in_lap: set[str] = set()
        self.others: dict[int, list[_Other]] = defaultdict(list)
        first = self._use_header(header)
        self.book.sums, self.book.takings = first.rank == SUMS, first.rank < 2
        for number in range(header + 1, len(self.rows)):
            if not self._read_plain(*self.rows[number]):
                self._read(number)
        self._check_others()
        self._check_above(first)

    def _use_header(self, number: int) -> Columns:
        self.columns = read_header(self.rows[number], self.rows[number + 1 : number + SAMPLE])
        self.header, self.under_totals = self.rows[number][1], False
        self.unit = unit_of(self.header[self.columns.places["amount"]])
        usual = [self.columns.places[role] for role in ("round", "casino", "player", "amount")]
        self.plain = itemgetter(*usual) if sorted(usual) == [0, 1, 2, 3] else None
        self.use(n for n, cell in enumerate(self.header) if heading(cell).role)
        return self.columns

    def _read_plain(self, line: int, cells: list[str]) -> bool:
        """Nearly every row of a long log is one more note of the round, and raises no question."""
        if not self.plain or len(cells) != 4 or self.in_summary or self.under_totals:
            return False
        round_, casino, name, written = self.plain(cells)
        seat, amount = self.seats.get(name_key(name)), read_amount(written, self.unit)
        if seat is None or not isinstance(amount, int) or amount <= 0:
            return False
        if round_ != str(self.round) or casino not in _CASINOS or line in self.table.skipped:
            return False
        self.line, self.casino, self.used[line] = line, int(casino), _PLAIN
        self.enter(Entry(self.round, self.casino, seat, "note", amount))
        return True

    def _read(self, number: int) -> None:
        self.line, cells = self.rows[number]
        said = {role: cells[n] for role, n in self.columns.places.items() if cell_at(cells, n)}
        name, written, kind = (said.get(role, "") for role in ("player", "amount", "kind"))
        amount = read_amount(written, self.unit)
        ruled = meaning(said.get("edition", ""), "editions")
        if not isinstance(amount, int) and not ruled and is_header(cells):
            if cells != self.header:
                self.in_summary = self._use_header(number).rank == SUMS and not self.book.sums
                if self.in_summary:
                    self.remark("log_summary")
            return
        whole = "".join(cells)
        if amount is None and whole in cells and name_key(whole) not in self.seats:
            labels = labels_in(whole)
            if "kind" not in labels and labels and (whole != name or re.search(r"\d", whole)):
                self.move_to(labels, False)
                self.use([cells.index(whole)])
                return
        if self.line in self.table.skipped:
            self.move_to({role: said[role] for role in said.keys() & _HOLDING}, False)
            return
        if self.in_summary:
            self.read_summary(self.header, cells)
            return
        if amount is None and self._is_title(whole, name):
            self.use([self.columns.places["player"]] if whole == name and not is_date(name) else [])
            return
        if not amount:
            strays = [said.get("round", ""), said.get("casino", ""), *cells[len(self.header) :]]
            # A row that pays nothing may have its money in the wrong cell, or another separator.
            for cell in strays if ruled or name_key(name) in self.seats else [name, *strays]:
                if any(map(is_money, [cell, *re.split("[,;\t|]", cell)])):
                    raise self.error("log_stray", given=cell[:40])
        places = self.columns.places
        if self._is_total(cells, said, amount):
            self.use(
                [places["player"], places["amount"]]
                if isinstance(amount, int) or not written
                else []
            )
            return
        self.move_to(said, bool(amount))
        if amount and meaning(kind or "note", "kinds") == "note":
            self._count_lap(name)
        count = int(said["count"]) if re.fullmatch(r"\d{1,3}", said.get("count", "")) else None
        tile = next(iter(re.findall(r"^[A-Z][12]\b", said.get("tile", ""))), None)
        unread = {"count": count is None, "tile": not tile, "kind": not amount}
        unread |= dict.fromkeys(("date", "game"), not name)
        self.use(place for role, place in places.items() if not unread.get(role))
        gain = own = self.add(name, written, self.unit, kind, notes=count, tile=tile)
        for who, place, extra in self.columns.more:
            unit = unit_of(self.header[place])
            if not extra and own > LARGEST_NOTE and cell_at(cells, who) == name:
                raise self.error("log_twice", who=name[:40])
            gain += self.add_extra(cell_at(cells, who), cell_at(cells, place), unit, extra, True)
            self.use([who, place])
        for place in self.columns.unused if name_key(name) else []:
            cell, title = cell_at(cells, place), cell_at(self.header, place) or f"#{place + 1}"
            beside = cell_at(cells, place - 1) if place - 1 in self.columns.unused else ""
            owner = name if is_number(beside) or is_date(beside) or not beside else beside
            if isinstance(amount := read_amount(cell, unit_of(title)), int) and amount:
                sums = [self.money[self.seat(name)], own, gain, self.sum]
                self.others[place].append(
                    _Other(self.when, self.line, self.round, title, owner, amount, sums)
                )
                self.use(
                    [place, place - 1]
                    if name_key(owner) in self.seats and owner == beside
                    else [place]
                )
            elif name_key(cell) == name_key(name):
                self.use([place])

    def _count_lap(self, name: str) -> None:
        if name_key(name) in self.in_lap or any(not kind for *_, kind in self.columns.more):
            self.when, self.in_lap = self.when._replace(lap=self.line), set()
        self.in_lap.add(name_key(name))

    def _check_others(self) -> None:
        """Each is a column of totals, or else may be more money."""
        for place, others in self.others.items():
            title = others[0].title
            wrong = [other for other in others if other.amount not in self._sums_for(other)]
            if not wrong:
                runs_on = all(other.amount == other.sums[0] for other in others)
                self.book.checked |= (
                    runs_on and says_total(title) and bool(others[len(self.money) :])
                )
            elif says_total(title):
                for other in wrong:
                    self.when, self.line = other.when, other.line
                    self.state_total(
                        self.seats.get(name_key(other.owner)), other.amount, other.sums[:1]
                    )
            else:
                id_, ways = f"column-{place + 1}", ("leave", "count")
                facts = {"given": title[:40], "amount": wrong[0].amount}
                way = self.doubts.choose(id_, wrong[0].line, "log_extra", ways, **facts)
                for other in others if way == "count" else ():
                    self.when, self.line, self.round = other.when, other.line, other.round
                    self.casino = None
                    self.add(other.owner, str(other.amount), 1, "fine" * (other.amount < 0))

    def _sums_for(self, other: _Other) -> list[int]:
        return [*other.sums, self.sum, self.money[self.seats.get(name_key(other.owner), -1)]]

    def _check_above(self, columns: Columns) -> None:
        """Sorting a sheet with its header puts notes above it."""
        notes = 0
        for line, cells in self.rows[: self.table.header]:
            name, written = (cell_at(cells, columns.places[role]) for role in ("player", "amount"))
            notes += (pays := bool(name) and is_money(written, self.unit))
            if pays and (notes > 1 or name_key(name) in self.seats):
                raise LogError.at(line, "log_above_header")

    def _is_title(self, whole: str, name: str) -> bool:
        """A title again on a later page, a ruled line, or a word of comment at the foot."""
        return (
            whole in self.titles
            or not whole.strip("-=_ ")
            or (whole == name and self.is_comment(name, self.under_totals))
        )

    def _is_total(self, cells: list[str], said: dict[str, str], amount: object) -> bool:
        name, round_, casino = (said.get(role, "") for role in ("player", "round", "casino"))
        seat = self.seats.get(name_key(name))
        placed, marked = bool(round_ or casino), "kind" in said or "edition" in said
        if not name:
            labelled = any(map(says_total, cells)) and not self._is_note(amount, casino, False)
            total = labelled or (not placed and amount == self.sum > LARGEST_NOTE)
        elif any(says_total(said.get(role, "")) for role in ("round", "casino", "game", "date")):
            total = True
        elif seat is None and says_total(name) and not self._is_note(amount, casino, marked):
            rest = [
                word for word in words_of(name) if not (word in _BESIDE_TOTALS or word.isdigit())
            ]
            known = (n for n, player in enumerate(self.book.players) if [*words_of(player)] == rest)
            seat = next(known, None) if rest else None
            total = not rest or seat is not None
        else:
            total = not placed and not marked and self._is_own_total(name, seat, amount)
        if not total:
            self.under_totals = self.under_totals and not placed and not amount
            self.own_totals &= self.under_totals
            return False
        own = self.sum if seat is None else self.money[seat]
        sums = [self.sum, self.sum - self.sum_at_total, own]
        sums += [] if seat is None or amount in sums else [self.money_in_game(seat)]
        if isinstance(amount, int) and amount not in sums:
            if name and not placed and seat is None and 0 < amount <= min(LARGEST_NOTE, self.sum):
                raise self.error("log_total_or_player", given=name[:40])
            self.state_total(seat, amount, [own])
        self.book.checked |= amount in sums
        self.sum_at_total, self.under_totals = self.sum, True
        return True

    def _is_own_total(self, name: str, seat: int | None, amount: object) -> bool:
        """Each player's own total may follow the notes, with no label."""
        if seat is None or not isinstance(amount, int) or not amount:
            return False
        adds_up, large = amount == self.money[seat], amount > LARGEST_NOTE
        has_places = max(self.columns.places["round"], self.columns.places["casino"]) >= 0
        expected = self.under_totals and (self.own_totals or has_places)
        dated = max(self.columns.places["game"], self.columns.places["date"]) >= 0 or self.when.game
        if dated and not has_places:
            return False
        if (expected and adds_up) or (self.under_totals and large):
            self.remark("log_own_total", who=name)
            self.own_totals = True
            return True
        if expected or (adds_up and (large or self.under_totals)):
            raise self.error("log_total_or_note", who=name, amount=amount)
        return False

    def _is_note(self, amount: object, casino: str, marked: bool) -> bool:
        """Whether a row is a player's own, although their name says "total"."""
        if not isinstance(amount, int) or not amount:
            return marked
        # A row of totals may add up the casinos' numbers too.
        at_casino = 0 < (number_of(casino, "casinos") or 0) <= len(VOCABULARY["casinos"])
        adds_up = amount in (self.sum, self.sum - self.sum_at_total)
        return not adds_up and (marked or (at_casino and amount <= LARGEST_NOTE))
