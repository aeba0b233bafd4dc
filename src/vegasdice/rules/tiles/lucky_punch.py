from collections.abc import Sequence

from ..dice import Transfer
from ..moves import Move
from ..waiting import Flow, Offer
from .asks import Ask
from .tile import Tile, TileState

PRIZES = {1: 20_000, 2: 30_000, 3: 40_000}


class LuckyPunch(Tile):
    """Hide 1, 2 or 3 in your fist, and win its prize if the next player guesses wrong."""

    id = "A1"
    asks = {
        "fist": Ask({"fist": PRIZES}, secret=True),
        "guess": Ask({"guess": PRIZES}, reveals=True),
    }
    counters = ("opened",)
    opened: int | None = None

    def activate(self, seat: int, dice: Sequence[Transfer]) -> Flow[None]:
        self.opened = None
        fists = [Offer(Move(fist=number)) for number in PRIZES]
        fist = (yield from self.ask(seat, "fist", fists)).move["fist"]
        self.tell("closed", seat)
        guesser = self.table.left_of(seat)
        guesses = [Offer(Move(guess=number)) for number in PRIZES]
        guess = (yield from self.ask(guesser, "guess", guesses)).move["guess"]
        self.opened = fist
        self.tell("caught" if guess == fist else "missed", guesser, numbers=[guess], count=fist)
        self.award(seat, 0 if guess == fist else PRIZES[fist])

    def show(self) -> TileState:
        return {"prizes": list(PRIZES.values()), "opened": self.opened}
