"""How true and how quick the coach is: `run.py bench coach [PART...]`.

The parts are calibration, noise, speed and uncompiled.
"""

import subprocess
import sys
import time
from collections.abc import Iterator
from typing import Any

import numpy as np

from tools.training.whole_games import whole_games
from vegasdice import Game, View, kernel
from vegasdice.bots import make_bot
from vegasdice.bots.expert.advice import advise
from vegasdice.bots.expert.leads import outlook_in
from vegasdice.bots.expert.scouting import WAVES, Scouting
from vegasdice.bots.expert.search import PLAIN_RULES, WITH_TILES, by_search, searcher, with_rollouts
from vegasdice.bots.expert.values import Task
from vegasdice.kernel.search.look_ahead import GLANCE
from vegasdice.kernel.sim.records import Plain
from vegasdice.rules.options import Options
from vegasdice.rules.setup import make_setup
from vegasdice.soak import MODULES

POSITIONS = 10_000


def calibration() -> None:
    for edition, seats in (("royale", 4), ("royale", 2), ("classic", 4)):
        print(f"{edition}, {seats} players", flush=True)
        calibrate(make_setup(edition, ["?"] * seats, 0, {}).options)


def calibrate(options: Options) -> None:
    """One position from each game, so that no two share a result. The fit was to other games."""
    _, wins, kept = whole_games(options, POSITIONS, 1)
    effort, chances = WITH_TILES if options.tiles else PLAIN_RULES, []
    for table in map(Plain, kept):
        outlook = outlook_in(options, vars(table)["round_now"])
        least = GLANCE if effort.scouts else effort.least_reach
        worths = searcher(True).look([table], outlook, least)
        if effort.scouts:
            Scouting(searcher(True), [table], outlook, worths).send(WAVES[0], np.zeros(1), 0, 1)
        chances.append(with_rollouts([table], outlook, worths, effort)[0, : len(options.dice)])
    said, happened = np.ravel(chances).clip(0, 1), wins.ravel()
    groups = [np.flatnonzero(np.minimum(said * 10, 9).astype(int) == n) for n in range(10)]
    gaps = [100 * (happened[group].mean() - said[group].mean()) for group in groups]
    print("Won less said, by tenths:", *(f"{gap:+.1f}" for gap in gaps))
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
        if len(view.moves) > 1 and not (guess := by_search(Task(view, view.seat, "money"))).exact:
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
        ("royale", 4, {}),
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
    for edition, seats in (("classic", 2), ("classic", 4), ("royale", 4)):
        game = Game(edition, seats, seed=1)
        game.play_out([make_bot("greedy")] * seats)
        command, start = [sys.executable, "-m", "vegasdice", "review", "-"], time.perf_counter()
        subprocess.run(command, input=game.record().encode(), stdout=subprocess.DEVNULL, check=True)
        print(f"vegas review, {edition}, {seats} players: {time.perf_counter() - start:.1f} s")


def uncompiled() -> None:
    """As with no Numba. In CPU time."""
    for edition, seats in (("classic", 4), ("royale", 4), ("royale", 5), ("solo", 1)):
        seconds = []
        for view in views(edition, seats, 3):
            start = time.process_time()
            advise(view, compiled=False)
            seconds.append(time.process_time() - start)
        middle, worst = 1000 * np.percentile(seconds, [50, 100])
        whole = sum(seconds) / 3
        print(
            f"{edition}, {seats}: median {middle:.0f} ms, worst {worst:.0f} ms; game {whole:.1f} s"
        )


if __name__ == "__main__":
    kernel.warm_up()
    kernel.ready(600)
    for part in (calibration, noise, speed, uncompiled):
        if part.__name__ in sys.argv[1:] or not sys.argv[1:]:
            part()
