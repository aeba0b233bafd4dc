from collections.abc import Sequence

from ..dice import Transfer
from ..money import UNIT
from ..waiting import Steps
from .tile import Tile, TileState


class PayDay(Tile):
    """Pays for each casino that holds dice of yours."""

    id = "D1"

    def activate(self, seat: int, dice: Sequence[Transfer]) -> Steps:
        self.award(seat, self._wage(seat))
        return ()

    def _wage(self, seat: int) -> int:
        return UNIT * sum(bool(casino.of(seat)) for casino in self.table.casinos)

    def show(self) -> TileState:
        return {"wages": [self._wage(seat) for seat in self.table.seats]}
