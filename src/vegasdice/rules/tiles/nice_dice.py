from collections.abc import Sequence

from ..dice import FACES, Die, Spot, Transfer
from ..money import UNIT
from ..moves import Move, with_die
from ..waiting import Flow, Offer, Steps
from .asks import Ask, either_size
from .tile import DECLINE, Tile


class NiceDice(Tile):
    """Park one die of this turn on the space of its number, which pays by that number."""

    id = "H1"
    asks = {"nice": Ask({"nice": FACES, "big": either_size})}

    def lay_out(self) -> None:
        for face in FACES:
            self.add_space(face, [face * UNIT])

    def activate(self, seat: int, dice: Sequence[Transfer]) -> Flow[None]:
        hand = self.table.hands[seat]
        candidates = [(self.number, Die(die.colour, die.size), self.casino) for die in dice]
        candidates += [(face, die, hand) for die, face in set(self.table.rolled_in_hand())]
        own = sorted(
            (candidate for candidate in candidates if candidate[1].colour == seat),
            key=lambda candidate: candidate[:2],
        )
        offer = yield from self.ask(
            seat, "nice", [*(self._offer(*candidate) for candidate in own), DECLINE]
        )
        if offer is DECLINE:
            return
        # One event, so that no rule sees the table between the push and the parking.
        what = "pushed" if len(offer.transfers) > 1 else "parked"
        self.tell(what, seat, count=offer.move["nice"], transfers=offer.transfers)

    def resume(self, question: str, seat: int, moves: Sequence[Move]) -> Flow[None]:
        """A view does not say which of the dice here were just placed, but its moves do."""
        seat = self.table.turn
        # If the roll still has this number, it was My Choice that activated the tile.
        elsewhere = any(face == self.number for _, face in self.table.rolled_in_hand())
        dice = [
            self.casino.receive(die)
            for die in self.casino.of(seat)
            if not elsewhere and (not moves or with_die(die, nice=self.number) in moves)
        ]
        return self.activate(seat, dice)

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
