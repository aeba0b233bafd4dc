"""Reading a bot's answer to a position."""

from collections.abc import Mapping, Sequence

from ...rules.moves import Move
from ...rules.waiting import spell


def move_in(answer: object, moves: Sequence[Move]) -> Move | None:
    """The legal move that an answer spells. Keys that no move has are ignored."""
    if not isinstance(answer, Mapping):
        return None
    asked = {key for move in moves for key in move} | {"big"}
    given = {key: _value(answer[key]) for key in asked if answer.get(key, False) is not False}
    return next((move for move in moves if given == {k: _value(v) for k, v in move.items()}), None)


def _value(value: object) -> object:
    """As JSON, because to Python `true` is the number 1; and 3.0 is 3, as in a record."""
    if isinstance(value, list):
        return sorted(str(_value(item)) if not isinstance(item, list) else "" for item in value)
    return spell(int(value) if isinstance(value, float) and value.is_integer() else value)
