from collections.abc import Sequence

from ..dice import FACES, Transfer
from ..moves import Move
from ..waiting import Flow, Offer, Steps
from .asks import A_SHIFT, SIZES, Ask
from .tile import Tile

AWARDS = {1: 10_000, 2: 20_000, 3: 30_000}
OTHER_TILE, SHIFT, GOLD = 4, 5, 6
GOLD_PRIZE = 60_000


class MyChoice(Tile):
    """Roll the black dice and take the reward of either."""

    id = "H2"
    asks = {
        "use": Ask({"use": FACES}),
        "activate": Ask({"activate": lambda options: options.tiles}),
        "shift": A_SHIFT,
        "gold": Ask({"gold": SIZES}),
    }

    def lay_out(self) -> None:
        self.gold = self.add_space("gold", [GOLD_PRIZE])

    def activate(self, seat: int, dice: Sequence[Transfer]) -> Flow[None]:
        faces = sorted(set((yield from self.roll_black(seat))))
        offers = [Offer(Move(use=face), award=AWARDS.get(face, 0)) for face in faces]
        face = (yield from self.ask(seat, "use", offers)).move["use"]
        self.tell("used", seat, count=face)
        if face == OTHER_TILE:
            yield from self._activate_other(seat)
        elif face == SHIFT:
            yield from self.shift(seat)
        elif face == GOLD:
            yield from self._take_gold(seat)
        else:
            self.award(seat, AWARDS[face])

    def resume(self, question: str, seat: int, moves: Sequence[Move]) -> Steps:
        later = {"H2.activate": self._activate_other, "H2.gold": self._take_gold}.get(question)
        return later(self.table.turn) if later else super().resume(question, seat, moves)

    def _activate_other(self, seat: int) -> Flow[None]:
        others = {
            tile.id: tile
            for tile in self.table.plugins
            if isinstance(tile, Tile) and tile.has_activation() and tile is not self
        }
        if others:
            offers = [Offer(Move(activate=tile)) for tile in others]
            tile = others[(yield from self.ask(seat, "activate", offers)).move["activate"]]
            self.tell("activated", seat, casino=tile.number)
            yield from tile.activate(seat, ())

    def _take_gold(self, seat: int) -> Flow[None]:
        hands, gold = self.table.hands, self.gold
        ousted = [
            gold.send(old, hands[owner]) for owner in self.table.seats for old in gold.of(owner)
        ]
        offers = [
            Offer(Move(gold=die.size), [*ousted, hands[seat].send(die, gold)])
            for die in hands[seat].of(seat)
        ]
        if offers:
            offer = yield from self.ask(seat, "gold", offers)
            self.tell("gold", seat, transfers=offer.transfers)

    def after_payout(self) -> Steps:
        self.pay_spaces()
        return ()
