"""Dataclasses to and from JSON, the same on every host.

`dacite` checks the types. Pydantic would add a second to the site's start, and a megabyte.
"""

import json
import re
from base64 import b64decode
from collections.abc import Iterator
from dataclasses import fields
from functools import cache
from typing import Annotated, Any, TypeVar, get_args, get_origin, get_type_hints

from annotated_types import Ge, Le, Lt, MaxLen, MinLen, MultipleOf, Predicate
from dacite import Config, DaciteError, from_dict

from .errors import VegasError
from .words import plain

T = TypeVar("T")


class Malformed(VegasError):
    status = 422

    @classmethod
    def at(cls, where: str, cause: object) -> "Malformed":
        return cls("malformed", where=plain(where[:80]), cause=plain(str(cause)[:200]))


class Strict:
    """A dataclass whose fields keep to the bounds in their annotations."""

    def __post_init__(self) -> None:
        kind: type = type(self)
        for name, hint in _hints(kind).items():
            for bound in _broken(hint, getattr(self, name)):
                raise Malformed.at(name, bound)


def matches(pattern: str) -> Predicate:
    return Predicate(lambda text: bool(re.fullmatch(pattern, text)))


@cache
def _hints(kind: type) -> dict[str, Any]:
    return get_type_hints(kind, include_extras=True)


def _broken(hint: Any, value: Any) -> Iterator[str]:
    origin, parts = get_origin(hint), get_args(hint)
    if origin is list:
        for item in value:
            yield from _broken(parts[0], item)
    elif origin is not Annotated:
        for part in parts if origin is not dict else ():
            if get_origin(part) is Annotated:
                yield from _broken(part, value)
    elif isinstance(value, get_origin(parts[0]) or parts[0]):
        for bound in parts[1:]:
            match bound:
                case Ge(ge=least) if value < least:
                    yield f"at least {least}"
                case Le(le=most) if value > most:
                    yield f"at most {most}"
                case Lt(lt=limit) if value >= limit:
                    yield f"less than {limit}"
                case MultipleOf(multiple_of=step) if value % step:
                    yield f"a multiple of {step}"
                case MinLen(min_length=least) if len(value) < least:
                    yield f"a length of at least {least}"
                case MaxLen(max_length=most) if len(value) > most:
                    yield f"a length of at most {most}"
                case Predicate(func=holds) if not holds(value):
                    yield "not of the right form"
        yield from _broken(parts[0], value)


def _no_bool(value: object) -> object:
    """To Python, `true` is a number."""
    return str(value) if isinstance(value, bool) else value


_STRICT = Config(strict=True, type_hooks={int: _no_bool})


def parse(kind: type[T], data: object) -> T:
    """A dataclass from JSON's values, with their types and bounds checked."""
    if not isinstance(data, dict):
        raise Malformed.at("message", "not a JSON object")
    try:
        return from_dict(kind, data, _STRICT)
    except Malformed:
        raise
    except (DaciteError, TypeError, ValueError, AttributeError, RecursionError) as error:
        raise Malformed.at(getattr(error, "field_path", None) or "message", error) from None


def from_json(text: str | bytes) -> Any:
    """What a page sent. It holds nothing that could not be stored or sent on."""
    try:
        data = json.loads(text)
        json.dumps(data, ensure_ascii=False, allow_nan=False).encode()
    except (ValueError, RecursionError) as error:
        raise Malformed.at("message", error) from None
    return data


def from_base64(text: str) -> bytes:
    try:
        return b64decode(text, validate=True)
    except ValueError as error:
        raise Malformed.at("data", error) from None


def to_json(value: object) -> str:
    return json.dumps(value, default=_fields_of, separators=(",", ":"))


def _fields_of(value: Any) -> dict[str, object]:
    kind: type = type(value)
    return {name: getattr(value, name) for name in _field_names(kind)}


@cache
def _field_names(kind: type) -> list[str]:
    return [field.name for field in fields(kind)]
