import re

import pytest
from playwright.sync_api import expect

from tools.harness.saved import asks, save_game_at
from tools.harness.scenes import type_position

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
        re.compile(r"takes \$\d0,000 at casino \d; keeps \d dice for later.*\d\.\d%Best")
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
    expect(page.locator(".coach")).to_contain_text("Find a better move")
    expect(page.locator(".suggested, .played")).to_have_count(0)
    person.tap("Show me")
    expect(page.locator(".coach")).to_contain_text("Better:")
    played, best = (
        page.locator(one).get_attribute("data-casino") for one in (".played", ".suggested")
    )
    person.tap("Try again")
    expect(page.locator(".played")).to_have_count(0)
    page.keyboard.press(played)
    expect(page.locator(".coach")).to_contain_text("try again")
    page.keyboard.press(best)
    expect(page.locator(".coach")).to_contain_text("Yes!")
    number = int(person.at)
    page.keyboard.press("ArrowRight")
    expect(page.locator(".table")).to_have_attribute("data-at", str(number + 1))
    person.tap("Back to the review")
    expect(page.locator(".plot")).to_be_visible()


def test_a_real_tables_position_is_set_up_and_asked_about(shared_server, new_person):
    person = new_person().visit(shared_server.url)
    person.tap("Ask the coach")
    person.tap("What is best?")
    expect(person.page.get_by_role("alert")).to_contain_text("Casino 1 needs a note")
    type_position(person)
    person.page.reload()
    person.tap("What is best?")
    expect(person.page.locator(".choices")).to_contain_text(
        "ties Blue at casino 4, which costs Blue $80,000"
    )
