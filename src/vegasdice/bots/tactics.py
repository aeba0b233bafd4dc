"""Sensible answers to tiles, and when to spend a chip.

Most answers move dice or pay an award, which the view previews, so one estimate serves them and
any tile added later. Only games of chance and bluff need a tactic of their own.
"""

from collections.abc import Mapping
from fractions import Fraction
from random import Random
from typing import Any

from ..rules.dice import WEIGHT
from ..rules.money import UNIT
from ..rules.moves import Move
from ..rules.tiles import ASKS, my_choice
from ..rules.view import View
from ..rules.waiting import Offer
from . import odds

BLUFFS = {question for question, ask in ASKS.items() if ask.secret or ask.reveals}
"""Questions whose best answer is a random one."""
DIE_WORTH = 8_000
"""About what a die still in hand will earn."""
SHIFT_WORTH = 15_000
UNKNOWN_TILE_WORTH = 10_000
SAFE_SHARE = 0.4
"""The part of a standing note that is in danger, and that a barrier or a kept space saves."""


def worth_a_chip(view: View, placement: Move) -> bool:
    """Whether even this, the best placement, is worse than paying to roll again next turn."""
    # One die would be spent by any later roll too.
    wasted = -_hand_change(view, view.offer(placement)) - 1
    return view.gain(placement) - DIE_WORTH * wasted < -UNIT


def answer_tile(view: View, random: Random) -> Move:
    match view.question:
        case "A1.fist":
            return Move(fist=_draw(odds.FIST_ODDS, random))
        case "A1.guess":
            return Move(guess=_draw(odds.GUESS_ODDS, random))
        case "B2.call":
            calls = odds.ladder_calls(_state(view, "B2")["step"], sum(view.black))
            return Move(call=max(calls, key=calls.__getitem__))
        # Equal piles give nothing away, and a tossed coin takes half whatever the split.
        case "G1.split":
            return random.choice([move for move in view.moves if len(move["split"]) == 3])
        case question if question in BLUFFS:
            return random.choice(view.moves)
    # Reversed so that declining, which comes last, wins a tie.
    return max(reversed(view.offers), key=lambda offer: worth_of(view, offer)).move


def _draw(chances: Mapping[int, Fraction], random: Random) -> int:
    return random.choices(list(chances), [float(chance) for chance in chances.values()])[0]


def _state(view: View, tile: str) -> Mapping[str, Any]:
    return next(shown.state for shown in view.tiles if shown.id == tile)


def _hand_change(view: View, offer: Offer) -> int:
    hand = f"hand-{view.seat}"
    return sum(
        transfer.count
        * WEIGHT[transfer.size]
        * ((transfer.target == hand) - (transfer.source == hand))
        for transfer in offer.transfers
    )


def worth_of(view: View, offer: Offer) -> float:
    """To `greedy`, in dollars."""
    rivals = [seat for seat in range(len(view.players)) if seat != view.seat]
    harm = -sum(view.gain(offer.move, rival) for rival in rivals) / len(rivals)
    kept = DIE_WORTH * _hand_change(view, offer)
    return view.gain(offer.move) + harm + kept + _promise(view, offer.move)


def _promise(view: View, move: Move) -> float:
    """What a move leads to, beyond what a preview shows."""
    assert view.seat is not None
    match move:
        case {"barrier": casino}:
            return SAFE_SHARE * float(view.casinos[casino - 1].takings(view.seat))
        case {"reward": "shift"} | {"use": my_choice.SHIFT}:
            return SHIFT_WORTH
        case {"use": my_choice.GOLD}:
            gold = next(tile.spaces[0] for tile in view.tiles if tile.id == "H2")
            can = view.hands[view.seat].count(view.seat) and not gold.count(view.seat)
            return (1 - SAFE_SHARE) * my_choice.GOLD_PRIZE - DIE_WORTH if can else 0
        case {"use": my_choice.OTHER_TILE}:
            return max(_activation_worth(view, tile.id) for tile in view.tiles)
        case {"activate": tile}:
            return _activation_worth(view, tile)
    return 0


def _activation_worth(view: View, tile: str) -> float:
    state = _state(view, tile)
    match tile:
        case "A1":
            return float(odds.PUNCH_WORTH)
        case "A2":
            return float(state["pot"] / 3)
        case "B2":
            return float(odds.LADDER_WORTH)
        case "D1":
            return float(state["wages"][view.seat])
        # These have no activation, or one that needs dice just placed there.
        case "B1" | "C1" | "C2" | "D2" | "G1" | "H2":
            return 0
    return UNKNOWN_TILE_WORTH
