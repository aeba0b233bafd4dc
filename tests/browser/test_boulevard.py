"""Boulevard, at phone size."""

import re

import pytest
from playwright.sync_api import expect

from tools.harness.saved import asks, save_game_at

ALL = ("Rainbow notes", "Bonus cards", "Action cards", "Slot machine")


def set_up(person, edition, *modules):
    page = person.page
    person.tap("New game")
    page.get_by_role("radio", name=edition).check()
    page.locator(".modules summary").click()
    for module in modules:
        page.get_by_role("checkbox", name=module).first.check()


@pytest.mark.thorough
def test_eight_players_finish_a_game_with_every_module(shared_server, new_person):
    person = new_person().prefer(speed="instant").visit(shared_server.url)
    page = person.page
    set_up(person, "Boulevard", *ALL, "Kickers")
    for _ in range(5):
        person.tap("Add a bot")
    expect(page.locator(".problem")).to_contain_text("at most 7 can play")
    expect(page.get_by_role("button", name="Start", exact=True)).to_be_disabled()
    page.get_by_role("checkbox", name="Kickers").uncheck()
    person.tap("Start")
    expect(page.locator(".casino")).to_have_count(7)
    assert not re.search(r"\d", " ".join(page.locator(".seat bdi").all_inner_texts()[1:]))
    assert (
        len({face.get_attribute("data-character") for face in page.locator(".seat .face").all()})
        == 8
    )
    tokens = page.locator(".seat .token")
    assert len({token.inner_html() for token in tokens.all()}) == 8
    assert len({token.get_attribute("data-paint") for token in tokens.all()}) == 8
    while not person.play(moves=1).state()["over"]:
        assert not person.overflows()
    expect(page.locator(".podium li")).to_have_count(8)
    page.locator(".ending-details > summary").click()
    person.tap("Log of moves")
    for news in ("bonus card", "plays a card", "casino 7"):
        expect(page.locator(".log")).to_contain_text(news)


def holds(card):
    def moment(game):
        moves = getattr(game.waiting, "moves", ())
        return {"card": card} in moves

    return moment


@pytest.mark.parametrize("card", ["again", "rest", "single", "turn", "gather"])
def test_a_card_lies_face_down_on_a_shared_screen_until_it_is_looked_at_and_played(
    shared_server, sit_at, card
):
    person = sit_at(save_game_at(shared_server.data, holds(card), "boulevard", action_cards=True))
    page = person.page
    expect(page.locator(".playing-card:not(.down), .playable")).to_have_count(0)
    person.tap(page.locator("button.held"))
    person.tap("Play this card")
    expect(page.get_by_role("log")).to_contain_text("plays a card")
    person.play(moves=3)
    expect(page.get_by_role("log")).to_contain_text("on casino")


def test_a_kick_and_the_slot_machine_are_played_by_touch(shared_server, sit_at):
    rules = {"kickers": True, "slot_machine": True}
    person = sit_at(save_game_at(shared_server.data, asks("kick"), "boulevard", **rules))
    page = person.page
    while page.locator(".asks").count():
        person.act()
    expect(page.get_by_role("log")).to_contain_text("kicks")
    person.act()
    person.pause()
    closed = page.locator(".reels .closed").count()
    person.tap(page.locator(".to-slot").first)
    expect(page.locator(".reels .aimed")).to_have_count(1)
    person.tap(page.locator(".to-slot").first)
    expect(page.locator(".reels .closed")).to_have_count(closed + 1)


def test_a_mix_is_saved_under_a_name(shared_server, new_person):
    person = new_person().visit(shared_server.url)
    page = person.page
    set_up(person, "Boulevard", "Slot machine")
    page.get_by_label("Name this preset").fill("<b>Friday</b>")
    person.tap("Save")
    expect(page.locator(".preset")).to_have_attribute("aria-pressed", "true")
    person.tap("Delete the preset <b>Friday</b>")
    person.tap("Cancel")
    page.evaluate("localStorage.clear()")
    page.reload()
    person.tap(page.get_by_role("button", name="<b>Friday</b> Boulevard"))
    person.tap("Start")
    expect(page.locator(".casino")).to_have_count(7)


def test_a_box_keeps_its_modules_and_one_seat_is_told_why_it_cannot_start(
    shared_server, new_person
):
    person = new_person().visit(shared_server.url)
    page = person.page
    set_up(person, "Boulevard", "Slot machine")
    page.get_by_role("radio", name="Royale").check()
    for _ in range(2):
        person.tap("Which box do you have?")
        person.tap(page.get_by_role("button", name="Las Vegas Boulevard"))
        expect(page.get_by_label("Slot machine").first).to_be_checked()
    person.tap("Remove player 3")
    person.tap("Remove player 2")
    expect(page.locator(".page-foot")).to_contain_text("needs two players")
