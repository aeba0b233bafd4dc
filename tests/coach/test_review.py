import json

import pytest

from tools.harness.server import vegas
from vegasdice import Game
from vegasdice.bots import make_bot

pytestmark = pytest.mark.usefixtures("kernel_ready")


def played(edition, *bots, **options):
    game = Game(edition, len(bots), seed=5, options={"rounds": 2, **options})
    game.play_out([make_bot(name, 1) for name in bots])
    return game


def review(record):
    done = vegas("review", "-", "--json", stdin=record)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def test_the_expert_loses_nothing_random_blunders_and_luck_is_the_rest():
    game = played("classic", "expert", "random", "greedy")
    told = review(game.record())
    assert len(told["decisions"]) == game.record().count('"place"')
    expert, random, _ = told["players"]
    assert (abs(expert["own_play"]) < 1e-4, expert["mistakes"]) == (True, 0)
    assert random["own_play"] < -0.05 and random["mistakes"] > 0
    assert 0 <= random["accuracy"] < expert["accuracy"] <= 100
    for seat, decision in enumerate(told["players"]):
        assert decision["result"] == (seat in game.result.winners) / len(game.result.winners)
        assert decision["start"] + decision["skill"] + decision["luck"] == pytest.approx(
            decision["result"]
        )
    for decision in told["decisions"]:
        assert sum(decision["chances"]) == pytest.approx(1)
        assert (decision["grade"] in ("slip", "mistake", "blunder")) == (
            decision["cost"] > decision["noise"] + 1e-6
        )
    assert told["decisions"][-1]["chances"] == [player["result"] for player in told["players"]]
    assert 0 < len(told["turning_points"]) <= 3


@pytest.mark.parametrize(
    ("edition", "seats", "options"),
    [
        ("royale", 2, {"tiles": ["A1", "B2", "G1"], "rounds": 1}),
        ("boulevard", 2, {"action_cards": True, "kickers": True, "rounds": 1}),
        ("solo", 1, {"rounds": 1}),
    ],
)
def test_every_edition_is_reviewed_in_words(edition, seats, options):
    record = played(edition, *["random"] * seats, **options).record()
    done = vegas("review", "-", stdin=record.replace('"Player 1"', '"[bold]\\u001b[31m"'))
    assert done.returncode == 0, done.stderr
    assert all(text in done.stdout for text in ("Winning chances", "Luck", "[bold]"))
    assert "\x1b" not in done.stdout


def test_an_unfinished_record_is_reviewed_as_far_as_it_goes():
    lines = played("classic", "easy", "easy", "easy").record().splitlines()
    assert review(lines[0])["decisions"] == []
    told = review("\n".join(lines[:7]))
    assert (told["finished"], len(told["decisions"])) == (False, 2)
