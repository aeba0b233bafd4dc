"""A table as "Ask the coach" edits it. Links and browsers keep these, so fields are only added."""

from dataclasses import asdict, dataclass, field
from typing import Any

from ..position import house_rules
from ..rules.dice import KICKER, Colour
from ..rules.money import UNIT
from ..rules.view import Standing, View
from ..tables.settings import Paint


@dataclass
class DraftSeat:
    """What is None is as at the start of a game."""

    name: str | None = None
    paint: Paint | None = None
    money: int = 0
    """Without chips."""
    notes: int = 0
    chips: int | None = None
    white: int | None = None
    kicker: int | None = None


@dataclass
class DraftSpot:
    notes: list[int] = field(default_factory=list)
    small: dict[str, int] = field(default_factory=dict)
    """By seat or neutral colour."""
    big: list[Colour] = field(default_factory=list)
    barred: bool = False
    machine: dict[str, Any] = field(default_factory=dict)
    """The slot machine's `closed` and `faces`, as a position has them."""


@dataclass
class DraftTile:
    id: str
    casino: int
    state: dict[str, Any] = field(default_factory=dict)
    spaces: dict[str, DraftSpot] = field(default_factory=dict)


@dataclass
class Draft:
    """It may hold more than its edition and players use, so that changing those loses nothing."""

    edition: str
    players: int
    seats: list[DraftSeat]
    casinos: list[DraftSpot]
    options: dict[str, Any] = field(default_factory=dict)
    tiles: list[DraftTile] = field(default_factory=list)
    round: int = 1
    mover: int = 0
    turn: int | None = None
    question: str = "place"
    roll: dict[str, list[int]] = field(default_factory=dict)
    """By the sort of die. 0 is a die whose number has yet to be entered."""
    rest: dict[str, Any] = field(default_factory=dict)
    """The keys of a position that the page does not edit."""


def sort_of(colour: Colour, size: str) -> str:
    """The key of a die in a draft's roll, and in a position's hand."""
    if isinstance(colour, int):
        return size
    return f"{colour}_big" if size == "big" else colour


def draft_of(view: View) -> Draft:
    roll: dict[str, list[int]] = {"black": [*view.black]}
    for die in view.roll:
        roll.setdefault(sort_of(die.colour, die.size), []).append(die.face)
    rest: dict[str, Any] = {"first": view.first, "seen": [*view.seen]}
    for key, things in (("cards", view.cards), ("rivals", view.rivals)):
        rest |= {key: [asdict(thing) for thing in things]} if things else {}
    if view.question == "H1.nice":
        rest["moves"] = [*map(dict, view.moves)]
    return Draft(
        view.edition,
        len(view.players),
        [_seat(view, seat) for seat in range(len(view.players))],
        [*map(_spot, view.casinos)],
        house_rules(view.edition, view.options),
        [
            DraftTile(tile.id, tile.casino, tile.state, {s.name: _spot(s) for s in tile.spaces})
            for tile in view.tiles
        ],
        view.round,
        view.to_move or 0,
        view.turn,
        view.question or "place",
        roll,
        rest,
    )


def _seat(view: View, seat: int) -> DraftSeat:
    held = {stake.colour: len(stake.dice) for stake in view.hands[seat].stakes}
    return DraftSeat(
        money=view.money[seat] - UNIT * view.chips[seat],
        notes=view.notes[seat],
        chips=view.chips[seat],
        white=held.get("white", 0) if view.options.phantom else None,
        kicker=held.get(KICKER.colour, 0) if view.options.kickers else None,
    )


def _spot(spot: Standing) -> DraftSpot:
    faces = {str(stake.colour): [*stake.faces] for stake in spot.stakes}
    return DraftSpot(
        [*spot.notes],
        {str(stake.colour): len(stake.dice) - stake.dice.count("big") for stake in spot.stakes},
        [stake.colour for stake in spot.stakes if "big" in stake.dice],
        spot.barred,
        {} if spot.closed is None else {"closed": [*spot.closed], "faces": faces},
    )
