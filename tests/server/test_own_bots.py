"""`vegas serve --bot`: only the command line can name a program."""

import json
import shlex
import sys

import pytest

from tests.lab.bots import program, python_class
from tools.harness.server import Device, Server, vegas


def table_with(bot):
    seats = [{"name": "Mina", "paint": "orange"}, {"name": "Bot", "paint": "blue", "bot": bot}]
    return {"seats": seats, "speed": "instant", "options": {"rounds": 1, "dice": 3}}


def test_an_author_plays_against_their_bots_and_a_broken_one_is_stood_in_for(tmp_path):
    log = tmp_path / "positions.jsonl"
    bots = {
        "mine": program("fine", log),
        "class": python_class("Seeded"),
        "broken": program("crash"),
    }
    flags = [word for name, spec in bots.items() for word in ("--bot", f"{name}={spec}")]
    with Server(tmp_path / "data", *flags) as server:
        device = Device(server.url)
        assert device.hello()["bots"][-3:] == list(bots)
        for name in bots:
            page = device.open(device.new_table(**table_with(name)))
            page.do("start").settle().finish()
            codes = {message["code"] for message in page.heard if message["type"] == "error"}
            assert codes == ({"bot_failed"} if name == "broken" else set())
            assert page.table["seats"][1]["bot"] == ("greedy" if name == "broken" else name)
        waiting = device.new_table(**table_with("mine"))
    assert "moves" in json.loads(log.read_text().splitlines()[0])
    with Server(tmp_path / "data") as server:
        device.url = device.http.base_url = server.url
        assert device.open(waiting).do("start").settle().finish().table["ending"]


def test_no_request_or_record_can_name_a_command(tmp_path, device):
    (tmp_path / "b.py").write_text("open(__file__ + '.ran', 'w')")
    command = "cmd:" + shlex.join([sys.executable, str(tmp_path / "b.py")])
    lobby = device.open(device.new_table("Mina", invite=True))
    for spec, code in (("cmd:true", "bot_unknown"), ("os:system", "bot_unknown"), (command, "")):
        answer = device.http.post("tables", json=table_with(spec))
        assert answer.status_code in (400, 422) and code in answer.json()["code"]
        assert lobby.send("sit", seat={"name": "Bot", "paint": "blue", "bot": spec})
    header = {"format": "vegas-record/1", "edition": "classic", "players": [command[:80], "B"]}
    assert vegas("replay", "-", stdin=json.dumps({**header, "bots": [command]})).returncode == 0
    assert (
        vegas("replay", "-", stdin=json.dumps({**header, "options": {"bot": command}})).returncode
        == 2
    )
    assert not (tmp_path / "b.py.ran").exists()


@pytest.mark.parametrize(
    ("flag", "cause"),
    [("greedy=random", "already"), ("cmd:true", "NAME=BOT"), ("x=nowhere.py:Bot", "no file")],
)
def test_a_bot_that_cannot_be_registered_stops_the_server_with_the_cause(tmp_path, flag, cause):
    done = vegas("serve", "--data", tmp_path, "--bot", flag)
    assert (done.returncode, cause in done.stderr) == (2, True)
