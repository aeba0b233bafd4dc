from collections.abc import Sequence

from ..dice import FACES, Transfer
from ..moves import Move
from ..waiting import Flow, Offer
from .asks import Ask
from .tile import GREY, Tile, TileState

GROUPS = (1, 1, 2, 2, 3)


class BlockIt(Tile):
    """Send one whole group of grey dice to any casino."""

    id = "F1"
    asks = {"block": Ask({"block": FACES, "group": sorted(set(GROUPS))})}
    counters = ("groups",)
    groups: tuple[int, ...] = GROUPS

    def lay_out(self) -> None:
        self.bench = self.add_space("bench")
        self.bench.add(GREY, sum(GROUPS))

    def activate(self, seat: int, dice: Sequence[Transfer]) -> Flow[None]:
        offers = [
            Offer(Move(block=casino.casino, group=size), [self.bench.send(GREY, casino, size)])
            for size in sorted(set(self.groups))
            for casino in self.table.open_casinos()
        ]
        if not offers:
            return
        offer = yield from self.ask(seat, "block", offers)
        size = offer.move["group"]
        index = self.groups.index(size)
        self.groups = self.groups[:index] + self.groups[index + 1 :]
        self.tell("sent", seat, casino=offer.move["block"], count=size, transfers=offer.transfers)

    def show(self) -> TileState:
        return {"groups": list(self.groups)}
