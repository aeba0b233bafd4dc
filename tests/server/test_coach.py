"""Hints, reviews and the compiled bots, through a real server."""

import time
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from tests.coach.test_hint import TYPED
from tools.harness.server import Device, Server

from .conftest import gather, play_shared, synced

pytestmark = pytest.mark.usefixtures("kernel_ready")


def test_a_hint_needs_the_hosts_leave_and_the_others_see_only_that_it_was_used(shared_server):
    (hosting, visiting), (host, guest) = gather(
        shared_server.url, "Mina", "Joon", options={"dice": 4}
    )
    table = host.step().table["id"]

    def ask(device, at=None):
        return device.http.post(f"tables/{table}/hint", json={"at": at or host.table["at"]}).json()

    assert ask(hosting)["code"] == "hints_off"
    assert guest.send("pace", speed="instant", timer=0, hints=True) == "host_only"
    host.do("pace", speed="instant", timer=0, hints=True)
    refused = [ask(visiting), ask(hosting, 1), ask(Device(shared_server.url))]
    assert [refusal["code"] for refusal in refused] == ["not_your_turn", "stale", "no_table"]
    hint = ask(hosting)
    assert hint == ask(hosting)
    assert sorted(map(str, (move["move"] for move in hint["moves"]))) == [
        str(option["move"]) for option in host.you["options"]
    ]
    assert [seat["hints"] for seat in synced([guest])[0].table["seats"]] == [1, 0]
    assert "reasons" not in str(guest.heard)


def test_a_review_opens_when_the_game_ends_and_tells_its_progress(shared_server):
    (_, visiting), pages = gather(
        shared_server.url, "Mina", "Joon", options={"rounds": 1, "dice": 5}
    )
    path = f"tables/{pages[0].table['id']}/review"
    assert visiting.http.get(path).json()["code"] == "review_early"
    play_shared(pages, lambda table: table["ending"])
    assert Device(shared_server.url).http.get(path).status_code == 404
    assert visiting.http.get(path).json().keys() == {"done", "total"}
    while (answer := visiting.http.get(path)).status_code == 202:
        time.sleep(0.1)
    told = answer.json()
    assert len(told["moments"]) == len(told["review"]["decisions"]) >= 2
    assert all(decision["hint"]["exact"] for decision in told["review"]["decisions"])


def test_the_queue_is_bounded_tables_go_on_and_the_analyst_ends_with_the_server(tmp_path):
    with Server(tmp_path / "data") as server, ThreadPoolExecutor(30) as crowd:
        device = Device(server.url)
        page = device.open(device.new_table("Mina", "greedy", options={"rounds": 1, "dice": 2}))

        def ask():
            return device.http.post("advice", json={"position": TYPED})

        answers = [crowd.submit(ask) for _ in range(30)]
        assert page.do("start").settle().finish().table["ending"]
        assert {answer.result().json().get("code") for answer in answers} == {None, "coach_busy"}
        bad = device.http.post("advice", json={"position": {**TYPED, "roll": [1]}})
        assert (bad.status_code, bad.json()["code"]) == (400, "position_left")
        children = psutil.Process(server.process.pid).children()
    psutil.wait_procs(children, timeout=10)
    assert children and all(
        not child.is_running() or child.status() == "zombie" for child in children
    )


def test_a_game_starts_at_once_and_only_the_expert_waits_for_the_kernel(own_server):
    device = Device(own_server.url)
    seats = [
        {"name": "Professor", "paint": "blue", "bot": "expert", "starts": True},
        {"name": "Mina", "paint": "red"},
    ]
    page = device.open(device.new_table(seats=seats, options={"rounds": 1, "dice": 3}))
    page.do("start").settle().finish()
    waits = [
        message["table"]
        for message in page.heard
        if message["type"] == "update" and message["table"]["getting_ready"]
    ]
    assert waits and {table["board"]["to_move"] for table in waits} == {0}
    assert (page.table["getting_ready"], page.table["due"]) == (False, "nothing")
