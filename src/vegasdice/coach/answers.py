"""The bot's side of the position protocol."""

import json
from collections.abc import Mapping
from typing import Any, Literal

from ..bots import Bot
from ..bots.tactics import BLUFFS
from ..position import view_of_position
from ..rules.moves import Line
from ..words import say
from .describe import describe_choice, describe_reasons
from .hints import hint_for_typed


def answer(position: Line, name: str, bot: Bot, goal: Literal["win", "money"]) -> Line:
    """The move is the bot's. The values are always the expert's."""
    view = view_of_position(position)
    hint = hint_for_typed(view, goal)
    move: Any = (
        hint.moves[0].move if name == "expert" and view.question not in BLUFFS else bot.choose(view)
    )
    players = [say("hint.seat", seat=seat) for seat in range(len(view.players))]
    weighed = sorted(hint.moves, key=lambda weighed: view.moves.index(weighed.move))
    return {
        **move,
        "values": {
            _name(option.move): round(option.value, 6 if goal == "win" else 1) + 0
            for option in weighed
        },
        "exact": hint.exact,
        "rough": hint.rough,
        "reasons": {
            _name(option.move): describe_reasons(option.reasons, players) for option in weighed
        },
        "why": describe_choice(hint, view.question or "", players),
        "doubts": [describe_reasons([doubt], players) for doubt in hint.doubts],
    }


def _name(move: Mapping[str, Any]) -> str:
    if move.keys() == {"place"}:
        return str(move["place"])
    return "pass" if "pass" in move else json.dumps(move)
