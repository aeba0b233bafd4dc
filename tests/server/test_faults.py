"""One fault stalls nothing else, and is told."""

import json
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager

import psutil
import pytest

from tests.coach.test_hint import TYPED
from tests.hosts.test_logs import history, logs_of, new_log, sync
from tests.lab.bots import program
from tools.harness.server import Device, Server, seats, vegas

from .conftest import gather

SHORT = {"rounds": 1, "dice": 2}
WITH_EXPERT = [
    {"name": "Mina", "paint": "red", "starts": True},
    {"name": "Professor", "paint": "blue", "bot": "expert"},
]


@contextmanager
def database(server):
    with closing(sqlite3.connect(server.data / "vegas.sqlite3", isolation_level=None)) as db:
        yield db


def with_broken(library, tmp_path):
    """A server on which a library is installed but fails to import."""
    (tmp_path / library).mkdir()
    (tmp_path / library / "__init__.py").write_text("raise OSError('a library is missing')")
    return Server(tmp_path / "data", environment={"PYTHONPATH": str(tmp_path)}, may_log_faults=True)


def hint(device, page):
    return device.http.post(f"tables/{page.table['id']}/hint", json={"at": page.table["at"]})


def test_with_a_broken_numba_the_expert_plays_and_hints_come(tmp_path):
    with with_broken("numba", tmp_path) as server:
        device = Device(server.url)
        page = device.open(device.new_table(seats=WITH_EXPERT, options=SHORT, hints=True))
        assert hint(device, page.do("start").settle().step()).json()["moves"]
        assert page.finish().table["ending"]
        assert not [message for message in page.heard if message["type"] == "error"]


def test_an_unexpected_exception_is_logged_and_told_and_a_failed_hint_is_not_counted(tmp_path):
    with with_broken("numpy", tmp_path) as server:
        device = Device(server.url)
        page = device.open(device.new_table(seats=WITH_EXPERT, hints=True, options={"rounds": 1}))
        assert hint(device, page.do("start").settle().step()).json()["code"] == "coach_failed"
        assert page.finish().table["seats"][0]["hints"] == 0
        assert {message["code"] for message in page.heard if message["type"] == "error"} == {
            "bot_failed"
        }
        assert "a library is missing" in server.log.read_text()


@pytest.mark.usefixtures("kernel_ready")
def test_the_analysis_process_restarts_unseen(own_server):
    device = Device(own_server.url)
    first = device.http.post("advice", json={"position": TYPED}).json()
    children = psutil.Process(own_server.process.pid).children()
    (worker,) = [child for child in children if "spawn_main" in " ".join(child.cmdline())]
    worker.kill()
    again = device.http.post("advice", json={"position": TYPED}).json()
    assert len(again["moves"]) == len(first["moves"])


def test_a_write_lock_holds_up_only_the_move(own_server):
    device = Device(own_server.url)
    page = device.open(device.new_table("Mina", "Joon")).do("start").settle()
    other = device.new_table("Sora", "Joon")
    with database(own_server) as db, ThreadPoolExecutor() as pool:
        db.execute("BEGIN IMMEDIATE")
        page.socket.send(json.dumps({"type": "roll", "at": page.table["at"]}))
        saving = pool.submit(device.http.post, "keys")
        assert device.http.get("health").json()["status"] == "ok"
        assert len(device.hello()["tables"]) == 2
        assert device.open(other).table["due"] == "start"
        db.execute("ROLLBACK")
        # Had the server stopped, it would have given up on these by now.
        assert (page.sync(), page.table["due"]) == (None, "choice")
        assert saving.result().status_code == 200


def test_a_join_that_waits_behind_a_delete_finds_no_table(own_server):
    (host,), (page,) = gather(own_server.url, "Mina", start=False)
    guest, code = Device(own_server.url), page.table["code"]
    with database(own_server) as db, ThreadPoolExecutor() as pool:
        db.execute("BEGIN IMMEDIATE")
        deleting = pool.submit(host.http.delete, f"tables/{page.table['id']}")
        host.http.get("health")
        joining = pool.submit(guest.http.post, "join", json={"code": code})
        host.http.get("health")
        db.execute("ROLLBACK")
        assert deleting.result().status_code == 204
        joining.result()
        assert db.execute("SELECT count(*) FROM rows WHERE key LIKE '%/table/%'").fetchone() == (0,)


def test_bots_that_hang_hold_up_no_other_table(tmp_path):
    with Server(tmp_path / "data", "--bot", f"slow={program('hang')}") as server:
        device = Device(server.url)
        slow = [{"name": "S", "paint": "red", "bot": "slow", "starts": True}, *seats("Mina")]
        waiting = [device.open(device.new_table(seats=slow)).do("start") for _ in range(12)]
        for page in waiting:
            page.until(lambda table: table["board"]["roll"])
        page = device.open(device.new_table("Mina", "greedy", options=SHORT))
        assert page.do("start").settle().finish().table["ending"]
        assert (waiting[-1].sync(), waiting[-1].table["due"]) == (None, "bot")


def line(number, text):
    return f"UPDATE rows SET text = {text} WHERE key LIKE '%/lines/' || :id || '/{number:05}'"


def part(name, value):
    return f"""UPDATE rows SET text = json_set(text, '$.{name}', {value})
        WHERE key LIKE '%/table/' || :id"""


def settings(change, *arguments):
    return part(
        "settings", f"'' || {change}(json_extract(text, '$.settings'), {', '.join(arguments)})"
    )


@pytest.mark.parametrize(
    "damage",
    [
        *(line(2, text) for text in ("'{'", "'[1]'", "CAST(x'fffe' AS TEXT)", "x'fffe'")),
        line(3, """'{"seat":7,"place":1}'"""),
        "DELETE FROM rows WHERE key GLOB '*/lines/' || :id || '/0000[2-5]'",
        *(
            f"UPDATE rows SET text = {text} WHERE key LIKE '%/table/' || :id"
            for text in ("'x'", "CAST(x'ff' AS TEXT)")
        ),
        part("settings", "'x'"),
        settings("json_set", "'$.seats[0].name'", "3"),
        settings("json_set", "'$.edition'", "'poker'"),
        settings("json_remove", "'$.seats[1]'"),
        part("header", "'{}'"),
        part("header", "NULL"),
        part("secret", "''"),
    ],
)
def test_a_damaged_table_is_named_and_can_be_downloaded_and_deleted(shared_server, device, damage):
    page = device.open(device.new_table("Mina", "Joon")).do("start").settle()
    page.play_until(lambda table: table["at"] > 7).close()
    table, sound = page.table["id"], device.new_table("Sora", "easy", options=SHORT)
    with database(shared_server) as db:
        db.execute(damage, {"id": table})
    assert len(device.hello()["tables"]) == 2
    # The table may not have left memory yet, where it is still whole.
    while (again := device.open(table)).table:
        again.close()
    assert again.heard[0]["code"] == "table_damaged"
    listed = {table["id"]: table["damaged"] for table in device.hello()["tables"]}
    assert listed == {table: True, sound: False}
    assert '"deal"' in device.record(table)
    stranger = Device(shared_server.url)
    assert stranger.http.get(f"tables/{table}/record").status_code == 404
    assert stranger.http.delete(f"tables/{table}").status_code == 404
    assert device.open(sound).do("start").settle().finish().table["ending"]
    assert device.http.delete(f"tables/{table}").status_code == 204
    assert [table["id"] for table in device.hello()["tables"]] == [sound]


def test_a_damaged_log_spoils_no_other(shared_server, device):
    good, bad, worse = (new_log(device, "Ann", "Bo")[0] for _ in range(3))
    with database(shared_server) as db:
        for key in (f"%/log/{bad}", f"%/summary/{worse}"):
            db.execute("UPDATE rows SET text = '{' WHERE key LIKE ?", (key,))
    assert history(device)[1].keys() == logs_of(device).keys() == {good, worse}
    assert sync(device, bad)["code"] == "log_damaged"
    device.http.delete(f"logs/{bad}").raise_for_status()


def test_a_rematch_keeps_to_both_limits_on_tables(device):
    page = device.open(device.new_table("easy", "greedy", options=SHORT)).do("start").settle()
    others = [device.new_table("Mina", "Joon") for _ in range(100)]
    assert page.finish().send("rematch") == "too_many_tables"
    device.http.delete(f"tables/{others[0]}")
    body = {"seats": seats("Mina", "Joon")}
    while (answer := device.http.post("tables", json=body)).status_code == 201:
        device.http.delete(f"tables/{answer.json()['id']}")
    assert page.send("rematch") == "too_many_new_tables"


def test_a_corrupt_database_is_not_backed_up(own_server, tmp_path):
    device = Device(own_server.url)
    device.open(device.new_table("easy", "greedy")).do("start").settle()
    own_server.kill()
    with database(own_server) as db:
        (page,) = db.execute("SELECT rootpage FROM sqlite_master WHERE name = 'rows'").fetchone()
    with (own_server.data / "vegas.sqlite3").open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)
    done = vegas("backup", tmp_path / "copy", "--data", own_server.data)
    assert (done.returncode, "damaged" in done.stderr) == (2, True)
    assert not list(tmp_path.glob("copy*"))


def test_a_backup_that_was_cut_short_has_no_name_and_is_made_again(own_server, tmp_path):
    resource = pytest.importorskip("resource")

    def small_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (12_000, 12_000))

    backup = ("backup", tmp_path / "copy", "--data", own_server.data)
    assert vegas(*backup, preexec_fn=small_disk).returncode == 2
    assert not (tmp_path / "copy").exists()
    assert vegas(*backup).returncode == 0
    assert [path.name for path in tmp_path.glob("copy*")] == ["copy"]


@pytest.mark.parametrize("command", [["serve", "--port", 0], ["play"], ["backup", "x"]])
def test_a_database_cut_to_nothing_is_not_taken_for_new(tmp_path, command):
    (tmp_path / "vegas.sqlite3").touch()
    done = vegas(*command, "--data", tmp_path, cwd=tmp_path)
    assert (done.returncode, "is empty" in done.stderr) == (2, True)
    assert (tmp_path / "vegas.sqlite3").stat().st_size == 0
