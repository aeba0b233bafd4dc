"""Rows from XLSX.

The cells are picked out here, as openpyxl takes seconds over 100,000 rows, calamine allots memory
to every empty cell up to the furthest, and both read a formula that was never worked out as blank.
"""

import html
import re
import zlib
from collections.abc import Iterator
from functools import lru_cache
from io import BytesIO
from xml.etree.ElementTree import Element, ParseError
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from defusedxml.ElementTree import fromstring

from .columns import HEADER_WITHIN, MOST_COLUMNS, MOST_ROWS, Row
from .winnings import LogError

MOST_UNPACKED = 64 * 2**20
MOST_SHEETS = 50
_MOST_INDEX = 2**20

# No pattern looks past the next tag of its kind, so each takes linear time on any input.
_ROW_OR_CELL = re.compile(
    r'<(?:(row)(?: r="(\d{1,7})")?|c(?: r="([A-Z]{1,3})\d++")?)(?=[\s>/])([^<>]*+)>'
    r"(<v>[^<]*+</v>(?=</c>)|[^<]*+(?:<(?!/?(?:c|row)\b)[^<]*+)*+)"
)
_STRING = re.compile(r"<si\b[^<>]*+>((?:[^<]++|<(?!/?si\b|rPh\b))*+)")
_TEXT = re.compile(r"<[tv](?:\s[^<>]*+)?(?<!/)>([^<]*+)")
_PLACE = re.compile(r"""\br=["']([A-Z]{0,3})(\d{1,7})""")


def sheets_of(data: bytes) -> list[tuple[str, list[Row]]]:
    """The name and rows of each sheet that is not hidden."""
    try:
        with ZipFile(BytesIO(data)) as book:
            # `read` below stops at a part's declared size, so a false one gains nothing.
            if sum(part.file_size for part in book.infolist()) > MOST_UNPACKED:
                raise LogError("log_unpacks", most=MOST_UNPACKED >> 20)
            return list(_sheets(book))
    except LogError:
        raise
    except (BadZipFile, EOFError, LookupError, ParseError, RuntimeError, ValueError, zlib.error):
        raise LogError("log_format") from None


def _sheets(book: ZipFile) -> Iterator[tuple[str, list[Row]]]:
    def read(path: str, most: int = MOST_UNPACKED) -> str:
        part = book.getinfo(path[1:] if path.startswith("/") else f"xl/{path}")
        if part.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise BadZipFile
        with book.open(part) as file:
            return file.read(min(most, part.file_size) + 1).decode("utf-8-sig")

    def bare(path: str) -> str:
        text = read(path)
        prefix = re.search(r"<(\w+:)(?:worksheet|sst)\b", text[:2000])
        return (
            text.replace(f"<{prefix[1]}", "<").replace(f"</{prefix[1]}", "</") if prefix else text
        )

    links: Element = fromstring(read("_rels/workbook.xml.rels", _MOST_INDEX))
    paths = {link.attrib["Id"]: link.attrib["Target"] for link in links}
    shared = [link.attrib["Target"] for link in links if link.attrib["Type"].endswith("Strings")]
    strings = [_text(one) for one in _STRING.findall(bare(shared[0]))] if shared else []
    index: Element = fromstring(read("workbook.xml", _MOST_INDEX))
    names = {
        paths[link]: sheet.get("name", "")
        for sheet in index.iterfind(".//{*}sheet")
        for key, link in sheet.attrib.items()
        if key.endswith("}id") and sheet.get("state", "visible") == "visible"
    }
    for path in list(names)[:MOST_SHEETS]:
        yield names[path], _rows(bare(path), strings)


def _text(inside: str) -> str:
    return html.unescape("".join(_TEXT.findall(inside)))[:1000]


def _rows(sheet: str, strings: list[str]) -> list[Row]:
    @lru_cache(4096)
    def value(attributes: str, inside: str) -> str:
        text = _text(inside)
        if re.search(r"""\bt=["']s["']""", attributes):
            return strings[int(text)] if text else ""
        return "=" if not text and "<f" in inside and "str" not in attributes else text

    rows: list[Row] = []
    line, place = 0, -1
    cells: list[str] = []
    for found in _ROW_OR_CELL.finditer(sheet):
        row, number, letters, attributes, inside = found.groups()
        if not (number or letters) and (named := _PLACE.search(attributes)):
            letters, number = named.groups()
        if row:
            line, place, cells = int(number) if number else line + 1, -1, []
            continue
        place = _column(letters) if letters else place + 1
        if inside and len(cells) <= place < MOST_COLUMNS and (text := value(attributes, inside)):
            if not cells:
                rows.append((line, cells))
                if len(rows) > MOST_ROWS + HEADER_WITHIN:
                    raise LogError("log_long", most=f"{MOST_ROWS:,}")
            if place > len(cells):
                cells += [""] * (place - len(cells))
            cells.append(text)
    return rows


@lru_cache(1024)
def _column(letters: str) -> int:
    return sum(26**n * (ord(letter) - 64) for n, letter in enumerate(reversed(letters))) - 1
