"""From a position of the bot protocol, which may be typed by hand, to the view that it shows."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from ..rules.dice import FACES, KICKER
from ..rules.modules.five_phantom import FivePhantom
from ..rules.modules.kickers import kickers_each
from ..rules.modules.phantom import Phantom
from ..rules.modules.solo import RIVALS
from ..rules.money import RAINBOW, UNIT
from ..rules.moves import Line
from ..rules.refusal import Refusal
from ..rules.setup import make_setup
from ..rules.standing import standing_of
from ..rules.tiles import TILES
from ..rules.view import CardView, Rival, RolledDie, TileView, View
from ..rules.waiting import spell
from .hands import read_hands, read_roll, with_dice
from .offers import offers_in
from .shapes import entries, listed, number, numbers
from .spots import read_notes, read_spot

MOST_MONEY, MOST_CHIPS = 10**8, 99


def view_of_position(position: Line) -> View:
    left = numbers(position.get("left"), "left", range(60))
    seats, edition = len(left), position.get("edition", "classic")
    rules = dict(entries(position.get("options") or {}, "options"))
    if "rounds" in position:
        rules["rounds"] = position["rounds"]
    players = [str(seat) for seat in range(seats)]
    setup = make_setup(edition, players, position.get("first", 0), rules)
    options = setup.options

    def by_seat(key: str, legal: range) -> tuple[int, ...]:
        return numbers(position.get(key, [0] * seats), key, legal, seats)

    seat = number(position.get("to_move"), "to_move", range(seats))
    turn = number(position.get("turn", seat), "turn", range(seats))
    given = listed(position.get("casinos"), "casinos", len(FACES) + options.slot_machine)
    casinos = [read_spot(f"casino-{n}", one, seats) for n, one in enumerate(given, 1)]
    question = position.get("question", "place")
    if not isinstance(question, str):
        raise Refusal("position_shape", key="question", given=spell(question))
    roll = read_roll(position, turn)
    hands = read_hands(position, left, turn, roll if question == "place" else {}, casinos, options)
    options = with_dice(options, "dice" in rules, [*hands, *casinos])
    view = View(
        edition=setup.edition,
        players=setup.players,
        options=options,
        round=number(position.get("round", 1), "round", range(1, options.rounds + 1)),
        first=setup.first,
        turn=turn,
        to_move=seat,
        question=question,
        paid_out=position.get("paid_out") is True,
        money=by_seat("money", range(0, MOST_MONEY + 1, UNIT)),
        notes=by_seat("notes", range(1000)),
        chips=by_seat("chips", range(MOST_CHIPS + 1)),
        seen=read_notes(position.get("seen", []), "seen"),
        hands=tuple(map(standing_of, hands)),
        casinos=tuple(map(standing_of, casinos)),
        tiles=tuple(_tile(one, seats) for one in listed(position.get("tiles", []), "tiles")),
        roll=tuple(RolledDie(*die, face) for die, faces in roll.items() for face in faces),
        black=numbers(position.get("black", []), "black", range(1, 7)),
        cards=tuple(_card(one, seats) for one in listed(position.get("cards", []), "cards")),
        rivals=tuple(_rivals(position)) if options.solo else (),
        seat=seat,
        offers=(),
    )
    _check_options(view, position)
    return replace(view, offers=offers_in(view, position))


def _check_options(view: View, position: Line) -> None:
    """Refuse what would be weighed as something else in silence."""
    options, spots = view.options, (*view.hands, *view.casinos)
    used = {f"{card.kind}_cards" for card in view.cards}
    used |= {"rainbow" for casino in view.casinos if RAINBOW in casino.notes}
    for name in used | {"tiles" for _ in view.tiles}:
        if not getattr(options, name):
            raise Refusal("position_off", key=name)
    if view.question == "place" and view.turn != view.seat:
        raise Refusal("position_turn")
    whites = sum(spot.count("white") for spot in spots)
    due = (FivePhantom if len(view.players) == 5 else Phantom).white_dice
    others_hold = any(left for seat, left in enumerate(view.left) if seat != view.turn)
    if options.phantom and "hands" not in position and others_hold and whites < due:
        raise Refusal("position_white", count=due - whites)
    for spot in view.hands:
        kickers = sum(len(stake.dice) for stake in spot.stakes if stake.colour == KICKER.colour)
        if kickers > (most := kickers_each(options)):
            raise Refusal("position_dice", colour=KICKER.colour, count=kickers, most=most)


def _tile(given: object, seats: int) -> TileView:
    told = entries(given, "tiles")
    if not isinstance(told.get("id"), str) or told["id"] not in TILES:
        raise Refusal("tile_not_in_play", given=spell(told.get("id")), legal=", ".join(TILES))
    spaces = [entries(one, "spaces") for one in listed(told.get("spaces", []), "spaces")]
    return TileView(
        told["id"],
        number(told.get("casino"), "tiles casino", range(1, 7)),
        dict(entries(told.get("state", {}), "state")),
        tuple(standing_of(read_spot(str(one.get("name")), one, seats)) for one in spaces),
    )


def _card(given: object, seats: int) -> CardView:
    told = entries(given, "cards")
    if told.get("kind") not in ("bonus", "action") or not isinstance(
        told.get("face"), int | str | None
    ):
        raise Refusal("position_shape", key="cards", given=spell(given))
    seat = number(told.get("seat"), "cards seat", range(seats))
    return CardView(seat, told["kind"], told.get("face"), told.get("shown") is True)


def _rivals(position: Line) -> list[Rival]:
    told = listed(position.get("rivals", [{}] * len(RIVALS)), "rivals", len(RIVALS))
    rows: list[Mapping[str, Any]] = [entries(one, "rivals") for one in told]
    return [
        Rival(
            colour,
            number(row.get("money", 0), "rivals money", range(0, MOST_MONEY + 1, UNIT)),
            number(row.get("notes", 0), "rivals notes", range(1000)),
        )
        for colour, row in zip(RIVALS, rows, strict=True)
    ]
