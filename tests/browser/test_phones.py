"""Separate browsers at one table, on a plain http:// address as on a home network."""

import socket
import threading
from contextlib import suppress

import pytest
from playwright.sync_api import expect

from tools.harness.browser import HOME_NETWORK, play_together
from tools.harness.server import Server


@pytest.fixture
def laptop(tmp_path):
    with Server(tmp_path / "data", "--allow-host", HOME_NETWORK) as server:
        server.home_url = f"http://{HOME_NETWORK}:{server.port}/"
        yield server


def open_table(host, edition="Las Vegas The original", rounds=2):
    host.tap("New game")
    host.page.get_by_role("radio", name=edition).check()
    host.page.get_by_text("House rules").click()
    host.page.get_by_label("Rounds").select_option(str(rounds))
    host.page.get_by_label("Who starts").select_option(label="Player 1")
    host.tap("Invite phones")
    host.page.get_by_label("Speed").select_option(label="Instant")
    expect(host.page.locator(".roster li")).to_have_count(1)
    return host.page.get_by_label("Link to share").input_value()


def sit_down(person, name):
    person.page.get_by_label("Nickname").fill(name)
    person.tap("Sit down")
    expect(person.page.get_by_text("on this device", exact=True)).to_be_visible()


@pytest.mark.thorough
def test_three_browsers_and_a_tv_finish_royale_through_every_mishap(laptop, new_person):
    host, tv = (new_person(size, line_is_cut=True) for size in ("tablet", "desktop"))
    scanner, typist = (new_person(line_is_cut=True) for _ in range(2))
    link = open_table(host.visit(laptop.home_url), "Royale A big die", rounds=1)
    missing = "[crypto.randomUUID, crypto.subtle, navigator.clipboard, navigator.wakeLock]"
    assert not any(host.page.evaluate(missing))
    host.tap("Copy")
    expect(host.page.get_by_role("button", name="Copied")).to_be_visible()

    scanner.visit(link).page.get_by_label("Nickname").wait_for()
    assert scanner.violations() == []
    sit_down(scanner, "Mina")
    typist.visit(laptop.home_url).tap("Join a table")
    typist.page.get_by_label("code").fill(link[-6:].lower())
    typist.tap("Join")
    sit_down(typist, "Mina")
    tv.visit(link).tap("Use this screen as the TV")
    assert host.violations() == []
    host.tap("Start")

    everyone = [host, scanner, typist, tv]
    play_together(everyone, moves=6)
    scanner.page.reload()
    play_together(everyone, moves=6)

    typist.context.set_offline(True)
    expect(typist.page.get_by_text("No connection")).to_be_visible()
    for _ in range(2):
        for person in (host, scanner):
            if person.state()["mine"]:
                person.act()
    typist.context.set_offline(False)
    expect(typist.page.get_by_text("No connection")).to_be_hidden()
    play_together(everyone, moves=6)

    laptop.kill()
    expect(tv.page.get_by_text("No connection")).to_be_visible()
    laptop.start()
    for person in everyone:
        expect(person.page.get_by_text("No connection")).to_be_hidden()
    assert tv.page.locator("[data-move], .go, button.wallet").count() == 0
    play_together(everyone)

    assert len({person.page.locator(".podium ol").text_content() for person in everyone}) == 1
    typist.page.get_by_text("Details", exact=True).click()
    typist.page.get_by_text("Fair dice").click()
    expect(typist.page.locator(".fairness")).to_contain_text("(this device)")
    scanner.tap("Play again")
    for person in everyone:
        expect(person.page.locator(".roster li")).to_have_count(3)


class Wire:
    """A loopback relay whose open connections can go dead without closing, as Wi-Fi's do."""

    def __init__(self, port):
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.port, self.live = self.listener.getsockname()[1], set()
        threading.Thread(target=self._accept, args=[port], daemon=True).start()

    def _accept(self, port):
        with suppress(OSError):
            while True:
                ends = self.listener.accept()[0], socket.create_connection(("127.0.0.1", port))
                self.live.update(ends)
                for pair in (ends, ends[::-1]):
                    threading.Thread(target=self._pump, args=pair, daemon=True).start()

    def _pump(self, source, target):
        with suppress(OSError):
            while data := source.recv(65536):
                if source in self.live:
                    target.sendall(data)
            if source in self.live:
                target.shutdown(socket.SHUT_WR)


def test_a_dead_connection_is_noticed_and_the_page_catches_up(laptop, new_person):
    wire = Wire(laptop.port)
    host, guest = new_person("tablet"), new_person(line_is_cut=True)
    link = open_table(host.visit(laptop.home_url))
    sit_down(guest.visit(link.replace(str(laptop.port), str(wire.port))), "Joon")
    host.tap("Start")
    expect(guest.page.locator(".tray")).to_contain_text("Player 1 is playing")
    wire.live.clear()
    host.play(moves=2)
    expect(guest.page.get_by_role("button", name="Roll")).to_be_enabled()
    assert (guest.at, guest.page.title()) == (host.at, "Your turn! Vegas Dice")
    wire.listener.close()


def test_a_tv_finds_its_button_without_scrolling(laptop, new_person):
    link = open_table(new_person().visit(laptop.home_url))
    tv = new_person("tablet").visit(link)
    expect(tv.page.get_by_text("Use this screen as the TV")).to_be_in_viewport(ratio=1)


def test_a_phone_with_two_seats_does_not_agree_to_an_undo_for_the_others(laptop, new_person):
    host, guest = new_person(), new_person()
    sit_down(guest.visit(open_table(host.visit(laptop.home_url))), "Joon")
    host.page.get_by_text("Add a person on this device").click()
    host.page.locator("#nickname").fill("Sora")
    host.tap("Sit down")
    expect(guest.page.locator(".roster")).to_contain_text("Sora")
    host.tap("Start")
    play_together([host, guest], moves=7)
    host.tap("Undo")
    host.tap("Ask the others")
    expect(guest.page.get_by_role("button", name="Agree")).to_be_visible()


def test_a_new_phone_returns_to_its_seat_and_undo_is_asked_of_it(laptop, new_person):
    host, old, new = new_person("tablet"), new_person(), new_person()
    link = open_table(host.visit(laptop.home_url))
    sit_down(old.visit(link), "Joon")
    host.tap("Start")
    old.page.locator(".table").wait_for()
    old.page.close()
    new.visit(link).tap("You are watching. Tap to ask for a seat.")
    new.tap("Play as Joon")
    new.tap("Close")
    host.tap("Give the seat")
    play_together([host, new], moves=5)
    at = int(host.at)

    new.tap("React")
    new.tap("Applause")
    expect(host.page.get_by_role("img", name="Applause")).to_be_attached()
    host.tap("Undo")
    host.tap("Ask the others")
    new.tap("Agree")
    expect(host.page.locator(".table")).to_have_attribute("data-at", str(at + 1))
