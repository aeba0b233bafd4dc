"""What Boulevard's secret money is worth, and when to play an action card."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from ..rules.dice import Die, Transfer
from ..rules.modules.bonus_cards import BONUS
from ..rules.money import RAINBOW, notes_in
from ..rules.moves import SKIP, Move
from ..rules.view import RolledDie, Standing, View
from .tactics import DIE_WORTH

CARD_WORTH = 15_000
"""What a card must gain to be played, while later turns could use it."""


def prospect(view: View, transfers: Sequence[Transfer]) -> int:
    """Like `View.gain`, with our bonus card and the average worth of a rainbow note.

    What solo's rivals gain counts against it, where they are to be beaten together.
    """
    changes = view.after(transfers)
    gain = sum(_takings(view, new) - _takings(view, old) for old, new in changes)
    for rival in view.rivals if view.options.beat == "together" else ():
        gain -= sum(new.takings(rival.colour) - old.takings(rival.colour) for old, new in changes)
    return gain


def _takings(view: View, casino: Standing) -> int:
    ranked = [stake.colour for stake in casino.stakes if stake.count and not stake.tied]
    if view.seat not in ranked[: len(casino.notes)]:
        return 0
    note = casino.notes[ranked.index(view.seat)]
    wanted = any(card.seat == view.seat and card.face == note for card in view.cards)
    if note == RAINBOW:
        notes = notes_in(view.options.pile)
        return sum(notes) // max(len(notes), 1)
    return note + BONUS * wanted


def _net(view: View, transfers: Sequence[Transfer]) -> int:
    return prospect(view, transfers) - DIE_WORTH * sum(transfer.count for transfer in transfers)


def card_to_play(view: View, best: Move) -> Move | None:
    """Our action card, if it beats `best`, the placement that we would make without it."""
    card = next((move for move in view.moves if "card" in move), None)
    if card is None or view.seat is None:
        return None
    placing = view.offer(best).transfers
    match card["card"]:
        case "single":
            dice = (transfer for offer in view.offers for transfer in offer.transfers)
            with_card = max(_net(view, [replace(transfer, count=1)]) for transfer in dice)
        case "turn":
            with_card = max(_worth_of_turn(view, *turn) for turn in _turns(view))
        case "again":
            with_card = CARD_WORTH
        case _:
            with_card = 0
    last_turn = sum(transfer.count for transfer in placing) == view.left[view.seat]
    return card if with_card - _net(view, placing) > CARD_WORTH * (not last_turn) else None


def answer_card(view: View) -> Move | None:
    """The answer to one of an action card's own questions."""
    match view.question:
        case "before_roll":
            idle = [casino for casino in view.casinos if not _takings(view, casino)]
            stranded = max((casino.count(view.turn) for casino in idle), default=0)
            return view.moves[0] if stranded * DIE_WORTH > CARD_WORTH else SKIP
        case "single":
            return max(view.offers, key=lambda offer: prospect(view, offer.transfers)).move
        case "turn":
            die, to = max(_turns(view), key=lambda turn: _worth_of_turn(view, *turn))
            return Move(turn=die.face, to=to, die=Die(die.colour, die.size).name)
    return None


def _turns(view: View) -> Iterable[tuple[RolledDie, int]]:
    return ((die, to) for die in dict.fromkeys(view.roll) for to in range(1, 7) if to != die.face)


def _worth_of_turn(view: View, turned: RolledDie, to: int) -> int:
    """The better of placing the number that a die leaves, and the one that it joins."""
    roll = [*view.roll, replace(turned, face=to)]
    roll.remove(turned)
    hand = view.hands[view.turn].name
    placements = (
        [
            Transfer(die.colour, die.size, 1, hand, view.casinos[face - 1].name)
            for die in roll
            if die.face == face
        ]
        for face in (to, turned.face)
    )
    return max(_net(view, dice) for dice in placements if dice)
