"""Web Push, against a stand-in service on loopback."""

import asyncio

import pytest

from tools.harness.push import PushService
from tools.harness.server import Device, Server, seats
from vegasdice.errors import VegasError
from vegasdice.hosts.server.push import WebPush


@pytest.fixture
def service():
    with PushService() as service:
        yield service


def test_a_turn_is_pushed_in_the_readers_language_under_a_key_that_the_server_keeps(
    service, tmp_path
):
    with Server(tmp_path / "data", "--push-service", service.url) as server:
        mina, joon = Device(server.url), Device(server.url)
        key = mina.http.get("push").json()["key"]
        mina.http.post(
            "push", json=service.subscription("mina") | {"language": "ko"}
        ).raise_for_status()
        first = [{**seats("Mina")[0], "starts": True}]
        table = mina.new_table(seats=first, invite=True, friends=1)
        (lobby := mina.open(table)).close()
        server.restart()
        joon.join(lobby.table["code"]).do("sit", seat=seats("Joon")[0])
        told = {"title": "내 차례예요", "body": "라스베가스 · Joon", "table": table, "count": 1}
        assert service.next("mina") == told | {"signed_by": key}


@pytest.mark.parametrize(
    ("status", "kept"), [(201, True), (404, False), (410, False), (500, True), (307, True)]
)
def test_a_lapsed_subscription_is_dropped_and_no_redirect_is_followed(
    service, tmp_path, status, kept
):
    pusher, keys = WebPush(tmp_path, "https://localhost", [service.url]), service.subscription("a")
    service.statuses["a"] = status
    assert asyncio.run(pusher.send(keys.pop("endpoint"), keys, "{}")) is kept
    assert service.next("a") and list(service.inboxes) == ["a"]


def test_only_the_browsers_own_services_are_accepted(service, tmp_path):
    """`check` only reads the address."""
    check, keys = WebPush(tmp_path, "https://localhost", []).check, service.subscription("a")
    for host in ("fcm.googleapis.com", "web.push.apple.com", "updates.push.services.mozilla.com"):
        check(f"https://{host}/a", keys)
        for bad in (
            f"http://{host}/a",
            f"https://{host}.invalid/",
            f"https://{host}@127.0.0.1/",
            f"https://{host}:1/",
            service.url,
        ):
            with pytest.raises(VegasError, match="own services"):
                check(bad, keys)
    with pytest.raises(VegasError, match="keys"):
        check("https://fcm.googleapis.com/a", keys | {"auth": "short"})
