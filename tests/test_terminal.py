import json
import os
import re
import signal
import subprocess
from itertools import pairwise
from pathlib import Path

import pytest
from rich.cells import cell_len

from tools.harness.server import VEGAS, Device, vegas
from vegasdice import Game
from vegasdice.rules.options import BOX_2018

EVERY_KEY = "1\n2\n3\n4\n5\n6\na1\na5\nn\n" * 400
NARROW = {**os.environ, "COLUMNS": "80", "LINES": "24"}
TWO = ["--player", "Mina", "--bot", "greedy", "--seed", "7", "--first", "0"]


def play(data, *flags, keys="", **environment):
    return vegas("play", "--data", data, *flags, stdin=keys, env=NARROW | environment)


@pytest.mark.parametrize("edition", ["classic", "phantom", "royale", "royale-54"])
def test_a_whole_game_fits_80_columns_and_leaves_a_record(tmp_path, edition):
    four = ["--player", "준호" * 6, "--player", "Mina", "--bot", "easy", "--bot", "greedy"]
    done = play(tmp_path, "--edition", edition, *four, "--seed", 1, keys=EVERY_KEY)
    assert done.returncode == 0, done.stderr
    boards = re.findall(r"^─+ Round.*?\(\? help\)", done.stdout, re.MULTILINE | re.DOTALL)
    assert max(cell_len(line) for board in boards for line in board.splitlines()) <= 80
    assert max(board[board.rindex(" Round ") :].count("\n") for board in boards) < 24
    (saved,) = (tmp_path / "records").iterdir()
    assert f"${max(Game.load(saved).result.money):,}" in done.stdout


@pytest.mark.thorough
def test_every_tile_can_be_played(tmp_path):
    asked = set()
    for seed, tiles in enumerate(["A1,B1,E1,F1,G1,H1", "A2,B2,D2,E2,F2,H2", "B2,C1,D1,F2,G2,H2"]):
        rules = ["--option", f"tiles={tiles}", "--option", "tile-casinos=6", "--seed", seed]
        people = ["--player", "Mina", "--player", "Joon", "--player", "Sora"]
        record = tmp_path / f"{seed}.jsonl"
        play(
            tmp_path, "--edition", "royale", *people, *rules, "--record", record, keys=EVERY_KEY * 2
        )
        assert Game.load(record).finished
        asked |= {key for line in record.read_text().splitlines() for key in json.loads(line)}
    assert {"fist", "put", "call", "power", "barrier", "give", "block"} <= asked
    assert {"reward", "split", "pile", "double", "nice", "use"} <= asked


@pytest.mark.parametrize(
    ("tile", "lines"),
    [
        ("A1", ["prize, unless Joon guesses it", "A right guess denies Mina the prize"]),
        ("G1", ["wins one pile, seeing only their sizes", "Tokens: $60,000, $20,000 twice"]),
    ],
)
def test_a_tiles_question_says_what_is_at_stake(tmp_path, tile, lines):
    rules = ["--option", f"tiles={tile}", "--option", "tile-casinos=1", "--seed", 1]
    people = ["--player", "Mina", "--player", "Joon", "--player", "Sora"]
    done = play(tmp_path, "--edition", "royale", *people, *rules, keys=EVERY_KEY)
    assert [line for line in lines if line not in " ".join(done.stdout.split())] == []


def test_the_questions_at_the_start_ask_again(tmp_path):
    done = play(tmp_path, keys="poker\nphantom\na,b,c,d,e\nMina, easy\nq\n")
    assert "no edition" in done.stdout
    assert "2 to 4 players" in done.stdout
    assert "Mina, pick a number" in done.stdout


def test_a_slip_asks_again_and_changes_nothing(tmp_path):
    done = play(tmp_path, *TWO, "--record", tmp_path / "game.jsonl", keys="9\nx\n\n?\nw\nu\nq\n")
    assert done.stdout.count("That is not a choice") == 3
    assert "Mina has $0" in done.stdout
    assert "place" not in (tmp_path / "game.jsonl").read_text()


def test_undo_after_new_dice_asks_and_marks_the_game(tmp_path):
    number = Game(players=2, seed=7, first=0).legal_moves[0]["place"]
    done = play(tmp_path, *TWO, keys=f"{number}\nu\nn\nu\ny\n{EVERY_KEY}")
    assert done.stdout.count("move is taken back") == 1
    assert "Assisted game" in done.stdout


def test_colour_unless_it_is_turned_off(tmp_path):
    colour = re.compile(r"\x1b\[[\d;]*3[0-8][\d;]*m")
    on = {"FORCE_COLOR": "1", "TERM": "xterm-256color"}
    assert colour.search(play(tmp_path, *TWO, **on, NO_COLOR="").stdout)
    assert not colour.search(play(tmp_path, *TWO, **on, NO_COLOR="1").stdout)


def test_a_terminal_that_knows_only_ascii(tmp_path):
    assert play(tmp_path, *TWO, keys=EVERY_KEY, PYTHONIOENCODING="ascii").returncode == 0


@pytest.mark.skipif(os.name == "nt", reason="sends a POSIX signal")
def test_ctrl_c_saves_and_the_game_resumes(tmp_path):
    command = [*VEGAS, "play", "--data", str(tmp_path), *TWO]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "env": NARROW}
    with subprocess.Popen(command, **pipes) as game:
        game.stdin.write("1\n2\n3\n4\n5\n6\nw\n")
        game.stdin.flush()
        shown = ""
        while "Mina has" not in shown:
            shown += game.stdout.readline()
        game.send_signal(signal.SIGINT)
        assert "The game is saved" in game.stdout.read()
    assert game.returncode == 0
    roll = re.findall("Mina rolled .*", shown)[-1]
    assert re.findall("Mina rolled .*", play(tmp_path, "--resume").stdout) == [roll]
    assert "Go on with round" in play(tmp_path, keys="\nq\n").stdout


def test_a_game_moves_between_terminal_and_browser(own_server):
    play(own_server.data, *TWO, keys="q\n")
    device = Device(own_server.url, key=own_server.owner_link().split("/")[-1])
    (table,) = device.hello()["tables"]
    page = device.open(table["id"])
    play(own_server.data, "--resume", keys=EVERY_KEY)
    assert page.send("move", move=page.you["options"][0]["move"]) == "played_elsewhere"
    assert page.table["due"] == "nothing"


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--resume"], "no unfinished game"),
        (["--bot", "gredy"], "no bot"),
        (["--bot", "cmd:ls"], "vegas serve --bot"),
        (["--option", "chips"], "NAME=VALUE"),
        (["--rounds", "0"], "from 1 to 10"),
    ],
)
def test_bad_flags(tmp_path, flags, cause):
    done = play(tmp_path, *flags)
    assert done.returncode == 2
    assert cause in done.stderr


def test_boulevard_is_played_with_every_module_and_cards_stay_hidden_until_asked_for(tmp_path):
    modules = ["kickers", "rainbow", "bonus_cards", "action_cards", "slot_machine", "phantom"]
    flags = ["--edition", "boulevard", "--player", "Mina", "--player", "Joon", "--bot", "greedy"]
    flags += [word for module in modules for word in ("--option", f"{module}=true")]
    shy = play(tmp_path, *flags, "--seed", 2, keys="q\n")
    assert "c: Your cards" in shy.stdout
    assert not re.search("Bonus card:|Action card:|Play your card", shy.stdout)
    record = tmp_path / "game.jsonl"
    keys = "s3\n1\n2\nc\ny\n3\n4\n5\n6\na1\na2\na3\na4\na5\na6\n7\nn\n" * 600
    done = play(tmp_path, *flags, "--seed", 2, "--record", record, keys=keys)
    assert "Bonus card: Win a note" in done.stdout
    assert Game.load(record).finished
    lines = [json.loads(line) for line in record.read_text().splitlines()]
    assert {"slot", "kick", "card"} <= {
        key for line in lines if line.get("seat") in (0, 1) for key in line
    }


def test_the_solo_game_asks_its_level(tmp_path):
    play(tmp_path, keys="solo\n9\n3\nq\n")
    play(tmp_path, "--resume", "--record", tmp_path / "game.jsonl", keys="q\n")
    view = Game.load(tmp_path / "game.jsonl").view()
    assert (view.options.dice, len(view.rivals)) == ((6,), 4)


def test_each_solo_turn_shows_the_sum_to_beat_and_what_a_number_does_to_the_lead(tmp_path):
    shown = play(tmp_path, "--edition", "solo", "--player", "Mina", "--seed", 1, keys=EVERY_KEY)
    text = shown.stdout.replace(",000", "").replace("−", "-").replace("$", "")
    turns = re.findall(r"you (\d+), to beat (\d+)\.(.*?)on casino (\d)", text, re.DOTALL)
    assert len(turns) == text.count("Mina rolled") > 8
    for (own, rivals, choices, number), (own_next, rivals_next, *_) in pairwise(turns):
        (told,) = re.findall(rf"{number}: \S+ di\w+(?: \(([-+]\d+)\))?", choices)
        assert int(told or 0) == int(own_next) - int(rivals_next) - (int(own) - int(rivals))


@pytest.mark.parametrize(
    ("record", "told"),
    [
        ("records/solo-win.jsonl", "wins!"),
        ("records/solo-richest-loses.jsonl", "Being the richest is not enough"),
        ("records/solo-level-sums-lose.jsonl", "An equal sum is not enough"),
        ("formats/record-1-solo.jsonl", "Lynx"),
    ],
)
def test_a_solo_result_says_why(record, told):
    shown = vegas("replay", Path(__file__).parent / "fixtures" / record).stdout
    assert told in shown
    assert ("rivals together" in " ".join(shown.split())) == record.startswith("records")


@pytest.mark.parametrize(
    ("flags", "keys"), [([], "royale 2018\nphantom 2018\n\n"), (["--option", "pile=2018"], "")]
)
def test_the_2018_box_is_chosen_by_its_year(tmp_path, flags, keys):
    play(tmp_path, *flags, "--record", tmp_path / "game.jsonl", keys=f"{keys}q\n")
    assert Game.load(tmp_path / "game.jsonl").view().options.pile == BOX_2018
