"""One household at one screen. Each test runs against the server and the static site's worker."""

import json

import pytest

from tools.harness.server import seats, vegas
from vegasdice import Game, RecordError


def started(device, *players, **table):
    first = [{**seat, "starts": n == 0} for n, seat in enumerate(seats(*players))]
    return device.open(device.new_table(seats=first, **table)).do("start").settle()


@pytest.mark.parametrize("edition", ["classic", "phantom", "royale", "royale-54", "boulevard"])
def test_a_whole_game_and_its_record(device, edition):
    page = started(device, "Mina", "random", "easy", "greedy", edition=edition).finish()
    record = device.record(page.table["id"])
    result = json.loads(vegas("replay", "-", "--json", stdin=record).stdout)
    assert result["money"] == page.table["board"]["money"]
    assert result["winners"] == page.table["ending"]["winners"]
    assert result["dice_checked"]
    seed = page.table["ending"]["seed"]
    assert [seed in json.dumps(message) for message in page.heard if "table" in message][:-1].count(
        True
    ) == 0


def test_a_double_tap_or_a_stale_tab_never_plays_twice(device):
    page = started(device, "Mina", "Joon")
    other_tab, at = device.open(page.table["id"]), page.table["at"]
    assert [page.send("roll", at=at), page.send("roll", at=at)] == [None, "stale"]
    move = page.you["options"][0]["move"]
    page.do("move", move=move).do("undo")
    assert other_tab.send("move", move=move, at=at + 1) == "stale"
    assert other_tab.table["at"] == at + 3


@pytest.mark.parametrize("move", [{"place": 9}, {"undo": 1}, {"seat": 1, "place": 1}, {}])
def test_only_a_legal_move_is_played(device, move):
    page = started(device, "Mina", "Joon")
    assert page.send("move", move={"roll": [6] * 8}) == "not_now"
    before = page.do("roll").table
    assert page.send("move", move=move) in ("not_rolled", "not_a_move")
    assert device.open(before["id"]).table == before


def test_undo_is_free_until_something_new_is_shown(device):
    page = started(device, "Mina", "Joon", options={"rounds": 1}).do("roll")
    roll = page.table["board"]["roll"]
    assert page.you["undo"] is None
    assert page.step().you["undo"] == "free"
    assert page.do("undo").table["board"]["roll"] == roll
    answer = page.step().do("roll").table["board"]["roll"]
    assert (page.you["undo"], page.send("undo")) == ("assisted", "undo_not_free")
    page.do("undo", assisted=True).do("move", move=page.you["options"][-1]["move"])
    assert page.do("roll").table["board"]["roll"] == answer
    assert page.finish().table["ending"]["assisted"]
    assert page.send("undo", assisted=True) == "nothing_to_undo"


def test_a_free_undo_does_not_mark_the_game(device):
    page = started(device, "Mina", "Joon", options={"rounds": 1}).step().step().do("undo")
    assert not page.finish().table["ending"]["assisted"]


def test_a_rematch_keeps_the_table_and_changes_the_dice(device):
    old = started(device, "Mina", "easy", options={"rounds": 1}).finish().do("rematch")
    assert old.send("rematch") == "stale"
    new = device.open(old.table["rematch"]).do("start").settle()
    assert new.table["seats"] == old.table["seats"]
    assert new.table["board"]["options"]["rounds"] == 1
    assert new.table["commitment"] != old.table["commitment"]
    device.http.delete(f"tables/{new.table['id']}")
    assert device.open(old.table["id"]).do("rematch").table["rematch"] != new.table["id"]


def test_a_record_that_does_not_follow_its_commitment_is_refused(device):
    page = device.open(device.new_table("easy", "greedy", options={"rounds": 1}))
    page.do("client_seed", number="c0ffee00").do("client_seed", number="0badf00d").do(
        "start"
    ).settle()
    record = device.record(page.table["id"])
    lines = [json.loads(line) for line in record.splitlines()]
    assert lines[0]["fair"]["mix"] == ["c0ffee00"]
    assert page.send("client_seed", number="0badf00d") == "already_started"

    def refused_on(index, **change):
        forged = [{**line, **change} if n == index else line for n, line in enumerate(lines)]
        with pytest.raises(RecordError, match="commit") as refused:
            Game.from_record("\n".join(map(json.dumps, forged)))
        return refused.value.line

    placed = lines[3]["place"]
    loaded = [n if n == placed else 1 + (placed % 6) for n in lines[2]["roll"]]
    assert loaded == lines[2]["roll"] or refused_on(2, roll=loaded) == 3
    assert refused_on(len(lines) - 1, seed="0" * 32) == len(lines)
    assert refused_on(0, fair={**lines[0]["fair"], "mix": ["0badf00d"]}) in (1, 2)


def test_a_stand_in_plays_to_the_end_and_the_game_is_marked(device):
    page = started(device, "Mina", "easy", options={"rounds": 1})
    assert page.do("stand_in", paint="orange").settle().table["seats"][0]["mostly_bot"]
    assert not [message for message in page.heard if message["type"] == "error"]


def test_deleting_a_table(device):
    page = started(device, "Mina", "Joon")
    assert device.http.delete(f"tables/{page.table['id']}").status_code == 204
    assert page.hear()["code"] == "no_table"
    assert device.hello()["tables"] == []


@pytest.mark.parametrize(
    ("table", "code"),
    [
        ({"seats": seats("Mina")}, "player_count"),
        ({"seats": seats("Mina", "Joon"), "edition": "poker"}, "edition"),
        ({"seats": seats("Mina", "Joon"), "options": {"rounds": 99}}, "option_range"),
        (
            {"seats": [*seats("Mina"), {"name": "x", "paint": "red", "bot": "cmd:ls"}]},
            "bot_unknown",
        ),
        ({"seats": "Mina"}, "malformed"),
    ],
)
def test_a_bad_table_is_refused_with_its_cause(device, table, code):
    answer = device.http.post("tables", json=table)
    assert answer.is_client_error
    assert answer.json()["code"] == code
    assert device.hello()["tables"] == []


def test_presets_are_checked_saved_and_deleted(device):
    preset = {"name": "Short", "edition": "royale", "options": {"rounds": 1}}
    assert device.http.post("mixes", json={**preset, "options": {"rounds": 0}}).is_client_error
    assert device.http.post("mixes", json={**preset, "name": " Short "}).json() == [preset]
    assert device.hello()["presets"] == [preset]
    assert device.http.request("DELETE", "mixes", json={"name": "Short"}).json() == []


def test_a_solo_best_outlives_its_game(device):
    page = started(device, "Mina", edition="solo").finish()
    device.http.delete(f"tables/{page.table['id']}")
    (best,) = device.hello()["solo"]
    assert (best["games"], best["money"]) == (1, page.table["board"]["money"][0])


def test_the_tutorial_is_told(device):
    assert device.http.get("tutorial").json()[0]["words"] == "welcome"


def test_a_new_table_counts_rainbow_notes_toward_the_minimum(device):
    page = started(device, "Mina", "greedy", edition="boulevard", options={"rainbow": True})
    assert page.table["board"]["options"]["rainbow_worth"] == 40_000
