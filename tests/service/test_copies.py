"""A guest's copy is the same game, and a game counts once wherever it goes."""

import json

import pytest

from tests.hosts.test_backups import backup, restore
from tests.hosts.test_logs import logs_of
from tests.server.conftest import play_shared

from .conftest import DAY, SHORT
from .test_households import key_of, tables_of

CARDS = {"edition": "boulevard", "options": {"rounds": 2, "dice": 2, "bonus_cards": True}}


def evening(host, *names, **table):
    devices = [host.device() for _ in names]
    pages = [devices[0].open(devices[0].new_table(names[0], invite=True, **(table or SHORT)))]
    for guest, name in zip(devices[1:], names[1:], strict=True):
        pages.append(
            guest.join(pages[0].table["code"]).do("sit", seat={"name": name, "paint": "blue"})
        )
    pages[0].do("start")
    return devices, pages


def finished(host, *names):
    devices, pages = evening(host, *names)
    play_shared(pages, lambda table: table["ending"])
    return devices, pages, pages[0].table["id"]


def students(device, table):
    while device.http.post(f"tables/{table}/review").status_code == 202:
        pass
    (game,) = device.http.get("progress").json()["games"]
    return [played["name"] for played in game["people"]]


def test_a_guest_who_comes_back_to_an_old_result_finds_the_groups_latest_table(host):
    (laptop, phone), (_, joon), table = finished(host, "Mina", "Joon")
    joon.close()
    second = phone.open(table).do("rematch").table["rematch"]
    pages = [laptop.open(second).do("start"), phone.open(second)]
    third = play_shared(pages, lambda table: table["ending"])[0].do("rematch").table["rematch"]
    assert phone.http.get(f"tables/{table}/next").json() == {"id": third}
    assert phone.open(third).you["seats"] == [1]


@pytest.mark.usefixtures("kernel_ready")
def test_a_guests_progress_is_their_own_and_two_guests_copies_become_one(host):
    (_, joon, sora), _, table = finished(host, "Mina", "Joon", "Sora")
    assert students(joon, table) == ["Joon"]
    sora.hello(key=key_of(joon), confirmed=True)
    assert (tables_of(sora), students(sora, table)) == ([table], ["Joon", "Sora"])


def test_the_host_deletes_a_game_and_a_guest_has_their_copy_or_the_truth(host):
    (laptop, phone), _, table = finished(host, "Mina", "Joon")
    laptop.http.delete(f"tables/{table}")
    copy = phone.open(table)
    assert [seat["elsewhere"] for seat in copy.table["seats"]] == [True, False]
    lobby = phone.open(copy.do("rematch").table["rematch"]).table
    assert lobby["code"] and [seat["open"] for seat in lobby["seats"]] == [True, False]
    (laptop, phone), (page, _) = evening(host, "Mina", "Joon")
    laptop.http.delete(f"tables/{page.table['id']}")
    assert phone.open(page.table["id"]).heard[0]["facts"] == {"deleted": True}


def test_a_lobby_can_always_invite(host):
    (laptop, _), pages, table = finished(host, "Mina", "Joon")
    for page in pages:
        page.close()
    host.wait(8 * DAY)
    host.sweep()
    for _ in range(2):
        lobby = laptop.open(table).do("rematch").table["rematch"]
        assert host.device().join(laptop.open(lobby).table["code"]).table["id"] == lobby
        laptop.http.delete(f"tables/{lobby}")


def test_a_running_game_with_guests_is_backed_up_without_its_secrets(host):
    (laptop, _), pages = evening(host, "Mina", "Joon", **CARDS)
    play_shared(pages, lambda table: table["board"]["round"] == 2 and table["board"]["roll"])
    early, table, spare = backup(laptop), pages[0].table["id"], host.device()
    assert sum("bonus" in line for line in early["tables"][0]["lines"]) == 1
    assert (restore(laptop, early)["known"], restore(spare, early)["added"]) == (1, 1)
    ended = play_shared(pages, lambda table: table["ending"])[0].table
    assert not any(
        secret in json.dumps(early) for secret in (ended["ending"]["seed"], ended["code"])
    )
    assert [restore(spare, games)["added"] for games in (backup(laptop), early)] == [1, 0]
    assert (tables_of(spare), spare.record(table)) == ([table], laptop.record(table))


def test_a_game_that_is_restored_without_its_seed_plays_on_and_counts(host):
    (laptop, _), pages = evening(host, "Mina", "Joon")
    play_shared(pages, lambda table: table["at"] > 3)
    spare, table = host.device(), pages[0].table["id"]
    restore(spare, backup(laptop))
    spare.open(table).settle().finish()
    assert table in logs_of(spare) and "fair" not in spare.record(table)


def test_a_restore_counts_what_it_could_not_save_and_saves_the_rest(host):
    full, other = host.device(), host.device()
    for _ in range(100):
        full.new_table("A", "B")
    other.open(other.new_table("A", "B")).do("start")
    other.open(other.new_table("easy", "greedy", **SHORT)).do("start").settle()
    done = restore(full, backup(other))
    assert (done["added"], done["refused"]) == (1, {"too_many_tables": 1})


def test_a_copy_from_another_phone_joins_the_history_once_as_the_guests_own(host):
    (_, joon), _, table = finished(host, "Mina", "Joon")
    copy, phone = joon.http.get(f"tables/{table}/copy").json(), host.device()
    assert phone.http.get(f"tables/{table}/copy").json()["code"] == "no_table"
    for _ in range(2):
        assert phone.http.post("copies", json=copy).status_code == 204
    assert tables_of(phone) == [*logs_of(phone)] == [table]
    assert [seat["elsewhere"] for seat in phone.open(table).table["seats"]] == [True, False]


def test_a_copy_can_be_nothing_but_a_finished_game(host):
    (_, joon), _, table = finished(host, "Mina", "Joon")
    copy, phone = joon.http.get(f"tables/{table}/copy").json(), host.device()
    daily = json.dumps(json.loads(copy["settings"]) | {"daily": "2027-01-01"})
    for change in ({"lines": copy["lines"][:-1]}, {"lines": ["{}"]}, {"settings": daily}):
        assert phone.http.post("copies", json=copy | change).json()["code"] == "table_damaged"
    assert tables_of(phone) == []
