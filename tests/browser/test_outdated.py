"""Pages that stay open while their server is upgraded."""

import shutil
from pathlib import Path

from playwright.sync_api import expect

import vegasdice
from tools.harness.saved import asks, save_game_at
from tools.harness.scorepad import Scorer
from tools.harness.server import Server
from vegasdice.hosts.server.client_files import CLIENT

RELOAD = "This page is from another version of the game."
NO_CACHES = shutil.ignore_patterns("__pycache__")


def test_a_table_says_to_reload_and_then_goes_on(own_server, new_person):
    table = save_game_at(own_server.data, asks("place"), "classic")
    person = new_person(line_is_cut=True, refused=True).visit(own_server.owner_link())
    at = person.visit(f"{own_server.url}#/table/{table}").at
    person.become_outdated()
    own_server.restart()
    expect(person.page.get_by_text(RELOAD)).to_have_count(1)
    person.tap("Reload")
    expect(person.page.locator(".table")).to_have_attribute("data-at", at)
    person.play(moves=1).become_outdated()
    person.tap("Start page")
    expect(person.page.get_by_text(RELOAD)).to_be_visible()
    person.tap("Reload")
    expect(person.page.locator(".games a")).to_have_count(1)


def test_a_sheet_says_to_reload_and_then_sends_what_was_entered(own_server, new_person):
    person = new_person(refused=True).visit(own_server.owner_link())
    scorer = Scorer(person.visit(f"{own_server.url}scorepad/"))
    scorer.start("Mina", "Joon")
    person.become_outdated()
    scorer.enter(1, 1, 0, 90_000)
    expect(person.page.get_by_text(RELOAD)).to_be_visible()
    person.tap("Reload")
    other = new_person(refused=True).visit(own_server.owner_link()).visit(person.page.url)
    expect(other.page.locator(".filled")).to_have_count(1)
    other.become_outdated()
    other.page.goto(f"{own_server.url}scorepad/#/history")
    other.tap("Reload")
    expect(other.page.locator(".games li")).to_have_count(1)


def test_a_server_that_is_older_than_its_pages_says_to_restart_it(tmp_path, new_person):
    package = Path(vegasdice.__file__).parent
    copy = shutil.copytree(package, tmp_path / package.name, ignore=NO_CACHES)
    with Server(tmp_path / "data", environment={"PYTHONPATH": str(tmp_path)}) as server:
        start = copy / CLIENT.relative_to(package) / "index.html"
        start.write_bytes(start.read_bytes().replace(b'data-protocol="', b'data-protocol="new'))
        page = new_person(line_is_cut=True, refused=True).visit(server.url).page
        expect(page.get_by_role("alert").first).to_contain_text("has to restart it")
        server.restart()
        expect(page.get_by_role("link", name="New game")).to_be_visible()
