"""The roll and the hands of a position, which must fit the dice that the rules give."""

from dataclasses import replace

from ..rules.dice import KICKER, Colour, Die, Rolled, Spot
from ..rules.modules.five_phantom import FivePhantom
from ..rules.modules.solo import RIVALS, rivals_of
from ..rules.moves import Line
from ..rules.options import DICE, Options
from ..rules.refusal import Refusal
from ..rules.rolls import read_faces
from ..rules.waiting import spell
from .checks import entries, listed, number
from .spots import read_neutral


def _die(key: str, seat: int) -> Die:
    if key in ("roll", "small", "big"):
        return Die(seat, "big" if key == "big" else "small")
    colour = read_neutral("white" if key == "neutral" else key.removesuffix("_big"))
    return Die(colour, "big" if key.endswith("_big") else "small")


def read_roll(position: Line, seat: int) -> Rolled:
    roll: Rolled = {}
    for key in (
        "roll",
        "big",
        "neutral",
        KICKER.colour,
        *RIVALS,
        *(f"{rival}_big" for rival in RIVALS),
    ):
        if (given := position.get(str(key))) not in (None, []):
            faces = [given] if str(key).endswith("big") else given
            roll[_die(str(key), seat)] = read_faces(str(key), faces, len(listed(faces, str(key))))
    return roll


def read_hands(
    position: Line,
    left: tuple[int, ...],
    turn: int,
    roll: Rolled,
    whole_roll: bool,
    placed: list[Spot],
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
        elif seat == turn and roll and whole_roll and not options.solo:
            dice = {die: len(faces) for die, faces in roll.items()}
        else:
            # With no word of it, a big die is in hand unless a casino or a tile has it.
            big = Die(seat, "big")
            holds = (
                options.big_die
                and left[seat] > 0
                and all(big not in stake.dice for stake in placed)
            )
            dice = {Die(seat): left[seat] - holds, big: int(holds)}
        hand.dice = {die: count for die, count in dice.items() if count}
        _check_hand(hand, seat, placed, options)
        rolled = {die: len(faces) for die, faces in roll.items()} if seat == turn else {}
        fits = all(count <= hand.dice.get(die, 0) for die, count in rolled.items())
        whole = options.solo or not rolled or not whole_roll or rolled == hand.dice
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
        known = allowed.get(die.colour, die.colour in rivals_of(options))
        if not known or (
            die.size == "big" and (not options.big_die or die.colour in ("white", "kicker"))
        ):
            raise Refusal("position_hand", seat=seat, given=spell(die.name))
    own = hand.pieces(seat) + hand.pieces(KICKER.colour)
    count = own and own + max(casino.pieces(seat) for casino in casinos)
    if count > DICE[-1]:
        raise Refusal("position_dice", colour=seat, count=count, most=DICE[-1])


def with_dice(options: Options, by_hand: bool, spots: list[Spot], lent: int) -> Options:
    """A handicap need not be spelt out, if the dice show it. Prime Time may have `lent` some."""
    totals: dict[Colour, int] = {}
    for spot in spots:
        for die, count in spot.dice.items():
            totals[die.colour] = totals.get(die.colour, 0) + count
    for colour, total in totals.items():
        most = options.dice[colour] if by_hand and isinstance(colour, int) else DICE[-1]
        most += lent
        most = FivePhantom.white_dice if colour == "white" else most
        bigs = sum(spot.dice.get(Die(colour, "big"), 0) for spot in spots)
        if total > most or bigs > 1:
            raise Refusal("position_dice", colour=spell(colour), count=total, most=most)
    dice = [
        min(DICE[-1], max(usual, totals.get(seat, 0))) for seat, usual in enumerate(options.dice)
    ]
    return options if by_hand or lent else replace(options, dice=tuple(dice))
