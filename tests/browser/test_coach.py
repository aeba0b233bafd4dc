import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tools.harness.coach_scenes import type_position
from tools.harness.saved import asks, save_game_at

FORMATS = Path(__file__).parents[1] / "fixtures/formats"
pytestmark = pytest.mark.usefixtures("kernel_ready")


def test_a_hint_is_asked_for_and_played(shared_server, sit_at):
    person = sit_at(save_game_at(shared_server.data, asks("place"), "classic"))
    page, at = person.page, person.at
    expect(page.get_by_role("button", name="Hint")).to_have_count(0)
    person.tap("Settings")
    page.get_by_label("Allow hints").click()
    person.tap("Close")
    person.tap("Hint")
    best = page.locator(".choices button").first
    expect(best).to_contain_text(
        re.compile(r"in line for \$\d0,000 at casino \d; keeps \d dice for later.*\d\.\d%Best")
    )
    assert page.locator(".choices li").count() == page.locator(".group").count()
    person.tap(best)
    expect(page.locator(f'.table[data-at="{at}"]')).to_have_count(0)
    expect(page.locator(".hinted")).to_have_text("1")


def test_a_game_is_reviewed_stepped_through_and_a_mistake_retried(shared_server, sit_at):
    table = save_game_at(shared_server.data, lambda game: game.finished, "classic", rounds=1)
    person = sit_at(table, "desktop")
    page = person.page
    person.tap("Review")
    expect(page.locator(".plot polyline")).to_have_count(3)
    expect(page.locator(".account")).to_have_count(3)
    page.get_by_label("Whose mistakes").select_option(label="Everyone")
    person.tap(page.get_by_role("link", name="Try again").first)
    expect(page.locator(".coach")).to_contain_text(re.compile("chose “.+”. Find a better move"))
    expect(page.locator(".suggested")).to_have_count(0)
    page.keyboard.press(page.locator(".played").get_attribute("data-casino"))
    expect(page.locator(".coach")).to_contain_text("try again")
    person.tap("Show me")
    expect(page.locator(".coach")).to_contain_text("Better is")
    best = page.locator(".suggested").get_attribute("data-casino")
    page.reload()
    page.locator(".played").wait_for()
    page.keyboard.press(best)
    expect(page.locator(".coach")).to_contain_text("Yes!")
    person.tap("Back to the review")
    page.get_by_label("Whose mistakes").select_option(label="Everyone")
    person.tap(page.locator(".moments a").first)
    page.locator(".grade").wait_for()
    number = int(person.at)
    page.keyboard.press("ArrowRight")
    expect(page.locator(".table")).to_have_attribute("data-at", str(number + 1))
    person.tap("Back to the review")
    expect(page.get_by_label("Whose mistakes")).to_have_value("-1")


def answer_of(person):
    person.tap("What is best?")
    text = person.page.locator(".choices").inner_text()
    person.tap("Close")
    return text


def test_a_real_tables_position_is_set_up_asked_about_and_shared(shared_server, new_person):
    person = new_person().visit(shared_server.url)
    person.tap("Get better")
    person.tap("Ask the coach")
    person.tap("What is best?")
    expect(person.page.get_by_role("alert")).to_contain_text("Casino 1 needs a note")
    type_position(person)
    person.page.reload()
    answer = answer_of(person)
    assert "with Blue at casino 4, which cancels their $80,000" in answer
    assert "rolls for the $70,000 of Jackpot" in answer
    person.tap("Link to this position")
    link = person.page.get_by_role("textbox").input_value()
    friend = new_person().visit(link[:-20])
    expect(friend.page.get_by_role("alert")).to_contain_text("cut short")
    friend.visit(link).page.get_by_label("Pot").wait_for()
    assert answer_of(friend) == answer
    friend.tap("Play on from here against bots")
    friend.page.wait_for_url("**/table/*")
    friend.play(moves=1)


def test_entering_a_position_loses_no_work(shared_server, new_person):
    person = new_person("desktop").visit(f"{shared_server.url}#/ask")
    page = person.page
    type_position(person)
    answer = answer_of(person)
    for label, there, back in (("Players", "4", "2"), ("Your box", "phantom", "royale")):
        page.get_by_label(label, exact=True).select_option(there)
        expect(page.locator(".spot .note")).to_have_count(12)
        if there == "phantom":
            person.tap("One more die of The phantom at casino 1")
            expect(page.get_by_role("alert").first).to_contain_text("in the players' hands")
        page.get_by_label(label, exact=True).select_option(back)
    person.tap("One more die of Orange at casino 3")
    expect(page.locator(".typed-roll button")).to_have_count(7)
    person.tap("One die fewer of Orange at casino 3")
    person.tap("Start over")
    expect(page.locator(".spot .note")).to_have_count(0)
    page.reload()
    person.tap("Undo the last change")
    for old, new in ((2, 3), (3, 2)):
        person.tap(f"Die 2: {old}")
        person.tap(f"A die shows {new}")
    assert answer_of(person) == answer


def test_positions_and_results_that_browsers_kept_open_whole(shared_server, new_person):
    for name, kept in json.loads((FORMATS / "browser-coach.json").read_text("utf-8")).items():
        person = new_person().visit(f"{shared_server.url}#/about")
        person.page.evaluate("(kept) => Object.assign(localStorage, kept)", kept.get("storage", {}))
        person.page.reload()
        person.visit(shared_server.url + kept["address"])
        expect(person.page.locator(".spot .note").first).to_be_visible()
        assert "with Blue at casino 4, which cancels their $80,000" in answer_of(person), name


def test_a_record_is_opened_and_one_of_its_moments_edited_and_played_on(
    shared_server, new_person, tmp_path
):
    person = new_person(refused=True).visit(shared_server.url)
    person.tap("Get better")
    page, bad = person.page, tmp_path / "bad.jsonl"
    record = FORMATS.parent / "records/royale-2p.jsonl"
    bad.write_bytes(record.read_bytes()[:-9])
    page.locator("[type=file]").set_input_files(bad)
    expect(page.get_by_role("alert")).to_contain_text("Line 85:")
    page.locator("[type=file]").set_input_files(record)
    person.tap("Review")
    page.locator(".plot").wait_for()
    page.goto(f"{page.url}/7")
    person.tap("All moves")
    moves = page.locator(".choices b").all_inner_texts()
    person.tap("Close")
    person.tap("Study this position")
    person.tap("Change it, and ask the coach")
    page.locator(".spot .note").first.wait_for()
    person.tap("What is best?")
    expect(page.locator(".choices b")).to_have_text(moves)
    page.go_back()
    person.tap("Study this position")
    person.tap("Play on from here against bots")
    page.wait_for_url("**/table/*")
    expect(page.get_by_role("button", name="Hint")).to_be_enabled()
    person.play(moves=2)


def test_a_draft_that_did_not_arrive_is_sent_again_and_no_old_table_is_shown(
    shared_server, new_person
):
    page = new_person(line_is_cut=True).visit(f"{shared_server.url}#/ask").page
    expect(page.locator(".purse")).to_have_count(2)
    page.route("**/api/draft*", lambda route: route.abort())
    page.get_by_label("Players", exact=True).select_option("3")
    expect(page.locator(".page-foot .problem")).to_be_visible()
    expect(page.locator(".spots, .purse")).to_have_count(0)
    page.unroute("**/api/draft*")
    expect(page.locator(".purse")).to_have_count(3)
    expect(page.locator(".page-foot .problem")).to_have_count(0)
