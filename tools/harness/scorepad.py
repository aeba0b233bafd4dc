"""The scorepad as a person taps it, and logs as a page sends them."""

import asyncio
import secrets
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random
from sqlite3 import Connection
from typing import Any

from playwright.sync_api import Browser, Locator, Page

from vegasdice.service.stored_logs import StoredLog, put_log
from vegasdice.sheets.winnings import usual_tie_break
from vegasdice.storage.keys import OWNER
from vegasdice.storage.sqlite import SqliteStore
from vegasdice.storage.store import Transaction
from vegasdice.tables.settings import PAINTS

from ..client import npm
from .browser import Person
from .server import Json


class Scorer:
    """A person at the scorepad, whose taps are counted."""

    def __init__(self, person: Person) -> None:
        self.person, self.page, self.taps = person, person.page, 0

    def tap(self, target: Locator | str) -> None:
        self.taps += 1
        self.person.tap(target)

    def start(self, *names: str, edition: str = "classic", extras: Iterable[str] = ()) -> None:
        """From the scorepad's first page, in either language."""
        page = self.page
        page.locator(f"input[name=edition][value={edition}]").check()
        fields = page.locator(".seat-list input")
        while fields.count() > len(names):
            page.locator(".seat-list li > :last-child").last.click()
        while fields.count() < len(names):
            page.locator(".seat-list ~ .buttons button").click()
        for seat, name in enumerate(names):
            fields.nth(seat).fill(name)
        for label in extras:
            page.get_by_label(label).check()
        page.locator(".page-foot .primary").click()
        page.locator(".pad-sheet").wait_for()

    def cell(self, round: int | None, row: int | str, place: int) -> Locator:
        """`row` is a casino's number, or a kind of entry such as `fine` or `award-B2`."""
        kind, casino = ("note", row) if isinstance(row, int) else (row, "null")
        return self.page.locator(f'[data-cell^="{kind}/{round or "null"}/{casino}/"]').nth(place)

    def key(self, amount: int) -> Locator:
        note = f'.pad-keys button:has([data-value="{amount // 10_000}"])'
        return self.page.locator(f"{note}, .pad-keys.chips > :nth-child({amount // 10_000})")

    def enter(self, round: int | None, row: int | str, seat: int, amount: int) -> None:
        self.tap(self.cell(round, row, seat))
        self.tap(self.key(amount))

    def add_dice(self, *counts: int) -> None:
        """At the referee, for each colour in turn."""
        for row, count in enumerate(counts):
            for _ in range(count):
                self.tap(self.page.locator(".pad-counter > :last-child").nth(row))

    def lay(self, *tiles: str) -> None:
        """At a round's set-up, from casino 1 up."""
        self.tap(self.page.locator(".tile-button.empty").first)
        for tile in tiles:
            self.tap(self.page.locator(f'dialog .tile-button[data-code="{tile}"]'))

    def save(self, button: str, folder: Path) -> Path:
        with self.page.expect_download() as download:
            self.tap(button)
        download.value.save_as(path := folder / download.value.suggested_filename)
        return path

    def open(self, file: Path) -> None:
        self.page.locator("input[type=file]").set_input_files(file)

    def reveal(self) -> list[str]:
        """End the game, and give the podium's totals, best first."""
        self.tap(self.page.locator(".pad-end button"))
        return self.podium()

    def podium(self) -> list[str]:
        self.page.locator(".podium.counted").wait_for()
        texts = (self.page.locator(f".podium li {part}").all_inner_texts() for part in ("bdi", "b"))
        return [f"{name} {total}" for name, total in zip(*texts, strict=True)]


def logic_page(browser: Browser, folder: Path) -> Page:
    """An empty page in which `pad` is the scorepad's rules and files."""
    npm("run", "--silent", "logic", "--", str(folder / "logic.js"))
    page = browser.new_page()
    page.add_script_tag(path=folder / "logic.js")
    page.evaluate("pad.speak()")
    return page


def head(*names: str, edition: str = "classic", **more: Any) -> Json:
    players = [{"name": n, "paint": p, "bot": False} for n, p in zip(names, PAINTS, strict=False)]
    rules = {"edition": edition, "tie_break": usual_tie_break(edition), "rounds": 4}
    switches = {"slot": False, "bonus": False, "face_up": False, "finished": True}
    return {"kind": "head", **rules, **switches, "played": 1_700_000_000, "players": players} | more


def note(seat: int, amount: int, casino: int | None = 1, **more: Any) -> Json:
    return {"kind": "note", "round": 1, "casino": casino, "seat": seat, "amount": amount} | more


def facts(at: int = 1, **values: Json | None) -> list[Json]:
    return [{"id": name, "at": at, "value": value} for name, value in values.items()]


def fill_history(db: Connection, games: int, seed: int = 0) -> None:
    """Give the owner's household so many full games, of four players out of twelve."""
    random, rows = Random(seed), Transaction(SqliteStore(db))
    family = ["Mina", "Joon", "Sora", "Zoë", "Sam", "Ravi", "민아", "준호"]
    family += ["Grandma", "Grandpa", "Aunt Bea", "Leo"]
    for game in range(games):
        first = head(*random.sample(family, 4), played=1_700_000_000 + game * 3600)
        entries = [
            note(seat, random.randint(1, 9) * 10_000, casino, round=round_, kind=kind)
            for round_ in range(1, 5)
            for casino in range(1, 7)
            for seat, kind in zip(random.sample(range(4), 3), ("note", "note", "tie"), strict=True)
            if random.random() < (0.7 if kind == "note" else 0.3)
        ]
        values = {"head": first} | {f"e{n}": entry for n, entry in enumerate(entries)}
        put_log(rows, OWNER, secrets.token_hex(12), StoredLog(1, False, facts(1, **values)))
    # Playwright keeps an event loop running in this thread.
    with ThreadPoolExecutor(1) as pool:
        pool.submit(asyncio.run, rows.commit()).result()
