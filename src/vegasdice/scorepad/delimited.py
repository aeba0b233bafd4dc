"""Rows from CSV and TSV, in the encodings that spreadsheets save."""

import codecs
import csv
import re
from collections.abc import Iterator
from contextlib import suppress
from io import StringIO
from itertools import islice

from .columns import HEADER_WITHIN, MOST_COLUMNS, MOST_ROWS, Row, has_header
from .winnings import LogError

# Accented Latin letters can pair up into valid CP949, but then they stand inside a Latin word.
_KOREAN = re.compile(rb"(?<![A-Za-z])[\xa3\xb0-\xc8][\xa1-\xfe](?![a-z])")
_END = "\0"
"""A last line of our own. If it does not come out as a row, a quotation mark swallowed it."""


def decode(data: bytes) -> str:
    text = _decode(data).lstrip("\ufeff").rstrip("\0\x1a")
    if "\0" in text:
        raise LogError("log_format")
    return re.sub(r"\r\r\n|\r\n?", "\n", text)


def _decode(data: bytes) -> str:
    start = data[:400]
    even, odd = start[::2].count(0), start[1::2].count(0)
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) or even + odd > len(start) / 8:
        big = data.startswith(codecs.BOM_UTF16_BE) or (data[0] != 0xFF and even > odd)
        try:
            return data.decode("utf-16-be" if big else "utf-16-le")
        except UnicodeError:
            raise LogError("log_format") from None
    with suppress(UnicodeError):
        return data.decode()
    if _KOREAN.search(data):
        with suppress(UnicodeError):
            return data.decode("cp949")
    text = data.decode(errors="replace")
    if re.search("[^\0-\x7f\ufffd]", text) and b"\0" not in data:
        # Partly UTF-8: read as anything else, one player would turn into two.
        before = re.findall(r"\r\n?|\n", text[: text.index("\ufffd")])
        raise LogError.at(len(before) + 1, "log_encoding")
    return data.decode("cp1252", errors="replace")


def delimited_rows(text: str) -> list[Row]:
    if text.count("\n") > MOST_ROWS + HEADER_WITHIN:
        raise LogError("log_long", most=f"{MOST_ROWS:,}")
    named = re.match(r'"?sep=(.)', text, re.IGNORECASE)
    for separator in (named[1] if named and named[1] not in '" ' else "") + ",;\t|":
        with suppress(LogError):
            if has_header(list(islice(_rows(text[:200_000], separator), HEADER_WITHIN))):
                break
    else:
        raise LogError.at(1, "log_header")
    *rows, (line, last) = _rows(text, separator)
    if last != [_END]:
        raise LogError.at(line, "log_quote")
    return rows


def _rows(text: str, separator: str) -> Iterator[Row]:
    reader = csv.reader(StringIO(f"{text}\n{_END}"), delimiter=separator, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            if any(cells):
                yield line, cells[:MOST_COLUMNS]
            line = reader.line_num + 1
    except csv.Error:
        raise LogError.at(line, "log_quote") from None
