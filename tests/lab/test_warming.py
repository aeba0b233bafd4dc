import os
import subprocess
import sys
import time

import psutil
import pytest

PLAY_WHILE_WARMING = """
import sys
from vegasdice import Game, cli, kernel
from vegasdice.bots import external, make_bot
assert not {"numba", "numpy"} & sys.modules.keys()
kernel.warm_up()
assert not kernel.ready()
assert Game(seed=1).play_out([make_bot("greedy")] * 2).finished
assert "numba" not in sys.modules and not kernel.ready()
assert kernel.ready(wait=240)

from vegasdice.kernel.search.look_ahead import look_ahead
from vegasdice.kernel.sim.rollouts import _roll_out
Game("royale", seed=1).play_out([make_bot("expert")] * 2)
for entry in (look_ahead, _roll_out):
    assert len(entry.compiled.signatures) == 1 and not entry.compiled.stats.cache_misses, entry
    print(entry.compiled.stats.cache_path)
"""


def python(code, cache):
    environment = os.environ | {"NUMBA_CACHE_DIR": str(cache)}
    return subprocess.check_output([sys.executable, "-c", code], env=environment, text=True)


@pytest.mark.thorough
def test_a_game_goes_on_while_another_process_compiles_into_the_users_cache(tmp_path):
    folders = python(PLAY_WHILE_WARMING, tmp_path).splitlines()
    assert len(folders) == 2
    assert all(folder.startswith(str(tmp_path)) for folder in folders)


def test_with_nowhere_to_write_the_kernel_loads_without_a_cache(tmp_path):
    (tmp_path / "file").touch()
    code = "from vegasdice.kernel.sim.tracing import step; print(step.compiled.stats.cache_path)"
    assert python(code, tmp_path / "file").strip() == "None"


def test_without_numba_the_engine_plays_and_says_so(tmp_path):
    code = """import sys; sys.modules["numba"] = None
from vegasdice.cli import main
sys.argv[1:] = "arena greedy easy --games 2".split(); main()"""
    assert "does not cover: numba" in python(code, tmp_path)


def test_a_numba_that_fails_to_import_counts_as_none_and_is_said_once(tmp_path):
    (tmp_path / "numba.py").write_text("raise OSError('no libLLVM')")
    code = """from vegasdice import Game, kernel
from vegasdice.bots import make_bot
from vegasdice.coach.hints import hint_for
kernel.warm_up()
assert kernel.ready(60)
game = Game("royale", 2, seed=1, options={"rounds": 1})
assert hint_for(game.view()).rough
assert game.play_out([make_bot("expert"), make_bot("strong")]).finished"""
    environment = os.environ | {"NUMBA_CACHE_DIR": str(tmp_path), "PYTHONPATH": str(tmp_path)}
    done = subprocess.run([sys.executable, "-c", code], env=environment, capture_output=True)
    assert done.returncode == 0, done.stderr
    assert done.stderr.count(b"Numba does not work here") == 1 and b"no libLLVM" in done.stderr


def test_hints_and_reviews_need_numpy_alone(tmp_path):
    code = """import sys
sys.modules.update(dict.fromkeys("numba llvmlite pydantic platformdirs rich".split()))
from vegasdice import Game
from vegasdice.bots import make_bot
from vegasdice.coach import review
from vegasdice.coach.hints import advice_on, hint_for
from vegasdice.record import read_record
game = Game("royale", 3, seed=1, options={"rounds": 1, "dice": 4})
hint = hint_for(game.view(), wait=False)
assert hint.rough and not hint.exact
game.play_out([make_bot("greedy", 1)] * 3)
engine = read_record(game.record()).engine
views = [*review.decisions_in(engine)]
for one in review.review_of(engine, views, [advice_on(view) for _, view in views]).decisions:
    print(one.hint.rough != one.hint.exact)"""
    assert set(python(code, tmp_path).split()) == {"True"}


def test_the_caches_of_other_versions_go_once_they_are_unused(tmp_path):
    old, recent, other = (
        tmp_path / name for name in (f"kernel-{'0' * 16}", f"kernel-{'1' * 16}", "kernel-mine")
    )
    for folder in (old, recent, other):
        folder.mkdir()
        (folder / "code").touch()
    for folder in (old, other):
        os.utime(folder, (0, 0))
    ours = python(
        "from vegasdice.kernel.compile.cache import cache_folder as f; print(f())", tmp_path
    )
    assert set(map(str, tmp_path.iterdir())) == {str(recent), str(other), ours.strip()}


SMALL_ENTRY = """from vegasdice.kernel.compile.entries import entry
@entry
def twice(number):
    return 2 * number
"""


@pytest.mark.parametrize("kind", ["nbi", "nbc"])
@pytest.mark.parametrize("cut", [True, False])
def test_a_spoilt_cache_is_noticed_and_made_again(tmp_path, kind, cut):
    (tmp_path / "small.py").write_text(SMALL_ENTRY)
    code = f"""import sys; sys.path.append({str(tmp_path)!r})
from small import twice
print(twice(21), len(twice.compiled.stats.cache_hits))"""
    assert python(code, tmp_path).split() == ["42", "0"]
    (path,) = tmp_path.rglob(f"*.{kind}")
    (complete := path.parents[1] / "complete").touch()
    content, half = path.read_bytes(), path.stat().st_size // 2
    path.write_bytes(content[:half] + (b"" if cut else b"\xff" * 40 + content[half + 40 :]))
    assert python(code, tmp_path).split() == ["42", "0"]
    assert not complete.exists()
    assert python(code, tmp_path).split() == ["42", "1"]


def warming_with(numba, folder):
    (folder / "numba.py").write_text(numba)
    code = "from vegasdice import kernel; kernel.wait_for_compiler()"
    environment = os.environ | {"NUMBA_CACHE_DIR": str(folder), "PYTHONPATH": str(folder)}
    return subprocess.Popen([sys.executable, "-c", code], env=environment, stderr=subprocess.PIPE)


def test_the_compiling_process_has_its_failure_logged(tmp_path):
    with warming_with("import sys; raise OSError(f'no luck in {sys.argv[0]}')", tmp_path) as parent:
        told = parent.communicate()[1].decode()
    assert "compiles the kernel failed" in told and "__main__.py" in told.split("no luck in ")[-2]


def test_the_compiling_process_ends_when_its_parent_is_killed(tmp_path):
    begun = tmp_path / "begun"
    with warming_with(
        f"import time; open({str(begun)!r}, 'w'); time.sleep(300)", tmp_path
    ) as parent:
        while not begun.exists():
            time.sleep(0.05)
        children = psutil.Process(parent.pid).children(recursive=True)
        parent.kill()
    alive = psutil.wait_procs(children, timeout=5)[1]
    assert children and all(child.status() == psutil.STATUS_ZOMBIE for child in alive)
