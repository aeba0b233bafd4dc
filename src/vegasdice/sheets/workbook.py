"""Tabs from XLSX.

openpyxl streams the values. It shows what is merged, hidden, struck out or a formula only in a
workbook that it holds whole, so one that has any of these has a lower limit.
"""

import re
import warnings
from dataclasses import dataclass, field
from io import BytesIO
from typing import Any
from zipfile import ZipFile

from openpyxl import load_workbook
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.utils import get_column_letter, range_boundaries
from openpyxl.utils.escape import unescape

from .amounts import is_money
from .columns import MOST_CELLS, MOST_ROWS, Row, Tab, gather, too_long
from .winnings import LogError

MOST_UNPACKED, MOST_UNSTREAMED, MOST_HELD, MOST_TABS = 64 * 2**20, 8 * 2**20, 250_000, 500
_MARKS = re.compile(rb"""[<:](?:mergeCell|strike|f)[ />]| hidden=["'][1t]""")
_RANGES = re.compile(rb"""[<:](?:mergeCell|hyperlink)\s[^<>]*?\bref=["']([^"']*)""")


def tabs_of(data: bytes) -> list[Tab]:
    try:
        with warnings.catch_warnings(action="ignore"):
            marked = _weigh(data)
            book = load_workbook(BytesIO(data), read_only=True, data_only=True, keep_links=False)
            whole = marked and load_workbook(BytesIO(data), rich_text=True, keep_links=False)
            tabs, cells = [], 0
            for sheet in book.worksheets:
                tabs.append(_tab(sheet, whole[sheet.title] if whole else None))
                if (cells := cells + sum(len(row) for _, row in tabs[-1].rows)) > MOST_CELLS:
                    raise too_long()
            return tabs
    except LogError:
        raise
    except Exception:  # openpyxl has no error of its own for a damaged file.
        raise LogError("log_format") from None


def _weigh(data: bytes) -> bool:
    """Refuse what would not fit in memory, and say whether it must be held whole."""
    archive = ZipFile(BytesIO(data))
    sizes = {part.filename: part.file_size for part in archive.infolist()}
    shared = [n for name, n in sizes.items() if name.count("/") < 2 and "calcChain" not in name]
    for size, most in (sum(sizes.values()), MOST_UNPACKED), (sum(shared), MOST_UNSTREAMED):
        if size > most:
            raise LogError("log_unpacks", most=most >> 20)
    if sum(bool(re.search(r"worksheets/[^/]*$", name)) for name in sizes) > MOST_TABS:
        raise LogError("log_tabs_many", most=MOST_TABS)
    marked, held = False, 0
    for name in (name for name in sizes if re.search("worksheets/|styles|sharedStrings", name)):
        xml = archive.read(name).replace(b"\0", b"")
        marked |= bool(_MARKS.search(xml))
        held += sum(xml.count(tag) for tag in (b"<c ", b"<c>", b":c ", b"<row", b":row "))
        for ref in _RANGES.findall(xml):
            left, top, right, bottom = range_boundaries(ref.decode())
            held += ((right or 2**14) - (left or 1) + 1) * ((bottom or 2**20) - (top or 1) + 1)
    if held > MOST_CELLS + MOST_ROWS:
        raise too_long()
    if marked and held > MOST_HELD:
        raise LogError("log_held", most=f"{MOST_HELD:,}")
    return marked


def _tab(sheet: Any, whole: Any) -> Tab:
    tab = Tab([], sheet.title, sheet.sheet_state != "visible")
    # Some programs state a wrong size, and rows past it would be lost.
    sheet.reset_dimensions()
    marks = _Marks(whole, tab) if whole else None
    rows = (
        (line, marks.read(line, cells) if marks else [_text(cell.value) for cell in cells])
        for line, cells in enumerate(sheet.iter_rows(), 1)
        if cells
    )
    tab.rows = gather(rows)
    if marks:
        marks.complete(tab.rows)
    return tab


def _text(value: object) -> str:
    if isinstance(value, str):
        return unescape(value[:1000]).strip()
    return "" if value is None else f"{value:.12g}" if isinstance(value, float) else str(value)


@dataclass
class _Marks:
    """What only the whole sheet shows."""

    sheet: Any
    tab: Tab
    calculated: bool = False
    """Programs that write formulas without working them out leave every result empty or 0."""
    zeros: list[tuple[list[str], int]] = field(default_factory=list)

    def read(self, line: int, cells: Any) -> list[str]:
        written, standing = [""] * len(cells), [""] * len(cells)
        for place, streamed in enumerate(cells):
            if not hasattr(streamed, "row"):
                continue
            cell, text = self.sheet.cell(line, place + 1), _text(streamed.value)
            if cell.data_type == "f":
                self.calculated |= bool(streamed.value)
                if streamed.value is None and streamed.data_type != "str":
                    text = "="
                elif text == "0":
                    self.zeros += [(standing, place)]
            elif cell.value is None:
                continue  # It lies under a merged cell.
            written[place] = text
            if isinstance(cell.value, CellRichText):
                runs = ((run, run if isinstance(run, TextBlock) else cell) for run in cell.value)
                text = _text("".join(str(run) for run, look in runs if not look.font.strike))
            elif cell.font.strike:
                text = ""
            standing[place] = text
        if struck := [old for old, new in zip(written, standing, strict=True) if old != new]:
            self.tab.struck[line] = struck
            if not any(standing):
                self.tab.struck_rows.add(line)
                return written
        return standing

    def complete(self, rows: list[Row]) -> None:
        for cells, place in [] if self.calculated else self.zeros:
            cells[place : place + 1] = ["="]
        by_line = dict(rows)
        for merged in self.sheet.merged_cells.ranges:
            place, top = merged.min_col - 1, by_line.get(merged.min_row, [])
            for line in range(merged.min_row + 1, merged.max_row + 1):
                if line in by_line and place < len(top) and not is_money(top[place]):
                    by_line[line] += [""] * (place + 1 - len(by_line[line]))
                    by_line[line][place] = top[place]
        hidden = (line for line, row in self.sheet.row_dimensions.items() if row.hidden)
        self.tab.hidden_rows = list(map(str, sorted(by_line.keys() & hidden)))
        width = max(map(len, by_line.values()), default=0)
        for columns in self.sheet.column_dimensions.values():
            for n in range(columns.min, min(columns.max, width) + 1) if columns.hidden else ():
                self.tab.hidden_columns.append(get_column_letter(n))
