from ..dice import Die
from ..plugin import Plugin
from ..waiting import Flow
from .neutral import scatter

WHITE = Die("white")
WHITE_DICE = 8


class Phantom(Plugin):
    """Players roll and place the phantom's white dice with their own."""

    def open_round(self) -> Flow[None]:
        table = self.table
        each, spare = divmod(WHITE_DICE, len(table.seats))
        shared = table.options.spare_white == "shared"
        for place, seat in enumerate(table.round_from(table.first)):
            table.hands[seat].add(WHITE, each + (shared and place < spare))
        if spare and not shared:
            yield from scatter(table, "white", {WHITE: spare})
