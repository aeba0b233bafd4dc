"""A server with a public address is closed to strangers."""

import pytest

from tests.hosts.test_logs import new_log, sync
from tests.server.conftest import play_shared
from tools.harness.server import seats
from vegasdice.service.routing import ROUTES

from .conftest import SHORT, owners_key
from .test_households import ask, tables_of

TABLE = {"seats": seats("A", "B")}


@pytest.fixture
def owner(host):
    host.network.members_only = True
    return host.device(owners_key(host))


def test_a_stranger_stores_nothing_and_is_told_why(host, owner):
    before, stranger = [*host.db.iterdump()], host.device()
    assert stranger.hello()["role"] == "guest"
    for route in ROUTES:
        answer = stranger.http.request(
            route.method, route.path.replace("{", "").replace("}", ""), json={}
        )
        if route.who != "anyone":
            assert (answer.status_code, answer.json()["code"]) == (401, "members_only")
    assert new_log(stranger, "A")[1]["code"] == "members_only"
    assert [*host.db.iterdump()] == before


def test_a_code_admits_a_guest_to_that_table_and_their_copy_and_no_further(host, owner):
    page, guest = owner.open(owner.new_table("Mina", invite=True, **SHORT)), host.device()
    seat = guest.join(page.table["code"]).do("sit", seat=seats("Joon")[0])
    table = play_shared([page.do("start"), seat], lambda table: table["ending"])[0].table["id"]
    assert tables_of(guest) == [table] and guest.record(table)
    for route, body in {
        "tables": TABLE,
        "backup": {},
        f"tables/{table}/branch": {"step": 2},
    }.items():
        assert guest.http.post(route, json=body).status_code == 403
    assert new_log(guest, "A")[1]["code"] == "members_only"
    assert seat.send("rematch") is None
    owner.http.delete(f"tables/{table}")
    assert guest.open(table).send("rematch") == "members_only"
    assert guest.hello(key=owner.http.post("households").json()["key"])["role"] == "member"
    assert table in tables_of(guest) and guest.new_table("A", "B")


def test_a_sheets_link_admits_a_stranger_to_that_sheet(host, owner):
    log, links = new_log(owner, "Mina")
    assert sync(host.device(), log, key=links["edit_key"])["role"] == "edit"


def test_households_from_before_keep_their_rights(host):
    old = host.device()
    host.network.members_only = True
    assert old.new_table("A", "B")


def test_only_the_owner_invites_lists_and_removes_households(host, owner):
    key = owner.http.post("households").json()["key"]
    member = host.device(key)
    assert ask(host.device(), key)["code"] == "key_spent"
    page = member.open(member.new_table("Ann", "Bo", invite=True))
    assert {member.http.request(m, "households").status_code for m in ("GET", "POST")} == {403}
    (card,) = [card for card in owner.http.get("households").json() if card["names"]]
    assert (card["names"], card["games"], card["guest"]) == (["Ann", "Bo"], 1, False)
    assert owner.http.delete("households/1").status_code == 404
    assert [card["id"] for card in owner.http.delete(f"households/{card['id']}").json()] == [1]
    assert member.http.post("tables", json=TABLE).status_code == 401
    assert owner.http.post("join", json={"code": page.table["code"]}).status_code == 404
    assert not [line for line in host.db.iterdump() if f"home/{card['id']}/" in line]
