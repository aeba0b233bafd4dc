from collections.abc import Container
from dataclasses import replace

from ..money import UNIT, need_note_pile
from ..options import Options
from ..plugin import Plugin
from .solo import rivals_of


class ScaledMinimum(Plugin):
    """The casino minimum is $30,000 for two players, and rises $10,000 a player."""

    @staticmethod
    def settle(options: Options, by_hand: Container[str]) -> Options:
        need_note_pile(options, "scaled_minimum")
        colours = len(options.dice) + len(rivals_of(options))
        return options if "minimum" in by_hand else replace(options, minimum=(colours + 1) * UNIT)
