from collections.abc import Sequence

from ..dice import FACES, Die, Spot, Transfer
from ..money import UNIT
from ..moves import with_die
from ..waiting import Flow, Offer, Steps
from .asks import Ask, either_size
from .tile import DECLINE, Tile


class NiceDice(Tile):
    """Park one die of this turn on the space of its number, which pays by that number."""

    id = "H1"
    asks = {"nice": Ask({"nice": FACES, "big": either_size})}

    def open_round(self) -> Steps:
        for face in FACES:
            self.add_space(face, [face * UNIT])
        return ()

    def activate(self, seat: int, dice: Sequence[Transfer]) -> Flow[None]:
        hand = self.table.hands[seat]
        candidates = [(self.number, Die(one.colour, one.size), self.casino) for one in dice]
        candidates += [(face, die, hand) for die, face in set(self.table.rolled_in_hand())]
        own = sorted((one for one in candidates if one[1].colour == seat), key=lambda one: one[:2])
        offer = yield from self.ask(seat, "nice", [*(self._offer(*one) for one in own), DECLINE])
        if offer is DECLINE:
            return
        # One event, so that no rule sees the table between the push and the parking.
        what = "pushed" if len(offer.transfers) > 1 else "parked"
        self.tell(what, seat, count=offer.move["nice"], transfers=offer.transfers)

    def _offer(self, face: int, die: Die, source: Spot) -> Offer:
        space, casino, transfers = self.spaces[face - 1], self.table.casino(face), []
        for old in space.dice:
            assert isinstance(old.colour, int)
            transfers.append(
                space.send(old, self.table.hands[old.colour] if casino.barred else casino)
            )
        return Offer(with_die(die, nice=face), [*transfers, source.send(die, space)])

    def after_payout(self) -> Steps:
        self.pay_spaces()
        return ()
