from collections.abc import Container, Sequence
from dataclasses import replace

from ..cards import Card, CardDeal
from ..dice import FACES, Die
from ..events import Event
from ..moves import SKIP, Move
from ..options import Options
from ..plugin import Plugin
from ..refusal import Refusal
from ..turn import Placing, place, roll_and_pick
from ..waiting import Flow, Offer, Question, ask

DECK = ("again", "rest", "single", "turn", "gather") * 2
GATHER = Move(card="gather")


class ActionCards(Plugin):
    """Each player's secret card can be played once in the round, on their own turn."""

    @staticmethod
    def settle(options: Options, by_hand: Container[str]) -> Options:
        if options.solo:
            raise Refusal("solo_with", name="action_cards")
        return options

    def open_round(self) -> Flow[None]:
        table = self.table
        table.cards += tuple((yield CardDeal("action", DECK, len(table.seats), table.round)))

    def instead_of_roll(self, seat: int) -> Flow[None]:
        card = self.table.cards_of("action")[seat]
        if card.shown or not any(casino.of(seat) for casino in self.table.casinos):
            return
        # Whoever might hold the card is asked, since the question alone would give it away.
        offers = [Offer(GATHER)] * (card.face == "gather") + [Offer(SKIP, rolls=True)]
        offer = yield Question(seat, "before_roll", offers, bluff=True)
        if offer.move is GATHER:
            self._play(card)
            yield from self._gather(seat)

    def offers(self, seat: int) -> Sequence[Offer]:
        card = self.table.cards_of("action")[seat]
        if card.shown or card.face == "gather":
            return ()
        return [Offer(Move(card=card.face), rolls=card.face == "again")]

    def take(self, seat: int, offer: Offer) -> Flow[Offer | None]:
        table, card = self.table, self.table.cards_of("action")[seat]
        self._play(card)
        if card.face == "again":
            table.roll = {}
            return (yield from roll_and_pick(table, seat, f"{table.occasion(seat)}/again"))
        if card.face == "single":
            return (yield from self._single(seat))
        if card.face == "turn":
            yield from self._turn(seat)
            return (yield from roll_and_pick(table, seat, None))
        return None

    def puts(self, question: str) -> bool:
        return question in ("gather", "single", "turn")

    def resume(self, question: str, seat: int, moves: Sequence[Move]) -> Flow[None]:
        table = self.table
        if question == "single":
            yield from place(table, seat, (yield from self._single(seat)))
            return
        yield from self._gather(seat) if question == "gather" else self._turn(seat)
        occasion = table.occasion(seat) if question == "gather" else None
        yield from place(table, seat, (yield from roll_and_pick(table, seat, occasion)))

    def _play(self, card: Card) -> None:
        self.table.turn_over(card)
        self.table.tell(Event(f"card.{card.face}", who=card.seat))

    def _gather(self, seat: int) -> Flow[None]:
        hand, offers = self.table.hands[seat], []
        for casino in self.table.casinos:
            own = [sort for sort in casino.sorts() if sort[0].colour == seat]
            if dice := [casino.send(die, hand, count, face) for die, face, count in own]:
                offers.append(Offer(Move(gather=casino.casino), dice))
        offer = yield from ask(seat, "gather", offers)
        count, dice = sum(transfer.count for transfer in offer.transfers), list(offer.transfers)
        casino = offer.move["gather"]
        self.table.move(Event("gathered", who=seat, casino=casino, count=count, transfers=dice))

    def _single(self, seat: int) -> Flow[Offer]:
        choice = Placing(self.table, seat)
        offers = [
            Offer(Move(move, die=Die(dice.colour, dice.size).name), [replace(dice, count=1)])
            for move in choice.moves
            for dice in choice.offer(move).transfers
        ]
        return ask(seat, "single", offers)

    def _turn(self, seat: int) -> Flow[None]:
        roll = self.table.roll
        dice = {die.name: die for die in roll}
        offers = [
            Offer(Move(turn=face, to=to, die=name))
            for name, die in dice.items()
            for face in dict.fromkeys(roll[die])
            for to in FACES
            if to != face
        ]
        move = (yield from ask(seat, "turn", offers)).move
        die = dice[move["die"]]
        faces = [*roll[die], move["to"]]
        faces.remove(move["turn"])
        self.table.roll = {**roll, die: sorted(faces)}
        self.table.tell(Event("turned", who=seat, count=move["turn"], numbers=[move["to"]]))
