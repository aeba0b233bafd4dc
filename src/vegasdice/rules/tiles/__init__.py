"""Royale's tiles, one a file. An id is the tile's letter and the side that is up."""

from .bad_luck import BadLuck
from .black_box import BlackBox
from .block_it import BlockIt
from .double_down import DoubleDown
from .fifty_fifty import FiftyFifty
from .handicap import Handicap
from .high_five import HighFive
from .jackpot import Jackpot
from .knockout import Knockout
from .lucky_punch import LuckyPunch
from .my_choice import MyChoice
from .nice_dice import NiceDice
from .no_entry import NoEntry
from .pay_day import PayDay
from .power_play import PowerPlay
from .prime_time import PrimeTime
from .tile import Tile

_ALL: list[type[Tile]] = [
    LuckyPunch,
    Jackpot,
    PrimeTime,
    FiftyFifty,
    HighFive,
    BadLuck,
    PayDay,
    PowerPlay,
    NoEntry,
    Knockout,
    BlockIt,
    Handicap,
    BlackBox,
    DoubleDown,
    NiceDice,
    MyChoice,
]
TILES = {tile.id: tile for tile in _ALL}
IN_THE_BOX = tuple(letter + side for letter in "ABCDEFGH" for side in "12")
"""What `"tiles": true` draws from. It must never grow, or old seeds would give other games."""
ASKS = {f"{tile.id}.{what}": ask for tile in _ALL for what, ask in tile.asks.items()}
"""By the name that a view gives the question."""
