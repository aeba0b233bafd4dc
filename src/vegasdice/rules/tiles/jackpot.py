from collections.abc import Sequence

from ..dice import Transfer
from ..waiting import Flow
from .tile import Tile, TileState

START, RISE, MOST = 30_000, 10_000, 80_000


class Jackpot(Tile):
    """A total of 7 or a double takes the pot; any other roll feeds it."""

    id = "A2"
    counters = ("pot",)
    pot = START

    def activate(self, seat: int, dice: Sequence[Transfer]) -> Flow[None]:
        one, other = yield from self.roll_black(seat)
        if one == other or one + other == 7:
            self.award(seat, self.pot)
            self.pot = START
        else:
            self.pot = min(self.pot + RISE, MOST)
            self.tell("missed", seat, amount=self.pot)

    def show(self) -> TileState:
        return {"pot": self.pot}
