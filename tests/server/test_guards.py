import json
import re
import socket

import httpx
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tools.harness.hostile import bombard, send_spoilt_files
from tools.harness.scorepad import facts, head, note
from tools.harness.server import Device, seats, vegas
from vegasdice import Game
from vegasdice.coach.drafts import draft_of
from vegasdice.hosts.server.client_files import client_protocol
from vegasdice.parsing import to_json

from .conftest import gather, synced


@pytest.mark.parametrize("origin", ["http://evil.test", "http://127.0.0.1:1", "null"])
def test_another_origin_cannot_drive_the_server(device, origin):
    table = device.new_table("Mina", "Joon")
    answer = device.http.delete(f"tables/{table}", headers={"Origin": origin})
    assert (answer.status_code, answer.json()["code"]) == (403, "strange_origin")
    with pytest.raises(InvalidStatus, match="403"):
        device.open(table, Origin=origin)
    page = device.open(table, f"?protocol={client_protocol()}", Origin=device.url.rstrip("/"))
    assert page.table["id"] == table


def test_a_page_that_was_built_for_other_messages_is_told_to_reload(device):
    table, origin = device.new_table("Mina", "Joon"), device.url.rstrip("/")

    def refusals(protocol):
        headers = {"Origin": origin, "Vegas-Protocol": protocol}
        return (
            device.http.delete(f"tables/{table}", headers=headers).json(),
            *device.open(table, f"?protocol={protocol}", Origin=origin).heard,
        )

    assert [refusal["code"] for refusal in refusals("another")] == ["outdated"] * 2
    # One that names no protocol lacks the words, and gets them in both languages.
    for refusal in refusals(""):
        assert re.search("Reload it.*새로 고침", refusal["facts"]["cause"])
    assert device.open(table).table["id"] == table
    assert device.http.get("health", headers={"Origin": origin}).json()["status"] == "ok"


@pytest.mark.parametrize(
    ("host", "status"),
    [("localhost:1", 200), ("[::1]:80", 200), ("evil.test", 403), ("localhost; x", 403), ("", 403)],
)
def test_only_known_host_names_are_answered(device, host, status):
    assert device.http.get("health", headers={"Host": host}).status_code == status


def test_the_page_has_a_strict_policy_and_the_cookie_is_guarded(device):
    policy = httpx.get(device.url, trust_env=False).headers["content-security-policy"]
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy
    cookie = device.http.post("hello", json={}).headers["set-cookie"].lower()
    assert "httponly" in cookie
    assert "samesite=strict" in cookie


def test_sizes_are_limited(device):
    big = json.dumps({"seats": seats("x" * 20_000)}).encode()
    assert device.http.post("tables", content=big).status_code == 413
    assert device.http.post("tables", content=iter([big])).status_code == 413
    page = device.open(device.new_table("Mina", "Joon"))
    assert page.send_raw(" " * 3000) == "too_large"
    with pytest.raises(ConnectionClosed, match="1009"):
        page.send_raw(" " * 20_000)


def test_a_flood_of_messages_is_refused(device):
    page = device.open(device.new_table("Mina", "Joon"))
    for _ in range(600):
        page.socket.send('{"type": "ping"}')
    assert any(page.hear().get("code") == "too_fast" for _ in range(600))


def test_guessing_codes_is_cut_short(device, shared_server):
    _, (host,) = gather(shared_server.url, "Mina", start=False)
    answers = [device.http.post("join", json={"code": "AAAAAA"}).status_code for _ in range(32)]
    assert (answers[:30], answers[-1]) == ([404] * 30, 429)
    assert device.http.post("join", json={"code": host.table["code"]}).status_code == 429


def test_unfinished_tables_are_limited(device):
    for _ in range(100):
        device.new_table("Mina", "Joon")
    answer = device.http.post("tables", json={"seats": seats("Mina", "Joon")})
    assert (answer.status_code, answer.json()["code"]) == (429, "too_many_tables")


def test_sockets_are_limited_but_never_lock_a_player_out(shared_server):
    (_, phone), (host, guest) = gather(shared_server.url, "Mina", "Joon")
    guest.close()
    host.until(lambda table: not table["seats"][1]["present"])
    crowd = [Device(shared_server.url) for _ in range(4)]
    pages = [device.join(host.table["code"]) for device in crowd for _ in range(8)]
    assert [page.heard[0].get("code") for page in pages[-2:]] == [None, "too_many_sockets"]
    assert [phone.open(host.table["id"]).you["seats"] for _ in range(2)] == [[1], [1]]


def test_a_reader_that_never_reads_holds_up_nobody(shared_server):
    (hosting, _), (host, guest) = gather(shared_server.url, "Mina", "Joon", edition="royale")
    url, headers = hosting.socket_to(host.table["id"])
    upgrade = {"Upgrade": "websocket", "Connection": "Upgrade", "Sec-WebSocket-Version": "13"}
    headers |= {**upgrade, "Host": "localhost", "Sec-WebSocket-Key": "A" * 22 + "=="}
    request = [f"GET {httpx.URL(url).path} HTTP/1.1", *map(": ".join, headers.items()), "", ""]
    with socket.socket() as sleeper:
        sleeper.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        sleeper.connect(("127.0.0.1", shared_server.port))
        sleeper.sendall("\r\n".join(request).encode())
        assert b" 101 " in sleeper.recv(20)
        guest.do("stand_in", paint="blue")
        host.finish()
    assert synced([guest])[0].table["ending"] == host.table["ending"]


def test_a_household_is_joined_by_key_and_regained_from_the_command_line(own_server):
    laptop, phone = Device(own_server.url), Device(own_server.url)
    first, second = laptop.new_table("Mina", "Joon"), phone.new_table("Sora", "easy")
    key = laptop.http.post("keys").json()["key"]
    assert phone.http.post("hello", json={"key": "wrong"}).json()["code"] == "no_key"
    assert phone.http.post("hello", json={"key": key}).json()["code"] == "confirm_household"
    assert {table["id"] for table in phone.hello(key=key, confirmed=True)["tables"]} == {
        first,
        second,
    }
    assert phone.open(first).you["seats"] == [0, 1]

    number = vegas("household", "--list", "--data", own_server.data).stdout.split(":")[0]
    link = vegas("household", number, "--data", own_server.data).stdout.split()[-1]
    assert len(Device(own_server.url, key=link.split("/")[-1]).hello()["tables"]) == 2


def test_spoilt_backups_records_and_positions_are_refused_or_open(own_server):
    tally = send_spoilt_files(own_server, 200)
    assert {"backup 200", "backup 422", "copies 409", "records 400", "draft 422"} <= tally.keys()


def test_hostile_input_changes_nothing(own_server):
    tally = bombard(own_server, messages=1500, requests=400)
    assert tally.total() == 1900
    assert tally["not_your_turn"]
    assert tally["422"]


def with_half_a_character(value):
    """Each way to put it in place of one value or key."""
    yield "\ud800"
    if isinstance(value, dict):
        yield {**value, "\ud800": 1}
        for key, part in value.items():
            yield from ({**value, key: spoilt} for spoilt in with_half_a_character(part))
    elif isinstance(value, list) and value:
        yield from ([spoilt, *value[1:]] for spoilt in with_half_a_character(value[0]))


def test_half_a_character_anywhere_in_a_body_is_no_fault(shared_server):
    draft = json.loads(to_json(draft_of(Game("royale", 3, seed=0).view())))
    sheet = Device(shared_server.url).http.post("draft", json={"draft": draft}).json()
    table = {"edition": "royale", "seats": seats("Mina", "Joon"), "options": {"tiles": ["A1"]}}
    bodies = {
        "draft": {"draft": draft},
        "advice": {"position": sheet["position"]},
        "check": table,
        "tables": table,
        "mixes": {"name": "Quick", "edition": "royale", "options": {"rounds": 1}},
        f"logs/{'b2' * 12}": {"marks": facts(head=head("Mina", "Joon"), e1=note(0, 90_000))},
    }
    for route, body in bodies.items():
        http = Device(shared_server.url).http
        for spoilt in with_half_a_character(body):
            headers = {"Content-Type": "application/json"}
            answer = http.post(route, content=json.dumps(spoilt), headers=headers)
            assert answer.status_code < 500, (route, spoilt)
