"""Winnings logs and the history, on each host."""

import base64
import secrets

import pytest

from tools.harness.scorepad import facts, head, note
from tools.harness.server import Device


def sync(device, log, **body):
    return device.http.post(f"logs/{log}", json={"format": 3, **body}).json()


def new_log(device, *names):
    log = secrets.token_hex(12)
    return log, sync(device, log, marks=facts(head=head(*names), a=note(0, 90_000)))


def values(answer):
    return {fact["id"]: fact["value"] for fact in answer["marks"]}


def logs_of(device):
    return {log["id"]: values(log) for log in device.http.get("logs").raise_for_status().json()}


def history(device):
    found = device.http.get("history").raise_for_status().json()
    return {game[0] for game in found["games"]}, {log["id"]: log for log in found["unscored"]}


def test_every_fact_is_kept_once_in_whatever_order_and_however_often_they_come(device):
    log, _ = new_log(device, "Mina", "Joon")
    late, early = facts(9, a=None, b=note(1, 30_000)), facts(5, a=note(0, 10_000), b=None)
    sync(device, log, marks=late)
    both = sync(device, log, marks=early)
    assert both["marks"][2:] == early + late
    assert sync(device, log, marks=late + facts(9, head=head("Thief"))) == both
    assert sync(device, log, version=both["version"])["marks"] == []


def test_two_edits_of_one_time_are_both_kept(device):
    log, _ = new_log(device, "Mina", "Joon")
    edits = [{**facts(5, a=None)[0], "tag": tag, "saw": ["1"]} for tag in ("0a", "0b")]
    for edit in edits * 2:
        kept = sync(device, log, marks=[edit])["marks"]
    assert sorted(kept[2:], key=lambda fact: fact["tag"]) == edits


def test_a_page_scores_a_log_and_its_line_holds_until_the_log_changes(device):
    log, first = new_log(device, "Mina", "Joon")
    scored = {"logs": [{"id": log, "version": first["version"], "summary": [log, "a line"]}]}
    assert values(history(device)[1][log]) == values(first)
    device.http.post("history", json=scored).raise_for_status()
    games, unscored = history(device)
    assert (log in games, log in unscored) == (True, False)
    sync(device, log, marks=facts(2, b=note(1, 30_000)))
    device.http.post("history", json=scored).raise_for_status()
    games, unscored = history(device)
    assert (log in games, log in unscored) == (False, True)


def test_a_page_of_another_version_is_told_to_reload(device):
    log = secrets.token_hex(12)
    old, new = (sync(device, log, format=n, marks=facts(head=head("Mina"))) for n in (2, 4))
    rename = device.http.post("history/rename", json={"old": "A", "new": "B"})
    assert [old["code"], new["code"], rename.json()["code"]] == ["outdated"] * 3


def test_a_link_lets_a_stranger_follow_or_edit_and_no_more(shared_server):
    device = Device(shared_server.url)
    log, own = new_log(device, "Mina", "Joon")
    guest, change = Device(device.url), facts(2, b=note(1, 30_000))
    for key in (None, "", "é"):
        assert sync(guest, log, key=key)["code"] == "no_log"
    seen = sync(guest, log, key=own["view_key"])
    assert (seen["role"], seen["edit_key"], values(seen)) == ("view", None, values(own))
    assert sync(guest, log, key=own["view_key"], marks=change)["code"] == "log_read_only"
    assert sync(guest, log, key=own["edit_key"], marks=change)["role"] == "edit"
    assert guest.http.delete(f"logs/{log}").status_code == 404
    assert logs_of(guest) == {}
    # An id grants no right: under the same one, a stranger makes only a log of their own.
    assert sync(guest, log, marks=facts(9, head=head("Thief")))["view_key"] != own["view_key"]
    assert logs_of(device)[log] == values(own) | {"b": note(1, 30_000)}


def test_a_deleted_log_stays_deleted(device):
    log, first = new_log(device, "Mina", "Joon")
    device.http.delete(f"logs/{log}").raise_for_status()
    assert sync(device, log, marks=facts(head=head("Mina")))["code"] == "log_deleted"
    assert log not in logs_of(device)
    restored = sync(device, log, marks=facts(head=head("Mina")), restored=True)
    assert (restored["role"], restored["version"] > first["version"]) == ("own", True)


@pytest.mark.parametrize(
    "bad",
    [
        {"head": None},
        {"b": head("Mina")},
        {"head": head("Mina", " MINA")},
        {"head": head("\u200b")},
        {"head": head("Mina") | {"edition": "poker"}},
        {"b": note(0, 95_000)},
        {"b": note(-1, 10_000)},
        {"b": note(0, 10_000, 8)},
    ],
)
def test_a_mark_that_makes_no_sense_changes_nothing(device, bad):
    log, before = new_log(device, "Mina", "Joon")
    assert sync(device, log, marks=facts(2, c=note(1, 10_000), **bad))["code"] == "malformed"
    assert sync(device, log) == before


def test_a_log_has_a_limit(device):
    log, _ = new_log(device, "Mina", "Joon")
    batches = [facts(**{f"x{n}-{m}": None for m in range(300)}) for n in range(14)]
    answers = [sync(device, log, marks=batch).get("code") for batch in batches]
    assert answers == [None] * 13 + ["log_full"]
    assert len(sync(device, log)["marks"]) == 3902


def test_a_game_on_the_screen_is_logged_when_it_ends_and_goes_with_its_table(device):
    seats = [
        {"name": "Mum", "paint": "orange", "person": "0000000a"},
        {"name": "Bot", "paint": "blue", "bot": "greedy"},
    ]
    page = (
        device.open(
            device.new_table(seats=seats, edition="royale", options={"rounds": 1, "dice": 3})
        )
        .do("start")
        .settle()
    )
    table = page.table["id"]
    assert table not in logs_of(device)
    assert sync(device, table, marks=facts(head=head("Mina")))["code"] == "no_log"
    money = page.finish().table["board"]["money"]
    first, *entries = logs_of(device)[table].values()
    assert [player.get("person") for player in first["players"]] == ["0000000a", None]
    signs = {"fine": -1, "tie": 0}
    won = [
        [n["amount"] * signs.get(n["kind"], 1) for n in entries if n["seat"] == seat]
        for seat in (0, 1)
    ]
    assert [*map(sum, won)] == money
    assert sync(device, table, marks=facts(99, e1=None))["code"] == "log_read_only"
    device.http.delete(f"tables/{table}").raise_for_status()
    assert table not in logs_of(device)


def test_people_keep_every_fact(device):
    person = secrets.token_hex(4)
    facts = [
        {"id": person, "at": at, "value": {"person": person, "name": f"Mina {at}"}} for at in (7, 3)
    ]
    for fact in facts * 2:
        kept = device.http.post("people", json={"marks": [fact]}).json()["marks"]
    assert [fact for fact in kept if fact["id"] == person] == facts[::-1]


def test_a_sheet_is_read_for_the_page_up_to_a_limit(device):
    def send(data):
        return device.http.post("sheets", json={"data": base64.b64encode(data).decode()})

    answer = send(b"Round,Tova,Ulf\n1,90k,30k" + b"\n" * 20_000).json()
    assert answer["games"][0]["players"] == ["Tova", "Ulf"]
    assert send(b" " * 3 * 2**20).status_code == 413
