"""A seat's view as a position of the bot protocol. It is built from the view alone."""

from contextlib import suppress
from dataclasses import asdict, fields
from functools import lru_cache
from typing import Any

from ..rules.dice import Colour, Size
from ..rules.options import EDITIONS, Options
from ..rules.refusal import Refusal
from ..rules.setup import make_setup
from ..rules.tiles import IN_THE_BOX
from ..rules.view import Standing, View

Position = dict[str, Any]


def position_of(view: View) -> Position:
    """The keys of a classic position, and whichever others these rules need."""
    seats = len(view.players)
    position = {
        "edition": view.edition,
        "round": view.round,
        "rounds": view.options.rounds,
        "first": view.first,
        "to_move": view.to_move,
        "money": list(view.money),
        "notes": list(view.notes),
        "left": list(view.left),
        "casinos": [_spot(casino, seats) for casino in view.casinos],
        **_roll(view),
        "options": dict(house_rules(view.edition, view.options)),
        "seen": list(view.seen),
        "moves": [dict(move) for move in view.moves],
    }
    if view.question != "place":
        position |= {"question": view.question, "turn": view.turn}
        position["effects"] = [
            {"transfers": [asdict(transfer) for transfer in offer.transfers], "award": offer.award}
            for offer in view.offers
        ]
    if view.paid_out:
        position["paid_out"] = True
    if view.options.chips or view.options.tiles:
        position["chips"] = list(view.chips)
    if view.options.big_die or view.options.phantom or view.options.kickers or view.rivals:
        position["hands"] = [_hand(hand) for hand in view.hands]
    if view.cards:
        position["cards"] = [asdict(card) for card in view.cards]
    if view.rivals:
        position["rivals"] = [asdict(rival) for rival in view.rivals]
    if view.black:
        position["black"] = list(view.black)
    if view.tiles:
        position["tiles"] = [
            {"id": tile.id, "casino": tile.casino, "state": tile.state}
            | {"spaces": [{"name": space.name} | _spot(space, seats) for space in tile.spaces]}
            for tile in view.tiles
        ]
    return position


@lru_cache(maxsize=64)
def house_rules(edition: str, options: Options) -> dict[str, Any]:
    """The options that differ from the edition's own, as a record's header spells them."""
    seats = ["-"] * len(options.dice)
    box = EDITIONS[edition]
    usual = {field.name: field.default for field in fields(Options)} | {"tiles": False}
    usual |= {**box.options, **(box.for_two if len(seats) == 2 else {})}
    wanted = asdict(options) | {"dice": list(options.dice)}
    wanted["tiles"] = options.tiles == IN_THE_BOX or list(options.tiles) or False
    following = ("dice", "minimum")
    rules = {n: value for n, value in wanted.items() if n not in following and value != usual[n]}
    # These two follow from the others, unless they were set by hand.
    for name in following:
        with suppress(Refusal):
            shorter = rules | {"dice": wanted["dice"]} if name == "minimum" else rules
            if getattr(make_setup(edition, seats, 0, shorter).options, name) == getattr(
                options, name
            ):
                continue
        rules[name] = wanted[name]
    return rules


def _spot(spot: Standing, seats: int) -> Position:
    told: Position = {"notes": list(spot.notes), "dice": [spot.count(s) for s in range(seats)]}
    extras = {
        "neutral": {
            stake.colour: stake.count or len(stake.dice)
            for stake in spot.stakes
            if isinstance(stake.colour, str)
        },
        "big": [stake.colour for stake in spot.stakes if "big" in stake.dice],
        "barred": spot.barred,
    }
    if spot.closed is not None:
        told["closed"] = list(spot.closed)
        told["faces"] = {str(stake.colour): list(stake.faces) for stake in spot.stakes}
    return told | {key: value for key, value in extras.items() if value}


def _hand(hand: Standing) -> dict[str, int]:
    pieces: dict[str, int] = {}
    for stake in hand.stakes:
        for size in stake.dice:
            sort = size if isinstance(stake.colour, int) else _key(stake.colour, size)
            pieces[sort] = pieces.get(sort, 0) + 1
    return pieces


def _roll(view: View) -> Position:
    roll: Position = {"roll": []}
    for die in view.roll:
        key = _key(die.colour, die.size)
        if die.size == "big":
            roll[key] = die.face
        else:
            roll.setdefault("neutral" if key == "white" else key, []).append(die.face)
    return roll


def _key(colour: Colour, size: Size) -> str:
    if isinstance(colour, int):
        return "big" if size == "big" else "roll"
    return f"{colour}_big" if size == "big" else colour
