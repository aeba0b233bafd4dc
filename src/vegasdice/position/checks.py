"""Checks on the parts of a position. Each refusal names the key."""

from collections.abc import Mapping
from typing import Any

from ..rules.refusal import Refusal
from ..rules.waiting import spell


def _wrong(key: str, given: object) -> Refusal:
    return (
        Refusal("position_lacks", key=key)
        if given is None
        else Refusal("position_shape", key=key, given=spell(given))
    )


def entries(given: object, key: str) -> Mapping[str, Any]:
    if not isinstance(given, dict):
        raise _wrong(key, given)
    return given


def listed(given: object, key: str, count: int | None = None) -> list[Any]:
    if not isinstance(given, list):
        raise _wrong(key, given)
    if count is not None and len(given) != count:
        raise Refusal("position_count", key=key, count=count, given=len(given))
    return given


def number(given: object, key: str, legal: range) -> int:
    if given is None:
        raise _wrong(key, given)
    if type(given) is not int or given not in legal:
        limits = {"least": legal[0], "most": legal[-1], "step": legal.step}
        raise Refusal(
            "option_range" if legal.step == 1 else "option_steps",
            name=key,
            given=spell(given),
            **limits,
        )
    return given


def numbers(given: object, key: str, legal: range, count: int | None = None) -> tuple[int, ...]:
    return tuple(number(item, key, legal) for item in listed(given, key, count))
