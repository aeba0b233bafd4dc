import os
import subprocess
import sys

import pytest

PLAY_WHILE_WARMING = """
import sys
from vegasdice import Game, cli, kernel
from vegasdice.bots import guests, make_bot
assert not {"numba", "numpy"} & sys.modules.keys()
kernel.warm_up()
assert not kernel.ready()
assert Game(seed=1).play_out([make_bot("greedy")] * 2).finished
assert "numba" not in sys.modules and not kernel.ready()
assert kernel.ready(wait=240)

from vegasdice.kernel import jit, rollouts, views
rollouts.roll_out(views.tables_after(Game(seed=1).view()), 10, 1)
for function, _ in jit.ENTRIES:
    assert len(function.signatures) == 1 and not function.stats.cache_misses, function
    print(function.stats.cache_path)
"""


def python(code, cache):
    environment = os.environ | {"NUMBA_CACHE_DIR": str(cache)}
    return subprocess.check_output([sys.executable, "-c", code], env=environment, text=True)


@pytest.mark.thorough
def test_a_game_goes_on_while_another_process_compiles_into_the_users_cache(tmp_path):
    folders = python(PLAY_WHILE_WARMING, tmp_path).splitlines()
    assert len(folders) >= 3
    assert all(folder.startswith(str(tmp_path)) for folder in folders)


def test_with_nowhere_to_write_the_kernel_loads_without_a_cache(tmp_path):
    (tmp_path / "file").touch()
    code = "from vegasdice.kernel.matches import play_games; print(play_games.stats.cache_path)"
    assert python(code, tmp_path / "file").strip() == "None"


def test_without_numba_the_engine_plays_and_says_so(tmp_path):
    code = """import sys; sys.modules["numba"] = None
from vegasdice.cli import main
sys.argv[1:] = "arena greedy easy --games 2".split(); main()"""
    assert "does not cover: numba" in python(code, tmp_path)
