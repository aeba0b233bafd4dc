from itertools import combinations_with_replacement

from ..dice import FACES, Die
from ..moves import Move
from ..payout import rank
from ..waiting import Flow, Offer
from .asks import Ask
from .tile import DECLINE, Tile

PUTS = [list(faces) for count in (1, 2) for faces in combinations_with_replacement(FACES, count)]


class PrimeTime(Tile):
    """Before payout, the leader here may add the two black dice to the casinos they show."""

    id = "B1"
    asks = {"put": Ask({"put": PUTS})}

    def before_payout(self) -> Flow[None]:
        seat = next(iter(rank(self.casino.counts())), None)
        if not isinstance(seat, int):
            return
        table, die = self.table, Die(seat, "black")
        faces = [n for n in (yield from self.roll_black(seat)) if not table.casino(n).barred]
        picks = sorted({*((face,) for face in faces), tuple(faces)} - {()})
        offers = [
            Offer(Move(put=list(pick)), [table.casino(face).receive(die) for face in pick])
            for pick in picks
        ]
        offer = yield from self.ask(seat, "put", [*offers, DECLINE])
        table.black = []
        if offer is not DECLINE:
            self.tell("put", seat, numbers=offer.move["put"], transfers=offer.transfers)
