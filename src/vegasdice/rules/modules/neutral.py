from ..dice import Die, Neutral, Rolled
from ..events import Event
from ..plugin import Plugin
from ..rolls import Roll
from ..table import Table
from ..waiting import Flow


class NeutralColour(Plugin):
    """An unused colour is rolled onto the casinos before the first turn."""

    def open_round(self) -> Flow[None]:
        small, big = Die("neutral"), Die("neutral", "big")
        dice = {small: 7, big: 1} if self.table.options.big_die else {small: 8}
        yield from scatter(self.table, "neutral", dice)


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
