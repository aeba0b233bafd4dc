"""What a guest can do to a phone that hosts, and such a host to its guest."""

import json
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from tools.harness.hostile_guests import bombard_phone
from tools.harness.relay import RelayDevice, RelayHost
from tools.harness.server import Device
from vegasdice.service import service  # noqa: F401
from vegasdice.service.routing import ROUTES

from .test_phone_hosts import invite


def test_a_guest_reaches_only_their_table_and_stays_out_once_removed(
    relayed_site, relay, new_person
):
    host = new_person()
    host.context.set_default_timeout(120_000)
    host.visit(f"{relayed_site.url}#/new").page.locator(".seat-list input").first.fill("Private")
    host.tap("Start")
    host.page.locator(".table").wait_for()
    private = host.page.url.split("/")[-1]
    link = urlsplit(invite(host, relayed_site.url))
    (room,), code = parse_qs(link.query)["room"], link.fragment.split("/")[-1]
    stranger, guest = RelayDevice(relay.url, room), RelayDevice(relay.url, room)
    page = guest.join(code).do("sit", seat={"name": "Joon", "paint": "teal"})

    for junk in ("", "[", "null", '{"type":"request","id":1}', '{"type":"start","id":1}'):
        stranger.line.send(f"to host {junk}")
    as_host = {"guest": {"address": "", "token": ""}, "token": ""}
    stranger.tell(type="request", id=-1, method="GET", path="backup", body="", **as_host)
    assert stranger.next_for(-1)["status"] == 401
    for device in (stranger, guest):
        assert device.hello()["role"] == "guest"
        for route in ROUTES:
            path = route.path.format(table=private, log=private, device=1, household=1)
            answer = device.http.request(route.method, path, content="{}")
            assert "Private" not in answer.text, route.path
            assert answer.status_code in (
                (401, 403) if route.who in ("members", "owner") else range(500)
            )
            assert not ("{" in route.path and answer.is_success), route.path
        assert device.open(private).heard[0]["type"] == "error"
    assert stranger.open(page.table["id"]).heard[0]["code"] == "no_table"
    assert page.send_raw("{") == "malformed"
    guest.tell(type="send", id=page.socket._id, text='{"type": "start"}')
    assert page.sync() == "host_only"

    host.tap("Remove Joon")
    host.tap("Remove")
    with pytest.raises(ConnectionError):
        page.until(lambda _: False)
    assert page.heard[-1]["code"] == "removed"
    assert guest.open(page.table["id"]).heard[0]["code"] == "no_table"
    for device in (guest, RelayDevice(relay.url, room)):
        assert device.http.post("join", json={"code": code}).json()["code"] == "no_code"
    guesses = [stranger.http.post("join", json={"code": "ZZZZZZ"}) for _ in range(35)]
    assert guesses[-1].json()["code"] == "too_many_guesses"
    host.visit(relayed_site.url)
    expect(host.page.locator(".games li")).to_have_count(2)


def test_a_guests_page_checks_what_its_host_sends_and_sends_nothing_of_its_own(
    shared_server, relayed_site, relay, new_person
):
    real = Device(shared_server.url)
    home, update = real.hello(), real.open(real.new_table("Mina", invite=True)).heard[0]
    update["table"]["seats"][0]["name"] = markup = "<img src=x onerror=top.x=1>"
    host, guest, asked = RelayHost(relay.url), new_person(), []
    guest.visit(f"{relayed_site.url}scorepad/").page.locator(".seat-list input").first.fill("Own")
    guest.page.locator(".seat-list input").nth(1).fill("Secret")
    guest.page.locator(".page-foot .primary").click()
    guest.page.goto(f"{relayed_site.url}?room={host.room}#/table/{update['table']['id']}")

    def next_frame(kind):
        while True:
            _, name, text = host.hear().split(" ", 2)
            asked.append(frame := json.loads(text))
            if frame["type"] == kind:
                return name, frame["id"]

    def reply(name, number, kind, value):
        frame = {"type": kind, "id": number, "status": 200, "text": json.dumps(value)}
        host.send(f"to {name} {json.dumps(frame)}")

    reply(*next_frame("request"), "answer", home | {"editions": "none"})
    expect(guest.page.get_by_role("status").first).to_contain_text("does not understand")
    reply(*next_frame("request"), "answer", home)
    socket = next_frame("open")
    for junk in ("", "[", '{"type":"failed","code":"x","id":0}'):
        host.send(f"to {socket[0]} {junk}")
    reply(*socket, "message", update)
    expect(guest.page.locator(".roster")).to_contain_text(markup)
    update["table"]["seats"][0]["paint"] = "url(x)"
    reply(*socket, "message", update)
    expect(guest.page.get_by_role("alert").first).to_contain_text("does not understand")
    next_frame("close")
    assert {frame.get("path") for frame in asked} == {"hello", None}
    assert "Secret" not in json.dumps(asked)
    assert guest.page.evaluate("top.x") is None


def test_malformed_input_through_the_relay_changes_nothing(relayed_site, relay, new_person):
    tally = bombard_phone(new_person(), relayed_site.url, relay.url, 100)
    assert min(tally["malformed"], tally["host_only"], tally["401"]) > 0
