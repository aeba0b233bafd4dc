"""Vegas Dice: an unofficial edition of Rüdiger Dorn's dice game Las Vegas.

The names below and those of `vegasdice.bots` are the public interface. All else is private.
"""

from .bots import Bot
from .errors import IllegalMove, RecordError, SetupError, VegasError
from .game import Game
from .rules.events import Event
from .rules.moves import Move
from .rules.result import Result
from .rules.view import View

__all__ = [
    "Bot",
    "Event",
    "Game",
    "IllegalMove",
    "Move",
    "RecordError",
    "Result",
    "SetupError",
    "VegasError",
    "View",
]
