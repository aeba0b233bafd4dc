"""The figures of `docs/strategy.md`: `run.py bench strategy [tiles] [seats] [chips]`."""

import sys
from collections import defaultdict
from typing import Any

from vegasdice import Game, Move
from vegasdice.arena.match import Match
from vegasdice.arena.running import run_match, workers_for
from vegasdice.arena.summary import in_interval, percent, summary_of, tile_figures
from vegasdice.bots import make_bot
from vegasdice.bots.expert.advice import advise
from vegasdice.words import say

GAMES, CHIP_GAMES = 200_000, 60
PASS = Move({"pass": True})


def greedy_table(edition: str, seats: int) -> dict[str, Any]:
    match = Match(["greedy"] * seats, edition, {}, GAMES, 1)
    return summary_of(run_match(match, workers_for(match, 1)))


def tiles() -> None:
    for tile in sorted(greedy_table("royale", 4)["tiles"], key=lambda tile: -tile["win_rate_used"]):
        print(
            "|", say(f"tile.{tile['id']}.name"), "|", " | ".join(tile_figures(tile).values()), "|"
        )


def seats() -> None:
    for edition in ("royale", "classic"):
        for count in range(2, 6):
            ends = greedy_table(edition, count)["seats"][:: count - 1]
            cells = [f"{percent(end['win_rate'])} ({in_interval(end, 0)})" for end in ends]
            print(f"| `{edition}` | {count} | {' | '.join(cells)} |")


def chips() -> None:
    """How often the network pays a chip, by the dice in hand and whether any number gains."""
    paid: dict[tuple[int, bool], list[bool]] = defaultdict(list)
    for seed in range(CHIP_GAMES):
        game, bot = Game("royale", 4, seed=seed), make_bot("greedy", seed)
        while not game.finished:
            view = game.view()
            move = advise(view, glance=True).best if view.question == "place" else bot.choose(view)
            if PASS in view.moves and view.seat is not None:
                gains = any(view.gain(move) > 0 for move in view.moves)
                paid[min(view.left[view.seat], 4), gains].append(move == PASS)
            game.play(move)
    for (left, gains), passes in sorted(paid.items()):
        rate = sum(passes) / len(passes)
        print(f"{left} dice, {'a' if gains else 'no'} gain: {rate:.0%} of {len(passes)}")


if __name__ == "__main__":
    for part in (tiles, seats, chips):
        if part.__name__ in sys.argv[1:] or not sys.argv[1:]:
            part()
