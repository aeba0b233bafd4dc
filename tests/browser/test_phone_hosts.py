"""A phone hosts through the relay, with no Python server anywhere."""

import json
import os
import time
from contextlib import ExitStack, contextmanager
from urllib.parse import parse_qs, urlsplit

import psutil
import pytest
from playwright.sync_api import expect

from tests.service.conftest import FORMATS
from tools.harness.browser import play_together
from tools.harness.other_browsers import missing, other_browser
from tools.harness.relay import RelayDevice
from tools.harness.scorepad import Scorer

from .test_phones import sit_down
from .test_scorepad import link_of

PYTHON_MS = 120_000


def invite(host, url, edition="Las Vegas The original", dice=2):
    """Gives the link to a short game that Mina starts."""
    host.context.set_default_timeout(PYTHON_MS)
    host.prefer(speed="instant").visit(f"{url}#/new")
    host.page.get_by_role("radio", name=edition).check()
    host.page.locator(".seat-list input").first.fill("Mina")
    host.page.get_by_text("House rules").click()
    host.page.get_by_label("Rounds").select_option("1")
    host.page.get_by_label("Dice for").first.select_option(str(dice))
    host.page.get_by_label("Who starts").select_option(label="Mina")
    host.tap("Invite phones")
    return host.page.get_by_label("Link to share").input_value()


@contextmanager
def asleep(process):
    """As a locked phone: its page and its worker stand still, and its sockets stay open."""
    process.suspend()
    try:
        yield
    finally:
        process.resume()


def busiest_page(browser):
    """The process of the only page that has started Python."""
    found = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    pages = [process for process in found if process["type"] == "renderer"]
    return psutil.Process(max(pages, key=lambda process: process["cpuTime"])["id"])


def games_of(person, url):
    person.visit(f"{url}scorepad/#/history")
    return person.page.locator(".games li")


def play_with(host, visitors, moves=10_000):
    """Whoever has the turn acts, until all see the podium or so many have."""
    last = time.monotonic()
    while moves:
        state, tapped = host.state(), [visitor.try_next() for visitor in visitors]
        if state["over"] and tapped == ["over"] * len(visitors):
            return
        if state["mine"] and host.page.locator(".lost p").count() == 0:
            host.act()
        if state["mine"] or {*tapped} - {"over", None}:
            moves, last = moves - 1, time.monotonic()
        assert time.monotonic() - last < 90, "the table is stuck"


def test_a_phone_hosts_two_games_for_webkit_firefox_and_a_tv_through_every_mishap(
    relayed_site, relay, browser, new_person, tmp_path
):
    if (programs := missing("webkit") + missing("firefox")) and not os.environ.get("CI"):
        pytest.skip(f"needs {' and '.join(programs)}")
    url = relayed_site.url
    host, tv = new_person(line_is_cut=True), new_person("desktop", line_is_cut=True)
    link = invite(host, url, "Royale A big die", dice=3)
    phone, code = busiest_page(browser), host.page.locator("b.code").inner_text()
    tv.visit(f"{url}#/join").page.get_by_label("The table's code").fill(code.lower())
    tv.tap("Join")
    tv.tap("Use this screen as the TV")
    with ExitStack() as stack:
        guests = [
            stack.enter_context(other_browser(name, tmp_path)) for name in ("webkit", "firefox")
        ]
        for guest, name in zip(guests, ("Joon", "소라"), strict=True):
            guest.driver.get(link)
            guest.all("#nickname")[0].send_keys(name)
            guest.tap("//button[contains(., 'Sit down')]")
        expect(tv.page.locator(".roster li")).to_have_count(3)
        host.tap("Start")
        play_with(host, guests, moves=4)

        def stands_still_through(mishap):
            at = host.at
            mishap()
            for person in (host, tv):
                expect(person.page.locator(".lost p, .banner")).to_have_count(0, timeout=PYTHON_MS)
                person.page.locator(f".table[data-at='{at}']").wait_for()
            for guest in guests:
                guest.all(f".table[data-at='{at}'] ~ .lost:empty")
            play_with(host, guests, moves=2)

        def sleep_and_reload():
            with asleep(phone):
                expect(tv.page.locator(".lost")).to_contain_text("Waiting for Mina's phone")
                for guest in guests:
                    guest.all("//*[@class='lost'][contains(., 'Waiting for Mina')]")
            expect(tv.page.locator(".lost p")).to_have_count(0)
            host.page.reload()

        def restart_relay():
            relay.stop()
            expect(tv.page.locator(".lost")).to_contain_text("The relay cannot be reached")
            expect(host.page.locator(".banner")).to_contain_text("Phones cannot reach this game")
            relay.start()

        stands_still_through(sleep_and_reload)
        stands_still_through(restart_relay)
        play_with(host, guests)

        guests[0].tap("//button[contains(., 'Change the game')]")
        dialog = host.page.get_by_role("dialog")
        dialog.get_by_role("radio", name="Las Vegas The original").check()
        dialog.get_by_text("House rules").click()
        dialog.get_by_label("Rounds").select_option("1")
        host.tap("Play this")
        expect(tv.page.locator(".tally li")).to_have_count(3)
        for guest in guests:
            guest.all(".lobby")
        host.tap("Start")
        play_with(host, guests)
        expect(tv.page.locator(".podium.counted")).to_be_visible()
        totals = sorted(host.page.locator(".podium li > b").all_inner_texts())

        # The link once more, as from a chat, must add nothing.
        for guest in guests:
            assert sorted(guest.texts(".podium li > b")) == totals
            guest.driver.get(link)
            guest.all(".podium")
        relay.stop()
        expect(games_of(host, url)).to_have_count(2, timeout=PYTHON_MS)
        for guest in guests:
            for _ in range(2):
                guest.driver.get("about:blank")
                guest.driver.get(f"{url}scorepad/#/history")
                guest.all(".games li:nth-child(2)")
                games = guest.texts(".games li")
                assert ["Royale" in game for game in games] in ([False, True], [True, False])


def test_a_guest_sits_down_with_no_python_and_keeps_a_game_that_ended_without_them(
    relayed_site, relay, new_person
):
    url, host = relayed_site.url, new_person(line_is_cut=True)
    guest = new_person(line_is_cut=True, locale="ko-KR")
    link = invite(host, url)
    host.page.wait_for_function("navigator.serviceWorker.controller")
    relayed_site.sent.clear()
    frames = []
    guest.page.on("websocket", lambda socket: socket.on("framereceived", frames.append))
    guest.visit(link).page.locator("#nickname").fill("준")
    guest.tap("앉기")
    expect(guest.page.locator(".roster li")).to_have_count(2)
    assert guest.violations() == []
    assert not [name for name, _ in relayed_site.sent if name.endswith(".bin")]
    assert sum(size for _, size in relayed_site.sent) + sum(map(len, frames)) <= 400_000
    host.tap("Start")
    play_together([host, guest], moves=2)

    relay.stop()
    host.tap("Phones cannot reach this game. Tap to play their seats here.")
    host.tap("Play as 준")
    expect(host.page.get_by_role("dialog")).to_contain_text("now plays as 준 too")
    host.tap("Close")
    host.play()

    guest.tap("처음 화면")
    relay.start()
    guest.tap("Mina의 게임으로 돌아가기")
    expect(guest.page.locator(".podium.counted")).to_be_visible(timeout=PYTHON_MS)
    guest.page.wait_for_function("Object.values(localStorage).join().includes('copied')")
    guest.tap("처음 화면")
    expect(guest.page.locator(".games li")).to_have_count(1, timeout=PYTHON_MS)
    expect(guest.page.get_by_text("돌아가기")).to_have_count(0)
    guest.tap(guest.page.locator(".games li a").first)
    guest.tap("함께하던 사람들에게 돌아가기")
    guest.page.wait_for_url(lambda url: "room=" in url)
    expect(guest.page.locator(".podium.counted")).to_be_visible()
    host.tap("Play again")
    expect(guest.page.locator(".lobby")).to_be_visible()


def test_a_guests_copy_does_not_wait_for_a_host_that_is_busy_reviewing(
    relayed_site, relay, new_person
):
    host = new_person()
    link = urlsplit(invite(host, relayed_site.url))
    guest = RelayDevice(relay.url, *parse_qs(link.query)["room"])
    page = guest.join(link.fragment.split("/")[-1])
    page.do("sit", seat={"name": "Joon", "paint": "teal"})
    expect(host.page.locator(".roster li")).to_have_count(2)
    host.tap("Start")
    page.until(lambda table: table["due"] != "start").do("stand_in", paint="teal")
    host.play()
    path = f"tables/{page.until(lambda table: table['ending']).table['id']}"
    while guest.http.get(f"{path}/summary").status_code == 202:
        time.sleep(0.2)
    host.page.workers[0].evaluate("void setTimeout(() => { for (;;); })")
    assert guest.http.get(f"{path}/copy").json()["lines"]


def test_the_way_back_to_a_table_that_was_never_played_can_be_put_away(relayed_site, new_person):
    host, guest = new_person(), new_person()
    sit_down(guest.visit(invite(host, relayed_site.url)), "Joon")
    guest.visit(relayed_site.url)
    expect(guest.page.get_by_text("Back to Mina's table")).to_be_visible()
    guest.tap("Take off this page")
    expect(guest.visit(relayed_site.url).page.locator(".first-step")).to_be_visible()
    expect(guest.page.get_by_text("Back to Mina's table")).to_have_count(0)


def test_nobodys_turn_runs_out_while_the_host_sleeps_and_a_review_is_shared(
    relayed_site, browser, new_person
):
    host, guest = new_person(), new_person()
    link = invite(host, relayed_site.url)
    phone = busiest_page(browser)
    sit_down(guest.visit(link), "Joon")
    host.page.get_by_label("Turn timer").select_option("15")
    host.tap("Start")
    host.page.locator(".go:enabled").wait_for()
    with asleep(phone):
        expect(guest.page.locator(".lost")).to_contain_text("Waiting for Mina's phone")
        guest.page.wait_for_timeout(10_000)
    expect(guest.page.locator(".lost p")).to_have_count(0)
    host.act()
    assert "Time ran out" not in host.page.get_by_role("log").text_content()
    play_together([host, guest])
    guest.tap("Review")
    whose = guest.page.get_by_label("Whose mistakes").locator(":checked")
    expect(whose).to_have_text("Joon", timeout=PYTHON_MS)


def test_a_sheet_is_shared_and_what_is_entered_while_its_host_sleeps_arrives(
    relayed_site, new_person
):
    host, guest, follower = (Scorer(new_person()) for _ in range(3))
    host.person.context.set_default_timeout(PYTHON_MS)
    host.person.visit(f"{relayed_site.url}scorepad/")
    host.start("Ann", "Bo")
    host.enter(1, 1, 0, 50_000)
    guest.person.visit(link_of(host, edit=True))
    follower.person.visit(link_of(host))
    guest.enter(1, 2, 1, 30_000)
    for scorer in (host, guest, follower):
        expect(scorer.page.locator(".filled")).to_have_count(2)
    expect(follower.page.locator("button.pad-cell")).to_have_count(0)

    host.page.goto("about:blank")
    guest.enter(1, 3, 1, 20_000)
    expect(guest.page.get_by_text("Entries are safe here")).to_be_visible()
    guest.page.reload()
    host.page.go_back()
    for scorer in (host, guest, follower):
        expect(scorer.page.locator(".filled")).to_have_count(3, timeout=PYTHON_MS)


def test_with_no_relay_the_site_says_what_inviting_needs(site, new_person):
    person = new_person().visit(f"{site.url}#/new")
    person.tap("Invite phones")
    expect(person.page.get_by_role("dialog")).to_contain_text("This site has no relay")
    person.visit(f"{site.url}?room={'ab' * 12}#/join").page.locator("#code").fill("BCDFGH")
    person.tap("Join")
    expect(person.page.get_by_role("alert").first).to_contain_text("This site has no relay")


_STORE_COPIES = """async ({ copies }) => {
  const opening = indexedDB.open(`vegas-copies ${new URL(".", location).pathname}`, 1);
  opening.onupgradeneeded = () => {
    const store = opening.result.createObjectStore("copies");
    for (const [id, copy] of Object.entries(copies)) store.put(copy, id);
  };
  await new Promise((done) => (opening.onsuccess = done));
  opening.result.close();
}"""


def test_copies_of_version_1_are_taken_in_and_a_spoilt_one_stops_no_other(site, new_person):
    kept = json.loads((FORMATS / "copies-1.json").read_text("utf-8"))
    person = new_person(refused=True)
    person.page.goto(f"{site.url}licences.txt")
    person.page.evaluate(_STORE_COPIES, {"copies": {"0": "{", **kept["copies"]}})
    games = person.visit(site.url).page.locator(".games li")
    expect(games).to_have_count(1, timeout=PYTHON_MS)
    expect(games_of(person, site.url)).to_contain_text(["민아"])
