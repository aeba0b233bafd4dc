"""No command writes over a file unasked, or before its input is checked."""

import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from tools.harness.server import vegas
from vegasdice import Game
from vegasdice.errors import VegasError
from vegasdice.outputs import new_file

BOTS = ["--bot", "easy", "--bot", "greedy", "--rounds", 1, "--seed", 1]


@pytest.fixture
def precious(tmp_path):
    (tmp_path / "precious").write_text("mine")
    return tmp_path / "precious"


def refused(done, cause="--force"):
    return done.returncode != 0 and cause in done.stderr


def test_a_record_replaces_a_file_only_by_force_and_after_a_game(tmp_path, precious):
    play = ["play", "--data", tmp_path / "data", "--record", precious]
    done = vegas(*play, *BOTS)
    assert refused(done) and done.stdout == ""
    assert refused(vegas(*play, "--force", "--bot", "gredy"), "no bot")
    assert precious.read_text() == "mine"
    assert vegas(*play, *BOTS, "--force").returncode == 0
    assert Game.load(precious).finished


def test_a_record_that_cannot_be_written_is_refused_before_the_game(tmp_path, precious):
    for file in (tmp_path, precious / "game.jsonl"):
        done = vegas("play", "--data", tmp_path / "data", *BOTS, "--record", file, "--force")
        assert refused(done, "Cannot write") and done.stdout == ""


def test_a_backup_replaces_a_file_only_by_force_and_never_the_games(tmp_path, precious):
    data = ["--data", tmp_path / "data"]
    assert refused(vegas("backup", precious, "--force", *data), "data")
    vegas("play", *data, *BOTS)
    assert refused(vegas("backup", precious, *data))
    assert precious.read_text() == "mine"
    assert refused(vegas("backup", tmp_path / "data/vegas.sqlite3", "--force", *data), "themselves")
    assert vegas("backup", precious, "--force", *data).returncode == 0
    with closing(sqlite3.connect(precious)) as db:
        assert db.execute("SELECT count(*) FROM rows WHERE key LIKE '%/lines/%'").fetchone()[0] > 0
    assert os.name == "nt" or precious.stat().st_mode & 0o077 == 0


def test_the_scorepad_is_written_whole_or_not_at_all(tmp_path):
    page = tmp_path / "vegas-scorepad.html"
    page.write_text("mine")
    assert refused(vegas("scorepad", tmp_path))
    assert (list(tmp_path.iterdir()), page.read_text()) == ([page], "mine")
    assert vegas("scorepad", tmp_path, "--force").returncode == 0
    assert page.stat().st_size > 10_000


def test_the_site_replaces_files_only_by_force_and_deletes_only_its_own(tmp_path):
    def site(*flags):
        command = [sys.executable, "-m", "tools.site", tmp_path, *flags]
        return subprocess.run(
            command, cwd=Path(__file__).parents[1], capture_output=True, text=True
        )

    (tmp_path / "assets").mkdir()
    for name in ("index.html", "assets/photo.jpg", "assets/main-OLD.js"):
        (tmp_path / name).write_text("as it was")
    (tmp_path / ".vegas-files").write_text("assets/main-OLD.js\n")
    assert refused(site())
    assert (tmp_path / "index.html").read_text() == "as it was"
    assert site("--force").returncode == 0
    assert "vegas-pocket" in (tmp_path / "index.html").read_text("utf-8")
    assert (tmp_path / "assets/photo.jpg").read_text() == "as it was"
    assert not (tmp_path / "assets/main-OLD.js").exists()


def test_a_failure_halfway_leaves_the_old_file(precious):
    def fail():
        with new_file(precious, force=True) as draft:
            draft.write_text("half")
            raise OSError(28, "No space left on device")

    with pytest.raises(VegasError, match="No space"):
        fail()
    assert (list(precious.parent.iterdir()), precious.read_text()) == ([precious], "mine")


def test_a_file_that_appears_meanwhile_is_kept(tmp_path):
    file = tmp_path / "late"
    with pytest.raises(VegasError, match="already exists"), new_file(file, force=False):
        file.write_text("mine")
    assert file.read_text() == "mine"
