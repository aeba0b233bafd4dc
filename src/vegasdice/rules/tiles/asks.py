"""What a tile may ask, declared beforehand so that bots and learners need no list of their own."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import TypeAlias

from ..dice import FACES
from ..moves import Move, each_move
from ..options import Options

Values: TypeAlias = Iterable[object] | Callable[[Options], Iterable[object]]


class Ask:
    """A question. Each answer gives every value that its keys can have; declining goes unsaid."""

    def __init__(
        self,
        *answers: Mapping[str, Values],
        secret: bool = False,
        reveals: bool = False,
        instead_of_roll: bool = False,
    ) -> None:
        self.answers = answers
        self.secret = secret
        self.reveals = reveals
        self.instead_of_roll = instead_of_roll

    def moves(self, options: Options) -> Iterator[Move]:
        for answer in self.answers:
            yield from each_move(
                **{
                    key: value(options) if callable(value) else value
                    for key, value in answer.items()
                }
            )


def either_size(options: Options) -> list[bool | None]:
    """The values of `big`, in a move about one die."""
    return [None, True] if options.big_die else [None]


SIZES = ("small", "big")
A_SHIFT = Ask({"send": FACES, "big": either_size}, {"recall": FACES, "big": either_size})
