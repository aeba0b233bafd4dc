"""The legal moves of a position, with the dice that each one moves."""

from collections import Counter

from ..rules.dice import BOX, FACES, Transfer
from ..rules.modules.action_cards import DECK
from ..rules.money import UNIT
from ..rules.moves import PASS, PLACE, Line, Move
from ..rules.refusal import Refusal
from ..rules.view import View
from ..rules.waiting import Offer, spell
from .shapes import entries, listed, number

MOST_MOVES = 200


def offers_in(view: View, position: Line) -> tuple[Offer, ...]:
    """A placement follows from the roll. Any other question needs `moves` and `effects`."""
    given = position.get("moves")
    moves = (
        None if given is None else [Move(entries(one, "moves")) for one in listed(given, "moves")]
    )
    if view.question == "place":
        offers = _after_roll(view)
        for move in moves or ():
            if move not in [offer.move for offer in offers]:
                legal = ", ".join(spell(offer.move) for offer in offers)
                raise Refusal("not_a_move", due=view.seat, given=spell(move), legal=legal)
        offers = [offer for offer in offers if moves is None or offer.move in moves]
    else:
        moves = [Move(one) for one in listed(moves, "moves")]
        effects = listed(position.get("effects"), "effects", len(moves))
        offers = [_with_effect(view, move, one) for move, one in zip(moves, effects, strict=True)]
    if not 0 < len(offers) <= MOST_MOVES or not all(offer.move for offer in offers):
        raise Refusal("position_no_move")
    return tuple(offers)


def _after_roll(view: View) -> list[Offer]:
    def dice(face: int, casino: int) -> list[Transfer]:
        spot, rolled = (
            view.casinos[casino - 1],
            Counter(die for die in view.roll if die.face == face),
        )
        shown = face if spot.closed is not None else 0
        hand = view.hands[view.turn].name
        return [
            Transfer(die.colour, die.size, n, hand, spot.name, shown) for die, n in rolled.items()
        ]

    faces = sorted({die.face for die in view.roll})
    offers = [Offer(PLACE[n], dice(n, n)) for n in faces if not view.casinos[n - 1].barred]
    if faces and view.options.chips and view.chips[view.turn]:
        offers.append(Offer(PASS, award=-UNIT))
    for machine in view.casinos[len(FACES) :]:
        offers += [
            Offer(Move(slot=n), dice(n, 7)) for n in faces if n not in (machine.closed or ())
        ]
    for card in view.cards if faces else ():
        if (
            card.seat == view.turn
            and not card.shown
            and card.face in DECK
            and card.face != "gather"
        ):
            offers.append(Offer(Move(card=card.face)))
    return offers


def _with_effect(view: View, move: Move, given: object) -> Offer:
    effect = entries(given, "effects")
    spots = {one.name: one for one in (*view.hands, *view.casinos)}
    spots |= {space.name: space for tile in view.tiles for space in tile.spaces}
    transfers = []
    for one in listed(effect.get("transfers", []), "transfers"):
        try:
            transfer = Transfer(**entries(one, "transfers"))
            stakes = spots[transfer.source].stakes if transfer.source != BOX else None
            lying = (
                2
                if stakes is None
                else sum(s.dice.count(transfer.size) for s in stakes if s.colour == transfer.colour)
            )
        except (TypeError, KeyError):
            raise Refusal("position_shape", key="transfers", given=spell(one)) from None
        number(
            transfer.count, "transfers count", range(1, max(lying, 1) + 1) if lying else range(1)
        )
        transfers.append(transfer)
    return Offer(
        move, transfers, number(effect.get("award", 0), "award", range(-UNIT, 20 * UNIT, UNIT))
    )
