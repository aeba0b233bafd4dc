"""Each environment against its own library's tests, for every edition, tile and module."""

import json
from random import Random

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from gymnasium.vector import SyncVectorEnv
from gymnasium.wrappers.vector import RecordEpisodeStatistics
from pettingzoo.test import api_test, render_test, seed_test

import vegasdice.envs.gymnasium  # noqa: F401
from vegasdice import Game, IllegalMove, SetupError
from vegasdice.envs.actions import Actions
from vegasdice.envs.drawing import OUTCOMES
from vegasdice.envs.observing import HIGHEST, LOWEST, QUESTIONS, observe
from vegasdice.envs.pettingzoo import env
from vegasdice.kernel.sim.luck import below, branch
from vegasdice.kernel.sim.play import new_game
from vegasdice.kernel.sim.records import Plain
from vegasdice.kernel.sim.tables import compiled_tables
from vegasdice.kernel.sim.tracing import lines_of
from vegasdice.rules.engine import Engine
from vegasdice.rules.result import result_of
from vegasdice.rules.setup import make_setup
from vegasdice.rules.tiles import ASKS
from vegasdice.rules.view import view_of
from vegasdice.rules.waiting import Choice

from .rule_sets import EVERY_RULE, MODULES

every_rule = pytest.mark.parametrize(("edition", "seats", "options"), EVERY_RULE)


@every_rule
# It warns of any dictionary of observation and mask that is not one of its own games'.
@pytest.mark.filterwarnings("ignore:Observation (is not a NumPy|space for each agent probably)")
def test_pettingzoo_conforms(edition, seats, options):
    def new(render_mode=None):
        return env(edition, seats, options | {"rounds": 1}, render_mode)

    api_test(new(), num_cycles=200)
    seed_test(new, num_cycles=20)


def test_pettingzoo_renders_rewards_the_winner_and_refuses_a_masked_action():
    render_test(env)
    table, rewards = env(players=3), {}
    table.reset(seed=1)
    with pytest.raises(IllegalMove, match="not legal now"):
        table.step(6)
    for agent in table.agent_iter():
        seen, rewards[agent], over, *_ = table.last()
        table.step(None if over else seen["action_mask"].argmax())
    winners = [f"player_{seat}" for seat in table.unwrapped.game.result.winners]
    assert [agent for agent, reward in rewards.items() if reward] == winners
    assert sum(rewards.values()) == 1


@every_rule
@pytest.mark.filterwarnings("error")
def test_gymnasium_conforms(edition, seats, options):
    how = {"edition": edition, "opponents": ["easy"] * (seats - 1), "options": options}
    check_env(gymnasium.make("VegasDice-v0", **how).unwrapped)


def test_gymnasium_plays_a_legal_move_for_a_masked_one_and_rewards_a_win():
    seat, rewards = gymnasium.make("VegasDice-v0", opponents=["random"], options={"rounds": 1}), []
    for seed in range(10):
        (_, info), over = seat.reset(seed=seed), False
        while not over:
            masked = not info["action_mask"][2]
            _, reward, over, _, info = seat.step(2)
            assert info["illegal"] == masked
        assert (reward > 0) == (0 in seat.unwrapped.game.result.winners)
        rewards.append(reward)
    assert {0, 1} <= set(rewards)
    with pytest.raises(SetupError, match="no bot"):
        gymnasium.make("VegasDice-v0", opponents=["cmd:ls"])


def test_every_move_has_an_action_and_every_question_a_place():
    asked, random = set(), Random(1)
    sets = [("royale", {"tile_casinos": 6})] * 5 + [("boulevard", MODULES | {"phantom": True})]
    for seed, (edition, options) in enumerate(sets * 8):
        game = Game(edition, 3, seed=seed, options=options | {"rounds": 2})
        actions, size = Actions(game.view().options), observe(game.view()).shape
        while not game.finished:
            view = game.view()
            legal, seen = actions.legal(view), observe(view)
            assert len(legal) == len(view.moves)
            assert seen.shape == size and LOWEST <= seen.min() <= seen.max() <= HIGHEST
            asked.add(view.question)
            game.play(random.choice(list(legal.values())))
    assert asked == {*QUESTIONS, *ASKS}


def test_an_observation_does_not_change_with_another_seats_secret():
    start = Game("boulevard", 2, seed=1, first=0, options=MODULES).record().splitlines()[:2]

    def seen_by_first(own, other, card):
        cards = [{"bonus": [own, other]}, {"action": ["rest", card]}]
        return observe(
            Game.from_record("\n".join([*start, *map(json.dumps, cards)]), seed=1).view(0)
        )

    usual = seen_by_first(10_000, 20_000, "again")
    assert np.array_equal(usual, seen_by_first(10_000, 90_000, "gather"))
    assert not np.array_equal(usual, seen_by_first(30_000, 20_000, "again"))


@pytest.mark.parametrize(
    ("edition", "seats", "options", "games"),
    [
        ("classic", 4, {}, 6),
        ("phantom", 3, {}, 6),
        ("royale", 2, {"tiles": False}, 6),
        ("boulevard", 8, {}, 6),
        ("royale", 4, {}, 20),
        ("royale", 2, {"tile_casinos": 6}, 40),
        ("royale-54", 3, {"tile_casinos": 6, "phantom": True}, 20),
        ("classic", 5, {"tiles": ["H2", "A1", "E1", "G1"], "dice": 3}, 20),
    ],
)
def test_the_vector_environment_shows_what_the_engine_would(edition, seats, options, games):
    bots = ["random", "easy"] * 4
    many = gymnasium.make_vec(
        "VegasDice-v0", 1, edition=edition, opponents=bots[1:seats], options=options
    )
    assert not isinstance(many, SyncVectorEnv)
    for seed in range(games):
        seen, info = many.reset(seed=seed)
        # The same game from its start, stopped at every turn so that the engine can follow.
        twin, key = many._tables.copy(), int(many._tables[0].key)
        first = below(branch(key, -3), seats)
        table = Plain(twin[0])
        new_game(table, first, key, branch(key, -4))
        twin = compiled_tables([table])
        engine = Engine(make_setup(edition, list("abcdefgh"[:seats]), first, options))
        actions = Actions(engine.table.options)
        for line in lines_of(twin):
            if isinstance(engine.waiting, Choice) and engine.waiting.seat == 0:
                view = view_of(engine, 0)
                assert list(seen[0]) == list(observe(view)), view.question
                assert np.array_equal(info["action_mask"][0], actions.mask(view))
                legal = actions.legal(view).items()
                action = next(n for n, move in legal if {"seat": 0, **move} == line)
                seen, rewards, ended, _, info = many.step([action])
                assert not info["illegal"][0]
            engine.apply(line)
        assert ended[0] and list(seen[0]) == list(observe(view_of(engine, 0)))
        assert (rewards[0] > 0) == (0 in result_of(engine).winners)


def test_a_masked_action_at_a_tile_plays_the_first_legal_one():
    one, other = (gymnasium.make_vec("VegasDice-v0", 32, edition="royale") for _ in range(2))
    (_, info), _ = one.reset(seed=1), other.reset(seed=1)
    for _ in range(100):
        going = info["action_mask"].any(1)
        seen, *_, info = one.step(info["action_mask"].argmax(1))
        same, *_, told = other.step(np.full(32, -1))
        assert np.array_equal(seen, same) and np.array_equal(told["illegal"], going)


def test_the_vector_environment_keeps_gymnasiums_contract():
    def run(seed):
        many = RecordEpisodeStatistics(gymnasium.make_vec("VegasDice-v0", 64))
        many.action_space.seed(0)
        (seen, _), ended, returns = many.reset(seed=seed), np.zeros(64, bool), []
        assert len(np.unique(seen, axis=0)) == 64
        for _ in range(300):
            fresh = ended
            seen, rewards, ended, truncated, info = many.step(many.action_space.sample())
            assert seen in many.observation_space and not truncated.any()
            assert (seen[fresh, 0] == 3).all() and not rewards[~ended].any()
            assert (info["action_mask"].any(1) != ended).all()
            returns += list(info["episode"]["r"][ended]) if ended.any() else []
        return returns

    returns = run(1)
    assert returns == run(1) != run(2)
    assert len(returns) > 500 and 0.01 < np.mean(returns) < 0.2
    many = gymnasium.make_vec("VegasDice-v0", 2)
    with pytest.raises(gymnasium.error.ResetNeeded):
        many.step([0, 0])
    many.reset()
    assert many.step([-5, 99])[4]["illegal"].all()
    with pytest.raises(IllegalMove, match="each of 2 tables"):
        many.step([0])


def test_the_vector_environment_says_when_it_falls_back():
    with pytest.warns(UserWarning, match="does not cover: kickers"):
        many = gymnasium.make_vec("VegasDice-v0", 2, options={"kickers": True})
    assert isinstance(many, SyncVectorEnv)
    assert many.reset(seed=1)[1]["action_mask"].shape == (2, many.single_action_space.n)


def open_spiel():
    module = pytest.importorskip("pyspiel", reason="open-spiel has no wheel for this Python")
    import vegasdice.envs.openspiel  # noqa: F401

    return module


def spiel(edition, seats, options):
    words = [
        f"{name}:{'+'.join(map(str, value)) if isinstance(value, list) else json.dumps(value)}"
        for name, value in options.items()
    ]
    params = {"edition": edition, "players": seats, "options": " ".join(words)}
    return open_spiel().load_game("vegas_dice", params)


@every_rule
def test_openspiel_conforms(edition, seats, options):
    short = {"rounds": 1, "dice": 3}
    open_spiel().random_sim_test(spiel(edition, seats, options | short), 1, True, False)


@every_rule
def test_an_openspiel_game_is_a_game_of_the_engine(edition, seats, options):
    state, random = spiel(edition, seats, options).new_initial_state(), Random(1)
    while not state.is_terminal():
        if state.is_chance_node():
            outcomes, odds = zip(*state.chance_outcomes(), strict=True)
            assert sum(odds) == pytest.approx(1)
            state.apply_action(random.choices(outcomes, odds)[0])
        else:
            state.apply_action(random.choice(state.legal_actions()))
    header = {"format": "vegas-record/2", "edition": edition, "options": options}
    lines = [header | {"players": list("abcdefgh"[:seats])}, *json.loads(str(state))]
    result = Game.from_record("\n".join(map(json.dumps, lines))).result
    assert result.finished
    assert [seat for seat, reward in enumerate(state.returns()) if reward > 0] == result.winners


def test_openspiels_chance_has_the_odds_of_the_box_and_cards_stay_secret():
    state = spiel("boulevard", 2, {"bonus_cards": True}).new_initial_state()
    assert dict(state.chance_outcomes())[OUTCOMES.index(20_000)] == 8 / 59
    state.apply_action(OUTCOMES.index(20_000))
    assert dict(state.chance_outcomes())[OUTCOMES.index(20_000)] == 7 / 58
    while "deal" not in str(state):
        state.apply_action(state.legal_actions()[0])
    state.apply_action(state.legal_actions()[0])
    one, other = (state.child(action) for action in state.legal_actions()[:2])
    assert one.information_state_string(0) == other.information_state_string(0)
    assert one.observation_string(0) == other.observation_string(0)
    assert one.information_state_string(1) != other.information_state_string(1)


@pytest.mark.parametrize(
    ("edition", "options"),
    [("royale", {"tiles": "A1"}), ("boulevard", {"bonus_cards": True, "action_cards": True})],
)
def test_is_mcts_runs_on_states_whose_secrets_are_drawn_anew(edition, options):
    game, random = spiel(edition, 2, options | {"rounds": 1, "dice": 5}), np.random.RandomState(1)
    from open_spiel.python.algorithms import ismcts, mcts

    bot = ismcts.ISMCTSBot(
        game, mcts.RandomRolloutEvaluator(1, random), 1.5, 3, random_state=random
    )
    differed = False
    while not differed:
        state = game.new_initial_state()
        while not state.is_terminal():
            if state.is_chance_node():
                outcomes, odds = zip(*state.chance_outcomes(), strict=True)
                state.apply_action(random.choice(outcomes, p=odds))
                continue
            seat = state.current_player()
            for other in (state.resample_from_infostate(seat, random.rand) for _ in range(4)):
                assert other.information_state_string(seat) == state.information_state_string(seat)
                assert other.legal_actions() == state.legal_actions()
                differed |= str(other) != str(state)
            state.apply_action(bot.step(state))
