"""The environment's numbers for tiles, questions and moves, in tables that the kernel reads."""

from contextlib import suppress
from typing import Any

import numpy as np

from ..kernel.sim.layout import TABLE
from ..kernel.sim.records import blank
from ..kernel.sim.tiles import names
from ..kernel.sim.tiles.moves import move_of
from ..kernel.sim.vector_tiles import CODES, NUMBERING, QUESTIONS
from .episodes import Rules
from .observing import questions_of


def numbering_of(rules: Rules) -> Any:
    """An array of one."""
    numbering, options = np.zeros(1, NUMBERING), rules.options
    questions, actions = questions_of(options), {m: n for n, m in enumerate(rules.actions.moves)}
    numbering["tiles"], numbering["questions"] = len(options.tiles), len(questions)
    for place, tile in enumerate(options.tiles):
        numbering["tile"][0, names.TILE_NUMBERS[tile]] = place
    for place, question in enumerate(questions):
        tile, _, what = question.partition(".")
        if what:
            numbering["question"][0, names.TILE_NUMBERS[tile], getattr(names, what.upper())] = place
    table = blank(TABLE)
    table.tile = range(CODES)
    for table.asked in range(QUESTIONS):
        for code in range(CODES):
            # Most codes are no answer to a given question.
            with suppress(LookupError):
                numbering["action"][0, table.asked, code] = actions[move_of(table, code)]
    return numbering
