"""Rolling dice."""

from functools import cache

from .dice import FACES, Die, Rolled
from .luck import Luck, Seed, roll_dice
from .moves import Line
from .refusal import Refusal
from .waiting import Chance, spell

_KEYS = ("roll", "neutral", "big")


@cache
def _key(die: Die) -> str:
    """Where a line holds the numbers of this sort of die."""
    if isinstance(die.colour, int) or die.colour in ("white", "neutral"):
        return "big" if die.size == "big" else "roll" if isinstance(die.colour, int) else "neutral"
    return f"{die.colour}_big" if die.size == "big" else die.colour


def read_faces(key: str, faces: object, count: int) -> list[int]:
    """The numbers under one key of a line, in order."""
    if not isinstance(faces, list):
        raise Refusal("not_a_list", key=key, given=spell(faces))
    for face in faces:
        if type(face) is not int or not 1 <= face <= 6:
            raise Refusal("not_a_face", key=key, given=spell(face))
    if len(faces) != count:
        raise Refusal("dice_count", key=key, count=count, given=len(faces))
    return sorted(faces)


class Roll(Chance):
    """A seat rolls its hand or, with no seat, neutral dice are rolled onto the casinos."""

    def __init__(self, seat: int | None, dice: dict[Die, int], occasion: str) -> None:
        self.kind = "neutral" if seat is None else "roll"
        self.seat = seat
        self.dice = dice
        self.occasion = occasion

    def draw_from(self, luck: Luck) -> Line:
        dice = self.dice.items()
        return self._line({die: [luck.pick(FACES) for _ in range(count)] for die, count in dice})

    def draw(self, seed: Seed) -> Line:
        # Each sort of die has a stream of its own.
        return self.fall(seed)[0]

    def fall(self, seed: Seed) -> tuple[Line, Rolled]:
        rolled: Rolled = {}
        line: Line = {} if self.seat is None else {"seat": self.seat}
        for die, count in self.dice.items():
            key = _key(die)
            rolled[die] = faces = roll_dice(seed, f"{self.occasion}/{key}", count)
            line[key] = faces[0] if die.size == "big" else faces
        return line, rolled

    def read(self, line: Line) -> tuple[Line, Rolled]:
        keys = [*_KEYS, *map(_key, self.dice)]
        self.check_keys(
            {key: value for key, value in line.items() if key in keys or value != []}, keys
        )
        given = {
            key: [line[key]] if key.endswith("big") else line[key]
            for key in keys
            if line.get(key) is not None
        }
        rolled = {
            die: read_faces(_key(die), given.pop(_key(die), []), count)
            for die, count in self.dice.items()
        }
        for key, faces in given.items():
            read_faces(key, faces, 0)
        return self._line(rolled), rolled

    def _line(self, rolled: Rolled) -> Line:
        line: Line = {} if self.seat is None else {"seat": self.seat}
        for die, faces in rolled.items():
            line[_key(die)] = faces[0] if die.size == "big" else faces
        return line
