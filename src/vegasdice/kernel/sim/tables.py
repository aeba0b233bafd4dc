"""The kernel's tables for a set of rules."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

import numpy as np

from ...rules.engine import Engine
from ...rules.modules.five_phantom import FivePhantom
from ...rules.modules.phantom import Phantom
from ...rules.modules.solo import rivals_of
from ...rules.money import RAINBOW, UNIT, Pile
from ...rules.options import Options
from ...rules.setup import Setup
from ..supported import POLICIES, TILES
from .layout import NO_MOVE, TABLE, Table, Tables
from .records import blank, records_of
from .tiles.turns import clear_tiles


def new_table(options: Options, policies: Sequence[str]) -> Table:
    """A plain table with these rules and one policy a seat. Unsupported options are ignored."""
    table = _with_rules(options).copy()
    table.policy[: len(options.dice)] = [POLICIES.index(name) for name in policies]
    return table


def new_tables(options: Options, policies: Sequence[str], count: int = 1) -> Tables:
    """The same, for compiled code."""
    return compiled_tables([new_table(options, policies)]).repeat(count).view(np.recarray)


def compiled_tables(tables: Sequence[Table]) -> Tables:
    return records_of(tables, TABLE)


def packed(numbers: Iterable[int]) -> int:
    return sum(number << 4 * place for place, number in enumerate(numbers))


def unpacked(word: int, count: int) -> list[int]:
    word = int(word)
    return [word >> 4 * place & 15 for place in range(count)]


@lru_cache(maxsize=64)
def new_pile(options: Options) -> Pile:
    return Engine(Setup("", ("",) * len(options.dice), 0, options, {})).table.pile


@lru_cache(maxsize=64)
def _with_rules(options: Options) -> Table:
    table, dice = blank(TABLE), options.dice + (8,) * len(rivals_of(options))
    box = sorted(note // UNIT for note in new_pile(options).box if note != RAINBOW)
    phantom = FivePhantom if len(options.dice) == 5 else Phantom
    table.seats, table.rounds, table.minimum = len(dice), options.rounds, options.minimum // UNIT
    table.pairs, table.big_die = options.money == "pairs", options.big_die
    table.new_chips, table.neutral = 2 * options.chips, options.neutral
    table.white_dice = options.phantom * phantom.white_dice
    table.share_white = options.spare_white == "shared"
    table.top_card_starts = options.starter == "top_card"
    table.chips_break_ties = options.tie_break == "notes_and_chips"
    table.early_rivals = options.solo * options.early_rivals
    table.together = options.solo and options.beat == "together"
    table.own_dice[: len(dice)], table.box[: len(box)], table.box_size = dice, box, len(box)
    tiles = [tile for tile in options.tiles if tile in TILES]
    table.tile_sides = sum(1 << TILES.index(tile) for tile in tiles)
    table.tile_casinos = min(options.tile_casinos, len({tile[0] for tile in tiles}))
    table.choice = NO_MOVE
    clear_tiles(table)
    return table
