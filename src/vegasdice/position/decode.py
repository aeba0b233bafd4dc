"""From a position of the bot protocol, which may be typed by hand, to the view that it shows."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from ..rules.dice import FACES, KICKER
from ..rules.modules.action_cards import DECK
from ..rules.modules.five_phantom import FivePhantom
from ..rules.modules.kickers import kickers_each
from ..rules.modules.phantom import Phantom
from ..rules.modules.solo import rivals_of
from ..rules.money import RAINBOW, TOP_NOTE, UNIT
from ..rules.moves import Line, Move
from ..rules.options import Options
from ..rules.refusal import Refusal
from ..rules.resume import engine_at
from ..rules.setup import make_setup
from ..rules.standing import standing_of
from ..rules.view import Board, CardView, Rival, RolledDie, View, tile_view, view_of
from ..rules.waiting import Choice, spell
from .checks import entries, listed, number, numbers
from .hands import read_hands, read_roll, with_dice
from .spots import read_notes, read_spot
from .tiles import read_tiles

MOST_MONEY, MOST_CHIPS = 10**8, 99
_AFTER_ROLL = ("place", "barred", "single", "turn")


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
    casinos = [read_spot(f"casino-{n}", spot, seats) for n, spot in enumerate(given, 1)]
    question = position.get("question", "place")
    if not isinstance(question, str):
        raise Refusal("position_shape", key="question", given=spell(question))
    tiles = read_tiles(position.get("tiles", []), options, casinos)
    spaces = [space for tile in tiles for space in tile.spaces]
    roll, paid_out = read_roll(position, turn), question.startswith("G1.")
    hands = read_hands(
        position, left, turn, roll, question in _AFTER_ROLL, [*casinos, *spaces], options
    )
    options = with_dice(options, "dice" in rules, [*hands, *casinos, *spaces], 2 * paid_out)
    board = Board(
        edition=setup.edition,
        players=setup.players,
        options=options,
        round=number(position.get("round", 1), "round", range(1, options.rounds + 1)),
        first=setup.first,
        turn=turn,
        to_move=seat,
        question=question,
        paid_out=paid_out,
        money=by_seat("money", range(0, MOST_MONEY + 1, UNIT)),
        notes=by_seat("notes", range(1000)),
        chips=by_seat("chips", range(MOST_CHIPS + 1)),
        seen=read_notes(position.get("seen", []), "seen"),
        hands=tuple(map(standing_of, hands)),
        casinos=tuple(map(standing_of, casinos)),
        tiles=tuple(map(tile_view, tiles)),
        roll=tuple(RolledDie(*die, face) for die, faces in roll.items() for face in faces),
        black=tuple(sorted(numbers(position.get("black", []), "black", range(1, 7)))),
        cards=tuple(_card(card, seats) for card in listed(position.get("cards", []), "cards")),
        rivals=tuple(_rivals(position, options)) if options.solo else (),
    )
    _check_options(board, position)
    return _ask_engine(board, position)


def _ask_engine(board: Board, position: Line) -> View:
    """The engine says what the moves are. Those that a position lists may only narrow them."""
    listing = position.get("moves")
    moves = [Move(entries(move, "moves")) for move in listed(listing or [], "moves")]
    if (board.question in _AFTER_ROLL and not board.roll) or listing == []:
        raise Refusal("position_no_move")
    at_round_end = board.paid_out or board.question == "B1.put"
    if at_round_end and any(board.left):
        raise Refusal("position_question", given=spell(board.question), seat=board.to_move)
    engine = engine_at(board, 0, moves)
    due = engine.waiting
    asked = (due.question, due.seat) if isinstance(due, Choice) else None
    # A roll that is all barred need not say so.
    meant = (board.question, "barred" if board.question == "place" else board.question)
    if (
        asked not in [(question, board.to_move) for question in meant]
        or engine.table.round > board.round
    ):
        raise Refusal("position_question", given=spell(board.question), seat=board.to_move)
    assert isinstance(due, Choice)
    wanted = [due.find(move).move for move in moves]
    view = view_of(engine, board.to_move)
    # A card that the position does not give was drawn at random.
    knows_card = any(
        card.seat == board.to_move and card.kind == "action" and card.face for card in board.cards
    )
    offers = [
        offer
        for offer in view.offers
        if (offer.move in wanted if moves else knows_card or "card" not in offer.move)
    ]
    return replace(view, offers=tuple(offers), cards=board.cards)


def _check_options(view: Board, position: Line) -> None:
    """Refuse what would be weighed as something else in silence."""
    options, spots = view.options, (*view.hands, *view.casinos)
    used = {f"{card.kind}_cards" for card in view.cards}
    used |= {"rainbow" for casino in view.casinos if RAINBOW in casino.notes}
    for name in used | {"tiles" for _ in view.tiles}:
        if not getattr(options, name):
            raise Refusal("position_off", key=name)
    if view.question in _AFTER_ROLL and view.turn != view.to_move:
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


def _card(given: object, seats: int) -> CardView:
    told = entries(given, "cards")
    faces = DECK if told.get("kind") == "action" else range(UNIT, TOP_NOTE + 1, UNIT)
    if told.get("kind") not in ("bonus", "action") or told.get("face") not in (None, *faces):
        raise Refusal("position_shape", key="cards", given=spell(given))
    seat = number(told.get("seat"), "cards seat", range(seats))
    return CardView(seat, told["kind"], told.get("face"), told.get("shown") is True)


def _rivals(position: Line, options: Options) -> list[Rival]:
    colours = rivals_of(options)
    told = listed(position.get("rivals", [{}] * len(colours)), "rivals", len(colours))
    rows: list[Mapping[str, Any]] = [entries(rival, "rivals") for rival in told]
    return [
        Rival(
            colour,
            number(row.get("money", 0), "rivals money", range(0, MOST_MONEY + 1, UNIT)),
            number(row.get("notes", 0), "rivals notes", range(1000)),
        )
        for colour, row in zip(colours, rows, strict=True)
    ]
