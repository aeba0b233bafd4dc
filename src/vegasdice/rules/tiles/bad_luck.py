from ..events import Taking
from ..money import UNIT
from .tile import Tile, TileState

FINE = 50_000


class BadLuck(Tile):
    """The players with the fewest dice here pay a fine, last of all."""

    id = "C2"

    def close_round(self) -> None:
        table = self.table
        for seat in self._unlucky():
            money = min(FINE, table.money[seat])
            chips = min((FINE - money) // UNIT, table.chips[seat])
            table.chips[seat] -= chips
            if money:
                table.credit(Taking(table.round, seat, -money, "fine", tile=self.id))
            self.tell("fined", seat, amount=money + chips * UNIT, count=chips)

    def _unlucky(self) -> list[int]:
        here = self.casino.counts()
        counts = [here.get(seat, 0) for seat in self.table.seats]
        return [seat for seat, count in enumerate(counts) if count == min(counts)]

    def show(self) -> TileState:
        return {"fine": FINE, "unlucky": self._unlucky()}
