"""From a position of the bot protocol, which may be typed by hand, to the view that it shows."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, get_args

from ..rules.dice import FACES, KICKER, WEIGHT, Colour, Die, Neutral, Rolled, Spot
from ..rules.modules.five_phantom import FivePhantom
from ..rules.modules.kickers import kickers_each
from ..rules.modules.phantom import Phantom
from ..rules.modules.solo import RIVALS
from ..rules.money import RAINBOW, TOP_NOTE, UNIT
from ..rules.moves import Line
from ..rules.options import DICE, Options
from ..rules.refusal import Refusal
from ..rules.rolls import read_faces
from ..rules.setup import make_setup
from ..rules.standing import standing_of
from ..rules.tiles import TILES
from ..rules.view import CardView, Rival, RolledDie, TileView, View
from ..rules.waiting import spell
from .offers import offers_in
from .shapes import entries, listed, number, numbers

MOST_MONEY, MOST_NOTES, MOST_CHIPS = 10**8, 15, 99
MOST_AT_A_CASINO = 14
_NEUTRALS: tuple[Neutral, ...] = get_args(Neutral)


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
    casinos = [_spot(f"casino-{n}", one, seats) for n, one in enumerate(given, 1)]
    question = position.get("question", "place")
    if not isinstance(question, str):
        raise Refusal("position_shape", key="question", given=spell(question))
    roll = _roll(position, turn)
    hands = _hands(position, left, turn, roll if question == "place" else {}, casinos, options)
    options = _with_dice(options, "dice" in rules, [*hands, *casinos])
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
        seen=_notes(position.get("seen", []), "seen"),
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


def _notes(given: object, key: str) -> tuple[int, ...]:
    return numbers(given, key, range(0, TOP_NOTE + 1, UNIT))


def _spot(name: str, given: object, seats: int) -> Spot:
    told = entries(given, name)
    notes = sorted(_notes(told.get("notes"), f"{name} notes"), reverse=True)
    if len(notes) > MOST_NOTES or (not notes and name.startswith("casino")):
        raise Refusal("position_notes", key=name, most=MOST_NOTES)
    spot = Spot(name, notes=notes, barred=told.get("barred") is True)
    legal = range(MOST_AT_A_CASINO + 1)
    counts: dict[Colour, int] = dict(
        enumerate(numbers(told.get("dice", [0] * seats), f"{name} dice", legal, seats))
    )
    for key, count in entries(told.get("neutral", {}), f"{name} neutral").items():
        counts[_neutral(key)] = number(count, f"{name} {key}", legal)
    bigs, faces = (
        listed(told.get("big", []), f"{name} big"),
        entries(told.get("faces", {}), "faces"),
    )
    if any(not isinstance(one, int | str) or counts.get(one, 0) < WEIGHT["big"] for one in bigs):  # type: ignore[arg-type]
        raise Refusal("position_big", key=name)
    for colour, count in counts.items():
        pieces = {
            Die(colour, "big"): int(colour in bigs),
            Die(colour): count - 2 * (colour in bigs),
        }
        spot.dice |= {die: count for die, count in pieces.items() if count}
    if name == f"casino-{len(FACES) + 1}":
        spot.closed, spot.shown = numbers(told.get("closed", []), "closed", range(1, 7)), []
        for colour in counts:
            dice = [die for die in reversed(spot.of(colour)) for _ in range(spot.dice[die])]
            shown = numbers(faces.get(str(colour), []), "faces", range(1, 7), len(dice))
            spot.shown += zip(dice, shown, strict=True)
    return spot


def _neutral(name: object) -> Neutral:
    for colour in _NEUTRALS:
        if colour == name:
            return colour
    raise Refusal("position_colour", given=spell(name), legal=", ".join(_NEUTRALS))


def _die(key: str, seat: int) -> Die:
    if key in ("roll", "small", "big"):
        return Die(seat, "big" if key == "big" else "small")
    colour = _neutral("white" if key == "neutral" else key.removesuffix("_big"))
    return Die(colour, "big" if key.endswith("_big") else "small")


def _roll(position: Line, seat: int) -> Rolled:
    roll: Rolled = {}
    for key in (
        "roll",
        "big",
        "neutral",
        KICKER.colour,
        *RIVALS,
        *(f"{one}_big" for one in RIVALS),
    ):
        if (given := position.get(str(key))) not in (None, []):
            faces = [given] if str(key).endswith("big") else given
            roll[_die(str(key), seat)] = read_faces(str(key), faces, len(listed(faces, str(key))))
    return roll


def _hands(
    position: Line,
    left: tuple[int, ...],
    turn: int,
    roll: Rolled,
    casinos: list[Spot],
    options: Options,
) -> list[Spot]:
    hands = [Spot(f"hand-{seat}") for seat in range(len(left))]
    told = listed(position.get("hands", [None] * len(left)), "hands", len(left))
    for seat, hand in enumerate(hands):
        if told[seat] is not None:
            sorts = entries(told[seat], "hands").items()
            dice = {
                _die(key, seat): number(count, "hands", range(DICE[-1] + 1)) for key, count in sorts
            }
        elif seat == turn and roll and not options.solo:
            dice = {die: len(faces) for die, faces in roll.items()}
        else:
            # With no word of it, a big die is in hand unless a casino has it.
            big = Die(seat, "big")
            holds = (
                options.big_die and left[seat] > 0 and all(big not in one.dice for one in casinos)
            )
            dice = {Die(seat): left[seat] - holds, big: int(holds)}
        hand.dice = {die: count for die, count in dice.items() if count}
        _check_hand(hand, seat, casinos, options)
        rolled = {die: len(faces) for die, faces in roll.items()} if seat == turn else {}
        fits = all(count <= hand.dice.get(die, 0) for die, count in rolled.items())
        whole = options.solo or not rolled or rolled == hand.dice
        if hand.pieces() != left[seat] or not fits or not whole:
            raise Refusal(
                "position_left",
                seat=seat,
                left=left[seat],
                given=sum(rolled.values()) or hand.pieces(),
            )
    return hands


def _check_hand(hand: Spot, seat: int, casinos: list[Spot], options: Options) -> None:
    """The kernel trusts its tables, so a hand may hold only what the rules could put there."""
    allowed = {seat: True, "white": options.phantom, "kicker": options.kickers}
    for die in hand.dice:
        known = allowed.get(die.colour, options.solo and die.colour in RIVALS)
        if not known or (
            die.size == "big" and (not options.big_die or die.colour in ("white", "kicker"))
        ):
            raise Refusal("position_hand", seat=seat, given=spell(die.name))
    own = hand.pieces(seat) + hand.pieces(KICKER.colour)
    # With tiles, two of those placed may be borrowed.
    count = own + max(0, max(casino.pieces(seat) for casino in casinos) - 2 * bool(options.tiles))
    if count > DICE[-1]:
        raise Refusal("position_dice", colour=seat, count=count, most=DICE[-1])


def _with_dice(options: Options, by_hand: bool, spots: list[Spot]) -> Options:
    """A handicap need not be spelt out, if the dice show it."""
    totals: dict[Colour, int] = {}
    for spot in spots:
        for die, count in spot.dice.items():
            totals[die.colour] = totals.get(die.colour, 0) + count
    for colour, total in totals.items():
        most = options.dice[colour] if by_hand and isinstance(colour, int) else DICE[-1]
        # Prime Time lends two dice, and Handicap and Block It have nine grey ones each.
        most += 2 * bool(options.tiles) + 6 * (colour == "grey")
        most = FivePhantom.white_dice if colour == "white" else most
        bigs = sum(spot.dice.get(Die(colour, "big"), 0) for spot in spots)
        if total > most or bigs > 1:
            raise Refusal("position_dice", colour=spell(colour), count=total, most=most)
    dice = [
        min(DICE[-1], max(usual, totals.get(seat, 0))) for seat, usual in enumerate(options.dice)
    ]
    return options if by_hand or options.tiles else replace(options, dice=tuple(dice))


def _tile(given: object, seats: int) -> TileView:
    told = entries(given, "tiles")
    if not isinstance(told.get("id"), str) or told["id"] not in TILES:
        raise Refusal("tile_not_in_play", given=spell(told.get("id")), legal=", ".join(TILES))
    spaces = [entries(one, "spaces") for one in listed(told.get("spaces", []), "spaces")]
    return TileView(
        told["id"],
        number(told.get("casino"), "tiles casino", range(1, 7)),
        dict(entries(told.get("state", {}), "state")),
        tuple(standing_of(_spot(str(one.get("name")), one, seats)) for one in spaces),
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
