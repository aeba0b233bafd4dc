from collections.abc import Container

from ..dice import Die, Neutral, Rolled
from ..events import Event
from ..options import Options
from ..plugin import Plugin
from ..refusal import Refusal
from ..rolls import Roll
from ..table import Table
from ..waiting import Flow

MOST_SEATS = 4


class NeutralColour(Plugin):
    """An unused colour is rolled onto the casinos before the first turn."""

    @staticmethod
    def settle(options: Options, by_hand: Container[str]) -> Options:
        if len(options.dice) > MOST_SEATS:
            raise Refusal("neutral_crowded", most=MOST_SEATS)
        return options

    def open_round(self) -> Flow[None]:
        yield from scatter(self.table, "neutral", full_set("neutral", self.table.options))


def full_set(colour: Neutral, options: Options) -> dict[Die, int]:
    return {Die(colour): 7, Die(colour, "big"): 1} if options.big_die else {Die(colour): 8}


def scatter(table: Table, colour: Neutral, dice: dict[Die, int]) -> Flow[None]:
    """Roll a neutral colour's dice straight onto their casinos."""
    rolled: Rolled = yield Roll(None, dice, f"{table.round}/{colour}")
    pairs = sorted((face, die) for die, faces in rolled.items() for face in faces)
    table.move(
        Event(
            "scattered",
            who=colour,
            numbers=[face for face, _ in pairs],
            transfers=[table.casino(face).receive(die) for face, die in pairs],
        )
    )
