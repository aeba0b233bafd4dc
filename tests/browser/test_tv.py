"""What a TV must show with nobody to scroll it, and a household's devices."""

from playwright.sync_api import expect

from tools.harness.browser import Person
from tools.harness.night_scenes import crowded_tv, devices
from tools.harness.server import Device
from vegasdice.words import say

FITS = """(rows) => rows.map((row) => {
  const { left, top, width, height } = row.getBoundingClientRect();
  return row.contains(document.elementFromPoint(left + width / 2, top + height - 2));
})"""


def test_the_tally_of_eight_fits_a_tv(browser, own_server):
    person = Person(browser, reduced_motion="reduce")
    with person.context:
        person.visit(own_server.owner_link())
        for _ in crowded_tv(person, own_server):
            for width, height in ((1920, 1080), (1280, 720)):
                person.page.set_viewport_size({"width": width, "height": height})
                rows = person.page.locator(".tally.across li")
                person.page.wait_for_function(
                    f"({FITS})([...document.querySelectorAll('.tally.across li')]).every(Boolean)"
                )
                assert rows.count() == 8
    assert person.errors == []


def test_a_tv_lets_the_phones_back_in_after_a_restart(browser, own_server):
    owner = Device(own_server.url, key=own_server.owner_link().split("/")[-1])
    table = owner.open(owner.new_table("Mina", "Joon", invite=True)).do("start").table["id"]
    own_server.restart()
    person = Person(browser, reduced_motion="reduce")
    with person.context:
        person.visit(own_server.owner_link()).visit(f"{own_server.url}#/tv/{table}")
        expect(person.page.get_by_text(say("reopen.title"))).to_be_visible()
        person.page.locator("dialog .primary").click()
        expect(person.page.locator("dialog")).to_have_count(0)
    assert Device(own_server.url.replace("127.0.0.1", "127.0.0.2")).hello()["tables"] == []


def test_a_link_says_what_moves_and_a_device_can_be_removed(browser, own_server):
    person = Person(browser, reduced_motion="reduce")
    with person.context:
        person.visit(own_server.url)
        shown = {
            name: person.page.locator("dialog").last.inner_text()
            for name in devices(person, own_server)
        }
        expect(person.page.locator(".devices li")).to_have_count(1)
    assert say("household.moving.games", count=1) in shown["join-household"]
    assert "Linux, Chrome" in shown["devices"] or "Android, Chrome" in shown["devices"]
    assert [error for error in person.errors if "403" not in error] == []


def test_the_owner_removes_a_household_after_being_asked(own_server, new_person):
    person = new_person().visit(own_server.owner_link())
    Device(own_server.url).new_table("Ann", "Bo")
    person.tap(say("settings.title"))
    person.tap(say("members.title"))
    rows = person.page.locator(".devices li")
    person.tap(rows.get_by_role("button"))
    question = person.page.locator("dialog").last
    expect(question).to_contain_text("with its 1 game")
    person.tap(question.get_by_role("button", name=say("household.device.remove")))
    expect(rows).to_have_count(0)
