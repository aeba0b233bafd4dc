"""Which tabs of a file count, and which layout each has."""

from collections import Counter

from .amounts import is_number, looks_like_money
from .columns import SAMPLE, SUMS, Row, Tab, heading, is_header, labels_in, name_pairs, says_total
from .dates import is_date
from .doubts import Doubts
from .games import finish
from .grid import Grid, find_grid, plan_grid
from .rows import NoteRows
from .spelling import VOCABULARY, name_key, words_of
from .tally import Book, Table
from .winnings import LogError, Winnings

_NAMED = 20


def layout_of(rows: list[Row]) -> tuple[type[Grid | NoteRows], int] | None:
    """What reads these rows, and which of them is the header."""
    top = name_pairs(rows[:SAMPLE])
    listed = next((n for n, (_, cells) in enumerate(top) if is_header(cells)), None)
    headings = map(heading, [] if listed is None else top[listed][1])
    summary = all(found.rank == SUMS for found in headings if found.role == "amount")
    if summary and (grid := find_grid(top[:listed])) is not None:
        return Grid, grid
    if listed is None:
        return None
    return Grid if plan_grid(top[listed][1], top[listed + 1 :]) else NoteRows, listed


def read_tabs(tabs: list[Tab], doubts: Doubts) -> Winnings:
    logs = [tab for tab in tabs if layout_of(tab.rows)]
    shown = [tab for tab in logs if not tab.hidden]
    if not logs:
        raise LogError.at(1, "log_header")
    if hidden := [tab for tab in logs if shown and tab.hidden and _labels(tab)]:
        names = _some([tab.name for tab in hidden])
        if (
            doubts.choose("hidden", None, "log_hidden_tabs", ("leave", "count"), tabs=names)
            == "count"
        ):
            shown = [tab for tab in logs if tab in shown + hidden]
    # A form that nobody has filled in yet is no game.
    counted = [tab for tab in shown if _is_filled_in(tab)] or (shown or logs)[:1]
    parts = [tab for tab in counted if not _is_summary(tab.name)] or counted
    for tab in counted:
        if tab not in parts and _leaders([tab], doubts) != _leaders(parts, doubts):
            ways = ("parts", "summary")
            if doubts.choose("summary", None, "log_summary_tab", ways, tab=tab.name) == "summary":
                parts = [tab]
            doubts.met["summary"].decides = True
            break
    way = _way_of(parts, doubts)
    parts = parts[:1] if way == "first" else parts
    left = [tab for tab in tabs if tab not in parts and tab not in hidden]
    if others := [tab.name for tab in left if _holds_money(tab)]:
        doubts.remark(None, "log_sheets", others=_some(others))
    book = Book(doubts)
    for number, tab in enumerate(parts, 1):
        doubts.tab = tab.name if parts[1:] else None
        labels = _labels(tab)
        if way == "games":
            labels = {"game": f"{tab.name} "} | labels
        elif way == "rounds":
            labels = {"round": str(number)} | labels
        _read(book, tab, labels if parts[1:] or "date" in labels else {})
    doubts.tab = None
    return finish(book, parts[0].rows[-1][0])


def _labels(tab: Tab) -> dict[str, str]:
    labels = {"date": tab.name} if is_date(tab.name) else labels_in(tab.name)
    return {role: text for role, text in labels.items() if role != "kind"}


def _way_of(tabs: list[Tab], doubts: Doubts) -> str:
    """Tabs that are named for their round, game or day say themselves how they go together."""
    labels = list(map(_labels, tabs))
    if len(tabs) == 1 or all(said.keys() & {"round", "casino"} for said in labels):
        return "named"
    if all(said.keys() & {"game", "date"} for said in labels):
        return "games"
    ways, names = ("games", "rounds", "first"), [tab.name for tab in tabs]
    return doubts.choose("tabs", None, "log_tabs", ways, tabs=_some(names), first=names[0])


def _holds_money(tab: Tab) -> bool:
    return any(looks_like_money(cell) for _, cells in tab.rows for cell in cells)


def _is_filled_in(tab: Tab) -> bool:
    numbers = (cell for _, cells in tab.rows[1:] for cell in cells[1:] if is_number(cell))
    return _holds_money(tab) or any(cell != "0" for cell in numbers)


def _is_summary(name: str) -> bool:
    return says_total(name) or " ".join(words_of(name)) in VOCABULARY["summaries"]


def _leaders(tabs: list[Tab], doubts: Doubts) -> set[str]:
    money = Counter[str]()
    for tab in tabs:
        try:
            log = read_tabs([tab], Doubts(doubts.answers))
        except LogError:
            return set()
        money.update({name_key(log.players[place.seat]): place.money for place in log.ranked()})
    return {name for name in money if money[name] == max(money.values())}


def _read(book: Book, tab: Tab, labels: dict[str, str]) -> None:
    for line, cells in tab.struck.items():
        book.doubts.remark(line, "log_struck", given=[cell[:40] for cell in cells])
    # What is hidden counts, as it does in the spreadsheet's own sums.
    hidden = {"log_hidden_rows": tab.hidden_rows, "log_hidden_columns": tab.hidden_columns}
    for code, places in hidden.items():
        if places:
            book.doubts.remark(None, code, places=_some(places))
    if layout := layout_of(tab.rows):
        reader, header = layout
        rows = name_pairs(tab.rows[:SAMPLE]) + tab.rows[SAMPLE:]
        reader(book, Table(rows, header, labels, tab.struck_rows)).run()


def _some(names: list[str]) -> list[str]:
    return [*names[:_NAMED], "…"] if names[_NAMED:] else names
