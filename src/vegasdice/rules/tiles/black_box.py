from itertools import combinations

from ..moves import Move
from ..waiting import Flow, Offer
from .asks import Ask
from .tile import Tile, TileState

TOKENS = (60_000, 20_000, 20_000, 0, 0, 0)
SPLITS = [pile for size in range(1, 6) for pile in sorted(set(combinations(TOKENS, size)))]


class BlackBox(Tile):
    """The top card's taker picks one of two piles, which the next player has split in secret."""

    id = "G1"
    asks = {
        "split": Ask({"split": [list(pile) for pile in SPLITS]}, secret=True),
        "pile": Ask({"pile": (1, 2)}, reveals=True),
    }
    counters = ("sizes",)
    sizes: list[int] | None = None
    sums: list[int] | None = None

    def after_payout(self) -> Flow[None]:
        winner = self.table.top_takers.get(self.number)
        if not isinstance(winner, int):
            return
        splitter = self.table.left_of(winner)
        splits = [Offer(Move(split=list(pile))) for pile in SPLITS]
        first = (yield from self.ask(splitter, "split", splits)).move["split"]
        self.sizes = [len(first), len(TOKENS) - len(first)]
        self.tell("split", splitter, numbers=self.sizes)
        piles = [Offer(Move(pile=1)), Offer(Move(pile=2))]
        pile = (yield from self.ask(winner, "pile", piles)).move["pile"]
        self.sums = [sum(first), sum(TOKENS) - sum(first)]
        self.tell("opened", winner, count=pile)
        self.award(winner, self.sums[pile - 1])

    def show(self) -> TileState:
        return {"tokens": list(TOKENS), "sizes": self.sizes, "sums": self.sums}
