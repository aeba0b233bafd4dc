"""Every move of a set of rules, numbered. Trained models depend on the order, so it must stay.

Actions 0 to 5 place the numbers 1 to 6, and with chips action 6 passes.
"""

from collections.abc import Iterator
from itertools import combinations_with_replacement, product

import numpy as np
from numpy.typing import NDArray

from ..rules.dice import FACES
from ..rules.modules.action_cards import DECK
from ..rules.moves import PASS, PLACE, SKIP, Move
from ..rules.options import Options
from ..rules.setup import DICE
from ..rules.tiles import TILES, black_box, block_it, handicap, lucky_punch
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


def _each(**choices: object) -> Iterator[Move]:
    """A move for each mix of these keys' values. `None` leaves a key out."""
    for values in product(*choices.values()):  # type: ignore[call-overload]
        yield Move({key: one for key, one in zip(choices, values, strict=True) if one is not None})


def _moves(options: Options) -> Iterator[Move]:
    big = [None, True][: 1 + options.big_die]
    yield from PLACE.values()
    yield from [PASS] * options.chips
    yield from [SKIP] * bool(options.tiles or options.action_cards)
    if options.slot_machine:
        yield from _each(slot=FACES)
    if options.kickers:
        faces = [None, *FACES * options.slot_machine]
        yield from _each(kick=range(len(options.dice)), big=big, face=faces)
        yield from _each(kick=["white"] * options.phantom, face=faces)
    if options.action_cards:
        sorts = ["small", *["big"] * options.big_die, *["white"] * options.phantom]
        sorts += ["kicker"] * options.kickers
        yield from _each(card=dict.fromkeys(DECK))
        yield from _each(gather=range(1, len(FACES) + options.slot_machine + 1))
        yield from _each(place=FACES, die=sorts)
        yield from _each(slot=FACES * options.slot_machine, die=sorts)
        yield from (
            one for one in _each(turn=FACES, to=FACES, die=sorts) if one["turn"] != one["to"]
        )
    if options.tiles:
        yield from _tile_moves(big)


def _tile_moves(big: list[bool | None]) -> Iterator[Move]:
    for key in ("send", "recall", "power", "nice"):
        yield from _each(**{key: FACES}, big=big)
    yield from _each(double=DICE, big=big)
    yield from _each(block=FACES, group=sorted(set(block_it.GROUPS)))
    yield from _each(reward=handicap.ROOM, lift=FACES)
    answers = {
        "fist": lucky_punch.PRIZES,
        "guess": lucky_punch.PRIZES,
        "put": [list(one) for n in (1, 2) for one in combinations_with_replacement(FACES, n)],
        "call": ("higher", "lower", "stop"),
        "barrier": FACES,
        "give": ("small", "big"),
        "split": map(list, black_box.SPLITS),
        "pile": (1, 2),
        "use": FACES,
        "activate": TILES,
        "gold": ("small", "big"),
    }
    for key, values in answers.items():
        yield from _each(**{key: values})
