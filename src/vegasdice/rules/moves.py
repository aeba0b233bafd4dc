"""What a player can choose."""

from collections.abc import Hashable, Iterable, Iterator
from itertools import product
from typing import Any, NoReturn, TypeAlias

from .dice import FACES, Die

Line: TypeAlias = dict[str, Any]
"""One line of a game record."""


class Move(dict[str, Any]):
    """A decision, spelt as its record line less the seat: `Move(place=3)`. It cannot change."""

    __slots__ = ()

    def __hash__(self) -> int:  # type: ignore[override]
        try:
            return hash(frozenset(self.items()))
        except TypeError:
            return hash(frozenset((key, _hashable(value)) for key, value in self.items()))

    def __reduce__(self) -> tuple[type["Move"], tuple[dict[str, Any]]]:
        return Move, (dict(self),)

    def __repr__(self) -> str:
        if all(key.isidentifier() and key not in ("pass", "from") for key in self):
            return f"Move({', '.join(f'{key}={value!r}' for key, value in self.items())})"
        return f"Move({dict(self)!r})"

    def _refuse(self, *_: object, **__: object) -> NoReturn:
        raise TypeError("a Move cannot be changed")

    __setitem__ = __delitem__ = __ior__ = _refuse
    clear = pop = popitem = setdefault = update = _refuse


def _hashable(value: object) -> object:
    if isinstance(value, list | tuple):
        return tuple(map(_hashable, value))
    return value if isinstance(value, Hashable) else None


PLACE = {face: Move(place=face) for face in FACES}
PASS = Move({"pass": True})
SKIP = Move(skip=True)


def with_die(die: Die, **keys: object) -> Move:
    """A move about one die, marked when that die is the big one."""
    return Move(keys, big=True) if die.size == "big" else Move(keys)


def each_move(**choices: Iterable[object]) -> Iterator[Move]:
    """A move for each mix of these keys' values. `None` leaves a key out."""
    for values in product(*choices.values()):
        yield Move(
            {key: value for key, value in zip(choices, values, strict=True) if value is not None}
        )
