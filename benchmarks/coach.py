"""How true and how quick the coach is: `run.py bench coach [calibration] [noise] [speed]`."""

import subprocess
import sys
import time
from collections.abc import Iterator
from typing import Any

import numpy as np

from vegasdice import Game, View, kernel
from vegasdice.bots import make_bot
from vegasdice.bots.expert.advice import advise
from vegasdice.bots.expert.searching import by_search
from vegasdice.coach.positions import view_of_position
from vegasdice.kernel.layout import Table
from vegasdice.kernel.tables import unpacked
from vegasdice.rules.money import UNIT
from vegasdice.rules.setup import make_setup
from vegasdice.soak import MODULES

from .leads import self_play

POSITIONS = 10_000


def view_of_table(table: Table) -> View:
    seats = int(table["seats"])
    casinos = [
        {
            "notes": [UNIT * note for note in unpacked(notes, 15) if note],
            "dice": unpacked(dice, seats),
        }
        for notes, dice in zip(table["notes"], table["dice"], strict=True)
    ]
    return view_of_position(
        {
            "round": int(table["round_now"]),
            "first": int(table["first"]),
            "to_move": int(table["seat"]),
            "money": (UNIT * table["money"][:seats]).tolist(),
            "notes": table["notes_won"][:seats].tolist(),
            "left": table["small"][:seats].tolist(),
            "casinos": casinos,
            "roll": [
                face
                for face, count in enumerate(unpacked(table["rolled_small"], 6), 1)
                for _ in range(count)
            ],
        }
    )


def calibration() -> None:
    """One position from each game, so that no two share a result. `leads.py` fits other games."""
    _, wins, kept = self_play(make_setup("classic", ["?"] * 4, 0, {}).options, POSITIONS, 1)
    advice = (advise(view_of_table(table)) for table in kept)
    said, happened = np.array([one.chances[one.best] for one in advice]).ravel(), wins.ravel()
    tenths = {
        "of the chances": np.array_split(np.argsort(said, kind="stable"), 10),
        "of the scale": [
            np.flatnonzero(np.minimum(said * 10, 9).astype(int) == n) for n in range(10)
        ],
    }
    for name, groups in tenths.items():
        gaps = [100 * (happened[group].mean() - said[group].mean()) for group in groups]
        print(f"Won less said, by tenths {name}:", *(f"{gap:+.1f}" for gap in gaps))
        print("  sizes:", *map(len, groups))


def views(edition: str, seats: int, games: int, **options: Any) -> Iterator[View]:
    for seed in range(games):
        game, bot = Game(edition, seats, seed=seed, options=options), make_bot("strong", seed)
        while not game.finished:
            yield game.view()
            game.play(bot.choose(game.view()))


def noise() -> None:
    """The search against the two-player solver: its error in the gap between the two best moves."""
    errors, costs = [], []
    for view in views("classic", 2, 80, rounds=1):
        assert view.seat is not None
        if len(view.moves) > 1 and not (guess := by_search(view, view.seat, "money", False)).exact:
            truth = advise(view, "money").values
            best, second = sorted(view.moves, key=guess.values.__getitem__, reverse=True)[:2]
            errors.append(
                abs(guess.values[best] - guess.values[second] - truth[best] + truth[second])
            )
            costs.append(max(truth.values()) - truth[best])
    middle, most = np.percentile(errors, [50, 90])
    print(
        f"Error over {len(errors)} positions: median ${middle:,.0f}, nine in ten under ${most:,.0f}"
    )
    print(f"The search's choice costs ${np.mean(costs):,.0f} on average")


def speed() -> None:
    everything = dict.fromkeys(MODULES, True)
    tables: list[tuple[str, int, dict[str, Any]]] = [
        ("classic", seats, {}) for seats in range(2, 6)
    ]
    tables += [
        ("royale", 5, {"tile_casinos": 6}),
        ("boulevard", 8, {}),
        ("boulevard", 5, everything),
        ("solo", 1, {}),
    ]
    for edition, seats, options in tables:
        seconds = []
        for view in views(edition, seats, 3, **options):
            start = time.perf_counter()
            advise(view)
            seconds.append(time.perf_counter() - start)
        middle, worst = 1000 * np.percentile(seconds, [50, 100])
        print(f"{edition}, {seats}: median {middle:.0f} ms, worst {worst:.0f} ms")
    for seats in (2, 4):
        game = Game("classic", seats, seed=1)
        game.play_out([make_bot("greedy")] * seats)
        command, start = [sys.executable, "-m", "vegasdice", "review", "-"], time.perf_counter()
        subprocess.run(command, input=game.record().encode(), stdout=subprocess.DEVNULL, check=True)
        print(f"vegas review, {seats} players: {time.perf_counter() - start:.1f} s")


if __name__ == "__main__":
    kernel.warm_up()
    kernel.ready(600)
    for part in (calibration, noise, speed):
        if part.__name__ in sys.argv[1:] or not sys.argv[1:]:
            part()
