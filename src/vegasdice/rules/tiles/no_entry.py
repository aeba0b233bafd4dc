from collections.abc import Sequence

from ..dice import FACES, Transfer
from ..moves import Move
from ..waiting import Flow, Offer
from .asks import Ask
from .tile import DECLINE, Tile, TileState

LOOP = (0, 20_000, 0, 30_000, 0, 10_000)


class NoEntry(Tile):
    """Bar another casino, and take what the marker lands on."""

    id = "E1"
    asks = {"barrier": Ask({"barrier": FACES})}
    counters = ("marker",)
    marker = 0

    def activate(self, seat: int, dice: Sequence[Transfer]) -> Flow[None]:
        step = (self.marker + 1) % len(LOOP)
        offers = [
            Offer(Move(barrier=casino.casino), award=LOOP[step])
            for casino in self.table.open_casinos()
            if casino is not self.casino
        ]
        offer = yield from self.ask(seat, "barrier", [*offers, DECLINE])
        if offer is DECLINE:
            return
        for casino in self.table.casinos:
            casino.barred = casino.casino == offer.move["barrier"]
        self.marker = step
        self.tell("barred", seat, casino=offer.move["barrier"])
        if offer.award:
            self.award(seat, offer.award)

    def show(self) -> TileState:
        return {"loop": list(LOOP), "marker": self.marker}
