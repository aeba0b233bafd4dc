from collections.abc import Sequence

from ..dice import Transfer
from ..moves import Move
from ..waiting import Flow, Offer
from .asks import SIZES, Ask
from .tile import Tile

MOST_EACH = 2


class Knockout(Tile):
    """Take your dice back from the ring, and knock one of every other player's into it."""

    id = "E2"
    asks = {"give": Ask({"give": SIZES})}

    def lay_out(self) -> None:
        self.ring = self.add_space("ring")

    def activate(self, seat: int, dice: Sequence[Transfer]) -> Flow[None]:
        table, ring = self.table, self.ring
        if own := ring.of(seat):
            back = ring.send_all(own, table.hands[seat])
            self.tell("back", seat, count=ring.pieces(seat), transfers=back)
        yield from self._knock(table.round_from(seat)[1:])

    def resume(self, question: str, seat: int, moves: Sequence[Move]) -> Flow[None]:
        order = self.table.round_from(self.table.turn)
        return self._knock(order[order.index(seat) or len(order) :])

    def _knock(self, rivals: Sequence[int]) -> Flow[None]:
        table, ring = self.table, self.ring
        for rival in rivals:
            hand = table.hands[rival]
            offers = [Offer(Move(give=die.size), [hand.send(die, ring)]) for die in hand.of(rival)]
            if offers and ring.pieces(rival) < MOST_EACH:
                offer = yield from self.ask(rival, "give", offers)
                self.tell("gave", rival, transfers=offer.transfers)
