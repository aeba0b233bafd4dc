"""The result in pictures: one HTML file with no script, which loads nothing."""

from collections.abc import Sequence
from html import escape
from pathlib import Path

import numpy as np

from ..rules.money import UNIT
from ..words import language, money, say
from . import charts
from .running import Outcome
from .summary import Summary, notices, percent, rules_in_words, summary_of, tile_figures


def report_of(outcomes: Sequence[Outcome]) -> str:
    """Of one match, or of the same bots under two sets of rules."""
    summaries = [summary_of(outcome) for outcome in outcomes]
    labels = outcomes[0].match.labels
    seats = [say("report.seat", number=seat + 1) for seat in range(len(labels))]
    seats[0] = say("report.first_seat")
    sections = {"wins": _rates(labels, summaries, "bots")}
    if len(seats) > 1:
        sections["seats"] = _rates(seats, summaries, "seats")
    sections |= {"money": _money(outcomes, summaries), "ties": _ties(summaries)}
    sections["closeness"] = _closeness(summaries)
    if any(summary["tiles"] for summary in summaries):
        sections["tiles"] = _tiles(summaries)
    body = "".join(
        f"<section><h2>{_words(f'report.{name}')}</h2>"
        f"<p>{_words(f'report.{name}.about')}</p>{chart}</section>"
        for name, chart in sections.items()
    )
    rules = "".join(map(_rules, range(2), outcomes, summaries))
    style = Path(__file__).with_name("report.css").read_text(encoding="utf-8")
    title = escape(" · ".join(labels))
    return (
        f'<!doctype html>\n<html lang="{language()}"><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>{title}</title><style>{style}</style>"
        f"<header><p>{_words('report.title')}</p><h1>{title}</h1><ul>{rules}</ul></header>"
        f"<main>{body}</main><footer>{_words('report.method')}</footer></html>\n"
    )


def _words(key: str, **facts: object) -> str:
    return escape(say(key, **facts))


def _rules(series: int, outcome: Outcome, summary: Summary) -> str:
    games = summary["games"]
    lines = [say("report.games", count=games, games=f"{games:,}", seed=summary["seed"])]
    lines += notices(outcome, summary)
    for label, bot in zip(outcome.match.labels, summary["bots"], strict=True):
        if bot["forfeits"]:
            lines.append(say("report.forfeits", who=label, count=bot["forfeits"]))
    told = "".join(f"<p>{escape(line)}</p>" for line in lines)
    name = escape(rules_in_words(outcome.match))
    return f'<li class="series-{series}"><b><i class="dot"></i>{name}</b>{told}</li>'


def _rates(names: Sequence[str], summaries: Sequence[Summary], key: str) -> str:
    even = 1 / len(names)
    ends = [end for summary in summaries for row in summary[key] for end in row["interval"]]
    # Bars must start at zero. A seat's edge is small, so it is a dot on a closer scale.
    bars = key == "bots"
    axis = charts.Axis.around([*ends, even, 0 if bars else even])
    rows = []
    for number, name in enumerate(names):
        marks = []
        for summary in summaries:
            rate, (low, high) = summary[key][number]["win_rate"], summary[key][number]["interval"]
            low_text, high_text = (percent(end, summary["games"]) for end in (low, high))
            detail = say("arena.range", low=low_text, high=high_text)
            mark = charts.bar(axis, rate) if bars else charts.dot(axis, rate)
            figure = percent(rate, summary["games"])
            marks.append(charts.Mark(mark + charts.whisker(axis, low, high), figure, detail))
        rows.append((name, marks))
    return charts.chart(rows, axis, lambda tick: f"{100 * tick:.4g}%", even if names[1:] else None)


def _money(outcomes: Sequence[Outcome], summaries: Sequence[Summary]) -> str:
    counts = np.vstack([outcome.tally.spreads for outcome in outcomes])
    seen = (counts > counts.max(1, keepdims=True) / 500).any(0).nonzero()[0]
    # Few games make few, wide columns.
    fewest = min(outcome.tally.games for outcome in outcomes)
    width = max(1, round(float(seen[-1] - seen[0]) / 3 / fewest ** (1 / 3)))
    axis = charts.Axis.around([int(seen[0]) * UNIT, int(seen[-1]) * UNIT], least_step=UNIT)
    rows = []
    for number, label in enumerate(outcomes[0].match.labels):
        marks = []
        for outcome, summary in zip(outcomes, summaries, strict=True):
            at = summary["bots"][number]["money_percentiles"]
            spread = outcome.tally.spreads[number]
            columns = np.add.reduceat(spread, range(0, len(spread), width))
            middles = (columns.nonzero()[0] * width + (width - 1) / 2) * UNIT
            heights = dict(zip(middles, columns[columns > 0] / columns.max(), strict=True))
            low, high = (money(at[end], "thousands") for end in ("5", "95"))
            shape = charts.hill(axis, heights, width * UNIT) + charts.whisker(
                axis, at["5"], at["95"]
            )
            detail = say("arena.range", low=low, high=high)
            marks.append(
                charts.Mark(
                    shape + charts.dot(axis, at["50"]), money(at["50"], "thousands"), detail
                )
            )
        rows.append((label, marks))
    return charts.chart(rows, axis, lambda tick: money(round(tick), "thousands"), tall=True)


def _ties(summaries: Sequence[Summary]) -> str:
    shares = [summary["lost_to_ties"] for summary in summaries]
    axis = charts.Axis.around([0, 0.5, *shares])
    marks = [charts.Mark(charts.bar(axis, share), percent(share), "") for share in shares]
    return charts.chart([(say("report.ties.row"), marks)], axis, lambda tick: f"{tick:.0%}")


def _closeness(summaries: Sequence[Summary]) -> str:
    rows = {
        name: [summary["closeness"][name] for summary in summaries]
        for name in summaries[0]["closeness"]
    }
    axis = charts.Axis.around(
        [0, 0.5, *(share or 0 for shares in rows.values() for share in shares)]
    )

    def mark(share: float | None) -> charts.Mark:
        return charts.Mark(
            charts.bar(axis, share or 0), "–" if share is None else percent(share), ""
        )

    marks = [(say(f"report.closeness.{name}"), [*map(mark, rows[name])]) for name in rows]
    return charts.chart(marks, axis, lambda tick: f"{tick:.0%}")


def _tiles(summaries: Sequence[Summary]) -> str:
    rates = [tile["win_rate_used"] or 0 for summary in summaries for tile in summary["tiles"]]
    even = 1 / len(summaries[0]["seats"])
    axis = charts.Axis.around([0, even, *rates])
    rows: dict[str, list[charts.Mark]] = {}
    for series, summary in enumerate(summaries):
        for tile in summary["tiles"]:
            figures = tile_figures(tile)
            name = say("report.tile", tile=tile["id"], **figures)
            marks = rows.setdefault(name, [charts.Mark("", "", "")] * series)
            detail = say("report.tile.unused", **figures)
            marks.append(
                charts.Mark(charts.bar(axis, tile["win_rate_used"] or 0), figures["used"], detail)
            )
    return charts.chart([*rows.items()], axis, lambda tick: f"{tick:.0%}", even)
