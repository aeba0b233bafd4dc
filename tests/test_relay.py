"""The relay by itself, on the real workerd."""

import re
import signal
import subprocess
import sys
from contextlib import suppress

import httpx
import pytest
from websockets.exceptions import ConnectionClosed

from tools.harness.relay import RelayHost, relay_guest
from tools.harness.site import ROOT
from tools.relay import Relay


@pytest.fixture(scope="module")
def relay():
    with Relay() as running:
        yield running.url


def enter(relay, host, address=None):
    """A guest, and its name as the host hears it."""
    guest = relay_guest(relay, host.room, address)
    assert guest.hear() == "came host"
    guest.send("to host hello")
    verb, name, text = host.hear().split()
    assert (verb, text) == ("from", "hello")
    return guest, name


def look_up(relay, code, address):
    headers = {"CF-Connecting-IP": address}
    return httpx.get(f"{relay}/codes/{code}", headers=headers, trust_env=False).json()


def register(host, guest, name, *codes):
    for code in codes:
        host.send(f"code {code}")
    # Two trips through the room outlast its call to the list of codes.
    for _ in range(2):
        host.send(f"to {name} done")
        assert guest.hear() == "from host done"


def test_a_message_reaches_only_whom_it_names_and_says_who_sent_it(relay):
    host, elsewhere = RelayHost(relay), RelayHost(relay)
    (ann, to_ann), (bo, to_bo) = enter(relay, host), enter(relay, host)
    elsewhere.send(f"to {to_ann} from another room")
    host.send(f"to {to_bo} 비밀 for Bo")
    host.send(f"to {to_ann} for Ann")
    assert (ann.hear(), bo.hear()) == ("from host for Ann", "from host 비밀 for Bo")
    ann.send('{"type":"ping"}')
    assert ann.hear() == '{"type":"pong"}'
    ann.close()
    assert host.hear() == f"left {to_ann}"


@pytest.mark.parametrize("said", ["to {other} hi", "from {other} hi", "code BCDFGH", "left host"])
def test_a_guest_cannot_speak_to_another_or_as_another(relay, said):
    host = RelayHost(relay)
    (guest, name), (other, others_name) = enter(relay, host), enter(relay, host)
    guest.send(said.format(other=others_name))
    assert (guest.hear(), host.hear()) == ("closed outdated", f"left {name}")
    host.send(f"to {others_name} first")
    assert other.hear() == "from host first"


def test_only_the_secret_makes_a_host_and_its_newest_socket_takes_over(relay):
    host = RelayHost(relay)
    guest, _ = enter(relay, host)
    assert RelayHost(relay, host.room * 2).room != host.room
    again = RelayHost(relay, host.secret)
    assert (again.room, host.hear(), guest.hear()) == (host.room, "closed other_tab", "came host")
    again.close()
    assert guest.hear() == "left host"
    assert relay_guest(relay, host.room).hear() == "left host"


def test_the_host_can_tell_addresses_apart_but_learns_none(relay):
    host, elsewhere = RelayHost(relay), RelayHost(relay)
    visits = [(host, "127.4.0.1"), (host, "127.4.0.1"), (host, "127.4.0.2")]
    entered = [enter(relay, *visit) for visit in (*visits, (elsewhere, "127.4.0.1"))]
    first, second, *others = [name.split("-")[0] for _, name in entered]
    assert first == second not in others


def test_messages_are_limited_in_size_and_rate(relay):
    host = RelayHost(relay)
    guest, name = enter(relay, host)
    host.send(f"to {name} {'x' * 2**21}")
    assert len(guest.hear()) > 2**21
    guest.send(f"to host {'x' * 2**16}")
    assert (guest.hear(), host.hear()) == ("closed relay_too_large", f"left {name}")
    host.send(f"to {name} {'x' * 2**22}")
    assert host.hear() == "closed relay_too_large"

    host = RelayHost(relay)
    guest, name = enter(relay, host)
    with suppress(ConnectionClosed):
        for _ in range(2000):
            guest.send("to host flood")
    assert guest.hear() == "closed too_fast"
    assert 199 <= len([*iter(host.hear, f"left {name}")]) < 2000


def test_guests_are_limited_for_an_address_and_for_a_room(relay):
    host = RelayHost(relay)
    guests = [enter(relay, host, "127.5.0.1") for _ in range(16)]
    assert relay_guest(relay, host.room, "127.5.0.1").hear() == "closed room_full"
    guests += [enter(relay, host) for _ in range(32)]
    assert relay_guest(relay, host.room).hear() == "closed room_full"
    guest, name = guests.pop()
    guest.close()
    assert host.hear() == f"left {name}"
    enter(relay, host)


def test_a_code_leads_to_the_first_room_that_named_it_and_guesses_are_limited(relay):
    host, squatter = RelayHost(relay), RelayHost(relay)
    for room in (host, squatter):
        register(room, *enter(relay, room), "KKBBCC")
        assert look_up(relay, "KKBBCC", "127.6.0.1") == {"room": host.room}
    wrong = [look_up(relay, "ZZZZZZ", "127.6.0.2")["code"] for _ in range(22)]
    assert wrong == ["no_code"] * 20 + ["too_many_guesses"] * 2
    assert look_up(relay, "KKBBCC", "127.6.0.2") == {"code": "too_many_guesses"}
    assert look_up(relay, "KKBBCC", "127.6.0.1") == {"room": host.room}


def test_a_room_ends_and_its_host_can_open_it_again():
    with Relay(ROOM_HOURS=3 / 3600) as relay:
        host = RelayHost(relay.url)
        guest = relay_guest(relay.url, host.room)
        guest.hear()
        assert host.hear() == guest.hear() == "closed room_expired"
        assert RelayHost(relay.url, host.secret).room == host.room


def test_when_its_objects_fail_as_past_the_quota_it_says_so():
    with Relay(ROOMS="failing", CODES="failing") as relay:
        assert relay_guest(relay.url, "ab" * 12).hear() == "closed relay_busy"
        assert look_up(relay.url, "KKBBCC", "127.6.0.1") == {"code": "relay_busy"}


def test_one_command_runs_the_site_with_its_relay():
    command = [sys.executable, "-m", "tools.relay", "--port", "0"]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as running:
        try:
            site = re.search(r"http://\S+/", running.stdout.readline())[0]
            relay = re.search('data-relay="(.+?)"', httpx.get(site, trust_env=False).text)[1]
            assert len(RelayHost(relay).room) == 24
        finally:
            running.send_signal(signal.SIGINT)
    assert running.returncode == 0
