"""The casinos and tiles' spaces of a position."""

from typing import get_args

from ..rules.dice import FACES, WEIGHT, Colour, Die, Neutral, Spot
from ..rules.money import TOP_NOTE, UNIT
from ..rules.refusal import Refusal
from ..rules.waiting import spell
from .checks import entries, listed, number, numbers

MOST_NOTES, MOST_AT_A_CASINO = 15, 14
_NEUTRALS: tuple[Neutral, ...] = get_args(Neutral)


def read_notes(given: object, key: str) -> tuple[int, ...]:
    return numbers(given, key, range(0, TOP_NOTE + 1, UNIT))


def read_spot(name: str, given: object, seats: int) -> Spot:
    told = entries(given, name)
    notes = sorted(read_notes(told.get("notes"), f"{name} notes"), reverse=True)
    if len(notes) > MOST_NOTES or (not notes and name.startswith("casino")):
        raise Refusal("position_notes", key=name, most=MOST_NOTES)
    spot = Spot(name, notes=notes, barred=told.get("barred") is True)
    legal = range(MOST_AT_A_CASINO + 1)
    counts: dict[Colour, int] = dict(
        enumerate(numbers(told.get("dice", [0] * seats), f"{name} dice", legal, seats))
    )
    for key, count in entries(told.get("neutral", {}), f"{name} neutral").items():
        counts[read_neutral(key)] = number(count, f"{name} {key}", legal)
    bigs, faces = (
        listed(told.get("big", []), f"{name} big"),
        entries(told.get("faces", {}), "faces"),
    )
    with_big = [colour for colour, count in counts.items() if count >= WEIGHT["big"]]
    if any(not isinstance(colour, int | str) or colour not in with_big for colour in bigs):
        raise Refusal("position_big", key=name)
    for colour, count in counts.items():
        pieces = {
            Die(colour, "big"): int(colour in bigs),
            Die(colour): count - 2 * (colour in bigs),
        }
        spot.dice |= {die: count for die, count in pieces.items() if count}
    if name == f"casino-{len(FACES) + 1}":
        spot.closed, spot.shown = numbers(told.get("closed", []), "closed", range(1, 7)), []
        for colour in counts:
            dice = [die for die in reversed(spot.of(colour)) for _ in range(spot.dice[die])]
            shown = numbers(faces.get(str(colour), []), "faces", range(1, 7), len(dice))
            spot.shown += zip(dice, shown, strict=True)
    return spot


def read_neutral(name: object) -> Neutral:
    for colour in _NEUTRALS:
        if colour == name:
            return colour
    raise Refusal("position_colour", given=spell(name), legal=", ".join(_NEUTRALS))
