"""The arena called from Python, and a policy seated as a bot."""

import json
import subprocess
import sys

import gymnasium
import numpy as np
import pytest

from vegasdice import Game, IllegalMove, SetupError
from vegasdice.arena import play_match
from vegasdice.envs import PolicyBot

from .command import result_of, timeless

FIRST = PolicyBot(lambda observation, mask: mask.argmax())


@pytest.mark.parametrize("rules", [{"rounds": 2}, {"rounds": 1, "kickers": True}], ids=str)
def test_a_match_is_what_the_command_prints(rules):
    match = play_match(["greedy", "easy"], options=rules, games=12, seed=1, compare={"dice": 5})
    flags = [f"--option={name}={json.dumps(value)}" for name, value in rules.items()]
    printed = result_of("greedy", "easy", *flags, "--games=12", "--seed=1", "--compare=dice=5")
    ours = timeless(json.dumps(match.to_dict()))
    for result in (ours, printed):
        del result["compared"]["seconds"]
    assert ours == printed
    assert "greedy" in repr(match) and "dice=5" in repr(match)


@pytest.mark.parametrize(
    ("bots", "edition"),
    [
        (["greedy"] * 3, "classic"),
        (["easy", "greedy", "random"], "royale"),
        ([FIRST, "easy"], "royale"),
    ],
)
def test_closeness_is_that_of_the_records(tmp_path, bots, edition):
    closeness = play_match(bots, edition, games=24, seed=1, records=tmp_path).to_dict()["closeness"]
    margins, changes = [], []
    for path in tmp_path.iterdir():
        lines, result = path.read_text().splitlines(), Game.load(path).result
        *_, second, first = sorted(result.money)
        margins.append((first - second) / first)
        last_deal = max(number for number, line in enumerate(lines) if '"deal"' in line)
        view = Game.from_record("\n".join(lines[:last_deal]), seed=1).view()
        scores = [*zip(view.money, np.add(view.notes, view.chips), strict=True)]
        changes.append(not any(scores[seat] == max(scores) for seat in result.winners))
    assert closeness["margin"] == pytest.approx(np.mean(margins), abs=1e-5)
    assert 0 < closeness["lead_changed"] == pytest.approx(np.mean(changes))


def test_one_round_has_no_lead_to_change_and_solo_has_the_rivals_for_second(tmp_path):
    closeness = play_match("greedy", "solo", games=9, records=tmp_path).to_dict()["closeness"]
    views = [Game.load(path).view() for path in tmp_path.iterdir()]
    margins = [
        abs(view.money[0] - view.to_beat) / max(view.money[0], view.to_beat, 1) for view in views
    ]
    assert closeness == {"margin": pytest.approx(np.mean(margins), abs=1e-5), "lead_changed": None}


def test_a_policy_is_shown_what_the_environment_shows():
    shown = []

    def policy(observation, mask):
        shown.append((observation, mask))
        return np.array([np.flatnonzero(mask)[-1]])

    seat = gymnasium.make("VegasDice-v0", edition="royale", opponents=[FIRST, "greedy"]).unwrapped
    (seen, info), over = seat.reset(seed=1), False
    while not over:
        move = PolicyBot(policy).choose(seat.game.view())
        assert np.array_equal(shown[-1][0], seen) and np.array_equal(
            shown[-1][1], info["action_mask"]
        )
        seen, _, over, _, info = seat.step(seat.moves.index(move))
        assert not info["illegal"]


def test_importing_the_policy_bot_registers_the_environment():
    code = "import gymnasium; from vegasdice.envs import PolicyBot; gymnasium.make('VegasDice-v0')"
    subprocess.run([sys.executable, "-c", code], check=True)


def test_a_policy_in_a_file_plays_in_the_arena_as_it_does_here(tmp_path):
    code = "from vegasdice.envs import PolicyBot\nbot = PolicyBot(lambda seen, mask: mask.argmax())"
    (tmp_path / "mine.py").write_text(code)
    here, there = (
        play_match([bot, "greedy"], "royale", games=4, seed=1).to_dict()["bots"][0]
        for bot in (FIRST, f"{tmp_path / 'mine.py'}:bot")
    )
    assert here["name"] == "policy" and here == there | {"name": "policy"}


@pytest.mark.parametrize(
    ("bots", "flags", "error", "cause"),
    [
        ([PolicyBot(lambda *_: 99), "easy"], {}, IllegalMove, "Action 99 is not legal"),
        ([PolicyBot(lambda *_: 1 / 0), "easy"], {}, ZeroDivisionError, "division"),
        ([PolicyBot, "easy"], {}, SetupError, "is no bot"),
        ([lambda view: 1, "easy"], {}, SetupError, "is no bot"),
        ([FIRST, "easy"], {"workers": 2}, SetupError, "leave out workers"),
        (["easy", "easy"], {"games": 0}, SetupError, "games"),
    ],
)
def test_a_mistake_is_named(bots, flags, error, cause):
    with pytest.raises(error, match=cause):
        play_match(bots, **flags)


def test_a_match_in_a_notebook_keeps_names_as_text():
    match = play_match([PolicyBot(FIRST.policy, "<img src=x>"), "greedy"], games=2, seed=1)
    assert "&lt;img src=x&gt;" in match._repr_html_() and "<img" not in match._repr_html_()
    assert f"{match.to_dict()['bots'][1]['win_rate']:.1%}" in match._repr_html_()
