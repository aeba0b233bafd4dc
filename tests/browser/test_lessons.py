import pytest
from playwright.sync_api import expect

from vegasdice.rules.tiles import TILES
from vegasdice.words import say

DUE = ".go:enabled, .suggested, .next, .stage-play .pick, dialog"


def follow(person, steps=99):
    """Do as the coach says, and give all that it said."""
    page, said = person.page, []
    for _ in range(steps):
        page.locator(DUE).first.wait_for()
        if page.locator("dialog").count():
            break
        said.append(page.locator(".coach p").inner_text())
        assert not person.overflows()
        if not page.locator(".suggested, .next").count():
            person.act()
            continue
        at = person.at
        page.wait_for_timeout(360)
        person.pause()
        if page.locator(".suggested").count():
            person.tap(page.locator(".suggested"))
        person.tap(page.locator(".suggested[data-aimed], .next"))
        page.locator(f'.table:not([data-at="{at}"]), dialog').first.wait_for()
        page.wait_for_timeout(360)
    return said


def test_royales_lesson_survives_a_reload_and_can_be_closed(shared_server, new_person):
    person = new_person("small").prefer(speed="instant").visit(shared_server.url)
    page = person.page
    person.tap("Get better")
    person.tap("Learn Royale")
    said = follow(person, steps=4)
    expect(page.locator(".coach")).to_contain_text("Pay a chip")
    page.reload()
    said += follow(person)
    assert [said.count(say(f"lesson.{point}")) for point in ("big", "chip", "worth.done")] == [
        1
    ] * 3
    expect(page.locator("dialog h2")).to_have_text("You win, with $190,000!")
    person.tap("Close")
    person.tap("Learn Royale")
    expect(page.locator(".coach")).to_contain_text(say("lesson.royale"))
    person.tap("Close the lesson")
    expect(page.locator(".better")).to_be_visible()


@pytest.mark.parametrize(
    "tile", [pytest.param(tile, marks=[pytest.mark.thorough] * (tile != "A1")) for tile in TILES]
)
def test_a_tile_is_practised_from_its_rule(shared_server, new_person, tile):
    person = new_person().prefer(speed="instant").visit(f"{shared_server.url}#/rules")
    page, name = person.page, say(f"tile.{tile}.name")
    for fact in ("2 to 5 can play", "seven small dice", "Two black dice", "Our ruling"):
        expect(page.locator(".rulebook")).to_contain_text(fact)
    person.tap(page.locator(".tile-button", has_text=tile))
    person.tap(f"Practise {name}")
    follow(person, steps=3)
    page.locator(DUE).first.wait_for()
    at = person.at
    page.reload()
    expect(page.locator(".table")).to_have_attribute("data-at", at)
    follow(person)
    expect(page.locator("dialog h2")).to_have_text(f"Now you know {name}!")
    person.tap("Done")
    expect(page.locator(".rulebook")).to_be_visible()
