"""Reading a winnings log from a file of any kind that we accept."""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from itertools import chain, islice
from typing import Any

from ..words import speaking
from .columns import MOST_CELLS, SAMPLE, Row, Tab, gather
from .delimited import decode, rows_of
from .doubts import Doubt, settle
from .grid import Grid
from .tabs import layout_of, read_tabs
from .winnings import LogError, Winnings

MOST_BYTES = 16 * 2**20
FORMAT = "vegas-log/1"
_JSON_FIELDS = ("player", "amount", "round", "casino", "kind", "edition", "tie_break")
_JSON_HEADINGS = {name: name for name in _JSON_FIELDS} | {
    "fine_rule": "fine rule",
    "notes": "count",
    "status": "game status",
    "date": "date",
}
_MOST_EXPORTED = 2_000
_GAME_FIELDS = ("edition", "tie_break", "players", "date", "finished", "whole_fines", "resigned")


def read_sheet(
    data: bytes, language: str = "en", answers: Mapping[str, str] | None = None
) -> dict[str, Any]:
    """What a page is told of a file: its `games` and `remarks`, or else the `problem`.

    A problem may be a `question`. Its answer, and all earlier ones, come with the next call.
    """
    nothing: dict[str, Any] = {"games": [], "remarks": [], "exported": []}
    nothing |= {"problem": None, "question": None}
    with speaking(language):
        try:
            log = read_log(data, answers)
            # The history keeps dates, so a doubt about one is asked although no winner hangs on it.
            for remark in log.remarks:
                if isinstance(remark, Doubt) and not remark.taken:
                    raise remark
        except LogError as error:
            asked = None
            if isinstance(error, Doubt):
                asked = {"id": error.id, "choices": [list(pair) for pair in error.choices.items()]}
            return nothing | {"problem": str(error), "question": asked}
        games = [
            {name: getattr(game, name) for name in _GAME_FIELDS}
            | {"entries": [entry._asdict() for entry in game.entries]}
            for game in log.games or [log]
        ]
        remarks = list(map(str, log.remarks))
        return nothing | {"games": games, "remarks": remarks, "exported": log.exported}


def read_log(data: bytes, answers: Mapping[str, str] | None = None) -> Winnings:
    if len(data) > MOST_BYTES:
        raise LogError("log_large", most=MOST_BYTES >> 20)
    if data.startswith((b"PK\3\4", b"\xd0\xcf\x11\xe0")):
        from .workbook import tabs_of

        return _read(tabs_of(data), answers)
    text = decode(data)
    if re.match(r'\s*\{\s*"', text):
        return _read_json(text, answers)
    layouts = []
    for separator in "".join(re.findall(r'\A"?sep=([^" ])', text, re.IGNORECASE)) + "\t;|,":
        top: list[Row] = []
        with suppress(LogError):
            top.extend(islice(rows_of(text[:200_000], separator), SAMPLE))
        layouts += [(found[0] is Grid, separator)] if (found := layout_of(gather(top))) else []
    if not layouts:
        raise LogError.at(1, "log_header")
    _, separator = min(layouts, key=lambda layout: layout[0])
    return _read([Tab(gather(rows_of(text, separator)))], answers)


def _read(tabs: list[Tab], answers: Mapping[str, str] | None) -> Winnings:
    # The longer the file, the fewer readings are tried before a doubt is simply asked.
    cells = sum(len(cells) for tab in tabs for _, cells in tab.rows)
    log = settle(
        lambda doubts: read_tabs(tabs, doubts), answers or {}, MOST_CELLS // 3 // (cells + 1)
    )
    rows = [row for _, row in tabs[0].rows[:_MOST_EXPORTED]]
    if rows and rows[0][-1:] == ["id"]:
        # A row that was added by hand stops short of the ids.
        log.exported = [row + [""] * (len(rows[0]) - len(row)) for row in rows]
    return log


def _read_json(text: str, answers: Mapping[str, str] | None) -> Winnings:
    """Our own export, as rows whose lines are the numbers of its entries."""
    try:
        log = json.loads(text)
        rules = {name: log.get(name) for name in ("tie_break", "fine_rule")}
        rules |= {"edition": log.get("edition", "classic"), "date": log.get("played")}
        rules["status"] = "unfinished" if log.get("finished") is False else None
        lines = [
            (
                0,
                {
                    "player": player["name"],
                    "kind": "resigned" * (player.get("resigned") is True),
                    **rules,
                },
            )
            for player in {FORMAT: log}[log["format"]]["players"]
        ]
        lines += [(n, {"kind": "note", **entry}) for n, entry in enumerate(log["entries"], 1)]
    except (ValueError, RecursionError) as error:
        raise LogError.at(getattr(error, "lineno", None), "log_json") from None
    except (KeyError, TypeError):
        raise LogError("log_json_format", format=FORMAT) from None
    rows = ((n, [str(line.get(role) or "") for role in _JSON_HEADINGS]) for n, line in lines)
    try:
        winnings = _read([Tab(gather(chain([(-1, [*_JSON_HEADINGS.values()])], rows)))], answers)
    except LogError as error:
        raise _by_entry(error) from None
    winnings.remarks = list(map(_by_entry, winnings.remarks))
    return winnings


def _by_entry(error: LogError) -> LogError:
    entry, error.line = error.line, None
    named = entry and entry > 0 and not isinstance(error, Doubt)
    return LogError("log_entry", entry=entry, cause=str(error)) if named else error
