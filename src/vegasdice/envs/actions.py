"""Every move of a set of rules, numbered. Trained models depend on the order, so it must stay.

Actions 0 to 5 place the numbers 1 to 6, and with chips action 6 passes.
"""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from ..rules.dice import FACES
from ..rules.modules.action_cards import DECK
from ..rules.moves import PASS, PLACE, SKIP, Move, each_move
from ..rules.options import Options
from ..rules.tiles import TILES
from ..rules.tiles.asks import either_size
from ..rules.view import View

Mask = NDArray[np.int8]


class Actions:
    def __init__(self, options: Options) -> None:
        self.moves = tuple(_moves(options))
        """A seat in a move counts from the mover's, as in an observation."""
        self._numbers = {_key(move): number for number, move in enumerate(self.moves)}

    def legal(self, view: View) -> dict[int, Move]:
        """The view's moves by number, in order."""
        numbered = {self._numbers[_key(_relative(view, move))]: move for move in view.moves}
        return dict(sorted(numbered.items()))

    def mask(self, view: View) -> Mask:
        mask = np.zeros(len(self.moves), np.int8)
        mask[list(self.legal(view))] = 1
        return mask


def _key(move: Move) -> str:
    return str(sorted(move.items()))


def _relative(view: View, move: Move) -> Move:
    if isinstance(move.get("kick"), int) and view.seat is not None:
        return Move(move, kick=(move["kick"] - view.seat) % len(view.players))
    return move


def _moves(options: Options) -> Iterator[Move]:
    yield from PLACE.values()
    yield from [PASS] * options.chips
    yield from [SKIP] * bool(options.tiles or options.action_cards)
    if options.slot_machine:
        yield from each_move(slot=FACES)
    if options.kickers:
        faces = [None, *FACES * options.slot_machine]
        yield from each_move(kick=range(len(options.dice)), big=either_size(options), face=faces)
        yield from each_move(kick=["white"] * options.phantom, face=faces)
    if options.action_cards:
        sorts = ["small", *["big"] * options.big_die, *["white"] * options.phantom]
        sorts += ["kicker"] * options.kickers
        yield from each_move(card=dict.fromkeys(DECK))
        yield from each_move(gather=range(1, len(FACES) + options.slot_machine + 1))
        yield from each_move(place=FACES, die=sorts)
        yield from each_move(slot=FACES * options.slot_machine, die=sorts)
        yield from (
            move
            for move in each_move(turn=FACES, to=FACES, die=sorts)
            if move["turn"] != move["to"]
        )
    asks = (ask for tile in options.tiles for ask in TILES[tile].asks.values())
    yield from dict.fromkeys(move for ask in asks for move in ask.moves(options))
