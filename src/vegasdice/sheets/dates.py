"""Dates as people write them. Which number is the day is decided by the whole file, or asked."""

import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime, timedelta
from functools import lru_cache

from ..words import say
from .doubts import Doubts
from .spelling import VOCABULARY

_MONTHS = {name: n for n, names in enumerate(VOCABULARY["months"], 1) for name in names}
_MONTH = rf"(?<![^\W\d])(?P<m>{'|'.join(_MONTHS)})(?![^\W\d])\.?"
_DAY, _YEAR = r"(?P<d>\d\d?)(?:st|nd|rd|th|\.)?", r"(?:[-,/ ]+'?(?P<y>\d{4}|\d\d))?"
_FORMS = [
    re.compile(rf"(?<![\d.,/-]){form}(?!\d|[.,]\d)")
    for form in (
        r"(?P<y>(?:19|20)\d\d) ?[-./ ] ?(?P<m>\d\d?) ?[-./ ] ?(?P<d>\d\d?)",
        r"^(?P<y>20\d\d)(?P<m>0[1-9]|1[0-2])(?P<d>[0-3]\d)$",
        r"(?:(?P<y>\d{4}|\d\d) ?[년年] ?)?(?P<m>\d\d?) ?[월月] ?(?P<d>\d\d?)",
        rf"{_DAY}(?: of | de |[-/ ])?{_MONTH}(?: de)?{_YEAR}",
        rf"{_MONTH}[-/ ]?{_DAY}{_YEAR}",
        r"(?P<a>\d\d?)(?P<mark>[-./]) ?(?P<b>\d\d?)(?P=mark) ?(?P<c>\d{4}|\d\d?)",
        r"^(?P<a>\d\d?)[-./] ?(?P<b>\d\d?)\.?(?: ?\(\w+\))?$",
    )
]
_TIME = re.compile(r"(?:t|(오[전후]) ?)?(\d\d?):(\d\d)(?::(\d\d))?(?:\.\d+)? ?([ap]m)?")
_ORDERS = {"dmy": ("d", "m", "y"), "mdy": ("m", "d", "y"), "ymd": ("y", "m", "d")}
_LEAP_YEAR, _YEARS_OFFERED = 1904, 6
"""The year of a date that has none, in which every day exists."""


@lru_cache(4096)
def _readings(text: str) -> dict[str, datetime]:
    """By the order of day, month and year, if the text makes sense in it."""
    with suppress(ValueError):
        if re.match(r"\d{4}-\d\d-", text):
            return dict.fromkeys(_ORDERS, datetime.fromisoformat(text))
    text = unicodedata.normalize("NFKC", text[:200]).lower()
    time = [0, 0, 0]
    if clock := _TIME.search(text):
        time = [int(part or 0) for part in clock.group(2, 3, 4)]
        if half := clock[1] or clock[5]:
            time[0] = time[0] % 12 + 12 * (half in ("오후", "pm"))
        text = text.replace(clock[0], " ").strip(" ,")
    found = next(filter(None, (form.search(text) for form in _FORMS)), None)
    readings = {}
    for order, names in _ORDERS.items() if found else ():
        parts = found.groupdict() if found else {}
        if "a" in parts:
            if order == "ymd" and (len(parts["a"]) < 2 or len(parts.get("c", "none")) > 2):
                continue
            parts = dict(zip(names, map(parts.get, "abc"), strict=True))
        if len(year := parts["y"] or str(_LEAP_YEAR)) > 1:
            month = _MONTHS.get(parts["m"]) or int(parts["m"])
            with suppress(ValueError):
                day = datetime(int(year) + 2000 * (len(year) == 2), month, int(parts["d"]))
                readings[order] = day.replace(hour=time[0], minute=time[1], second=time[2])
    return readings


def is_date(text: str) -> bool:
    """Outside a column of dates, `1.5` and `3-2` are more likely something else."""
    return bool(_readings(text)) and not re.fullmatch(r"\d\d?[-.]\d\d?", text)


def read_dates(texts: Iterable[str], doubts: Doubts) -> dict[str, tuple[str, str]]:
    """For each text, what tells its day from others, and its ISO form if that is certain."""
    readings = {text: _readings(text) or _serial(text) for text in texts if text}
    for text in [text for text, ways in readings.items() if not ways]:
        doubts.remark(None, "log_date", given=text[:40])
    orders = [way for way in _ORDERS if all(way in ways for ways in readings.values() if ways)]
    dates, year_question, month = {"": ("", "")}, 0, 13
    for text, ways in readings.items():
        fitting = {order: ways[order] for order in orders or ways if order in ways}
        if not fitting:
            dates[text] = text, ""
            continue
        order: str | None = next(iter(fitting))
        if len(set(fitting.values())) > 1:
            # A file that mixes orders settles nothing about its other dates.
            id_ = "dates" if orders else f"date-{len(dates)}"
            order = doubts.ask(id_, "log_date_order", _choices(fitting), given=text[:40])
        when = fitting[order or next(iter(fitting))]
        if order and when.year == _LEAP_YEAR:
            year_question, month = year_question + (when.month < month), when.month
            years = {str(n): str(n) for n in range(datetime.now().year, 0, -1)[:_YEARS_OFFERED]}
            year = doubts.ask(f"year-{year_question}", "log_year", years, given=text[:40])
            with suppress(ValueError):
                when = when.replace(year=int(year or _LEAP_YEAR))
        certain = order and when.year != _LEAP_YEAR
        written = when.isoformat("T" if when.tzinfo else " ").removesuffix(" 00:00:00")
        dates[text] = written[:10], written if certain else ""
    return dates


def _choices(readings: dict[str, datetime]) -> dict[str, str]:
    return {
        order: say(
            "score.day" if when.year == _LEAP_YEAR else "score.date",
            day=when.day,
            month=say("score.months").split()[when.month - 1],
            year=when.year,
        )
        for order, when in readings.items()
    }


def _serial(text: str) -> dict[str, datetime]:
    """A date that has lost its format is a spreadsheet's count of days."""
    if not re.fullmatch(r"[345]\d{4}(\.\d+)?", text) or text.endswith("0000"):
        return {}
    seconds = round(float(text) * 86_400)
    return dict.fromkeys(_ORDERS, datetime(1899, 12, 30) + timedelta(seconds=seconds))
