"""Two-player win rates of the built-in bots, with 95% intervals. The start player is drawn."""

import math
from collections.abc import Callable
from functools import partial
from random import Random

from vegasdice import Bot, Game, Move, View
from vegasdice.bots import make_bot

GAMES = 4_000
Maker = Callable[[int], Bot]


class Lacking:
    """`greedy`, less its use of chips or its answers to tiles."""

    def __init__(self, what: str, seed: int) -> None:
        self.what, self.greedy, self.random = what, make_bot("greedy", seed), Random(seed)

    def choose(self, view: View) -> Move:
        if view.question != "place" and self.what == "tiles":
            return self.random.choice(view.moves)
        if view.question == "place" and self.what == "chips":
            return max((move for move in view.moves if "place" in move), key=view.gain)
        return Move(self.greedy.choose(view))  # type: ignore[arg-type]


def win_rate(edition: str, one: Maker, other: Maker, **options: object) -> str:
    wins = 0.0
    for seed in range(GAMES):
        game = Game(edition, 2, seed=seed, options=options)
        winners = game.play_out([one(seed), other(-seed - 1)]).winners
        wins += (0 in winners) / len(winners)
    rate = wins / GAMES
    return f"{rate:.1%} ± {196 * math.sqrt(rate * (1 - rate) / GAMES):.1f}"


if __name__ == "__main__":
    for edition in ("classic", "royale"):
        for one, other in (("easy", "random"), ("greedy", "easy"), ("greedy", "random")):
            rate = win_rate(edition, partial(make_bot, one), partial(make_bot, other))
            print(f"{edition}: {one} against {other}: {rate}", flush=True)
    for what in ("tiles", "chips"):
        rate = win_rate("royale", partial(make_bot, "greedy"), partial(Lacking, what))
        print(f"royale: greedy against itself with no sense of {what}: {rate}", flush=True)
