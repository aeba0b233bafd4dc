"""A table as one flat record: the rules in force, and all that lies on it.

Money is in units of $10,000. Faces and casinos count from 0. A field marked `packed` holds a
nibble for each of the things named.
"""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ..supported import MOST_SEATS, TILES

CASINOS = 6
PASS, NO_MOVE = CASINOS, -1
"""The other moves are the faces."""
WHITE, NEUTRAL, GREY, COLOURS = MOST_SEATS, MOST_SEATS + 1, MOST_SEATS + 2, 15
"""Colours that are no seat's. Those up to `COLOURS` are free for a position's others."""
TOP_NOTE, MOST_NOTES, UNDER = 10, 96, 64

_WORD = np.int64
_SEATS, _CASINOS = (_WORD, MOST_SEATS), (_WORD, CASINOS)
_BY_TILE = (np.int32, len(TILES) + 1)
_TILE_FIELDS = [
    ("tile_sides", _WORD),  # a bit for each tile that may be drawn
    ("tile_casinos", _WORD),  # 0 without tiles
    ("tile_luck", _WORD),
    ("tile", *_CASINOS),
    ("casino_of", *_BY_TILE),
    ("in_play", _WORD),  # a bit for each tile
    ("big_at", *_CASINOS),  # a bit for each seat whose big die is there
    # The open question, if any; who answers it; and its tile's casino.
    *((name, _WORD) for name in ("asked", "chooser", "asking")),
    ("offers", np.int16, 32),
    *((name, _WORD) for name in ("offer_count", "liked", "liking")),  # `greedy`'s answer
    *((name, _WORD) for name in ("placed", "closing", "secret")),
    *((name, _WORD) for name in ("pot", "step", "black_total", "call", "marker")),
    ("barred", _WORD),  # a bit for the casino
    *((name, _WORD) for name in ("high_five", "power")),  # a seat, or -1
    *((name, _WORD) for name in ("ring_small", "ring_big", "annex")),  # packed: seats
    *((name, _WORD) for name in ("annex_heights", "groups", "lifted")),  # packed
    ("gold", _WORD),  # a parked die, or -1
    ("nice", *_CASINOS),  # likewise
    ("earned", np.int16, CASINOS * MOST_SEATS),  # from each casino's tile, this round
    ("used", *_SEATS),  # a bit for each tile that the seat has used in this game
    *((name, *_BY_TILE) for name in ("tile_rounds", "tile_uses", "tile_money")),
]
TABLE = np.dtype(
    [
        *((name, _WORD) for name in ("seats", "rounds", "minimum", "pairs", "big_die")),
        *((name, _WORD) for name in ("new_chips", "white_dice", "share_white", "neutral")),
        *((name, _WORD) for name in ("top_card_starts", "chips_break_ties", "box_size")),
        ("early_rivals", _WORD),  # in the solo game, where rivals have seats
        ("together", _WORD),  # whether it is the sum of their money that is to be beaten
        ("own_dice", *_SEATS),
        ("policy", *_SEATS),
        ("pauses", _WORD),  # a bit for each seat whose choice the caller sees, and may change
        ("key", _WORD),
        ("bot_seed", _WORD),  # decides the policies' random choices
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
        ("led", _WORD),  # a bit for each seat that led when the last round opened
        *((name, _WORD) for name in ("unseen_count", "under_from", "under_to")),
        ("under", _WORD, UNDER),  # a ring of casinos' leftover notes, each packed
        ("unseen", np.uint8, MOST_NOTES),
        ("box", np.uint8, MOST_NOTES),
        *_TILE_FIELDS,
    ],
    align=True,
)

Table: TypeAlias = Any
"""One record of `TABLE`, or its `Plain` twin."""
Tables: TypeAlias = np.recarray[Any, Any]
Words: TypeAlias = NDArray[np.int64]
