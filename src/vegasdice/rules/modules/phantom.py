from collections.abc import Container
from typing import ClassVar

from ..dice import Die
from ..options import Options
from ..plugin import Plugin
from ..refusal import Refusal
from ..waiting import Flow
from .neutral import scatter

WHITE = Die("white")


class Phantom(Plugin):
    """Players roll and place the phantom's white dice with their own."""

    white_dice: ClassVar[int] = 8

    @classmethod
    def settle(cls, options: Options, by_hand: Container[str]) -> Options:
        if len(options.dice) > (most := cls.white_dice // 2):
            raise Refusal("phantom_crowded", most=most)
        return options

    def open_round(self) -> Flow[None]:
        table = self.table
        each, spare = divmod(self.white_dice, len(table.seats))
        shared = table.options.spare_white == "shared"
        for place, seat in enumerate(table.round_from(table.first)):
            table.hands[seat].add(WHITE, each + (shared and place < spare))
        if spare and not shared:
            yield from scatter(table, "white", {WHITE: spare})
