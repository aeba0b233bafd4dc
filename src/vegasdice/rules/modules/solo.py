from collections.abc import Container
from dataclasses import replace
from typing import NamedTuple

from ..dice import Colour, Die, Neutral
from ..luck import Luck
from ..moves import Line
from ..options import Options
from ..plugin import Plugin
from ..refusal import Refusal
from ..table import Table
from ..waiting import Chance, Flow
from .neutral import full_set, scatter

RIVALS: tuple[Neutral, ...] = ("rival1", "rival2", "rival3", "rival4", "rival5")


class Level(NamedTuple):
    dice: int
    early_rivals: int


LEVELS = (Level(8, 1), Level(8, 2), Level(6, 1), Level(4, 1), Level(1, 1))


def rivals_of(options: Options) -> tuple[Neutral, ...]:
    return RIVALS[: options.rivals] if options.solo else ()


class Solo(Plugin):
    """One player places the dice of the rivals too, one die of each colour a turn."""

    @staticmethod
    def settle(options: Options, by_hand: Container[str]) -> Options:
        if len(options.dice) > 1:
            raise Refusal("solo_crowded", given=len(options.dice))
        level = LEVELS[options.level - 1]
        return replace(
            options,
            dice=options.dice if "dice" in by_hand else (level.dice,),
            early_rivals=options.early_rivals if "early_rivals" in by_hand else level.early_rivals,
        )

    @staticmethod
    def open_game(table: Table) -> None:
        table.rivals = {rival: [] for rival in rivals_of(table.options)}

    def open_round(self) -> Flow[None]:
        table = self.table
        early: list[Neutral] = yield _Draw(table.options, table.round)
        for rival in rivals_of(table.options):
            if rival not in early:
                table.hands[0].dice = table.hands[0].dice | full_set(rival, table.options)
        for rival in early:
            yield from scatter(table, rival, full_set(rival, table.options))

    def to_roll(self, seat: int, dice: dict[Die, int]) -> dict[Die, int]:
        """One die of each colour. A big die waits until it is its colour's last."""
        each: dict[Colour, Die] = {}
        for die in dice:
            if die.colour not in each or die.size == "small":
                each[die.colour] = die
        return dict.fromkeys(each.values(), 1)


class _Draw(Chance):
    """The rivals whose dice are all rolled before the first turn."""

    kind = "rivals"
    reveals = True

    def __init__(self, options: Options, round: int) -> None:
        self.rivals, self.count = rivals_of(options), options.early_rivals
        self.occasion = f"{round}/rivals"

    def draw_from(self, luck: Luck) -> Line:
        rivals = list(self.rivals)
        return {"rivals": [luck.take(rivals) for _ in range(self.count)]}

    def read(self, line: Line) -> tuple[Line, list[Neutral]]:
        self.check_keys(line, ["rivals"])
        given = line["rivals"]
        if not isinstance(given, list) or not (
            len(given) == self.count == sum(rival in given for rival in self.rivals)
        ):
            raise Refusal("rivals_count", count=self.count, legal=", ".join(self.rivals))
        return {"rivals": given[:]}, given[:]
