"""Making sense of a log's rows: which are notes, and which are titles and totals."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache, partial
from operator import itemgetter

from ..rules.setup import LONGEST_NAME
from .amounts import read_amount
from .columns import Columns, Row, is_header, read_header
from .spelling import VOCABULARY, likeness, meaning, name_key, tidy, words_of
from .winnings import Entry, LogError, Winnings, usual_tie_break, worth

MOST_REMARKS = 20
SAMPLE = 30
LARGEST_NOTE = 100_000
_TOTALS = frozenset(VOCABULARY["totals"])
_BESIDE_TOTALS = _TOTALS | frozenset(VOCABULARY["beside_totals"])
_BROKEN_FORMULAS = ("#REF!", "#N/A", "#NAME?", "#VALUE!")
_CASINOS = frozenset("1234567")
_ROUND_HEADING = re.compile(r"round ?\d+|\d+ ?(라운드|판|회차)|라운드 ?\d+", re.I)
_DITTO = frozenset(['"', "''", "〃", "″", "”", "-", "–", "—"])


def read_rows(rows: Sequence[Row]) -> Winnings:
    """The rows must hold a header."""
    start = next(n for n, (_, cells) in enumerate(rows) if is_header(cells))
    reader = _Reader(rows, start)
    for number in range(start + 1, len(rows)):
        reader.read(number)
    winnings = reader.winnings
    reader.check_above(start)
    if not winnings.players:
        raise LogError.at(rows[start][0], "log_empty")
    winnings.edition = reader.rules.get("edition", "classic")
    winnings.tie_break = reader.rules.get("tie_break") or usual_tie_break(winnings.edition)
    return winnings


@lru_cache(4096)
def _says_total(text: str) -> bool:
    return not _TOTALS.isdisjoint(words_of(text))


@lru_cache(4096)
def _number(text: str, among: str) -> int | None:
    """0 where the writer did not know it, and None where the text is something else."""
    words = words_of(text)
    if digits := next((word for word in words if word.isdecimal()), None):
        return int(digits)
    if " ".join(words) in VOCABULARY["unknown"]:
        return 0
    said = " ".join(word for word in words if word not in ("round", "라운드", "판"))
    return next((n for n, ways in enumerate(VOCABULARY[among], 1) if said in ways), None)


def _is_money(text: str, scale: int = 1) -> bool:
    amount = read_amount(text, scale)
    return isinstance(amount, int) and amount > 0


class _Reader:
    def __init__(self, rows: Sequence[Row], header: int) -> None:
        self.rows = rows
        self.titles = {"".join(cells).strip() for _, cells in rows[:header]}
        self.winnings = Winnings()
        self.rules: dict[str, str] = {}
        self.seats: dict[str, int] = {}
        self.likenesses: dict[str, str] = {}
        self.money: list[int] = []
        self.line = self.sum = self.sum_at_total = 0
        self.round: int | None = None
        self.casino: int | None = None
        self.under_totals = self.in_summary = self.own_totals = False
        self.odd_casinos: set[str] = set()
        self.key, self.meaning = cache(name_key), cache(meaning)
        self.amounts = cache(lambda scale: cache(partial(read_amount, scale=scale)))
        self.first = self._use_header(header)

    def _use_header(self, number: int) -> Columns:
        self.columns = read_header(self.rows[number], self.rows[number + 1 : number + SAMPLE])
        self.pick = itemgetter(*self.columns.places)
        self.padding = [""] * (max(self.columns.places) + 1)
        self.amount = self.amounts(self.columns.scale)
        self.header, self.under_totals = self.rows[number][1], False
        return self.columns

    def _error(self, code: str, **facts: object) -> LogError:
        return LogError.at(self.line, code, **facts)

    def _remark(self, code: str, **facts: object) -> None:
        if len(self.winnings.remarks) < MOST_REMARKS:
            self.winnings.remarks.append(self._error(code, **facts))

    def check_above(self, header: int) -> None:
        """Sorting a sheet with its header puts notes above it."""
        pick, notes = itemgetter(*self.first.places[:2]), 0
        for line, cells in self.rows[:header]:
            self.line = line
            name, written = pick(cells + [""] * (max(self.first.places) + 1))
            if name.strip() and _is_money(written, self.first.scale):
                notes += 1
                if notes > 1 or self.key(name) in self.seats:
                    raise self._error("log_above_header")
                self._remark("log_aside", given=name.strip()[:40])

    def read(self, number: int) -> None:
        self.line, cells = self.rows[number]
        name, written, round_, casino, kind, edition, tie_break = self.pick(cells + self.padding)
        amount = self.amount(written)
        seat = self.seats.get(self.key(name))
        plain = round_.isdecimal() and casino in _CASINOS and not (edition or tie_break)
        if (
            plain
            and seat is not None
            and isinstance(amount, int)
            and amount
            and not self.in_summary
        ):
            # Nearly every row of a long log is like this, and needs none of the questions below.
            self.round, self.casino = int(round_[:200]) or None, int(casino)
            self.under_totals = self.own_totals = False
            self._add(seat, kind.strip(), amount)
        else:
            self._puzzle_out(number, amount)

    def _puzzle_out(self, number: int, amount: int | str | None) -> None:
        cells = self.rows[number][1]
        name, written, round_, casino, kind, edition, tie_break = map(
            str.strip, self.pick(cells + self.padding)
        )
        ruled = edition and self.meaning(edition, "editions")
        if not isinstance(amount, int) and not ruled and is_header(cells):
            if cells != self.header:
                self.in_summary = self._use_header(number).sums and not self.first.sums
                if self.in_summary:
                    self._remark("log_summary")
            return
        if self.in_summary or (amount is None and self._is_title(cells, name)):
            return
        key = self.key(name)
        if not amount:
            self._check_strays([name, round_, casino, *cells[len(self.header) :]])
            if key not in self.seats and _ROUND_HEADING.fullmatch(key):
                self._move_to(name, "", False)
                return
        if self._is_total(cells, name, amount, round_, casino, bool(kind or edition)):
            return
        for rule, text in (("edition", edition), ("tie_break", tie_break)):
            if text:
                self._set_rule(rule, text)
        if isinstance(amount, str):
            raise self._error("amount_formula" if written == "=" else amount, given=written[:40])
        self._move_to(round_, casino, bool(amount))
        if not key:
            if amount:
                raise self._error("log_no_player", amount=amount)
        elif amount:
            if key not in self.seats and (name in _DITTO or name.startswith(_BROKEN_FORMULAS)):
                raise self._error("log_name", given=name[:40])
            self._add(self._seat(key, name), kind, amount)
        else:
            self._seat(key, name)

    def _check_strays(self, cells: list[str]) -> None:
        """A row that pays nothing may have its money in the wrong cell, or another separator."""
        for cell in cells:
            if any(map(_is_money, [cell, *re.split("[,;\t|]", cell)])):
                raise self._error("log_stray", given=cell.strip()[:40])

    def _is_title(self, cells: list[str], name: str) -> bool:
        """A title again on a later page, a ruled line, or a word of comment at the foot."""
        whole = "".join(cells).strip()
        if whole in self.titles or not whole.strip("-=_ "):
            return True
        aside = whole == name and (self.under_totals or re.match(r"# |.*: |.{40}", name))
        if aside and self.key(name) not in self.seats and not _says_total(name):
            self._remark("log_aside", given=name[:40])
            return True
        return False

    def _is_total(
        self, cells: list[str], name: str, amount: object, round_: str, casino: str, marked: bool
    ) -> bool:
        seat = self.seats.get(self.key(name))
        placed = bool(round_ or casino)
        if not name:
            unlabelled = not placed and amount == self.sum > LARGEST_NOTE
            labelled = any(map(_says_total, cells)) and not self._is_note(amount, casino, False)
            total = unlabelled or labelled
        elif _says_total(round_) or _says_total(casino):
            total = True
        elif seat is None and _says_total(name) and not self._is_note(amount, casino, marked):
            rest = [
                one for one in words_of(name) if one not in _BESIDE_TOTALS and not one.isdigit()
            ]
            known = (n for n, one in enumerate(self.winnings.players) if [*words_of(one)] == rest)
            seat = next(known, None) if rest else None
            total = not rest or seat is not None
        else:
            total = not placed and not marked and self._is_own_total(name, seat, amount)
        if not total:
            self.under_totals = self.under_totals and not placed and not amount
            self.own_totals &= self.under_totals
            return False
        sums = [
            self.sum,
            self.sum - self.sum_at_total,
            *([] if seat is None else [self.money[seat]]),
        ]
        if isinstance(amount, int) and amount not in sums:
            if name and not placed and seat is None and 0 < amount <= min(LARGEST_NOTE, self.sum):
                raise self._error("log_total_or_player", given=name[:40])
            self._remark("log_total", amount=amount, sum=sums[0 if seat is None else 2])
        self.sum_at_total, self.under_totals = self.sum, True
        return True

    def _is_own_total(self, name: str, seat: int | None, amount: object) -> bool:
        """Each player's own total may follow the notes, with no label."""
        if seat is None or not isinstance(amount, int) or not amount:
            return False
        adds_up, large = amount == self.money[seat], amount > LARGEST_NOTE
        expected = self.under_totals and (self.own_totals or max(self.columns.places[2:4]) >= 0)
        if (expected and adds_up) or (self.under_totals and large):
            self._remark("log_own_total", who=name)
            self.own_totals = True
            return True
        if expected or (adds_up and (large or self.under_totals)):
            raise self._error("log_total_or_note", who=name, amount=amount)
        return False

    def _is_note(self, amount: object, casino: str, marked: bool) -> bool:
        """Whether a row is a player's own, although their name says "total"."""
        if not isinstance(amount, int) or not amount:
            return marked
        # A row of totals may add up the casinos' numbers too.
        at_casino = 0 < (_number(casino, "casinos") or 0) <= len(_CASINOS)
        adds_up = amount in (self.sum, self.sum - self.sum_at_total)
        return not adds_up and (marked or (at_casino and amount <= LARGEST_NOTE))

    def _set_rule(self, rule: str, text: str) -> None:
        value = self.meaning(text, f"{rule}s")
        if value is None:
            raise self._error("log_word", given=text[:40], legal=list(VOCABULARY[f"{rule}s"]))
        if self.rules.setdefault(rule, value) != value:
            raise self._error("log_two_rules", one=self.rules[rule], other=value)

    def _move_to(self, round_: str, casino: str, pays: bool) -> None:
        """A round or casino holds until the next one is written."""
        if round_ and round_ not in _DITTO:
            number = _number(round_, "rounds")
            if number is None:
                if pays:
                    raise self._error("log_round", given=round_[:40])
                self._remark("log_aside", given=round_[:40])
            elif number != self.round:
                self.round, self.casino = number or None, None
        if casino and casino not in _DITTO:
            self.casino = _number(casino, "casinos")
            if not self.casino or self.casino > len(VOCABULARY["casinos"]):
                self.casino = None
                if casino not in self.odd_casinos:
                    self.odd_casinos.add(casino)
                    self._remark("log_casino", given=casino[:40])

    def _seat(self, key: str, name: str) -> int:
        if key not in self.seats:
            if "\n" in name:
                raise self._error("log_name_lines")
            if len(tidy(name)) > LONGEST_NAME:
                raise self._error("log_name_long", most=LONGEST_NAME)
            if (other := self.likenesses.setdefault(likeness(name), name)) != name:
                self._remark("log_names_alike", one=other, other=name)
            self.seats[key] = len(self.money)
            self.money.append(0)
            self.winnings.players.append(tidy(name))
        return self.seats[key]

    def _add(self, seat: int, written: str, amount: int) -> None:
        kind = self.meaning(written, "kinds") if written else "note"
        if kind is None:
            raise self._error("log_word", given=written[:40], legal=list(VOCABULARY["kinds"]))
        if amount < 0 and kind != "fine":
            raise self._error("amount_negative", amount=amount)
        round_ = None if kind == "chips" else self.round
        entry = Entry(round_, self.casino if kind == "note" else None, seat, kind, abs(amount))
        self.winnings.entries.append(entry)
        gain = worth(entry)
        self.money[seat] += gain
        self.sum += gain
