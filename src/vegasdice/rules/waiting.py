"""The two things that a game can wait for: a seat's choice, or chance."""

import json
from abc import abstractmethod
from collections.abc import Generator, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias, TypeVar

from .dice import Transfer
from .luck import Luck, Seed
from .moves import Line, Move
from .refusal import Refusal


class Waiting:
    seat: int | None = None
    tile: str | None = None
    secret: bool = False
    """The answer is hidden from the other seats until something `reveals`."""
    reveals: bool = False
    """The answer shows what was secret, so nothing before it can be undone."""

    @abstractmethod
    def read(self, line: Line) -> tuple[Line, Any]:
        """Check a line, changing nothing. Give its tidy form and what the flow is sent."""

    def check_seat(self, line: Line) -> None:
        seat = line.get("seat")
        if seat is None and self.seat is not None:
            raise Refusal("seat_missing", due=self.seat)
        if self.seat is None and seat is not None:
            raise Refusal("seat_unwanted")
        if seat != self.seat or type(seat) is not type(self.seat):
            raise Refusal("wrong_seat", due=self.seat, given=spell(seat))


class Chance(Waiting):
    kind: str
    occasion: str
    """Names its stream of a seed's luck. Saved games depend on these names."""

    @abstractmethod
    def draw_from(self, luck: Luck) -> Line:
        """The line that this luck gives."""

    def draw(self, seed: Seed) -> Line:
        return self.draw_from(Luck(seed, self.occasion))

    def fall(self, seed: Seed) -> tuple[Line, Any]:
        """The same as reading what the seed draws."""
        return self.read(self.draw(seed))

    def check_keys(self, line: Line, keys: Iterable[str]) -> None:
        if not line.keys() <= {"seat", *keys} or not line.keys() - {"seat"}:
            raise Refusal(f"expected.{self.kind}", due=self.seat, given=spell(line))
        self.check_seat(line)


@dataclass(slots=True)
class Offer:
    """A legal move, and as much of its effect as is known beforehand."""

    move: Move
    transfers: Sequence[Transfer] = ()
    award: int = 0
    rolls: bool = False
    """Choosing it is choosing to roll, so a table need not ask again."""


class Choice(Waiting):
    seat: int
    question: str
    moves: Sequence[Move]
    bluff: bool = False
    """It is asked even of those with no real choice, so undo must treat everyone's alike."""

    @abstractmethod
    def offer(self, move: Move) -> Offer:
        """What one of `moves` would do."""

    def find(self, move: Line) -> Offer:
        for legal in self.moves:
            if legal is move:
                return self.offer(legal)
        # Compared as JSON, because to Python `true` is the number 1.
        wanted = _compared(move)
        for legal in self.moves:
            if legal.keys() <= move.keys() and _compared(legal) == wanted:
                return self.offer(legal)
        raise self.refuse(move)

    def refuse(self, move: Line) -> Refusal:
        legal = ", ".join(map(spell, self.moves))
        return Refusal("not_a_move", due=self.seat, given=spell(move), legal=legal)

    def read(self, line: Line) -> tuple[Line, Offer]:
        if "seat" not in line and not any(move.keys() & line.keys() for move in self.moves):
            raise self.refuse(line)
        self.check_seat(line)
        offer = self.find({key: value for key, value in line.items() if key != "seat"})
        return {"seat": self.seat, **offer.move}, offer


class Question(Choice):
    """A choice between listed offers."""

    def __init__(
        self,
        seat: int,
        question: str,
        offers: Sequence[Offer],
        *,
        tile: str | None = None,
        secret: bool = False,
        reveals: bool = False,
        bluff: bool = False,
    ) -> None:
        self.seat = seat
        self.question = question
        self.moves = [offer.move for offer in offers]
        self.tile = tile
        self.secret = secret
        self.reveals = reveals
        self.bluff = bluff
        self._offers = offers

    def offer(self, move: Move) -> Offer:
        return self._offers[self.moves.index(move)]


T = TypeVar("T")
Flow: TypeAlias = Generator[Waiting, Any, T]
"""A stretch of the rules. It yields what it waits for, and is sent the answer."""
Steps: TypeAlias = Iterable[Waiting]
"""A flow with no result, or `()` for a rule that never waits."""


def ask(seat: int, question: str, offers: Sequence[Offer], **more: Any) -> Flow[Offer]:
    """Put a question, unless it has only one answer."""
    if len(offers) == 1:
        return offers[0]
    offer: Offer = yield Question(seat, question, offers, **more)
    return offer


def spell(value: object) -> str:
    """A value as it would stand in a record, cut short enough to quote."""
    try:
        text = json.dumps(value, ensure_ascii=False, default=repr)
    except (TypeError, ValueError, RecursionError):
        text = f"<{type(value).__name__}>"
    return text if len(text) <= 80 else f"{text[:79]}…"


def _compared(move: Line) -> dict[str, object]:
    return {
        key: sorted(map(spell, value)) if isinstance(value, list | tuple) else spell(value)
        for key, value in move.items()
        if (key, value) != ("big", False)
    }
