"""A seat's view as a position of the bot protocol. It is built from the view alone."""

from dataclasses import fields
from functools import lru_cache
from typing import Any

from ..rules.options import Options
from ..rules.setup import make_setup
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
    if view.options.chips or view.options.tiles:
        position["chips"] = list(view.chips)
    if view.options.big_die or view.options.phantom:
        position["hands"] = [_hand(hand) for hand in view.hands]
    if view.black:
        position["black"] = list(view.black)
    if view.tiles:
        position["tiles"] = [
            {"id": tile.id, "casino": tile.casino, "state": tile.state}
            | {"spaces": [{"name": one.name} | _spot(one, seats) for one in tile.spaces]}
            for tile in view.tiles
        ]
    return position


@lru_cache(maxsize=64)
def house_rules(edition: str, options: Options) -> dict[str, Any]:
    """The options that differ from the edition's own, as a record's header spells them."""
    usual = make_setup(edition, ["-"] * len(options.dice), 0, {}).options
    values = {field.name: getattr(options, field.name) for field in fields(Options)}
    return {
        name: (list(value) or False) if isinstance(value, tuple) else value
        for name, value in values.items()
        if value != getattr(usual, name)
    }


def _spot(spot: Standing, seats: int) -> Position:
    told: Position = {"notes": list(spot.notes), "dice": [spot.count(s) for s in range(seats)]}
    extras = {
        "neutral": {one.colour: one.count for one in spot.stakes if isinstance(one.colour, str)},
        "big": [one.colour for one in spot.stakes if "big" in one.dice],
        "barred": spot.barred,
    }
    return told | {key: value for key, value in extras.items() if value}


def _hand(hand: Standing) -> dict[str, int]:
    pieces: dict[str, int] = {}
    for stake in hand.stakes:
        for size in stake.dice:
            sort = size if isinstance(stake.colour, int) else stake.colour
            pieces[sort] = pieces.get(sort, 0) + 1
    return pieces


def _roll(view: View) -> Position:
    roll: Position = {"roll": []}
    for die in view.roll:
        if die.size == "big":
            roll["big"] = die.face
        else:
            key = "roll" if isinstance(die.colour, int) else "neutral"
            roll.setdefault(key, []).append(die.face)
    return roll
