"""Reasons and chances, turned into words."""

from collections.abc import Sequence

from ..describe import describe_move, name_of
from ..rules.dice import Colour
from ..rules.moves import Line, Move
from ..words import say
from .hints import Hint, Weighed
from .reasons import Reason


def _name_inside(who: Colour | None, players: Sequence[str]) -> str:
    """A name as it stands inside a sentence."""
    return say(f"colour.{who}.inside") if who in ("white", "neutral") else name_of(who, players)


def describe_reasons(reasons: Sequence[Reason], players: Sequence[str]) -> str:
    told = (
        say(
            f"reason.{reason.kind}",
            who=_name_inside(reason.who, players),
            casino=reason.casino,
            tile=reason.tile,
            amount=reason.amount,
            count=reason.count,
        )
        for reason in reasons
    )
    return say("reason.separator").join(told)


def describe_decision(move: Line, question: str, players: Sequence[str]) -> str:
    """A move, with the tile that asked for it."""
    tile, dot, _ = question.partition(".")
    told = describe_move(Move(move), question, players)
    return say("review.at_tile", tile=tile, move=told) if dot else told


def describe_edge(other: Weighed, question: str, players: Sequence[str]) -> str:
    if not other.edge:
        return ""
    move = describe_move(Move(other.move), question, players)
    return say("hint.why", move=move, reason=describe_reasons([other.edge], players))


def describe_choice(hint: Hint, question: str, players: Sequence[str]) -> str:
    """Why the best move beats the first that is clearly worse; or that the game is lost."""
    if hint.lost:
        return say("hint.lost" if hint.exact else "hint.all_but_lost")
    worse = next((weighed for weighed in hint.moves if weighed.edge), None)
    return describe_edge(worse, question, players) if worse else ""


def points(chance: float) -> str:
    """A change in winning chance, in percentage points."""
    return f"{round(100 * chance, 1) + 0:+.1f}".replace("-", "−")
