"""A backup's games, restored on each host."""

import json
import time
from pathlib import Path

import pytest

from tools.harness.server import Device

from .test_tables import started

FORMATS = Path(__file__).parents[1] / "fixtures/formats"
PRESET = {"name": "Quick", "edition": "classic", "options": {"rounds": 1}}
SHORT = {"options": {"rounds": 1, "dice": 3}}


@pytest.fixture
def other(shared_server):
    """Another household, on the server."""
    return Device(shared_server.url)


def backup(device):
    return device.http.get("backup").raise_for_status().json()


def restore(device, games):
    return device.http.post("backup", json=games).raise_for_status().json()


def records(device):
    return sorted(device.record(table["id"]) for table in device.hello()["tables"])


@pytest.mark.parametrize("inward", [True, False])
def test_games_move_whole_and_twice_adds_nothing(device, other, inward):
    source, target = (other, device) if inward else (device, other)
    started(source, "Mina", "easy", edition="royale", **SHORT).finish().close()
    going = started(source, "Mina", "Joon").step().step()
    source.http.post("mixes", json=PRESET)
    games = backup(source)
    done = restore(target, games)
    assert (done["added"], restore(target, games)["added"]) == (2, 0)
    assert records(target) == records(source)
    assert PRESET in target.hello()["presets"]
    assert len(target.http.get("logs").json()) == 1
    moved = target.open(done["ids"][going.table["id"]])
    assert moved.step().table["board"] == going.step().table["board"]
    device.http.request("DELETE", "mixes", json={"name": "Quick"})


def test_a_longer_game_replaces_its_start_and_one_played_apart_is_kept_too(device, other):
    page = started(other, "Mina", "Joon").step()
    early = backup(other)
    restore(device, early)
    page.step().step()
    ids = restore(device, backup(other))["ids"]
    assert (records(device), restore(device, early)["added"]) == (records(other), 0)
    device.open(ids[page.table["id"]]).do("undo", assisted=True).close()
    page.step()
    assert [restore(device, backup(other))["added"] for _ in range(2)] == [1, 0]
    assert len(set(records(device))) == 2


def test_a_damaged_table_is_counted_and_the_rest_restored(device, other):
    for _ in range(2):
        started(other, "Mina", "Joon").step().close()
    games = backup(other)
    games["tables"][0]["lines"][1] = '{"seat": 1, "roll": [9]}'
    done = restore(device, games)
    assert (done["added"], done["damaged"]) == (1, 1)
    assert device.http.post("backup", json={"tables": [{"id": 3}]}).json()["code"] == "malformed"


def test_a_shared_game_keeps_its_seed_until_it_is_over(other):
    page = other.open(other.new_table("Mina", "easy", invite=True, **SHORT)).do("start").settle()
    assert [kept["secret"] for kept in backup(other)["tables"]] == [""]
    page.finish()
    (kept,) = backup(other)["tables"]
    assert page.table["code"] not in str(kept)


def test_the_games_of_a_backup_of_version_1_open_whole(device):
    kept = json.loads((FORMATS / "backup-1-games.json").read_text("utf-8"))
    assert restore(device, {"tables": kept["tables"]})["added"] == 2
    for table in device.hello()["tables"]:
        assert device.open(table["id"]).settle().finish().table["ending"]


def test_a_game_that_comes_back_under_another_id_is_known(device, other, shared_server):
    started(other, "Mina", "easy", **SHORT).finish().close()
    third = Device(shared_server.url)
    restore(third, backup(other))
    assert restore(other, backup(third))["added"] == 0
    assert [restore(device, backup(source))["added"] for source in (other, third)] == [1, 0]


def test_a_deleted_games_solo_best_reaches_another_household_of_the_server(other, shared_server):
    other.http.delete(f"tables/{started(other, 'Mina', edition='solo').finish().table['id']}")
    third = Device(shared_server.url)
    for _ in range(2):
        restore(third, backup(other))
    assert [best["games"] for best in third.hello()["solo"]] == [1]


def test_a_days_score_and_its_review_are_kept_whatever_is_deleted_or_restored(device, other):
    seat, rival = {"name": "Mina", "paint": "red"}, {"name": "Bot", "paint": "blue"}
    day = {"date": "2026-05-01", "seat": seat, "rivals": [rival] * 2, "speed": "instant"}
    table = other.http.post("daily", json=day).json()["id"]
    page = other.open(table).settle().step().step()
    assert (page.you["undo"], page.send("undo", assisted=True)) == (None, "nothing_to_undo")
    restore(device, backup(other))
    assert device.http.post("daily", json=day).json()["id"] == table
    assert device.open(table).table["at"] == page.table["at"]
    page.finish().close()
    while other.http.post(f"tables/{table}/review").status_code == 202:
        time.sleep(0.2)
    restore(device, backup(other))
    progress = other.http.get("progress").json()
    assert progress["games"][0] in device.http.get("progress").json()["games"]
    assert device.http.post(f"tables/{table}/review").status_code == 204

    third = Device(other.url)
    bare = backup(other)
    bare["tables"][0]["review"] = None
    restore(third, bare)
    third.http.delete(f"tables/{table}").raise_for_status()
    fourth = Device(other.url)
    restore(fourth, backup(third))
    for household in (third, fourth):
        (game,) = household.http.get("progress").json()["games"]
        assert game["people"][0]["scores"] == progress["games"][0]["people"][0]["scores"]
        assert household.http.post("daily", json=day).json()["code"] == "daily_played"
