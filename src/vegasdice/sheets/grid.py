"""A sheet with the players across the top and the rounds down the side, or the reverse."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from .amounts import is_absent, is_count, is_money, is_number, read_amount
from .columns import (
    SAMPLE,
    Row,
    cell_at,
    column,
    heading,
    holds_dates,
    is_header,
    labels_in,
    number_of,
    says_total,
    unit_of,
)
from .dates import is_date
from .spelling import VOCABULARY, name_key, words_of
from .tally import DITTO, Seated, Tally

_LABELS = ("round", "casino", "kind", "edition", "game", "date")
_NOT_PLAYERS = {*VOCABULARY["not_players"], *VOCABULARY["nobody"]}
_NOT_STEPS = ("player", "count")
_SCORE = re.compile(r"(?<=\S)(?:['’]s)? (?:score|points|money|점수|금액) *$", re.IGNORECASE)
_UNIT = re.compile(r"\((?:\W*|[^)]*\b(?:k|000|만|천)\D*)\)|단위.*")


class Plan(NamedTuple):
    header: list[str]
    sides: dict[int, str]
    """The columns that label a row, with their roles."""
    tops: dict[int, dict[str, str]]
    """The columns of numbers, with what their headings say."""


def _is_aside(text: str) -> bool:
    return " ".join(words_of(text)) in _NOT_PLAYERS or text == "#"


def _is_word(text: str) -> bool:
    return not is_absent(text) and read_amount(text) is not None


def plan_grid(header: list[str], below: Sequence[Row]) -> Plan | None:
    roles = [heading(cell).role for cell in header]
    found = [column(below, place) for place in range(len(header))]
    for n, cells in enumerate(found):
        # A player may be called R, C or Day: what holds money labels no row.
        amounts = all(is_absent(cell) or not isinstance(read_amount(cell), str) for cell in cells)
        initial = len(header[n]) == 1 and n > 0 and (amounts or roles[n] in roles[:n])
        if roles[n] in _LABELS and (initial or (amounts and any(map(is_money, cells)))):
            roles[n] = ""
        elif not roles[n] and "date" not in roles and holds_dates(cells):
            roles[n] = "date"
    corner = ""
    if roles[0] in _LABELS[:2] and header[1:2] == ["1"] and not any(map(is_number, found[0])):
        corner, roles[0] = roles[0], ""  # It names the numbers beside it, not what is below.
    bare = corner or ("casino" if "round" in roles else "round")
    steps = [{bare: cell} if is_count(cell) else labels_in(cell) for cell in header]
    sides = {n: role for n, role in enumerate(roles) if role in _LABELS and not steps[n]}
    tops = {n: {"other": header[n]} for n, cells in enumerate(found) if any(map(is_number, cells))}
    tops = {n: {"total": ""} if says_total(header[n]) else tops[n] for n in tops if n not in sides}
    worded = [n for n, cells in enumerate(found) if cells and n not in sides | tops]
    named = [n for n in worded if roles[n] == "player"]
    stepped = [n for n in tops if steps[n].keys() - {"kind"}]
    if worded and (stepped[1:] or (stepped and not is_header(header))):
        tops |= {n: steps[n] for n in tops if steps[n]}
        firsts = [n for n in sorted(tops) if tops[n] == {"round": "1"}]
        tops |= {n: {"round": "1", "game": str(n)} for n in firsts if firsts[1:]}
        return Plan(header, sides | {(named or worded)[0]: "player"}, tops)
    first = next((n for n, cells in enumerate(found) if cells), 0)
    if not sides and not any(map(is_money, found[first])):
        sides = {first: "round"}
    empty = [
        n
        for n, cells in enumerate(found)
        if all(is_absent(cell) or cell in DITTO for cell in cells) and roles[n] in ("", "player")
    ]
    columns = sorted(
        n for n in (*empty, *tops) if header[n] and n not in sides and not is_date(header[n])
    )
    players = [n for n in columns if not (says_total(header[n]) or _is_aside(header[n]))]
    names = {n: _UNIT.sub("", header[n]) for n in players}
    if all(_SCORE.search(name) for name in names.values()):
        names = {n: _SCORE.sub("", name) for n, name in names.items()}
    keys = set(map(name_key, names.values()))
    # A grid may have columns called Winner and Total, but then the winner heads a column too.
    strangers = any(keys.isdisjoint(map(name_key, found[n])) for n in named)
    listed = is_header(header) and (strangers if named else roles.count("player") < 2)
    nameless = all(roles[n] == "amount" or steps[n] for n in players if found[n])
    if listed or nameless or len(keys) < 2:
        return None
    tops |= {n: {"player": name} for n, name in names.items()}
    return Plan(header, sides, {n: tops[n] for n in sorted(tops) if n not in sides})


def find_grid(rows: Sequence[Row]) -> int | None:
    """The header is the nearest row above the first money that has a word over it."""
    for wanted in (is_money, is_number):
        for number, (_, cells) in enumerate(rows):
            for place in [n for n, cell in enumerate(cells) if wanted(cell)][:3]:
                for above in [n for n in range(number) if _is_word(cell_at(rows[n][1], place))][
                    -1:
                ]:
                    header = rows[above][1]
                    words = not any(map(is_money, header)) or heading(header[0]).role in _LABELS
                    if words and plan_grid(header, rows[above + 1 :]):
                        return above
    return None


class Grid(Tally):
    def read(self) -> None:
        rows, header = self.table.rows, self.table.header
        if not (plan := plan_grid(self.header, rows[header + 1 :])):
            raise self.error("log_header")
        self._use_plan(plan)
        self.rows_paid, summary = 0, None
        titles = " ".join(cell for _, cells in rows[: header + 1] for cell in cells)
        self.unit = max(map(unit_of, _UNIT.findall(titles)), default=1)
        self.down, self.since_total = Counter[int](), Counter[int]()
        for number, (self.line, cells) in enumerate(rows[header + 1 :], header + 2):
            heads = len(cells) > 2 and cells[0] == plan.header[0] and not any(map(is_money, cells))
            if heads and (again := plan_grid(cells, rows[number : number + SAMPLE])):
                self._use_plan(again)
                summary = None
            elif is_header(cells):
                self.remark("log_summary")
                summary = cells
            elif len(filled := [*filter(None, cells)]) == 1 and self._is_title(cells, filled[0]):
                continue
            elif self.line in self.table.skipped:
                self.move_to(self._labels(dict(enumerate(cells))), False)
            elif summary:
                self.read_summary(summary, cells)
            else:
                self._read(dict(enumerate(cells)))

    def _use_plan(self, plan: Plan) -> None:
        self.plan = plan
        names = Counter(name_key(top["player"]) for top in plan.tops.values() if "player" in top)
        for top in plan.tops.values():
            if names[name_key(top.get("player", ""))] > 1:
                raise self.error("log_twice", who=top["player"][:40])
        steps = [plan.header[n] for n, role in plan.sides.items() if role == "round"]
        self.book.numbered |= any(not re.match("(?i)r|라운드", step) for step in steps)
        self.use(n for n, top in plan.tops.items() if "other" not in top)

    def _is_title(self, cells: list[str], text: str) -> bool:
        labels = labels_in(text)
        self.move_to(labels, False)
        if title := bool(labels) or not text.strip("-=_` ") or self.is_comment(text, False):
            self.use([cells.index(text)] if "kind" not in labels else [])
        return title

    def _labels(self, at: dict[int, str]) -> dict[str, str]:
        labels: dict[str, str] = {}
        for role, text in ((role, at[n]) for n, role in self.plan.sides.items() if at.get(n)):
            if says_total(text):
                labels["total"] = text
            elif role != "player" and (_is_aside(text) or heading(text).role in _NOT_STEPS):
                labels["other"] = text
            else:
                labels |= (role in ("round", "casino") and labels_in(text)) or {role: text}
        return labels

    def _read(self, at: dict[int, str]) -> None:
        side, gains = self._labels(at), Counter[int]()
        numbered = 1 <= (number_of(side.get("round", ""), "rounds") or 0) <= 10
        unlabelled = not numbered and side.keys() <= {"round"}
        written = {n: read_amount(at.get(n, ""), self.unit) or 0 for n in self.down}
        if unlabelled and self.rows_paid > 1 and written == dict(self.down):
            side = {"total": ""}
        if not side.keys() & {"total", "other"}:
            self.move_to(side, any(is_number(at.get(n, "")) for n in self.plan.tops))
            self.use(self.plan.sides)
        elif "total" in side:
            self.use(
                n
                for n in self.plan.sides
                if not is_number(at.get(n, "")) and not is_date(at.get(n, ""))
            )
        for place, top in self.plan.tops.items():
            said, text = side | top, at.get(place, "")
            name, kind, other = (said.get(role, "") for role in ("player", "kind", "other"))
            counts = (kind == "note" and self.unit == 1) or heading(other).role == "count"
            if counts and name and is_count(text):
                self.keep(Seated(self.seat(name), int(text)))
                self.use([place])
            elif "other" in said and is_money(text):
                if not _is_aside(other):
                    raise self.error("log_whose", given=other[:40], amount=read_amount(text))
                if "player" not in said and other.lower() not in VOCABULARY["nobody"]:
                    facts = {"given": other[:40], "amount": read_amount(text)}
                    id_, ways = f"column-{place + 1}", ("leave", "count")
                    if self.doubts.choose(id_, self.line, "log_extra", ways, **facts) == "count":
                        gains[place] += self.add(other, text, self.unit)
                    self.use([place])
            elif not said.keys() & {"total", "other"}:
                self.move_to(top, False, across=True)
                lap = self.line if "player" in top else place
                if kind in ("", "note") and lap != self.when.lap:
                    self.when = self.when._replace(lap=lap)
                for part in re.split(r"(?<=[^eE+ ]) *\+", text):
                    gains[place] += self.add_extra(name, part, self.unit, kind, False)
                self.use([place])
        self.rows_paid += any(gains.values())
        self.down.update(gains)
        self.since_total.update(gains)
        self._note_totals(at, side, gains)
        most = max(gains.values(), default=0)
        best = {name_key(self.plan.tops[n].get("player", "")) for n in gains if gains[n] == most}
        for place in at.keys() - self.plan.tops.keys() - self.plan.sides.keys():
            if is_money(at[place]):
                raise self.error("log_no_player", amount=read_amount(at[place]))
            if name_key(at[place]) in best and heading(cell_at(self.plan.header, place)).role:
                self.use([place])

    def _note_totals(self, at: dict[int, str], side: dict[str, str], gains: Counter[int]) -> None:
        for place, top in self.plan.tops.items():
            said, amount = side | top, read_amount(at.get(place, ""), self.unit)
            if "total" in said and "other" not in said and isinstance(amount, int):
                sums = [self.down[place], self.since_total[place]]
                if "total" in top:
                    row = self.since_total if "total" in side else gains
                    left = sum(gain for n, gain in row.items() if n < place)
                    sums = [row.total(), left, self.sum, self.down[place - 1]]
                name = said.get("player", "")
                whose = name if name_key(name) in self.seats or not self.rows_paid else ""
                self.state_total(self.seat(whose) if whose else None, amount, sums)
                self.use([place])
        if "total" in side:
            self.since_total.clear()
