"""A review as it is stored: the search's numbers alone. Grades and words are worked out afresh."""

import json
from collections.abc import Iterable, Sequence
from typing import Any

from ..bots.expert.values import Advice
from ..rules.moves import Move
from ..rules.view import View

FORMAT = "vegas-review/1"
DIGITS = 7


def pack(advice: Advice) -> dict[str, Any]:
    return {
        "moves": [*advice.values],
        "best": [*advice.values].index(advice.best),
        "chances": [[round(n, DIGITS) for n in advice.chances[move]] for move in advice.values],
        "money": [[round(n) for n in advice.money[move]] for move in advice.values],
        "mix": [round(advice.mix[move], DIGITS) for move in advice.values if advice.mix],
        "exact": advice.exact,
        "noise": round(advice.noise, DIGITS),
        "rough": advice.rough,
    }


def write_review(packed: Iterable[dict[str, Any]]) -> str:
    return json.dumps({"format": FORMAT, "decisions": [*packed]}, separators=(",", ":"))


def read_review(text: str, views: Sequence[tuple[int, View]]) -> list[Advice] | None:
    """None if it is not a whole review of these decisions, and so has to be made again."""
    try:
        kept = json.loads(text)
        decisions = zip(kept["decisions"], views, strict=True)
        advice = [_unpack(kept, view) for kept, (_, view) in decisions]
    except (ValueError, LookupError, TypeError):
        return None
    return advice if kept.get("format") == FORMAT else None


def _unpack(packed: dict[str, Any], view: View) -> Advice:
    moves = [Move(move) for move in packed["moves"]]
    chances, money = (
        dict(zip(moves, map(tuple, packed[name]), strict=True)) for name in ("chances", "money")
    )
    return Advice(
        {move: chances[move][view.seat or 0] for move in view.moves},
        moves[packed["best"]],
        packed["exact"],
        packed["noise"],
        chances,
        packed["rough"],
        dict(zip(moves, packed["mix"], strict=False)),
        money,
    )
