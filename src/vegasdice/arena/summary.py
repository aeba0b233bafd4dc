"""A match's result as data. The JSON, the terminal and the report all show this."""

from typing import Any

import numpy as np

from ..game import name_of_bot
from ..kernel.sim.matches import WHOLE_MARGIN
from ..position import position_of
from ..rules.money import UNIT
from ..rules.waiting import spell
from ..words import money, say
from .match import Match
from .running import Outcome
from .statistics import Moments, verdict
from .tiles import tiles_of

PERCENTILES = (5, 25, 50, 75, 95)
Summary = dict[str, Any]


def summary_of(outcome: Outcome) -> Summary:
    match, tally = outcome.match, outcome.tally

    def rate(moments: Moments, least: int = 0) -> Summary:
        interval = moments.any_time_interval(least) if match.settle else moments.interval()
        return {"win_rate": moments.rate, "interval": [float(end) for end in interval]}

    def bot(number: int) -> Summary:
        wanted = np.array(PERCENTILES) * tally.games / 100
        amounts = np.searchsorted(tally.spreads[number].cumsum(), wanted) * UNIT
        return {
            "name": name_of_bot(match.bots[number]),
            **rate(tally.of_bot(number)),
            "mean_money": int(tally.money[number]) * UNIT / max(tally.games, 1),
            "money_percentiles": dict(zip(map(str, PERCENTILES), amounts.tolist(), strict=True)),
            "forfeits": int(tally.forfeits[number]),
        }

    margins, changes = (tally.closeness / max(tally.games, 1)).tolist()
    summary = {
        "games": tally.games,
        "seconds": outcome.seconds,
        "bots": [bot(number) for number in range(len(match.bots))],
        "seats": [rate(tally.of_seat(seat)) for seat in range(len(match.bots))],
        "lost_to_ties": int(tally.ties[0]) / max(int(tally.ties[1]), 1),
        "closeness": {
            "margin": margins / WHOLE_MARGIN,
            "lead_changed": changes if match.setup.options.rounds > 1 else None,
        },
        "tiles": tiles_of(tally.tiles),
        "edition": match.edition,
        "options": dict(match.house_rules),
        "seed": match.seed,
        "played_by": "engine" if match.beyond_kernel else "kernel",
        "fallback": match.fallback(),
        "interrupted": outcome.interrupted,
        "forfeits": [
            {"game": example.game + 1, "bot": example.bot, "code": example.failure.code}
            | {"cause": str(example.failure), "stderr": list(example.failure.last_words)}
            | {"position": position_of(example.view)}
            for example in sorted(
                tally.examples.values(), key=lambda example: (example.game, example.bot)
            )
        ],
    }
    if match.settle:
        lead = rate(tally.lead, -1)
        summary["test"] = {"verdict": verdict(tally.lead), "lead": lead.pop("win_rate"), **lead}
    return summary


def rules_in_words(match: Match) -> str:
    rules = [
        f"{name}={value if isinstance(value, str) else spell(value)}"
        for name, value in match.house_rules.items()
    ]
    return say("arena.rules", rules=[match.edition, *rules])


def figures_in_words(outcome: Outcome, summary: Summary) -> list[str]:
    """The lines that follow the table of bots."""
    games, lines = summary["games"], []
    if games:
        seats = [
            f"{percent(seat['win_rate'], games)} ({in_interval(seat, games)})"
            for seat in summary["seats"]
        ]
        lines = [say("arena.by_seat", rates=seats)] * (len(seats) > 1)
        shares = {"lost_to_ties": summary["lost_to_ties"], **summary["closeness"]}
        lines += [say(f"arena.{k}", share=percent(v)) for k, v in shares.items() if v is not None]
        facts = {"seconds": _figure(outcome.seconds), "rate": _figure(games / outcome.seconds)}
        seed = summary["seed"]
        lines.append(say("arena.played", count=games, games=f"{games:,}", seed=seed, **facts))
    return [*lines, *notices(outcome, summary)]


def _figure(number: float) -> str:
    return f"{number:,.0f}" if number >= 100 else f"{number:.3g}"


def notices(outcome: Outcome, summary: Summary) -> list[str]:
    """What a reader must know beside the figures."""
    match, told = outcome.match, [summary["fallback"]]
    if test := summary.get("test"):
        one, other = match.labels[:2]
        low, high = (f"{100 * end:+.1f}" for end in test["interval"])
        told.append(say(f"arena.verdict.{test['verdict']}", one=one, other=other))
        told[-1] += " " + say("arena.lead", lead=f"{100 * test['lead']:+.1f}", low=low, high=high)
    if outcome.interrupted:
        told.append(say("arena.interrupted", done=f"{summary['games']:,}", all=f"{match.games:,}"))
    return [notice for notice in told if notice]


def in_interval(rate: Summary, games: int) -> str:
    low, high = (percent(end, games) for end in rate["interval"])
    return say("arena.range", low=low, high=high)


def tile_figures(tile: Summary) -> dict[str, str]:
    """By the key of each one's heading, `arena.tile.KEY`."""
    used, unused = tile["win_rate_used"], tile["win_rate_unused"]
    return {
        "activations": f"{tile['activations'] / tile['rounds']:.1f}",
        "money": money(100 * round(tile["money"] / max(tile["activations"], 1) / 100)),
        "used": "–" if used is None else percent(used),
        "unused": "–" if unused is None else percent(unused),
    }


def percent(share: float, games: int = 0) -> str:
    """With a second decimal once there are games enough for it to mean something."""
    return f"{share:.{1 + (games >= 100_000)}%}"
