from collections.abc import Sequence

from ..dice import FACES, Transfer
from ..moves import Move
from ..waiting import Flow, Offer, Steps
from .asks import A_SHIFT, Ask
from .tile import DECLINE, GREY, Tile, TileState

GREY_AT = (1, 1, 1, 2, 2, 2)
ROOM = {"chip": 2, "card": 3, "shift": 4}
AWARDS = {"chip": 10_000, "card": 30_000, "shift": 0}


class Handicap(Tile):
    """Grey dice start on the casinos. Lift one onto the tile for a reward."""

    id = "F2"
    asks = {"lift": Ask({"reward": ROOM, "lift": FACES}), "shift": A_SHIFT}

    def lay_out(self) -> None:
        for reward in ROOM:
            self.add_space(reward)

    def open_round(self) -> Steps:
        casinos = zip(self.table.casinos, GREY_AT, strict=False)
        self.tell("set", None, transfers=[casino.receive(GREY, n) for casino, n in casinos])
        return ()

    def activate(self, seat: int, dice: Sequence[Transfer]) -> Flow[None]:
        offers = [
            Offer(
                Move(reward=reward, lift=casino.casino), [casino.send(GREY, space)], AWARDS[reward]
            )
            for casino in self.table.open_casinos()
            for reward, space in zip(ROOM, self.spaces, strict=True)
            if GREY in casino.dice and space.pieces() < ROOM[reward]
        ]
        offer = yield from self.ask(seat, "lift", [*offers, DECLINE])
        if offer is DECLINE:
            return
        self.tell("lifted", seat, casino=offer.move["lift"], transfers=offer.transfers)
        if offer.award:
            self.award(seat, offer.award)
        else:
            yield from self.shift(seat)

    def show(self) -> TileState:
        return {"room": list(ROOM.values()), "awards": list(AWARDS.values())}
