"""The expert, the coach and the environment play for the solo game's own goal."""

from itertools import product

import gymnasium
import numpy as np
import pytest

import vegasdice.envs.gymnasium  # noqa: F401
from vegasdice import Game
from vegasdice.bots import make_bot
from vegasdice.bots.expert.advice import advise
from vegasdice.coach.describe import describe_choice
from vegasdice.coach.hints import advice_on, hint_for
from vegasdice.coach.review import decisions_in, review_of
from vegasdice.record import read_record
from vegasdice.rules.view import view_of

EACH = {"rivals": 5, "beat": "each", "rounds": 4, "pile": [6, 8, 8, 6, 6, 5, 5, 5, 5]}


def test_the_expert_wins_level_1_about_as_often_as_it_expects():
    wins = expected = 0
    for seed in range(60):
        game = Game("solo", 1, seed=seed)
        expected += max(advise(game.view(), compiled=False).values.values())
        wins += game.play_out([make_bot("expert")]).winners == [0]
    assert wins >= 0.7 * 60
    assert abs(wins - expected) < 9


def chance_by_brute_force(engine):
    """By the engine alone, over every roll and pick."""
    if engine.finished:
        return float(engine.table.winners() == [0])
    view = view_of(engine, 0)
    colours = [stake.colour for stake in view.hands[0].stakes]
    keys = ["roll" if colour == 0 else colour for colour in colours]
    rolls = product([[face] for face in range(1, 7)], repeat=len(keys))
    lines = view.moves or [{"roll": []} | dict(zip(keys, roll, strict=True)) for roll in rolls]
    chances = [chance_by_brute_force(after(engine, line)) for line in lines]
    return max(chances) if view.moves else np.mean(chances)


def after(engine, line):
    engine = engine.copy()
    engine.apply({"seat": 0, **line})
    return engine


def test_the_last_dice_are_solved_exactly():
    undecided = 0
    for seed in range(40):
        game, greedy = Game("solo", 1, seed=seed), make_bot("greedy")
        while not game.finished and game.view().left[0] > 3:
            game.play(greedy.choose(game.view()))
        if game.finished:
            continue
        advice, engine = advise(game.view()), read_record(game.record()).engine
        assert advice.exact
        for move, value in advice.values.items():
            assert value == pytest.approx(chance_by_brute_force(after(engine, move)))
            undecided += 0 < value < 1
    assert undecided > 10


def test_a_hint_speaks_of_the_sum_to_beat():
    told = [
        describe_choice(hint_for(Game("solo", 1, seed=seed).view()), "place", ["Ann"])
        for seed in range(30)
    ]
    assert any("the sum to beat" in reason for reason in told)
    assert not any("Fox" in reason or "Otter" in reason for reason in told)


@pytest.mark.parametrize("compiled", [True, False])
@pytest.mark.parametrize("options", [{}, {"rounds": 2, "chips": True}, EACH], ids=str)
def test_a_review_ends_on_the_games_own_verdict(options, compiled):
    game = Game("solo", 1, seed=3, options=options)
    won = game.play_out([make_bot("greedy")]).winners == [0]
    engine = read_record(game.record()).engine
    views = [*decisions_in(engine)]
    review = review_of(engine, views, [advice_on(view, compiled=compiled) for _, view in views])
    assert review.decisions[-1].after == [pytest.approx(float(won), abs=1e-6)]
    assert 0 < review.accounts[0].start <= 1


def test_the_environment_shows_the_sum_to_beat_and_rewards_beating_it():
    seat, richest_but_lost = gymnasium.make("VegasDice-v0", edition="solo").unwrapped, 0
    for seed in range(40):
        seat.reset(seed=seed)
        while not seat.game.finished:
            seen, reward, *_ = seat.step(
                make_bot("easy", seed).choose(seat.game.view())["place"] - 1
            )
        own, rivals = seat.game.result.money[0], [rival.money for rival in seat.game.view().rivals]
        assert list(10_000 * seen[-2:]) == [own, sum(rivals)]
        assert reward == (own > sum(rivals))
        richest_but_lost += max(rivals) < own <= sum(rivals)
    assert richest_but_lost
