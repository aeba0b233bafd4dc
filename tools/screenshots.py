"""Photographs every screen at three sizes into `screenshots/`, to be looked at.

Run with `python3 run.py shots [NAME...]`. `docs/table.png` is `royale-preview-desktop`.
"""

import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

from vegasdice.rules.engine import Engine
from vegasdice.words import catalogue

from .harness.browser import SIZES, Person, chromium
from .harness.saved import asks, save_game_at
from .harness.server import Server

OUT = Path("screenshots")
FIVE = ("Mina", "Joon", "Grandma Sora", "준호", "Zoë")
Scene = Callable[[Person, Server], Iterator[str]]


def late(engine: Engine) -> bool:
    table = engine.table
    return table.round == 2 and sum(table.turns) > 2 * len(table.seats) and asks("place")(engine)


def last_move(engine: Engine) -> bool:
    return asks("place")(engine) and sum(hand.pieces() for hand in engine.table.hands) == 1


def sit(person: Person, server: Server, table: str) -> None:
    person.page.goto(f"{server.url}#/table/{table}")
    person.page.locator('.table:not([data-due="show"])').wait_for()
    person.page.wait_for_timeout(300)


def doors(person: Person, server: Server) -> Iterator[str]:
    yield "start"
    person.tap("Join a table")
    yield "join"
    person.tap("Start page")
    person.tap("New game")
    yield "set-up"
    person.tap("Which box do you have?")
    yield "boxes"
    person.page.get_by_role("button", name="Las Vegas Royale (2019)").click()
    person.page.locator("summary").click()
    person.page.get_by_label("Tiles", exact=True).select_option(label="Only some")
    yield "house-rules"
    person.tap("Invite phones")
    person.page.locator(".qr").wait_for()
    yield "lobby"
    person.tap("Start")
    person.page.locator(".go:enabled").wait_for()
    yield "roll"
    person.tap("Players and invitations")
    yield "people"
    person.tap("Use this screen as the TV")
    yield "tv"


def tables(person: Person, server: Server) -> Iterator[str]:
    games = {
        "classic": save_game_at(server.data, late, "classic", FIVE[:4]),
        "phantom": save_game_at(server.data, late, "phantom", FIVE[:2], minimum=150_000, dice=12),
        "royale": save_game_at(server.data, late, "royale", ("Mina", "Joon", "Sora", "준호")),
        "crowded": save_game_at(server.data, late, "royale", FIVE, tile_casinos=6),
    }
    for name, table in games.items():
        sit(person, server, table)
        first = person.page.locator(".group[data-move]").first
        first.tap() if person.touch else first.hover()
        yield f"{name}-preview"
    for dialog in ("Log of moves", "Settings and rules"):
        person.tap(dialog)
        yield dialog.split()[0].lower()
        person.page.keyboard.press("Escape")
    person.tap(person.page.locator(".tile h3 button").first)
    yield "tile-rule"
    person.page.keyboard.press("Escape")
    person.tap("Settings and rules")
    person.page.get_by_label("Theme").select_option(label="Day")
    person.tap("Close")
    yield "day"
    person.tap("Start page")
    yield "day-start"


def payout(person: Person, server: Server) -> Iterator[str]:
    sit(person, server, save_game_at(server.data, last_move, "classic", FIVE[:4], "slow"))
    person.act()
    person.page.locator(".flyer .note").first.wait_for()
    yield "payout"
    person.tap("Skip")
    yield "round-over"
    sit(person, server, save_game_at(server.data, lambda game: game.finished, "royale", FIVE[:4]))
    yield "ending"


def tiles(person: Person, server: Server) -> Iterator[str]:
    for key in catalogue():
        if key.startswith("ask.") and key.count(".") == 2:
            question = key.removeprefix("ask.")
            sit(person, server, save_game_at(server.data, asks(question), tile_casinos=6))
            if person.page.locator("dialog.cover").count():
                yield "cover"
                person.tap(person.page.locator("dialog.cover button"))
            if person.page.locator(".pick.bare").count():
                person.tap(person.page.locator(".pick.bare").first)
            yield f"tile-{question}"


def main() -> None:
    scenes: dict[str, Scene] = {one.__name__: one for one in (doors, tables, payout, tiles)}
    wanted = sys.argv[1:]
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        for size in [one for one in SIZES if one in wanted] or SIZES:
            with Server(Path(folder, size), "--share-on", "127.0.0.2") as server:
                for scene in [one for one in scenes if one in wanted] or scenes:
                    person = Person(browser, size).visit(server.owner_link())
                    for name in scenes[scene](person, server):
                        person.page.wait_for_timeout(300)
                        person.page.screenshot(
                            path=OUT / f"{name}-{size}.png", full_page=name == "ending"
                        )
                    person.context.close()
                    print(size, scene, *person.errors)


if __name__ == "__main__":
    main()
