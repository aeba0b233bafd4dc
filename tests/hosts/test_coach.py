"""The coach, on the server and on the static site's worker."""

import time
from base64 import b64encode
from pathlib import Path

import pytest

from tools.harness.server import seats

pytestmark = pytest.mark.usefixtures("kernel_ready")
FORMATS = Path(__file__).parents[1] / "fixtures/formats"
SHORT = {"rounds": 1, "dice": 4}
DRAFT = {
    "edition": "royale",
    "players": 2,
    "mover": 1,
    "seats": [{}, {"money": 50_000}],
    "casinos": [
        {"notes": [80_000, 30_000], "small": {"1": 5, "neutral": 2}, "big": [0]},
        *[{"notes": [note, note + 10_000]} for note in range(30_000, 80_000, 10_000)],
    ],
    "tiles": [{"id": "A2", "casino": 2, "state": {"pot": 70_000}}],
    "roll": {"small": [1, 2], "big": [6]},
}


def advice(device, draft):
    sheet = device.http.post("draft", json={"draft": draft}).raise_for_status().json()
    return device.http.post("advice", json={"position": sheet["position"]}).json()


def kept(device, table):
    while (answer := device.http.post(f"tables/{table}/review", json={})).status_code == 202:
        time.sleep(0.1)
    assert answer.status_code == 204
    return next(
        game for game in device.http.get("progress").json()["games"] if game["table"] == table
    )


def test_a_draft_is_filled_in_and_its_position_answered(device):
    sheet = device.http.post("draft", json={"draft": DRAFT}).json()
    supplies = [[*supply.values()] for supply in sheet["supplies"]]
    assert supplies == [[0, 7, 0], [1, 2, 1], ["neutral", 5, 1]]
    assert [die["size"] for die in sheet["hand"]] == ["small", "small", "big"]
    assert (sheet["notes"][0], sheet["position"]["money"]) == (30_000, [20_000, 70_000])
    hint = advice(device, DRAFT)
    reasons = {move["move"].get("place"): move["reasons"] for move in hint["moves"]}
    assert reasons.keys() == {1, 2, 6, None}
    assert ("jackpot", 70_000) in [(reason["kind"], reason["amount"]) for reason in reasons[2]]
    assert not hint["exact"] and not hint["doubts"]


def test_an_impossible_table_is_questioned(device):
    casinos = [{"notes": [90_000, 90_000]}, *[{"notes": [90_000]}] * 5]
    draft = {"edition": "classic", "players": 2, "seats": [], "casinos": casinos}
    doubts = advice(device, draft | {"roll": {"small": [1] * 8}})["doubts"]
    assert [(doubt["kind"], doubt["count"]) for doubt in doubts] == [
        ("doubt.too_many", 5),
        ("doubt.too_much", 0),
    ]


def test_a_bad_draft_is_refused_with_its_cause(device):
    tiles = [{"id": "Z9", "casino": 1}]
    for change in ({"players": 6}, {"tiles": tiles}, {"casinos": 1}, {"edition": ["x"]}):
        refused = device.http.post("draft", json={"draft": DRAFT | change})
        assert refused.status_code in (400, 422) and refused.json()["code"]


def test_a_review_is_kept_and_sums_up_each_persons_game(device):
    # The site's one device keeps the daily scores of other tests.
    before = device.http.get("progress").json()["games"]
    table = device.new_table("Mina", "easy", edition="royale", options=SHORT)
    assert device.http.post(f"tables/{table}/review", json={}).json()["code"] == "review_early"
    page = device.open(table).settle().finish()
    assert device.http.get("progress").json() == {"games": before, "waiting": [table]}
    (mina,) = kept(device, table)["people"]
    review = device.http.get(f"tables/{table}/review").json()["review"]
    cost = mina["placing"] + mina["chips"] + mina["tiles"]
    graded = [
        decision
        for decision in review["decisions"]
        if decision["seat"] == 0 and decision["grade"] != "guess"
    ]
    assert cost == pytest.approx(sum(decision["loss"] for decision in graded), abs=1e-3)
    assert mina["luck"] == pytest.approx(review["accounts"][0]["luck"], abs=1e-3)
    assert mina["bots"] == {"easy": page.table["ending"]["winners"] == [0]}
    page.close()
    device.http.delete(f"tables/{table}")
    assert device.http.get("progress").json() == {"games": before, "waiting": []}


def test_a_moment_is_played_on_against_bots_and_stays_out_of_the_history(device):
    table = device.new_table("Mina", "Joon", edition="royale", options=SHORT)
    device.open(table).settle().finish().close()
    kept(device, table)
    reviewed = device.http.get(f"tables/{table}/review").json()
    decision, moment = reviewed["review"]["decisions"][2], reviewed["moments"][2]
    logs = len(device.http.get("logs").json())
    branch = device.http.post(f"tables/{table}/branch", json={"step": decision["step"]}).json()[
        "id"
    ]
    page = device.open(branch).settle()
    assert page.table["board"]["casinos"] == moment["board"]["casinos"]
    assert page.you["options"] == moment["options"]
    assert [not seat["bot"] for seat in page.table["seats"]] == [
        n == decision["seat"] for n in (0, 1)
    ]
    page.finish().close()
    assert len(device.http.get("logs").json()) == logs
    assert device.http.post(f"tables/{table}/branch", json={"step": 0}).json()["code"] == "not_now"


def test_a_record_is_opened_once_and_a_bad_one_names_its_line(device):
    def opened(data):
        return device.http.post("records", json={"data": b64encode(data).decode()}).json()

    text = (FORMATS / "record-1-boulevard.jsonl").read_text("utf-8")
    table = opened(text.encode())["id"]
    assert opened(text.replace("\n", "\r\n").encode("utf-16"))["id"] == table
    assert [table["id"] for table in device.hello()["tables"]] == [table]
    assert device.record(table).splitlines()[1:50] == text.splitlines()[1:50]
    lines = text.splitlines()
    assert opened("\n".join([*lines[:2], "{}"]).encode())["facts"]["on_line"] == 3
    page = device.open(opened("\n".join(lines[:40]).encode())["id"]).settle()
    at = page.table["at"]
    assert page.step().table["at"] > at
    page.close()


def test_the_daily_challenge_is_one_game_for_everyone_and_is_played_once(device):
    def table_of(name, date="2026-03-01"):
        seat, *rivals = seats(name, "greedy", "easy")
        wanted = {"date": date, "seat": seat, "rivals": rivals, "speed": "instant"}
        return device.http.post("daily", json=wanted).json()

    tables = [table_of(name)["id"] for name in ("Mina", "Joon")]
    assert table_of("Mina")["id"] == tables[0] != table_of("Mina", "2026-03-02")["id"]
    assert table_of("Mina", "2026-02-30")["code"] == "malformed"
    for table in tables:
        page = device.open(table).settle()
        page.do("pace", speed="instant", timer=0, hints=True)
        hint = device.http.post(f"tables/{table}/hint", json={"at": page.table["at"]})
        assert hint.json()["code"] == "hints_off"
        page.finish().close()
    mina, joon = (device.record(table).splitlines()[1:] for table in tables)
    assert mina[:-1] == joon[:-1]
    game = kept(device, tables[0])
    # Both hosts are held to these, so that scores compare.
    scores = [58, 75, 61, 100, 100, 100, 31, 22, 100, 38, 0, 100, 100, 0, 81, 100, 57, 2, 0]
    assert (game["daily"], game["people"][0]["scores"]) == ("2026-03-01", scores)
