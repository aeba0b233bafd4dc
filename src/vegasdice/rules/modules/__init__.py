"""Rules that an option switches on, one a file."""

from ..options import Options
from ..plugin import Plugin
from .big_die import BigDie
from .chips import Chips
from .neutral import NeutralColour
from .phantom import Phantom
from .tile_draw import TileDraw
from .top_card import TopCardStarts


def modules_for(options: Options) -> list[type[Plugin]]:
    """The plug-ins in force. Their order is the order of their lines in a record."""
    switches: dict[type[Plugin], object] = {
        BigDie: options.big_die,
        Chips: options.chips,
        TileDraw: options.tiles,
        Phantom: options.phantom,
        NeutralColour: options.neutral,
        TopCardStarts: options.starter == "top_card",
    }
    return [module for module, on in switches.items() if on]
