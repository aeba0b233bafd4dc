"""The bot's side of the position protocol."""

import json
from collections.abc import Mapping
from typing import Any, Literal

from ..bots import Bot
from ..bots.tactics import BLUFFS
from ..rules.moves import Line
from ..rules.refusal import Refusal
from ..rules.view import View
from ..words import say
from .hints import Hint, hint_for
from .positions import view_of_position
from .telling import tell_reasons


def weigh(view: View, goal: Literal["win", "money"] = "win") -> Hint:
    """A hint for a position that came from outside."""
    try:
        return hint_for(view, goal)
    except (LookupError, TypeError, ValueError, StopIteration):
        # What a tile shows or asks is too varied to check beforehand.
        if view.question == "place" and not view.tiles:
            raise
        raise Refusal("position_tiles") from None


def answer(position: Line, name: str, bot: Bot, goal: Literal["win", "money"]) -> Line:
    """The move is the bot's. The values are always the expert's."""
    view = view_of_position(position)
    hint = weigh(view, goal)
    move: Any = (
        hint.moves[0].move if name == "expert" and view.question not in BLUFFS else bot.choose(view)
    )
    players = [say("hint.seat", seat=seat) for seat in range(len(view.players))]
    weighed = sorted(hint.moves, key=lambda one: view.moves.index(one.move))
    return {
        **move,
        "values": {
            _name(one.move): round(one.value, 6 if goal == "win" else 1) + 0 for one in weighed
        },
        "exact": hint.exact,
        "reasons": {_name(one.move): tell_reasons(one.reasons, players) for one in weighed},
    }


def _name(move: Mapping[str, Any]) -> str:
    if move.keys() == {"place"}:
        return str(move["place"])
    return "pass" if "pass" in move else json.dumps(move)
