"""A table as one flat record: the rules in force, and all that lies on it.

Money is in units of $10,000. Faces and casinos count from 0. A field marked `packed` holds a
nibble for each of the things named.
"""

from typing import Any, TypeAlias

import numba
import numpy as np
from numpy.typing import NDArray

from .cover import MOST_SEATS

CASINOS = 6
PASS, NO_MOVE = CASINOS, -1
"""The other moves are the faces."""
WHITE, NEUTRAL, COLOURS = MOST_SEATS, MOST_SEATS + 1, 15
"""Colours that are no seat's. Those up to `COLOURS` are free for a position's others."""
TOP_NOTE, MOST_NOTES, UNDER = 10, 96, 64

_WORD = np.int64
_SEATS, _CASINOS = (_WORD, MOST_SEATS), (_WORD, CASINOS)
TABLE = np.dtype(
    [
        *((name, _WORD) for name in ("seats", "rounds", "minimum", "pairs", "big_die")),
        *((name, _WORD) for name in ("new_chips", "white_dice", "share_white", "neutral")),
        *((name, _WORD) for name in ("top_card_starts", "chips_break_ties", "box_size")),
        ("early_rivals", _WORD),  # in the solo game, where rivals have seats
        ("own_dice", *_SEATS),
        ("policy", *_SEATS),
        ("pauses", _WORD),  # a bit for each seat whose choice the caller sees, and may change
        ("key", _WORD),
        ("whims", _WORD),  # decides the policies' random choices
        ("deal_luck", _WORD),
        ("luck", *_SEATS),
        *((name, _WORD) for name in ("round_now", "first", "next_first", "paid_out", "seat")),
        ("holding", _WORD),  # a bit for each seat with dice in hand
        ("small", *_SEATS),
        ("big", *_SEATS),
        ("white", *_SEATS),
        ("money", *_SEATS),  # without chips
        ("notes_won", *_SEATS),
        ("chips", *_SEATS),
        ("rolled_small", _WORD),  # packed: faces
        ("rolled_big", _WORD),  # packed: faces
        ("rolled_white", _WORD),  # packed: faces
        ("choice", _WORD),
        ("notes", *_CASINOS),  # packed: highest first
        ("dice", *_CASINOS),  # packed: colours, with a big die as two
        ("heights", *_CASINOS),  # packed: how many colours have 0 dice here, how many 1...
        ("paid", *_CASINOS),  # packed: seats, at the last payout
        ("scattered", _WORD, 3),  # packed: faces of the spare white, neutral and neutral big dice
        ("dealt", _WORD, TOP_NOTE + 1),  # how many of each note, so far
        ("lost_to_ties", _WORD),
        *((name, _WORD) for name in ("unseen_count", "under_from", "under_to")),
        ("under", _WORD, UNDER),  # a ring of casinos' leftover notes, each packed
        ("unseen", np.uint8, MOST_NOTES),
        ("box", np.uint8, MOST_NOTES),
    ],
    align=True,
)

Table: TypeAlias = Any
"""One record of `TABLE`."""
Tables: TypeAlias = np.recarray[Any, Any]
Words: TypeAlias = NDArray[np.int64]
TABLES = numba.from_dtype(TABLE)[::1]
