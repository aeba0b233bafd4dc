import json
from random import Random

import numpy as np
import pytest

from tests.lab.rule_sets import EVERY_RULE
from vegasdice import Game
from vegasdice.bots import make_bot
from vegasdice.bots.expert.advice import advise
from vegasdice.bots.expert.leads import outlook_in
from vegasdice.bots.expert.search import searcher
from vegasdice.kernel.search.look_ahead import GLANCE
from vegasdice.kernel.sim.views import tables_after

pytestmark = pytest.mark.usefixtures("kernel_ready")


def win_rate(bot, edition, games, **options):
    """Against three `greedy`, whose own share is a quarter."""
    wins = 0
    for seed in range(games):
        game = Game(edition, 4, seed=seed, options={"rounds": 1, **options})
        bots = [make_bot(name, seed) for name in (bot, "greedy", "greedy", "greedy")]
        winners = game.play_out(bots).winners
        wins += (0 in winners) / len(winners)
    return wins / games


# At `greedy`'s level, each bound is 2.7 standard errors away or more.
@pytest.mark.parametrize(
    ("bot", "edition", "games", "least"),
    [
        ("expert", "royale", 40, 0.435),
        ("expert", "classic", 150, 0.345),
        ("strong", "royale", 100, 0.37),
    ],
)
def test_it_beats_greedy_beyond_doubt(bot, edition, games, least):
    assert win_rate(bot, edition, games) > least


def test_a_seed_gives_the_same_game():
    def record():
        game = Game("royale", 3, seed=4, options={"rounds": 1})
        game.play_out([make_bot(name, 1) for name in ("expert", "strong", "expert")])
        return game.record()

    assert record() == record()


def test_a_review_finds_no_fault_in_what_its_longer_search_plays():
    game, differ = Game("royale", 4, seed=3, options={"rounds": 1}), 0
    while not game.finished:
        best, quick = advise(game.view()).best, advise(game.view(), quick=True)
        assert quick.values[quick.best] - quick.values[best] <= quick.noise
        differ += best != quick.best
        game.play(best)
    assert differ


def test_it_does_not_know_the_others_cards():
    game = Game("boulevard", 2, seed=1, first=0, options={"bonus_cards": True})
    header, deal, cards, roll = game.record().splitlines()
    own = json.loads(cards)["bonus"][0]
    others = [note for note in range(10_000, 100_001, 10_000) if note != own]
    records = (
        "\n".join([header, deal, json.dumps({"bonus": [own, other]}), roll]) for other in others
    )
    assert (
        len({make_bot("expert").choose(Game.from_record(record).view()) for record in records}) == 1
    )


@pytest.mark.parametrize(("edition", "seats", "options"), EVERY_RULE)
def test_numpy_alone_sees_what_the_compiled_network_sees(edition, seats, options):
    game, random = Game(edition, seats, seed=2, options=options | {"rounds": 1}), Random(1)
    while not game.finished:
        view = game.view()
        if random.random() < 0.15:
            slow = advise(view, "money", glance=True, compiled=False)
            assert slow.rough != bool(view.rivals) and not slow.exact
            fast = advise(view, "money", glance=True)
            assert slow.values == pytest.approx(fast.values, abs=5)
        game.play(random.choice(view.moves))


@pytest.mark.thorough
def test_a_lap_of_training_helps_and_can_be_resumed(tmp_path):
    from tools.training.__main__ import train
    from tools.training.laps import Lap, LapRunner
    from tools.training.learning import add_slopes, new_weights, zeros
    from tools.training.self_play import rows_of
    from vegasdice.arena.workers import threads
    from vegasdice.kernel.search.weights import shipped_weights

    tables, targets = LapRunner().play(Lap("tiles", shipped_weights(True), 1))[0]

    def error(weights):
        return add_slopes(weights, rows_of(tables), targets, zeros())[:5].sum()

    once = error(train("tiles", tmp_path / "run.npz", 1, threads(LapRunner, 2)))
    resumed = error(train("tiles", tmp_path / "run.npz", 4, threads(LapRunner, 2)))
    assert error(shipped_weights(True)) < resumed < once < error(new_weights(0))


def test_scouts_come_nearer_to_a_solved_round_than_the_network_does():
    search, errors = searcher(True), []
    for seed in range(40):
        game = Game("royale", 3, seed=seed, options={"rounds": 1, "tiles": ["A2", "D1", "F1"]})
        while sum(game.view().left) > 3 or game.view().question != "place":
            game.play(make_bot("greedy").choose(game.view()))
            if game.finished:
                break
        else:
            tables, outlook = tables_after(game.view())[:1], outlook_in(game.view().options, 1)
            truth = search.solve(tables, outlook, 10**6)
            glance = search.look(tables, outlook, GLANCE)
            guesses = glance, glance + search.scout(tables, outlook, 50, 20, 0).sum(1) / 50
            errors.append([abs(guess - truth)[0, :3].sum() for guess in guesses])
    by_network, by_scouts = np.mean(errors, 0)
    assert len(errors) > 30 and by_scouts < by_network / 2
