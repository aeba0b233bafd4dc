import json

import numpy as np
import pytest

from tools.harness.server import vegas
from vegasdice import Game
from vegasdice.bots import make_bot

pytestmark = pytest.mark.usefixtures("kernel_ready")


def first_rate(*bots, games):
    done = vegas(
        "arena",
        *bots,
        "--games",
        games,
        "--seed",
        1,
        "--workers",
        1,
        "--option",
        "rounds=2",
        "--json",
    )
    return json.loads(done.stdout)["bots"][0]


def test_expert_and_strong_beat_random_beyond_doubt():
    for bot in ("expert", "strong"):
        assert first_rate(bot, "random", "random", games=21)["interval"][0] > 1 / 3


def test_a_seed_gives_the_same_game():
    def record():
        game = Game("royale", 3, seed=4, options={"rounds": 1})
        game.play_out([make_bot(name, 1) for name in ("expert", "strong", "expert")])
        return game.record()

    assert record() == record()


def test_it_does_not_know_the_others_cards():
    game = Game("boulevard", 2, seed=1, first=0, options={"bonus_cards": True})
    header, deal, cards, roll = game.record().splitlines()
    own = json.loads(cards)["bonus"][0]
    others = [note for note in range(10_000, 100_001, 10_000) if note != own]
    records = ("\n".join([header, deal, json.dumps({"bonus": [own, one]}), roll]) for one in others)
    assert len({make_bot("expert").choose(Game.from_record(one).view()) for one in records}) == 1


@pytest.mark.thorough
def test_a_step_of_training_helps_and_the_shipped_weights_have_learnt():
    from vegasdice.kernel import network, self_play, training
    from vegasdice.kernel.tables import new_tables

    options = Game("classic", 3).view().options
    rows, lessons = np.empty((300, 6, 3, 64), np.float32), np.empty((300, 6, 3, 5), np.float32)
    count = self_play.play_rounds(
        new_tables(options, ["greedy"] * 3), network.new_mind(), 1, rows, lessons
    )

    def error(weights):
        slopes = {name: np.zeros_like(one) for name, one in weights.items()}
        return training.add_slopes(weights, rows[:count], lessons[:count], slopes), slopes

    fresh = training.new_weights(0)
    before, slopes = error(fresh)
    assert error({name: fresh[name] - 0.1 * slopes[name] for name in fresh})[0] < before
    assert error(network.shipped_weights())[0] < before / 4
