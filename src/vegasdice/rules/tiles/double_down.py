from collections.abc import Sequence

from ..dice import Die, Transfer
from ..moves import with_die
from ..options import DICE
from ..waiting import Flow, Offer, Steps
from .asks import Ask, either_size
from .tile import DECLINE, Tile

NOTES = (60_000, 30_000)


class DoubleDown(Tile):
    """Move dice from this casino onto the tile, which pays like one more casino."""

    id = "G2"
    asks = {"double": Ask({"double": DICE, "big": either_size})}

    def lay_out(self) -> None:
        self.annex = self.add_space("annex", NOTES)

    def activate(self, seat: int, dice: Sequence[Transfer]) -> Flow[None]:
        if self.casino.barred:
            return
        small, big, offers = Die(seat), Die(seat, "big"), []
        for bigs in range(self.casino.dice.get(big, 0) + 1):
            for smalls in range(not bigs, self.casino.dice.get(small, 0) + 1):
                going = [(die, count) for die, count in ((big, bigs), (small, smalls)) if count]
                offers.append(
                    Offer(
                        with_die(going[0][0], double=bigs + smalls),
                        [self.casino.send(die, self.annex, count) for die, count in going],
                    )
                )
        offer = yield from self.ask(seat, "double", [*offers, DECLINE])
        if offer is not DECLINE:
            self.tell("moved", seat, count=offer.move["double"], transfers=offer.transfers)

    def after_payout(self) -> Steps:
        self.pay_spaces()
        return ()
