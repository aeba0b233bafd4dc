"""Who takes which note."""

from collections.abc import Mapping, Sequence

from .dice import Colour, Strength


def rank(counts: Mapping[Colour, Strength]) -> list[Colour]:
    """The colours still in after ties drop out, most dice first."""
    numbers = list(counts.values())
    alone = [colour for colour, count in counts.items() if numbers.count(count) == 1]
    return sorted(alone, key=counts.__getitem__, reverse=True)


def pay(notes: Sequence[int], counts: Mapping[Colour, Strength]) -> dict[Colour, int]:
    """The note that each paid colour takes, best first. `notes` are highest first."""
    return dict(zip(rank(counts), notes, strict=False))
