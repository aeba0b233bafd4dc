from collections.abc import Sequence

from ..dice import FACES, Transfer
from ..moves import SKIP, with_die
from ..waiting import Flow, Offer, Steps
from .asks import Ask, either_size
from .tile import Tile, TileState


class PowerPlay(Tile):
    """Whoever leads here outright may put one die anywhere instead of rolling."""

    id = "D2"
    asks = {"power": Ask({"power": FACES, "big": either_size}, instead_of_roll=True)}
    holder: int | None = None

    def activate(self, seat: int, dice: Sequence[Transfer]) -> Steps:
        if seat != self.holder and self._leads(seat):
            self.holder = seat
            self.tell("taken", seat)
        return ()

    def dice_moved(self) -> None:
        if self.holder is not None and not self._leads(self.holder):
            loser, self.holder = self.holder, None
            self.tell("lost", loser)

    def instead_of_roll(self, seat: int) -> Flow[Offer | None]:
        if seat != self.holder:
            return None
        hand = self.table.hands[seat]
        offers = [
            Offer(with_die(die, power=casino.casino), [hand.send(die, casino)])
            for casino in self.table.open_casinos()
            for die in hand.of(seat)
        ]
        offer = yield from self.ask(seat, "power", [*offers, Offer(SKIP, rolls=True)])
        if not offer.transfers:
            return None
        self.tell("used", seat)
        return offer

    def _leads(self, seat: int) -> bool:
        counts = self.casino.counts()
        own = counts.pop(seat, 0)
        return own > max(counts.values(), default=0)

    def show(self) -> TileState:
        return {"holder": self.holder}
