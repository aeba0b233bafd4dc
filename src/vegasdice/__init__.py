"""Vegas Dice: an unofficial edition of Rüdiger Dorn's dice game Las Vegas.

The names below, and the others that `docs/promises.md` lists, are public. All else is private.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .errors import IllegalMove, RecordError, SetupError, VegasError
    from .game import Bot, Game, View
    from .rules.events import Event
    from .rules.moves import Move
    from .rules.result import Result
else:

    def __getattr__(name: str) -> object:
        # Loaded on first use, because every `vegas` command passes through this file.
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from . import errors, game

        return getattr(errors, name, None) or getattr(game, name)

    def __dir__() -> list[str]:
        return __all__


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
