"""Starting, sharing, stopping and keeping a server."""

import os
import re
import shutil
import socket
import sqlite3
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import httpx
import pytest
from websockets.exceptions import ConnectionClosed

from tools.harness.server import VEGAS, Device, Server, vegas
from vegasdice import Game

from .conftest import gather

FORMATS = Path(__file__).parents[1] / "fixtures/formats"
posix = pytest.mark.skipif(os.name == "nt", reason="uses POSIX signals or limits")
linux = pytest.mark.skipif(sys.platform != "linux", reason="needs 127.0.0.2 or prlimit")


@contextmanager
def launched(data, *flags, **environment):
    """Bare `vegas`, and what it printed by the time it was ready."""
    screenless = {k: v for k, v in os.environ.items() if "DISPLAY" not in k and k != "BROWSER"}
    command = [*VEGAS, "--data", str(data), *flags]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, text=True, env=screenless | environment
    ) as process:
        said = ""
        while "Ctrl-C" not in said and process.poll() is None:
            said += process.stdout.readline()
        try:
            yield said
        finally:
            process.kill()


@linux
def test_with_no_browser_the_address_is_printed(tmp_path):
    with launched(tmp_path) as said:
        url, key = re.search(r"(http://\S+/)#/key/(\S+)", said).groups()
        assert "No browser" in said
        assert Device(url, key=key).hello()["reach"] == {"addresses": [], "can_share": True}


@posix
def test_the_browser_is_opened_on_the_owners_link(tmp_path):
    browser = tmp_path / "browser"
    browser.write_text(f'#!/bin/sh\necho "$1" > {tmp_path}/opened\n')
    browser.chmod(0o755)
    with launched(tmp_path, BROWSER=str(browser)) as said:
        assert (tmp_path / "opened").read_text().strip() in said


def test_a_busy_port_leads_to_another_or_to_a_message(own_server):
    own_server.kill()
    with socket.create_server(("127.0.0.1", own_server.port)):
        with launched(own_server.data, "--no-browser") as said:
            assert int(re.search(r":(\d+)/", said)[1]) != own_server.port
        done = vegas("serve", "--data", own_server.data, "--port", own_server.port)
    assert done.returncode == 2
    assert f"Port {own_server.port} is in use" in done.stderr


def test_a_second_start_leads_to_the_server_that_runs(own_server):
    again = vegas("--data", own_server.data, "--no-browser")
    assert f"already running at {own_server.url}#/key/" in again.stdout
    done = vegas("serve", "--data", own_server.data)
    assert (done.returncode, own_server.url in done.stderr) == (2, True)


@linux
def test_only_the_owner_opens_the_server_to_the_network_with_no_restart(own_server):
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.2", own_server.port))
    assert Device(own_server.url).http.post("share").json()["code"] == "owner_only"
    owner = Device(own_server.url, key=own_server.owner_link().split("/")[-1])
    page = owner.open(owner.new_table("Mina", invite=True))
    (address,) = owner.http.post("share").json()["addresses"]
    assert owner.http.post("share").json()["addresses"] == [f"http://127.0.0.2:{own_server.port}/"]
    assert Device(address).join(page.table["code"]).table["id"] == page.table["id"]


@linux
def test_share_from_the_start(tmp_path):
    with launched(tmp_path, "--share", "--share-on", "127.0.0.2", "--port", "0") as said:
        address = re.search(r"http://127\.0\.0\.2\S+", said)[0]
        assert httpx.get(f"{address}api/health", trust_env=False).json()["status"] == "ok"


@posix
def test_a_graceful_stop_closes_sockets_and_logs_no_token(own_server):
    devices, (host, _) = gather(own_server.url, "Mina", "Joon")
    own_server.process.terminate()
    own_server.process.communicate(timeout=20)
    with pytest.raises(ConnectionClosed, match="1012"):
        host.until(lambda _: False)
    log = own_server.log.read_text()
    assert f"table {host.table['id'][:6]} opened" in log
    secrets = [host.table["id"], host.table["code"], *devices[0].http.cookies.values()]
    assert not any(secret in log for secret in secrets)
    assert not list(own_server.data.glob("*-wal"))


@linux
def test_on_a_full_disk_a_move_is_refused_whole(own_server):
    import resource

    device = Device(own_server.url)
    page = device.open(device.new_table("Mina", "Joon")).do("start").settle().step()
    before, pid, unlimited = page.table, own_server.process.pid, resource.RLIM_INFINITY
    # Room for a part of the next write, but not for all of it.
    room = next(own_server.data.glob("*-wal")).stat().st_size + 1000
    resource.prlimit(pid, resource.RLIMIT_FSIZE, (room, unlimited))
    assert page.send("move", move=page.you["options"][0]["move"]) == "storage"
    assert device.open(before["id"]).table == before
    resource.prlimit(pid, resource.RLIMIT_FSIZE, (unlimited, unlimited))
    after = page.step().table
    own_server.restart()
    assert device.open(before["id"]).table == after


def test_a_backup_of_a_running_server_restores(own_server, tmp_path):
    device = Device(own_server.url)
    page = device.open(device.new_table("Mina", "Joon")).do("start").settle().step()
    (tmp_path / "new").mkdir()
    copy = tmp_path / "new/vegas.sqlite3"
    assert vegas("backup", copy, "--data", own_server.data).returncode == 0
    assert "already exists" in vegas("backup", copy, "--data", own_server.data).stderr
    own_server.kill()
    with Server(tmp_path / "new", "--port", str(own_server.port)):
        assert device.open(page.table["id"]).table == page.table


@pytest.mark.parametrize(
    ("prepare", "cause"),
    [
        (lambda path: path.write_text("not a database" * 99), "Cannot use the data folder"),
        (lambda path: sqlite3.connect(path).execute("PRAGMA user_version = 99"), "newer"),
    ],
)
def test_a_database_that_cannot_be_used_is_named_and_left(tmp_path, prepare, cause):
    prepare(tmp_path / "vegas.sqlite3")
    done = vegas("serve", "--data", tmp_path, "--port", 0)
    assert (done.returncode, cause in done.stderr) == (2, True)


def test_version_1_of_the_database_opens_whole(tmp_path):
    (tmp_path / "data").mkdir()
    shutil.copy(FORMATS / "database-1.sqlite3", tmp_path / "data/vegas.sqlite3")
    with Server(tmp_path / "data") as server:
        owner = Device(server.url, key=server.owner_link().split("/")[-1])
        running, finished = owner.hello()["tables"]
        assert owner.record(finished["id"]) == Game.load(FORMATS / "record-1.jsonl").record()
        page = owner.open(running["id"])
        assert [seat["name"] for seat in page.table["seats"]] == ["Mina", "준호", "greedy"]
        assert page.table["at"] > 20
        assert page.finish().table["ending"]


def test_version_1_of_the_record_opens_whole():
    game = Game.load(FORMATS / "record-1.jsonl")
    assert game.record() == (FORMATS / "record-1.jsonl").read_text("utf-8").replace("d/1", "d/2")
    assert game.result.money == [1250000, 780000, 1990000, 2430000]


@pytest.mark.parametrize(
    ("edition", "money"), [("boulevard", [150000, 100000, 180000, 230000, 140000]), ("solo", [0])]
)
def test_sealed_records_with_modules_still_open(edition, money):
    path = FORMATS / f"record-1-{edition}.jsonl"
    game = Game.load(path)
    assert game.record().splitlines()[1:] == path.read_text("utf-8").splitlines()[1:]
    assert game.result.money == Game.from_record(game.record()).result.money == money


def test_the_scorepad_is_found_without_its_slash_under_any_path(shared_server):
    answer = httpx.get(f"{shared_server.url}scorepad", trust_env=False)
    assert answer.headers["location"] == "scorepad/"


def test_the_scorepad_is_not_written_where_it_cannot_be(tmp_path):
    (tmp_path / "file").touch()
    done = vegas("scorepad", tmp_path / "file")
    assert (done.returncode, "Cannot write" in done.stderr) == (2, True)
