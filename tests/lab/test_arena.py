"""`vegas arena`, as it is typed."""

import csv
import json
import os
import re
import shlex
import signal
import subprocess
import sys
import time
from collections import Counter

import psutil
import pytest

from vegasdice import Game
from vegasdice.arena.batch_runners import lost_to_ties
from vegasdice.arena.tally import Sheet
from vegasdice.arena.tiles import count_tiles, tiles_of
from vegasdice.record import read_record_file
from vegasdice.rules.engine import Engine

from .bots import program, python_class
from .command import ARENA, arena, result_of, timeless

SHORT = ("--option", "rounds=1", "--seed", 1)


def test_one_seed_gives_one_result_on_the_kernel():
    match = ("random", "greedy", "easy", "--games", 50_000, "--seed", 1)
    result = result_of(*match, "--workers", 1)
    assert result == result_of(*match, "--workers", 3)
    assert (result["games"], result["played_by"], result["fallback"]) == (50_000, "kernel", None)
    random, greedy, easy = result["bots"]
    assert [bot["name"] for bot in result["bots"]] == ["random", "greedy", "easy"]
    assert random["interval"][1] < easy["win_rate"] < greedy["interval"][0] < greedy["win_rate"]
    assert random["mean_money"] < easy["mean_money"] < greedy["mean_money"]
    for shares in (result["bots"], result["seats"]):
        assert sum(share["win_rate"] for share in shares) == pytest.approx(1)


def test_one_seed_gives_one_result_with_guests_and_tiles():
    match = (python_class("Chatty"), program("sometimes"), "easy", "--edition", "royale", *SHORT)
    result = result_of(*match, "--games", 20, "--workers", 1)
    assert result == result_of(*match, "--games", 20, "--workers", 2)
    assert (result["games"], result["played_by"]) == (20, "engine")
    assert "Chatty" in result["fallback"]
    assert [0 < bot["forfeits"] < 20 for bot in result["bots"]] == [False, True, False]


@pytest.mark.parametrize("edition", ["phantom", "royale", "boulevard --option kickers=true"])
def test_records_replay_to_the_result(tmp_path, edition):
    match = ("greedy", "easy", "random", "--edition", *edition.split(), "--games", 31, "--seed", 2)
    result = result_of(*match, "--records", tmp_path, "--workers", 1)
    wins, money, seats, deals, casinos = Counter(), Counter(), Counter(), [], []
    for path in sorted(tmp_path.iterdir()):
        game = Game.load(path)
        for seat, name in enumerate(game.players):
            wins[name] += (seat in game.result.winners) / len(game.result.winners)
            money[name] += game.result.money[seat]
            seats[name, seat] += 1
        record = read_record_file(path).engine
        deals.append(str(record.history[0]))
        engine = Engine(record.setup)
        for line in record.history:
            engine.apply(line)
            casinos += engine.table.casinos if "deal" in line else []
    for bot in result["bots"]:
        assert bot["win_rate"] == pytest.approx(wins[bot["name"]] / 31)
        assert bot["mean_money"] == pytest.approx(money[bot["name"]] / 31)
    lost, dealt = lost_to_ties(casinos)
    assert result["lost_to_ties"] == lost / dealt > 0.05
    assert set(seats.values()) == {10, 11}
    assert list(Counter(deals).values()) == [3] * 10 + [1]
    assert "already holds" in arena(*match, "--records", tmp_path).stderr


def test_the_test_stops_once_it_is_settled():
    result = result_of("easy", "greedy", "--settle", "--seed", 1)
    assert result["test"]["verdict"] == "worse"
    assert result["games"] < 1000
    told = arena("greedy", "greedy", "--settle", "--seed", 1).stdout
    assert "greedy #1 and greedy #2 are within one point" in told


def test_a_bot_that_fails_forfeits_and_the_match_goes_on(tmp_path):
    bots = (program("crash"), program("prose"), python_class("Hangs"), "random")
    match = (*bots, *SHORT, "--games", 3, "--time-limit", 0.2, "--records", tmp_path)
    done = arena(*match, "--json")
    result = timeless(done.stdout)
    assert done.returncode == 0
    assert [bot["forfeits"] for bot in result["bots"]] == [3, 3, 3, 0]
    assert [bot["win_rate"] for bot in result["bots"]] == [0, 0, 0, 1]
    assert [forfeit["code"] for forfeit in result["forfeits"]] == [
        "bot_exited",
        "bot_not_json",
        "bot_slow",
    ]
    for forfeit in result["forfeits"]:
        assert done.stderr.count(forfeit["cause"]) == 1
        assert json.dumps(forfeit["position"]) in done.stderr
    assert r"out of \x1b[31mcheese" in done.stderr
    assert "Traceback" not in done.stderr
    assert Game.load(tmp_path / "game-000001.jsonl").record().count("deal") == 1
    assert (tmp_path / "game-000001.jsonl").read_text().count("forfeit:") == 3


def test_a_program_may_leave_after_each_game():
    result = result_of(program("once"), "random", *SHORT, "--games", 4)
    assert result["games"] == 4 and not result["forfeits"]


@pytest.mark.skipif(os.name == "nt", reason="Sends Ctrl-C as a signal to a process group.")
@pytest.mark.parametrize("workers", [1, 2])
def test_ctrl_c_gives_the_result_so_far_and_leaves_no_bot_running(tmp_path, workers):
    match = [program("tires"), "random", *SHORT, "--games", 10_000, "--time-limit", 600]
    command = [*ARENA, *map(str, [*match, "--workers", workers, "--records", tmp_path, "--json"])]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, start_new_session=True, **pipes) as running:
        while running.poll() is None and not (tmp_path / "game-000008.jsonl").exists():
            time.sleep(0.1)
        time.sleep(0.7)
        family = psutil.Process(running.pid).children(recursive=True)
        os.killpg(running.pid, signal.SIGINT)
        out, errors = running.communicate(timeout=60)
    result = timeless(out)
    assert (running.returncode, errors, result["interrupted"]) == (130, "", True)
    assert 8 <= result["games"] < 100
    alive = psutil.wait_procs(family, timeout=2)[1]
    assert family and all(process.status() == psutil.STATUS_ZOMBIE for process in alive)


def test_a_report_compares_two_rules_and_keeps_names_as_text(tmp_path, browser):
    name, report = program("<img src=x>"), tmp_path / "report.html"
    match = (name, "greedy", *SHORT, "--games", 8, "--compare", "edition=phantom")
    result = result_of(*match, "--compare", "dice=6", "--report", report)
    assert result["compared"]["edition"] == "phantom"
    assert result["compared"]["options"] == {"rounds": 1, "dice": 6}
    page = browser.new_page(viewport={"width": 390, "height": 844})
    page.set_content(report.read_text(encoding="utf-8"))
    assert "<img src=x>" in page.inner_text("h1")
    assert page.locator("img, script, link").count() == 0
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    wins, seats, money, ties, closeness = page.locator("section").all_inner_texts()
    for summary in (result, result["compared"]):
        assert f"{summary['bots'][1]['win_rate']:.1%}" in wins
        assert f"${summary['bots'][1]['money_percentiles']['50'] // 1000}k" in money
        assert f"{summary['seats'][0]['win_rate']:.1%}" in seats
        assert f"{summary['lost_to_ties']:.1%}" in ties
        assert f"{summary['closeness']['margin']:.1%}" in closeness
    page.close()


def test_solo_is_a_match_of_one_bot_and_is_told_in_korean():
    korean = os.environ | {"LANGUAGE": "ko", "PYTHONUTF8": "1"}
    told = arena("greedy", "--edition", "solo", *SHORT, "--games", 4, env=korean).stdout
    assert "승률" in told and "파이썬 엔진" in told


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("greedy", "2 to 5 players"),
        ("greedy gredy", 'no bot "gredy"'),
        ("greedy missing.py:Bot --workers 2", "no file missing.py"),
        ("greedy easy --compare minimum=5", "minimum"),
        ("greedy easy --compare edition=1,2", "edition"),
        ("greedy easy --scheduler bad://address", "no scheduler's address"),
        ("greedy easy --time-limit nan", "--time-limit"),
        ("greedy easy --report .", "Cannot write"),
        ("greedy easy --report same --csv ./same --force", "a name of their own"),
        ("greedy easy --records here --games 100001", "at most 100,000"),
    ],
)
def test_bad_input_is_refused_before_any_game(tmp_path, arguments, cause):
    done = arena(*arguments.split(), "--json", cwd=tmp_path)
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr and "Traceback" not in done.stderr
    assert not any(tmp_path.iterdir())


@pytest.mark.parametrize("flag", ["--csv", "--report", "--records"])
def test_no_file_is_written_over_unasked_or_for_a_match_that_never_began(tmp_path, flag):
    def contents():
        return {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()}

    flags = (*SHORT, flag, tmp_path / "new" / "out")
    result_of("greedy", "easy", "--games", 4, *flags)
    first = contents()
    assert "--force" in arena("greedy", "random", *flags).stderr
    for bot in ("gredy", "gone.py:Bot", python_class("NoModel")):
        assert arena("greedy", bot, *flags, "--force", "--workers", 1).returncode == 2
    assert contents() == first
    result_of("greedy", "random", "--games", 2, *flags, "--force")
    assert contents() and all(b"random" in content for content in contents().values())


def test_a_slow_match_does_not_round_its_rate_to_nothing():
    told = arena(python_class("Hangs"), "random", *SHORT, "--games", 1, "--time-limit", 2.5).stdout
    seconds, rate = map(float, re.search(r"in (\S+) s, (\S+) a second", told).groups())
    assert rate == pytest.approx(1 / seconds, rel=0.02)


def test_a_class_may_load_slowly_and_use_a_process_pool():
    bots = python_class("LoadsSlowly"), python_class("UsesPool")
    assert not result_of(*bots, *SHORT, "--games", 1, "--time-limit", 0.9)["forfeits"]


@pytest.mark.parametrize(
    ("bot", "cause"),
    [(python_class("NoModel"), "model.pt"), (f"cmd:{shlex.quote(sys.executable)} gone.py", "gone")],
    ids=["class", "program"],
)
def test_a_bot_that_cannot_start_stops_the_match_with_the_cause(bot, cause):
    done = arena(bot, "greedy", "--json", "--workers", 1)
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr.partition("could not start")[2]


@pytest.mark.skipif(os.name == "nt", reason="Has no such signals.")
@pytest.mark.parametrize("name", ["SIGHUP", "SIGKILL"])
def test_no_bot_or_child_of_one_outlives_the_arena(tmp_path, name):
    command = [*ARENA, python_class("Busy"), "greedy", "--games", "1", "--time-limit", "60"]
    with subprocess.Popen(command, cwd=tmp_path) as running:
        while running.poll() is None and not (tmp_path / "pids").exists():
            time.sleep(0.1)
        family = psutil.Process(running.pid).children(recursive=True)
        running.send_signal(getattr(signal, name))
    assert {*map(int, (tmp_path / "pids").read_text().split())} <= {
        process.pid for process in family
    }
    alive = psutil.wait_procs(family, timeout=5)[1]
    assert all(process.status() == psutil.STATUS_ZOMBIE for process in alive)


def test_the_kernels_tile_figures_and_csv_are_those_of_its_records(tmp_path):
    match = ("greedy", "easy", "random", "--edition", "royale", "--option", "tile_casinos=6")
    files = ("--records", tmp_path / "games", "--csv", tmp_path / "games.csv")
    result, sheet = result_of(*match, "--games", 24, "--seed", 1, *files), Sheet(3, 0)
    with (tmp_path / "games.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    for row, path in zip(rows, sorted((tmp_path / "games").iterdir()), strict=True):
        engine = read_record_file(path).engine
        assert [row[f"bot_{seat}"] for seat in range(3)] == list(engine.setup.players)
        assert [int(row[f"money_{seat}"]) for seat in range(3)] == engine.table.totals()
        shares = [round(840 * float(row[f"win_{seat}"])) for seat in range(3)]
        assert [seat for seat in range(3) if shares[seat]] == engine.table.winners()
        count_tiles(engine.table.events, shares, sheet.tiles)
    assert result["played_by"] == "kernel" and len(result["tiles"]) == 16
    assert result["tiles"] == tiles_of(sheet.tiles)


def test_one_tile_alone_and_identical_bots_at_40_columns(tmp_path):
    match = ("greedy", "greedy", "--edition", "royale", "--option", "tiles=D1", *SHORT)
    files = ("--csv", tmp_path / "games.csv", "--report", tmp_path / "report.html")
    told = arena(*match, "--games", 40, *files, env=os.environ | {"COLUMNS": "40"}).stdout
    assert {"greedy #1", "greedy #2", "Pay Day"} <= set(told.splitlines())
    assert "Pay Day: " in (tmp_path / "report.html").read_text("utf-8")
    money = [line.split(",")[3::4] for line in (tmp_path / "games.csv").read_text().splitlines()]
    assert len(set(map(tuple, money))) > 30
