"""A table's promise that its dice were fixed, and by everyone together, before the game began."""

from dataclasses import dataclass
from hashlib import sha256

from ..rules.engine import Engine
from ..rules.luck import Seed, draw_first
from ..rules.moves import Line
from ..rules.refusal import Refusal
from ..rules.waiting import Chance, Choice


def commit(secret: Seed) -> str:
    return sha256(str(secret).encode()).hexdigest()


@dataclass(frozen=True, slots=True)
class Pledge:
    commitment: str
    mix: tuple[str, ...]
    """The random numbers that devices sent after they saw the commitment."""
    first_drawn: bool
    later_seeds: tuple[str, ...] = ()
    """One for each `commitment` line. Like the first, they are told only at the end."""

    def dice_seed(self, secret: Seed) -> Seed:
        return "+".join((str(secret), *self.mix))

    def first_breach(self, secret: Seed, played: Engine) -> int | None:
        """The index of the first line that its own seed does not give; the header is 0."""
        seed, setup, seeds = self.dice_seed(secret), played.setup, iter(self.later_seeds)
        if self.first_drawn and setup.first != draw_first(seed, len(setup.players)):
            return 0
        engine = Engine(setup)
        for index, line in enumerate(played.history, 1):
            if "commitment" in line and commit(seed := next(seeds, "")) != line["commitment"]:
                return index
            if "redeal" in line and engine.redeal_line(line["redeal"], seed) != line:
                return index
            due = (
                None if line.keys() & {"undo", "commitment", "redeal", "resign"} else engine.waiting
            )
            if isinstance(due, Chance) and due.fall(seed)[0] != line:
                return index
            engine.apply(line)
            # A roll may also answer the question before it.
            if isinstance(due, Choice):
                roll = engine.steps[-1].waiting
                if isinstance(roll, Chance) and roll.fall(seed)[0] != line:
                    return index
        return None


def pledge_of(header: Line) -> Pledge | None:
    match header.get("fair"):
        case None:
            return None
        case {"commitment": str(commitment), "mix": [*mix], "first_drawn": bool(drawn)} if all(
            isinstance(number, str) and number.isascii() for number in mix
        ):
            return Pledge(commitment, tuple(mix), drawn)
    raise Refusal("pledge_shape")
