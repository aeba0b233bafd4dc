"""Why a move is good or bad, in facts that a player can see on the table."""

from collections.abc import Iterator

from ...rules.dice import KICKER, WEIGHT
from ...rules.moves import PASS, Move
from ...rules.standing import standing_after
from ...rules.view import View
from .reason import Reason
from .spots import at_spots
from .tiles import back_from_the_ring, of_activation, of_answer, of_standing

__all__ = ["Reason", "reasons_for"]


def reasons_for(view: View, move: Move) -> list[Reason]:
    if move == PASS or "card" in move:
        return [Reason("chip" if move == PASS else "card")]
    award = view.offer(move).award
    reasons = [
        *([Reason("award", amount=award)] if award > 0 else ()),
        *of_answer(view, move),
        *at_spots(view, move),
        *of_standing(view, move),
        *of_activation(view, move),
        *_of_dice(view, move),
    ]
    return reasons or [Reason("nothing")]


def _of_dice(view: View, move: Move) -> Iterator[Reason]:
    seat, transfers = view.seat, view.offer(move).transfers
    assert seat is not None
    if "turn" in move:
        for face, way in ((move["to"], 1), (move["turn"], -1)):
            shown = sum(WEIGHT[die.size] for die in view.roll if die.face == face)
            count = shown + way * (2 if move["die"] == "big" else 1)
            if count:
                yield Reason("turned", casino=face, count=count)
    if "slot" in move:
        yield Reason("slot", count=move["slot"])
    hand = view.hands[seat]
    if kickers := sum(
        transfer.count
        for transfer in transfers
        if (transfer.colour, transfer.source) == (KICKER.colour, hand.name)
    ):
        # The kick may bring the mover's own dice back, so what is left is not yet known.
        yield Reason("kicks", casino=move.get("place", len(view.casinos)), count=kickers)
    elif any(hand.name in (transfer.source, transfer.target) for transfer in transfers):
        stakes = (*standing_after(hand, transfers).stakes, *back_from_the_ring(view, move))
        own = [size for stake in stakes if stake.colour == seat for size in stake.dice]
        yield Reason("keeps_big" if "big" in own else "keeps" if own else "spent", count=len(own))
