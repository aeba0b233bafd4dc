from collections.abc import Container

from ..money import UNIT, need_note_pile
from ..options import Options
from ..plugin import Plugin
from ..table import Table

HUNDREDS = (10 * UNIT,) * 5


class Hundreds(Plugin):
    """Five $100,000 notes join the pile."""

    @staticmethod
    def settle(options: Options, by_hand: Container[str]) -> Options:
        need_note_pile(options, "hundreds")
        return options

    @staticmethod
    def open_game(table: Table) -> None:
        table.pile.shuffle_in(HUNDREDS)
