"""Rows from CSV and TSV."""

import csv
import re
from collections.abc import Iterator
from functools import lru_cache
from io import StringIO

import chardet

from .columns import Row
from .winnings import LogError

_ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp949", "cp1252"]
_GUARDED = re.compile(r"^'(?='*[-=+@＝＋－＠])")
"""The apostrophe that our CSV puts before a name which a spreadsheet would run as a formula."""
_END = "\0"
"""A last line of our own. If it does not come out as a row, a quotation mark swallowed it."""


def decode(data: bytes) -> str:
    found = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=len(data) + 1)
    text = data.decode(found["encoding"] or "utf-8", "replace").lstrip("\ufeff").rstrip("\0\x1a")
    if "\0" in text or not found["encoding"]:
        raise LogError("log_format")
    return re.sub(r"\r\r\n|\r\n?", "\n", text)


def rows_of(text: str, separator: str) -> Iterator[Row]:
    reader = csv.reader(StringIO(f"{text}\n{_END}"), delimiter=separator, skipinitialspace=True)
    line, clean = 1, lru_cache(4096)(lambda cell: _GUARDED.sub("", cell.strip()))
    try:
        for cells in reader:
            if cells == [_END]:
                return
            if any(cells := list(map(clean, cells))):
                if cells[-1].endswith(_END):
                    break
                yield line, cells
            line = reader.line_num + 1
    except csv.Error:
        pass
    raise LogError.at(line, "log_quote")
