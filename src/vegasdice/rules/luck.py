"""Chance from a seed.

Each occasion, such as one seat's third roll of round 2, has its own stream of hashed bytes. So
undoing cannot buy a new roll, and a seed gives the same game on every machine and Python.
"""

from collections.abc import Iterator, Sequence
from hashlib import sha512
from itertools import count
from typing import TypeAlias, TypeVar

Seed: TypeAlias = int | str
T = TypeVar("T")

_FACE_OF_BYTE = bytes(byte % 6 + 1 for byte in range(256))
# 256 is no multiple of 6, so the last four bytes would favour the low numbers.
_UNFAIR_BYTES = bytes(range(252, 256))


def _block(seed: Seed, occasion: str, number: int) -> bytes:
    return sha512(f"{seed}/{occasion}/{number}".encode()).digest()


def roll_dice(seed: Seed, occasion: str, dice: int) -> list[int]:
    faces, number = _block(seed, occasion, 0).translate(_FACE_OF_BYTE, _UNFAIR_BYTES), 1
    while len(faces) < dice:
        faces += _block(seed, occasion, number).translate(_FACE_OF_BYTE, _UNFAIR_BYTES)
        number += 1
    return sorted(faces[:dice])


def draw_first(seed: Seed, seats: int) -> int:
    return Luck(seed, "first").below(seats)


class Luck:
    """Fair draws from up to 256 things."""

    def __init__(self, seed: Seed, occasion: str) -> None:
        self._bytes: Iterator[int] = (
            byte for number in count() for byte in _block(seed, occasion, number)
        )

    def below(self, limit: int) -> int:
        assert 0 < limit <= 256
        while (byte := next(self._bytes)) >= 256 - 256 % limit:
            pass
        return byte % limit

    def pick(self, choices: Sequence[T]) -> T:
        return choices[self.below(len(choices))]

    def take(self, choices: list[T]) -> T:
        return choices.pop(self.below(len(choices)))
