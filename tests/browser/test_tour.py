"""The tour, resigning, and playing on from a position, by touch."""

import pytest
from playwright.sync_api import expect

from tools.harness.coach_scenes import type_position
from tools.harness.site import StaticServer, wait_until_offline
from vegasdice.words import say

pytestmark = pytest.mark.usefixtures("kernel_ready")


@pytest.fixture
def person(own_server, new_person):
    return new_person(reduced_motion="reduce").prefer(speed="instant").visit(own_server.url)


def test_a_stop_gives_its_star_and_leads_to_the_next(person):
    person.tap(say("start.practice"))
    person.tap(say("tour.title"))
    person.tap(say("tour.begin"))
    person.tap(say("tour.play"))
    expect(person.page.locator(".stop-goal")).to_contain_text("Goal: Win")
    person.play()
    expect(person.page.locator(".aims li:first-child .earned")).to_be_visible()
    expect(person.page.locator(".finisher").first).to_contain_text(say("accuracy.title"))
    person.tap(say("tour.next"))
    expect(person.page.locator("dialog")).to_contain_text(say("tour.ties.idea"))
    person.page.keyboard.press("Escape")
    expect(person.page.locator(".stops li").first.locator(".earned").first).to_be_visible()


def test_a_stop_is_judged_offline_as_on_a_server(person, site_root, new_person):
    alone = new_person(line_is_cut=True).prefer(speed="instant")
    with StaticServer(site_root) as site:
        wait_until_offline(alone.visit(site.url).page)
    alone.page.reload()
    judged = []
    for player in (person, alone):
        for button in ("start.practice", "tour.title", "tour.begin", "tour.play"):
            player.tap(say(button))
        player.play()
        expect(player.page.locator(".aims .earned").first).to_be_visible(timeout=120_000)
        judged.append(player.page.locator(".finisher").all_text_contents())
    assert judged[0] == judged[1]
    assert say("accuracy.title") in judged[0][0]


def test_a_typed_position_is_played_on_and_can_be_resigned(person):
    person.tap(say("start.practice"))
    person.tap(say("position.title"))
    type_position(person)
    person.tap(say("review.play_on"))
    person.play(moves=1)
    person.tap(say("settings.title"))
    person.tap(say("resign.button"))
    person.tap(person.page.locator("dialog").last.get_by_role("button", name=say("resign.button")))
    expect(person.page.locator(".podium.counted")).to_be_visible()
    expect(person.page.locator(".podium li").first).not_to_contain_text(say("colour.orange"))
