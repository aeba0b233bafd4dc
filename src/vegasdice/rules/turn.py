"""One seat's turn: roll, then place."""

from collections.abc import Sequence

from .dice import Spot, Transfer
from .events import Event
from .moves import PLACE, SKIP, Line, Move
from .refusal import Refusal
from .rolls import Roll
from .table import Table
from .waiting import Choice, Flow, Offer, Steps, spell

_CASINOS = {face: f"casino-{face}" for face in PLACE}


def take_turn(table: Table, seat: int) -> Flow[None]:
    table.begin_turn(seat)
    offer: Offer | None = None
    for plugin in table.plugins:
        offer = offer or (yield from plugin.instead_of_roll(seat))
    offer = offer or (yield from roll_and_pick(table, seat, table.occasion(seat)))
    yield from place(table, seat, offer)


def place(table: Table, seat: int, offer: Offer | None) -> Steps:
    if offer is None:
        return ()
    dice, count = offer.transfers, 0
    for transfer in dice:
        count += transfer.count
    casino = table.spots[dice[0].target]
    table.placed = dice[0].face or casino.casino
    # Here and for the roll, the fields are given in order, which takes half the time.
    table.move(Event("placed", 0, seat, casino.casino, None, 0, count, (), dice))
    return _placed(table, seat, casino, dice) if table.plugins else ()


def _placed(table: Table, seat: int, casino: Spot, dice: Sequence[Transfer]) -> Flow[None]:
    for plugin in table.plugins:
        yield from plugin.placed(seat, casino, dice)


def roll_and_pick(table: Table, seat: int, occasion: str | None) -> Flow[Offer | None]:
    """The dice that a seat places, if any. With no occasion, it picks from the roll that lies."""
    if occasion:
        dice = table.hands[seat].dice
        for plugin in table.plugins:
            dice = plugin.to_roll(seat, dice)
        table.roll = yield Roll(seat, dice, occasion)
    choice = Placing(table, seat)
    if occasion:
        table.tell(Event("rolled", 0, seat, None, None, 0, 0, choice.numbers))
    offer: Offer = yield choice
    if offer.move is SKIP:
        table.tell(Event("barred", who=seat, casino=choice.numbers[0]))
        return None
    if choice.extras and offer.move in choice.extras:
        return (yield from table.plugins[choice.extras[offer.move][1]].take(seat, offer))
    return offer


class Placing(Choice):
    """The choice after a roll. It is asked so often that it works out offers only on demand.

    It holds nothing of the table that changes, as copies of a game share it.
    """

    def __init__(self, table: Table, seat: int) -> None:
        self.options, self.roll = table.options, table.roll
        self.seat, self.hand = seat, table.hands[seat].name
        self.numbers: list[int] = []
        for faces in table.roll.values():
            self.numbers += faces
        self.numbers.sort()
        casinos, moves, last = table.casinos, [], 0
        for number in self.numbers:
            if number != last and not casinos[number - 1].barred:
                moves.append(PLACE[number])
            last = number
        self.question = "place" if moves else "barred"
        self.extras: dict[Move, tuple[Offer, int]] = {}
        for number, plugin in enumerate(table.plugins) if table.plugins and moves else ():
            for offer in plugin.offers(seat):
                self.extras[offer.move] = offer, number
        self.moves = [*moves, *self.extras] if self.extras else moves or [SKIP]

    def offer(self, move: Move) -> Offer:
        face = move.get("place")
        if face is None:
            return Offer(SKIP) if move is SKIP else self.extras[move][0]
        casino, dice = _CASINOS[face], []
        for die, faces in self.roll.items():
            if face in faces:
                dice.append(Transfer(die.colour, die.size, faces.count(face), self.hand, casino))
        return Offer(move, dice)

    def refuse(self, move: Line) -> Refusal:
        if move.keys() == {"place"}:
            face = move["place"]
            if type(face) is int and face in self.numbers:
                return Refusal("barred", casino=face)
            return Refusal("not_rolled", given=spell(face), numbers=self.numbers)
        if move.keys() == {"pass"} and move["pass"] is True and self.question == "place":
            return Refusal("no_chip" if self.options.chips else "no_passing")
        if move.keys() == {"slot"} and self.options.slot_machine:
            closed = type(move["slot"]) is int and move["slot"] in self.numbers
            code = "slot_closed" if closed else "not_rolled"
            return Refusal(code, given=spell(move["slot"]), numbers=self.numbers)
        return super().refuse(move)
