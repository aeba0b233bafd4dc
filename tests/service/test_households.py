"""Links into a household, what moves along, removing a device, and the sweep."""

import pytest

from tests.hosts.test_logs import logs_of, new_log, sync
from tests.hosts.test_tables import started

from .conftest import DAY, SHORT, owners_key

PRESET = {"name": "Quick", "edition": "classic", "options": {"rounds": 1}}
PERSON = {"id": "0000000a", "at": 1, "value": {"person": "0000000a", "name": "Mina"}}
PUZZLE = {"id": "p", "at": 1, "value": {"kind": "puzzle", "owed": 1}}


def key_of(device):
    return device.http.post("keys").json()["key"]


def ask(device, key):
    return device.http.post("hello", json={"key": key}).json()


def tables_of(device):
    return sorted(table["id"] for table in device.hello()["tables"])


@pytest.mark.parametrize("whose", ["the owner's", "another's"])
def test_a_link_lists_what_will_move_and_asks(host, whose):
    phone = host.device()
    table, (log, _) = phone.new_table("Mina", "Joon"), new_log(phone, "Ann", "Bo")
    phone.http.post("mixes", json=PRESET)
    phone.http.post("people", json={"marks": [PERSON]})
    phone.http.post("practice", json={"marks": [PUZZLE]})
    family = host.device(owners_key(host) if whose == "the owner's" else None)
    key = key_of(family)
    question = ask(phone, key)
    assert question["code"] == "confirm_household"
    counts = dict.fromkeys(["games", "sheets", "people", "presets", "results"], 1)
    assert question["facts"] == counts | {"stays": False}
    assert (tables_of(family), tables_of(phone)) == ([], [table])
    phone.hello(key=key, confirmed=True)
    assert (tables_of(family), family.hello()["presets"]) == ([table], [PRESET])
    assert logs_of(family).keys() == {log}
    assert family.http.post("people", json={"marks": []}).json()["marks"] == [PERSON]


def test_only_the_owners_link_with_nothing_to_move_asks_nothing(host):
    assert ask(host.device(), owners_key(host))["tables"] == []
    assert ask(host.device(), key_of(host.device()))["code"] == "confirm_household"
    phone = host.device(key_of(host.device()))
    assert ask(phone, owners_key(host))["facts"]["stays"]


def test_a_link_admits_one_device_within_a_day(host):
    laptop = host.device()
    key, late = key_of(laptop), key_of(laptop)
    assert "tables" in ask(laptop, key)
    phone = host.device(key)
    assert "tables" in ask(phone, key)
    assert ask(host.device(), key)["code"] == "key_spent"
    host.wait(DAY)
    assert ask(host.device(), late)["code"] == "no_key"


def test_a_removed_device_keeps_no_way_in(host):
    laptop, stranger = host.device(), host.device()
    phone = host.device(key_of(laptop))
    phone.hello(name="iPhone, Safari")
    page, spare, (log, links) = started(phone, "Mina", "Joon"), key_of(phone), new_log(phone, "A")
    own, other = laptop.http.get("devices").json()
    assert (own["yours"], other["yours"], other["name"]) == (True, False, "iPhone, Safari")
    assert stranger.http.delete(f"devices/{other['id']}").json()["code"] == "no_device"
    assert laptop.http.delete(f"devices/{own['id']}").json()["code"] == "own_device"
    assert laptop.http.delete(f"devices/{other['id']}").json() == [own]
    with pytest.raises(ConnectionError, match="closed"):
        page.step()
    assert phone.http.get("history").status_code == 401
    assert tables_of(phone) == []
    assert ask(phone, spare)["code"] == "no_key"
    assert sync(phone, log, key=links["edit_key"])["code"] == "no_log"
    assert sync(laptop, log, key=links["edit_key"])["role"] == "own"


def test_a_game_that_two_households_share_is_one_game_when_they_merge(host):
    laptop, phone = host.device(), host.device()
    page = laptop.open(laptop.new_table("Mina", invite=True, **SHORT))
    guest = phone.join(page.table["code"]).do("sit", seat={"name": "Joon", "paint": "blue"})
    page.do("start")
    guest.do("stand_in", paint="blue")
    page.sync()
    table = page.settle().finish().table["id"]
    assert tables_of(phone) == [table]
    phone.hello(key=key_of(laptop), confirmed=True)
    assert tables_of(laptop) == [*logs_of(laptop)] == [table]


def test_a_running_table_moves_with_its_guests_and_its_code(host):
    phone, guest, laptop = host.device(), host.device(), host.device()
    page = phone.open(phone.new_table("Mina", invite=True))
    table, code = page.table["id"], page.table["code"]
    guest.join(code).do("sit", seat={"name": "Joon", "paint": "blue"})
    phone.hello(key=key_of(laptop), confirmed=True)
    assert guest.open(table).you["seats"] == [1]
    assert phone.open(table).do("start").table["board"]
    assert host.device().join(code).table["id"] == table


def test_two_mixes_of_one_name_both_move(host):
    phone, laptop = host.device(), host.device()
    phone.http.post("mixes", json=PRESET | {"edition": "royale"})
    laptop.http.post("mixes", json=PRESET)
    mixes = phone.hello(key=key_of(laptop), confirmed=True)["presets"]
    assert {mix["name"]: mix["edition"] for mix in mixes} == {
        "Quick": "classic",
        "Quick 2": "royale",
    }


def test_the_sweep_takes_only_visitors_who_made_nothing_and_have_not_been_back(host):
    idle, regular, puzzler, scorer = (host.device() for _ in range(4))
    puzzler.http.post("practice", json={"marks": [PUZZLE]})
    new_log(scorer, "Ann")
    host.wait(5 * DAY)
    regular.hello()
    host.wait(3 * DAY)
    host.sweep()
    statuses = [
        device.http.get("history").status_code for device in (idle, regular, puzzler, scorer)
    ]
    assert statuses == [401, 200, 200, 200]


@pytest.mark.parametrize(("forget_after", "kept"), [(None, 2), (9, 1)])
def test_abandoned_tables_expire_but_games_are_kept(host, forget_after, kept):
    device = host.device()
    device.new_table("Never", invite=True)
    running = device.open(device.new_table("Mina", "Joon", invite=True)).do("start").settle()
    over = (
        device.open(device.new_table("easy", "greedy", invite=True, **SHORT)).do("start").settle()
    )
    host.wait(10 * DAY)
    host.sweep(forget_after)
    assert len(device.hello()["tables"]) == kept
    for page in (running, over):
        assert device.http.post("join", json={"code": page.table["code"]}).status_code == 404
