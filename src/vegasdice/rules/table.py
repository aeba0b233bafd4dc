"""Everything that lies on the table, and the few ways in which it changes."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from .cards import Card, CardKind
from .dice import BOX, FACES, Colour, Die, Rolled, Spot
from .events import Event, Taking
from .hooks import Hooks
from .money import CARDS, UNIT, NotePile, PairPile, Pile, notes_in
from .options import Options

SMALLEST_CARD = 3 * UNIT
"""Smaller awards are paid in chips."""


class Table:
    resigned: int | None = None
    """It is in no snapshot, as nothing follows it."""

    def __init__(self, seats: int, first: int, options: Options) -> None:
        self.options = options
        self.seats = range(seats)
        self.casino_count = len(FACES)
        self.pile: Pile = (
            PairPile(CARDS)
            if options.money == "pairs"
            else NotePile(notes_in(options.pile), options.minimum)
        )
        self.round = 0
        self.first = first
        self.next_first = first
        self.money = [0] * seats
        self.notes = [0] * seats
        self.chips = [0] * seats
        self.takings: list[Taking] = []
        self.rivals: dict[Colour, list[int]] = {}
        """The notes of the colours that have no player, yet keep what they win."""
        self.reveals = 0
        """How many secrets have come out. Undo cannot pass one."""
        self.seen: list[int] = []
        self.events: list[Event] = []
        self.clear()

    def clear(self) -> None:
        """Take away all that belongs to one round."""
        self.spots: dict[str, Spot] = {}
        self.hands = [self.add_spot(f"hand-{seat}") for seat in self.seats]
        self.casinos = [
            self.add_spot(f"casino-{number}", number) for number in range(1, self.casino_count + 1)
        ]
        self.plugins: list[Hooks[Table]] = []
        self.cards: tuple[Card, ...] = ()
        self.turns = [0] * len(self.seats)
        self.turn = self.next_turn = self.first
        self.roll: Rolled = {}
        self.placed: int | None = None
        """The number that this turn placed, once it has."""
        self.black: list[int] = []
        self.black_rolls = 0
        self.top_takers: dict[int, Colour] = {}
        self.paid_out = False
        self.asked: Any = None
        """For a table laid out in the middle of a turn, how to take that turn up: see `resume`."""

    def begin_turn(self, seat: int) -> None:
        self.turn, self.next_turn = seat, (seat + 1) % len(self.turns)
        self.turns[seat] += 1
        self.roll, self.placed = {}, None
        self.black, self.black_rolls = [], 0

    def rolled_in_hand(self) -> list[tuple[Die, int]]:
        """The dice of this turn's roll that were not placed, with their numbers."""
        return [(die, n) for die, faces in self.roll.items() for n in faces if n != self.placed]

    def add_spot(self, name: str, casino: int | None = None, notes: Sequence[int] = ()) -> Spot:
        spot = self.spots[name] = Spot(name, casino, [*notes], {})
        return spot

    def casino(self, number: int) -> Spot:
        return self.casinos[number - 1]

    def open_casinos(self) -> list[Spot]:
        return [casino for casino in self.casinos if not casino.barred]

    def left_of(self, seat: int) -> int:
        return (seat + 1) % len(self.seats)

    def round_from(self, seat: int) -> list[int]:
        """Every seat in playing order, starting with this one."""
        return [*self.seats[seat:], *self.seats[:seat]]

    def occasion(self, seat: int) -> str:
        """Names a seat's present turn, for the luck that belongs to it."""
        return f"{self.round}/{seat}/{self.turns[seat]}"

    def tell(self, event: Event) -> None:
        event.round = self.round
        self.events.append(event)

    def move(self, event: Event) -> None:
        """Tell an event and carry out its transfers."""
        event.round = self.round
        self.events.append(event)
        for transfer in event.transfers:
            if transfer.source != BOX:
                self.spots[transfer.source].carry_out(transfer, -1)
            self.spots[transfer.target].carry_out(transfer, 1)
        for plugin in self.plugins:
            plugin.dice_moved()

    def cards_of(self, kind: CardKind) -> list[Card]:
        """By seat."""
        return [card for card in self.cards if card.kind == kind]

    def turn_over(self, card: Card) -> None:
        self.cards = tuple(
            replace(other, shown=True) if other is card else other for other in self.cards
        )
        self.reveals += 1

    def credit(self, taking: Taking) -> None:
        self.takings.append(taking)
        self.money[taking.seat] += taking.amount
        self.notes[taking.seat] += taking.kind in ("note", "award")

    def award(self, seat: int, amount: int, tile: str) -> None:
        """Pay from outside the pile: one card or, for a small sum, chips."""
        if amount >= SMALLEST_CARD:
            self.credit(Taking(self.round, seat, amount, "award", tile=tile))
            self.tell(Event("award", who=seat, tile=tile, amount=amount))
        elif amount:
            self.chips[seat] += amount // UNIT
            self.tell(Event("award_chips", who=seat, tile=tile, count=amount // UNIT))
        else:
            self.tell(Event("award_nothing", who=seat, tile=tile))

    def totals(self) -> list[int]:
        return [money + chips * UNIT for money, chips in zip(self.money, self.chips, strict=True)]

    def winners(self) -> list[int]:
        if self.rivals and self.resigned is not None:
            return []
        if self.rivals and self.options.beat == "together":
            return [0] if self.totals()[0] > sum(map(sum, self.rivals.values())) else []
        with_chips = self.options.tie_break == "notes_and_chips"
        scores = [
            (total, self.notes[seat] + with_chips * self.chips[seat])
            if seat != self.resigned
            else (-1, 0)
            for seat, total in enumerate(self.totals())
        ]
        best = max(scores + [(sum(notes), len(notes)) for notes in self.rivals.values()])
        return [seat for seat in self.seats if scores[seat] == best]
