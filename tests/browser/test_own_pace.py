"""Three people finish a game behind a proxy, and are never online together."""

import json
import re
import sqlite3
from contextlib import closing

from playwright.sync_api import expect

from tests.server.test_proxy import behind_nginx, pytestmark  # noqa: F401
from tools.harness.browser import Person
from tools.harness.push import PushService
from tools.harness.server import Device, vegas
from vegasdice.words import say

# A browser here can reach no push service of its own, so it is given the stand-in's address.
SUBSCRIBE = """(given) => {
  PushManager.prototype.subscribe = async () => ({ toJSON: () => ({ ...given, keys: given }) });
}"""


def phone(browser, push, name):
    person = Person(browser, "small", reduced_motion="reduce", permissions=["notifications"])
    person.context.add_init_script(f"({SUBSCRIBE})({json.dumps(push.subscription(name))})")
    return person


def api(person, url):
    device = Device(url)
    device.http.cookies.update(
        {cookie["name"]: cookie["value"] for cookie in person.context.cookies()}
    )
    return device


def put_away(person):
    person.page.goto("about:blank")


def rows(server):
    with closing(sqlite3.connect(server.data / "vegas.sqlite3")) as db:
        return db.execute("SELECT * FROM rows").fetchall()


def test_a_game_over_days(browser, tmp_path):
    with (
        PushService() as push,
        behind_nginx(tmp_path, "--push-service", push.url, https=False) as (url, _, server),
    ):
        people = {name: phone(browser, push, name) for name in ("Mina", "Joon", "Sora")}
        mina, stranger = people["Mina"], Person(browser)
        mina.visit(vegas("household", "--data", server.data).stdout.split()[-1])
        before = rows(server)
        expect(stranger.visit(url).page.get_by_text(say("error.members_only"))).to_be_visible()
        assert api(stranger, url).http.post("tables", json={"seats": []}).status_code == 401
        assert rows(server) == before
        stranger.context.close()

        seats = [
            {"name": "Mina", "paint": "red", "starts": True},
            {"name": "Bot", "paint": "blue", "bot": "greedy"},
        ]
        rules = {"edition": "royale", "options": {"rounds": 1, "dice": 2}}
        table = api(mina, url).new_table(seats=seats, invite=True, friends=2, **rules)
        mina.visit(f"{url}#/table/{table}").tap(say("notify.on"))
        expect(mina.page.get_by_text(say("notify.off"))).to_be_visible()
        expect(mina.page.get_by_label("Speed")).to_be_visible()
        expect(mina.page.get_by_label("Turn timer")).to_have_count(0)
        code = mina.page.locator(".invite .code").inner_text()
        put_away(mina)
        for name in ("Joon", "Sora"):
            page = people[name].visit(f"{url}#/join/{code}").page
            page.get_by_label(say("lobby.nickname")).fill(name)
            page.keyboard.press("Enter")
            with page.expect_response(lambda r: r.url.endswith("api/push") and r.status == 204):
                people[name].tap(say("notify.on"))
            put_away(people[name])

        visits, missed = 0, 0
        while name := awaited(people, url, table):
            assert push.next(name)["title"] == "Your turn"
            assert all(inbox.empty() for inbox in push.inboxes.values())
            visits += 1
            if visits == 2:
                server.restart()
            if visits == 3:
                people[name] = new_phone(browser, push, people[name], name, url)
            person = people[name].visit(url)
            expect(person.page).to_have_title(re.compile(r"^\(1\) "))
            person.tap(person.page.locator(".games a").first)
            person.page.locator(".table").wait_for()
            if person.page.get_by_text(say("own_pace.missed")).count():
                missed += 1
                person.tap(say("own_pace.to_table"))
            device = api(person, url)
            while device.http.get("turns").json() and not person.state()["over"]:
                person.act() if person.state()["mine"] else person.page.wait_for_timeout(50)
            put_away(person)
        assert visits >= 3 and missed >= 2
        # Whoever made the last move may have seen the end for themselves.
        told = [name for name in people if people[name] is not person]
        assert {push.next(name)["title"] for name in told} == {"The game is over"}
        for person in people.values():
            assert [listed["id"] for listed in api(person, url).hello()["tables"]] == [table]
        guest = people["Joon"].visit(url)
        expect(guest.page.get_by_text("You are a guest here.")).to_be_visible()
        guest.tap(guest.page.locator(".games a").first)
        guest.page.locator(".podium.counted").wait_for()
        expect(guest.page.get_by_role("dialog")).to_have_count(0)
        guest.visit(url).tap("History")
        expect(guest.page.locator(".pad-history .games li")).to_have_count(1)
        for person in people.values():
            person.context.close()


def awaited(people, url, table):
    """Whose turn it is once the table has done all that it can. None at the end."""
    devices = {name: api(person, url) for name, person in people.items()}
    while True:
        at_rest = not devices["Mina"].http.get("health").json()["tables_in_memory"]
        waited = [name for name, device in devices.items() if device.http.get("turns").json()]
        if at_rest and (waited or devices["Mina"].hello()["tables"][0]["winners"] is not None):
            return next(iter(waited), None)
        people["Mina"].page.wait_for_timeout(150)


def new_phone(browser, push, old, name, url):
    old.visit(url).tap(say("settings.title"))
    old.tap(say("household.add"))
    old.page.get_by_label(say("household.seats")).check()
    code = old.page.locator("dialog .code").inner_text()
    old.context.close()
    new = phone(browser, push, name).visit(url)
    new.tap(say("start.join"))
    new.page.get_by_label(say("join.code")).fill(code.lower())
    new.tap(say("join.go"))
    expect(new.page.locator("dialog, .games")).not_to_have_count(0)
    if new.page.locator("dialog").count():
        new.tap(new.page.locator("dialog .primary"))
    new.tap(new.page.locator(".games a").first)
    new.page.locator(".table").wait_for()
    if new.page.get_by_text(say("own_pace.missed")).count():
        new.tap(say("own_pace.to_table"))
    new.tap(say("people.title"))
    with new.page.expect_response(lambda r: r.url.endswith("api/push") and r.status == 204):
        new.tap(say("notify.on"))
    put_away(new)
    return new
