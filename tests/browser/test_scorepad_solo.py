"""The solo game on the scorepad."""

import json

import pytest
from playwright.sync_api import expect

from tools.harness.scorepad import Scorer, head
from tools.harness.server import vegas
from vegasdice.words import say


@pytest.fixture
def scorer(new_person, shared_server):
    return Scorer(new_person("small").visit(f"{shared_server.url}scorepad/"))


def scored(file):
    return json.loads(vegas("score", file, "--json").stdout)["winners"]


@pytest.mark.parametrize(
    ("own", "why", "winners"),
    [
        (90_000, "won", {"Mina"}),
        (80_000, "level", {"Fox", "Otter", "Badger", "Heron"}),
        (70_000, "richest", {"Fox", "Otter", "Badger", "Heron"}),
    ],
)
def test_the_player_must_beat_the_sum_there_and_in_its_files(scorer, tmp_path, own, why, winners):
    scorer.start("Mina", edition="solo")
    for seat, amount in enumerate([own, 50_000, 30_000]):
        scorer.enter(1, seat + 1, seat, amount)
    assert len(scorer.reveal()) == 5
    page = scorer.page
    expect(page.locator(".solo-why")).to_have_text(say(f"solo.why.{why}", own=own, sum=80_000))
    assert set(page.locator(".podium .won bdi").all_inner_texts()) == winners
    for button in ("CSV", "JSON"):
        assert set(scored(scorer.save(button, tmp_path))) == winners


def test_a_log_against_five_rivals_is_still_won_by_finishing_first(tmp_path):
    names = ["Mina", "Fox", "Otter", "Badger", "Heron", "Lynx"]
    takings = zip(names, [70_000, 50_000, 30_000], strict=False)
    entries = [
        {"round": 1, "casino": n, "player": name, "kind": "note", "amount": amount}
        for n, (name, amount) in enumerate(takings, 1)
    ]
    file = tmp_path / "old.json"
    log = head(*names, edition="solo") | {"played": "2026-01-03T19:30:00.000Z"}
    file.write_text(json.dumps(log | {"format": "vegas-log/1", "entries": entries}))
    assert scored(file) == ["Mina"]


def test_a_remembered_solo_set_up_starts_one_round(new_person, shared_server):
    person = new_person().prefer(scorepad=head("Mina", edition="solo", steps=True))
    page = person.visit(f"{shared_server.url}scorepad/").page
    expect(page.get_by_label("Rounds")).to_have_value("1")
    person.tap("Start")
    expect(page.locator(".pad-jobs")).to_contain_text(say("step.dice.together"))
