"""A group that plays several games, on its own phones and a TV."""

from playwright.sync_api import expect

from tools.harness.browser import HOME_NETWORK, play_together
from tools.harness.server import Device

from .test_phones import laptop, open_table, sit_down

__all__ = ["laptop"]


def shorten(within):
    within.get_by_text("House rules").click()
    within.get_by_label("Rounds").select_option("1")


def test_a_group_switches_to_royale_and_each_phone_keeps_both_games(laptop, new_person):
    host, tv = new_person("tablet"), new_person("desktop")
    mina, joon, sora = phones = [new_person() for _ in range(3)]
    link = open_table(host.visit(laptop.home_url), rounds=1)
    host.page.get_by_text("Add a person on this device").click()
    host.page.get_by_label("Nickname").fill("Joon")
    host.tap("Sit down")
    sit_down(mina.visit(link), "Mina")
    joon.visit(link).tap("I am Joon")
    joon.tap("Colour and face of Joon")
    joon.tap("teal moon")
    joon.tap("Done")
    tv.visit(link).tap("Use this screen as the TV")
    host.tap("Start")
    play_together([host, mina, joon, tv])

    mina.tap("Review")
    expect(mina.page.get_by_label("Whose mistakes").locator(":checked")).to_have_text("Mina")
    joon.tap("Change the game")
    dialog = host.page.get_by_role("dialog")
    expect(joon.page.get_by_text("choosing another game")).to_be_visible()
    dialog.get_by_role("radio", name="Royale").check()
    shorten(dialog)
    host.tap("Play this")
    for person in (joon, tv):
        expect(person.page.locator(".lobby-rules")).to_contain_text("RoyaleRounds: 1")
    expect(tv.page.locator(".tally li")).to_have_count(3)
    expect(tv.page.locator(".tally")).to_contain_text("1 win")
    expect(tv.page.locator(".roster [data-paint=teal]").first).to_be_visible()
    expect(mina.page.get_by_text("The next game is ready")).to_be_visible()
    assert host.violations() == joon.violations() == tv.violations() == []
    sit_down(sora.visit(link), "Sora")
    host.tap("Start")
    mina.page.locator(".table[data-tiles='3']").wait_for()
    play_together([host, *phones, tv])

    host.visit(laptop.home_url)
    for _ in range(2):
        host.tap(host.page.get_by_role("button", name="Delete").first)
        host.tap(host.page.get_by_role("dialog").locator(".primary"))
        expect(host.page.get_by_role("dialog")).to_have_count(0)
    expect(sora.page.locator(".podium.counted")).to_be_visible()
    for phone, games in ((mina, 2), (joon, 2), (sora, 1)):
        phone.visit(f"{laptop.home_url}scorepad/#/history")
        expect(phone.page.locator(".games li")).to_have_count(games)
        phone.visit(laptop.home_url)
        expect(phone.page.locator(".games li")).to_have_count(games)


def test_a_taken_seat_is_told_and_taken_back_and_a_refusal_is_said(laptop, new_person):
    host, joon, other = new_person("tablet"), new_person(), new_person()
    link = open_table(host.visit(laptop.home_url))
    sit_down(joon.visit(link), "Joon")
    host.tap("Start")
    joon.page.locator(".table").wait_for()
    table = joon.page.url
    joon.visit(laptop.home_url)
    host.tap("Players and invitations")
    host.tap("Play as Joon")
    expect(host.page.get_by_role("dialog")).to_contain_text("now plays as Joon too")
    joon.visit(table).tap("Take it back")
    expect(joon.page.locator(".news")).to_contain_text("seat has moved")

    other.visit(link).tap("Players and invitations")
    other.tap("Play as Joon")
    expect(other.page.get_by_role("dialog")).to_contain_text("the device that has this seat")
    joon.tap("Refuse")
    expect(other.page.get_by_role("dialog")).to_contain_text("You were not given Joon's seat")
    host.tap("Send them away, and change the code")
    expect(other.page.locator(".table")).to_be_visible()
    host.tap("Send them away")
    expect(other.page.get_by_text("no longer at this table")).to_have_count(1)


def test_a_guest_leaves_a_lobby_or_takes_it_off_the_start_page(laptop, new_person):
    host = Device(laptop.url)
    page = host.open(host.new_table("Mina", invite=True))
    link = f"http://{HOME_NETWORK}:{laptop.port}/#/join/{page.table['code']}"
    guest = new_person()
    sit_down(guest.visit(link), "Joon")
    guest.tap("Leave the table")
    guest.tap("Leave")
    expect(guest.page.get_by_role("link", name="New game")).to_be_visible()
    expect(guest.page.locator(".games li")).to_have_count(0)
    sit_down(guest.visit(link), "Joon")
    guest.visit(laptop.home_url).tap("Take off this page")
    guest.tap("Leave")
    expect(guest.page.locator(".games li")).to_have_count(0)
    page.sync()
    assert len(page.table["seats"]) == 1
