"""The kernel's tables for a set of rules."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

import numpy as np

from ..rules.engine import Engine
from ..rules.modules.five_phantom import FivePhantom
from ..rules.modules.phantom import Phantom
from ..rules.modules.solo import LEVELS, RIVALS
from ..rules.money import RAINBOW, UNIT
from ..rules.options import Options
from ..rules.setup import Setup
from .cover import POLICIES
from .layout import NO_MOVE, TABLE, Tables


def new_tables(options: Options, policies: Sequence[str], count: int = 1) -> Tables:
    """Tables with these rules and one policy a seat. Options that are not covered are ignored."""
    tables = _with_rules(options).repeat(count).view(np.recarray)
    tables["policy"][:, : len(options.dice)] = [POLICIES.index(name) for name in policies]
    return tables


def packed(numbers: Iterable[int]) -> int:
    return sum(number << 4 * place for place, number in enumerate(numbers))


def unpacked(word: int, count: int) -> list[int]:
    word = int(word)
    return [word >> 4 * place & 15 for place in range(count)]


@lru_cache(maxsize=64)
def _with_rules(options: Options) -> Tables:
    tables = np.zeros(1, TABLE).view(np.recarray)
    table, dice = tables[0], options.dice + (8,) * len(RIVALS) * options.solo
    pile = Engine(Setup("", ("",) * len(options.dice), 0, options, {})).table.pile
    box = sorted(note // UNIT for note in pile.box if note != RAINBOW)
    phantom = FivePhantom if len(options.dice) == 5 else Phantom
    table.seats, table.rounds, table.minimum = len(dice), options.rounds, options.minimum // UNIT
    table.pairs, table.big_die = options.money == "pairs", options.big_die
    table.new_chips, table.neutral = 2 * options.chips, options.neutral
    table.white_dice = options.phantom * phantom.white_dice
    table.share_white = options.spare_white == "shared"
    table.top_card_starts = options.starter == "top_card"
    table.chips_break_ties = options.tie_break == "notes_and_chips"
    table.early_rivals = options.solo * LEVELS[options.level - 1].early_rivals
    table.own_dice[: len(dice)], table.box[: len(box)], table.box_size = dice, box, len(box)
    table.choice = NO_MOVE
    return tables
