"""Reading a winnings log from a file of any kind that we accept."""

import json
import re
import sys
from typing import Any

from .columns import MOST_ROWS, ROLES, Row, has_header
from .delimited import decode, delimited_rows
from .rows import read_rows
from .winnings import LogError, Winnings

MOST_BYTES = 16 * 2**20
FORMAT = "vegas-log/1"
_GUARDED = re.compile(r"^'(?='*[-=+@＝＋－＠])")
"""The apostrophe that our CSV puts before a name which a spreadsheet would run as a formula."""


def read_log_file(name: str) -> Winnings:
    """Read a file or, for `-`, standard input."""
    try:
        try:
            source = sys.stdin.fileno() if name == "-" else name
            with open(source, "rb", closefd=name != "-") as file:
                data = file.read(MOST_BYTES + 1)
        except OSError as error:
            raise LogError("unreadable", cause=error.strerror) from None
        winnings = read_log(data)
    except LogError as error:
        error.file = name
        raise
    for remark in winnings.remarks:
        remark.file = name
    return winnings


def read_log(data: bytes) -> Winnings:
    if len(data) > MOST_BYTES:
        raise LogError("log_large", most=MOST_BYTES >> 20)
    if data.startswith(b"PK\3\4"):
        return _read_workbook(data)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise LogError("log_format")
    text = decode(data)
    if re.match(r'\s*\{\s*"', text):
        return _read_json(text)
    rows = delimited_rows(text)
    if "'" in text:
        rows = [(n, [_GUARDED.sub("", c) if "'" in c else c for c in row]) for n, row in rows]
    return read_rows(rows)


def _read_workbook(data: bytes) -> Winnings:
    from .workbook import sheets_of

    logs = [(name, rows) for name, rows in sheets_of(data) if has_header(rows)]
    if not logs:
        raise LogError.at(1, "log_header")
    winnings = read_rows(logs[0][1])
    if others := [name for name, _ in logs[1:]]:
        winnings.remarks.append(LogError("log_sheets", read=logs[0][0], others=others))
    return winnings


def _read_json(text: str) -> Winnings:
    try:
        log = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise LogError.at(getattr(error, "lineno", None), "log_json") from None
    if log.get("format") != FORMAT:
        raise LogError("log_json_format", format=FORMAT)
    players, entries = log.get("players"), log.get("entries")
    if not all(
        isinstance(part, list) and all(isinstance(one, dict) for one in part)
        for part in (players, entries)
    ):
        raise LogError("log_json_format", format=FORMAT)
    if len(players) + len(entries) > MOST_ROWS:
        raise LogError("log_long", most=f"{MOST_ROWS:,}")
    rules = {"edition": log.get("edition", "classic"), "tie_break": log.get("tie_break")}

    def cells(entry: dict[str, Any]) -> list[str]:
        return ["" if entry.get(role) is None else str(entry[role]) for role in ROLES]

    rows: list[Row] = [(0, list(ROLES))]
    rows += [(0, cells({"player": one.get("name"), **rules})) for one in players]
    rows += [(n, cells({"kind": "note", **one})) for n, one in enumerate(entries, 1)]
    try:
        winnings = read_rows(rows)
    except LogError as error:
        raise _by_entry(error) from None
    winnings.remarks = [_by_entry(remark) for remark in winnings.remarks]
    return winnings


def _by_entry(error: LogError) -> LogError:
    entry, error.line = error.line, None
    return LogError("log_entry", entry=entry, cause=str(error)) if entry else error
