import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tools.harness.server import Device, Server, seats

from .command import result_of

ROOT = Path(__file__).parents[2]


def test_the_python_bot_beats_easy():
    result = result_of("examples/spoiler.py:Spoiler", "easy", "--games", 40, "--seed", 1, cwd=ROOT)
    assert result["bots"][0]["interval"][0] > 0.5
    assert not result["forfeits"]


def test_the_javascript_bot_finishes_royale_with_tiles_and_beats_random():
    # Where there is no Node, `run.py` has put one beside Python.
    path = os.pathsep.join([os.environ["PATH"], str(Path(sys.executable).parent)])
    match = ["cmd:node examples/thrifty.mjs", "random", "--edition", "royale", "--games", 60]
    result = result_of(*match, "--seed", 1, cwd=ROOT, env=os.environ | {"PATH": path})
    assert result["bots"][0]["interval"][0] > 0.5
    assert not result["forfeits"]


@pytest.mark.thorough
def test_training_ends_up_beating_random():
    # The library's own threads would only fight the other tests for the cores.
    alone = os.environ | {"OPENBLAS_NUM_THREADS": "1"}
    told = subprocess.check_output(
        [sys.executable, ROOT / "examples/train.py"], text=True, env=alone
    )
    first, *_, last = map(float, re.findall(r"wins ([\d.]+)%", told))
    assert 40 < first < 60
    assert last > 75


def test_the_tree_search_is_short_and_plays_royale_with_tiles():
    assert len((ROOT / "examples/mcts.py").read_text().splitlines()) < 60
    match = ["examples/mcts.py:MCTS", "random", "--edition", "royale", "--option", "rounds=1"]
    # The first move may have to compile the kernel.
    result = result_of(*match, "--games", 10, "--seed", 1, "--time-limit", 200, cwd=ROOT)
    assert result["bots"][0]["win_rate"] > 0.6
    assert not result["forfeits"]


def test_a_policy_is_trained_saved_matched_and_seated_at_a_table(tmp_path, monkeypatch):
    if not os.environ.get("CI"):
        pytest.importorskip("sb3_contrib")
    monkeypatch.chdir(tmp_path)
    example = ROOT / "examples/ppo.py"
    told = subprocess.check_output([sys.executable, example, "200000", "24"], encoding="utf-8")
    # A player at random ends with about $400,000, and `greedy` beside it with over $600,000.
    assert int(re.search(r"PPO .*\$(\d+),", told)[1]) > 480
    with Server(tmp_path / "data", "--bot", f"PPO={example}:Trained") as server:
        device = Device(server.url)
        chairs = [*seats("Mina", "greedy", "easy"), {"name": "P", "paint": "red", "bot": "PPO"}]
        page = device.open(device.new_table(seats=chairs, edition="royale"))
        assert page.do("start").settle().finish().table["ending"]
        assert not [told for told in page.heard if told["type"] == "error"]
