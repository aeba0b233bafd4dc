"""Rules that an option switches on, one a file."""

from functools import lru_cache

from ..options import Options
from ..plugin import Plugin
from .action_cards import ActionCards
from .big_die import BigDie
from .bonus_cards import BonusCards
from .chips import Chips
from .five_phantom import FivePhantom
from .hundreds import Hundreds
from .kickers import Kickers
from .more_players import is_crowd
from .neutral import NeutralColour
from .phantom import Phantom
from .rainbow import RainbowNotes
from .scaled_minimum import ScaledMinimum
from .slot_machine import SlotMachine
from .solo import Solo
from .tile_draw import TileDraw
from .top_card import TopCardStarts


@lru_cache(maxsize=256)
def modules_for(options: Options) -> tuple[type[Plugin], ...]:
    """The plug-ins in force. Their order is the order of their lines in a record."""
    five = options.five_phantom and len(options.dice) >= 5
    switches: dict[type[Plugin], object] = {
        ScaledMinimum: options.scaled_minimum or (is_crowd(options) and options.money == "notes"),
        Hundreds: options.hundreds,
        BigDie: options.big_die,
        Kickers: options.kickers,
        Chips: options.chips,
        SlotMachine: options.slot_machine,
        RainbowNotes: options.rainbow,
        TileDraw: options.tiles,
        BonusCards: options.bonus_cards,
        ActionCards: options.action_cards,
        FivePhantom if five else Phantom: options.phantom,
        NeutralColour: options.neutral,
        Solo: options.solo,
        TopCardStarts: options.starter == "top_card",
    }
    return tuple(module for module, on in switches.items() if on)
