"""Checking a pile that a table chose for itself."""

from collections.abc import Sequence
from functools import cache

from .dice import FACES
from .modules.hundreds import HUNDREDS
from .modules.rainbow import RAINBOWS
from .money import TOP_NOTE, UNIT, need_note_pile, notes_in
from .options import Options
from .refusal import Refusal
from .waiting import spell

MOST_NOTES = 90


def read_pile(pile: object) -> tuple[int, ...]:
    if (
        not isinstance(pile, list | tuple)
        or len(pile) > TOP_NOTE // UNIT
        or not all(type(count) is int and count >= 0 for count in pile)
        or sum(pile) > MOST_NOTES
    ):
        raise Refusal("pile_shape", given=spell(pile), most=MOST_NOTES)
    return tuple(pile)


def check_pile(options: Options) -> None:
    """Refuse a pile that some order of its notes would leave short of a deal."""
    need_note_pile(options, "pile")
    notes = sorted(notes_in(options.pile) + HUNDREDS * options.hundreds, reverse=True)
    casinos = len(FACES) + options.slot_machine
    # At worst the largest notes are spent on swaps for rainbows, and on topping up casinos.
    spent = len(RAINBOWS) * options.rainbow + casinos - 1
    if _fit(notes[spent:], casinos, options.minimum - UNIT):
        raise Refusal("pile_small", count=casinos, minimum=options.minimum)
    if options.bonus_cards and len(set(notes)) < len(options.dice):
        raise Refusal("pile_bonus", count=len(options.dice))


def _fit(notes: Sequence[int], casinos: int, most: int) -> bool:
    """Whether the notes can be shared out so that no casino holds more than `most`."""

    @cache
    def fit(placed: int, sums: tuple[int, ...]) -> bool:
        return placed == len(notes) or any(
            fit(placed + 1, tuple(sorted((*sums[:at], held + notes[placed], *sums[at + 1 :]))))
            for at, held in enumerate(sums)
            if held + notes[placed] <= most
        )

    return sum(notes) <= casinos * most and fit(0, (0,) * casinos)
