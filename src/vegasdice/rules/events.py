"""What happened, as data. Every event is public."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from .dice import Colour, Transfer


@dataclass(slots=True)
class Event:
    """Who did what, where, and for how much. `kind` says which fields are in use."""

    kind: str
    round: int = 0
    who: Colour | None = None
    casino: int | None = None
    tile: str | None = None
    amount: int = 0
    count: int = 0
    numbers: Sequence[int] = ()
    transfers: Sequence[Transfer] = ()


@dataclass(frozen=True, slots=True)
class Taking:
    """Money that a seat won or, as a negative amount, paid. Chips are counted apart."""

    round: int
    seat: int
    amount: int
    kind: Literal["note", "award", "bonus", "fine"]
    casino: int | None = None
    tile: str | None = None
