"""Photographs every screen at three sizes into `screenshots/`, to be looked at.

Run with `python3 run.py shots [NAME...]`. `docs/table.png` is `royale-preview-desktop`.
"""

import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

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
    for dialog in ("Log of moves", "Settings"):
        person.tap(dialog)
        yield dialog.split()[0].lower()
        person.page.keyboard.press("Escape")
    person.tap(person.page.locator(".tile h3 button").first)
    yield "tile-rule"
    person.page.keyboard.press("Escape")
    person.tap("Settings")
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


EIGHT = (*FIVE, "Ali", "Bea", "Chen")
MODULES: dict[str, Any] = dict.fromkeys(
    ("rainbow", "bonus_cards", "action_cards", "slot_machine"), True
)


def crowded(engine: Engine) -> bool:
    return asks("place")(engine) and sum(engine.table.turns) > 3 * len(engine.table.seats)


def boulevard(person: Person, server: Server) -> Iterator[str]:
    person.tap("New game")
    person.page.get_by_role("radio", name="Boulevard").check()
    person.page.locator(".modules summary").click()
    person.page.get_by_role("checkbox", name="Kickers").check()
    person.page.get_by_role("checkbox", name="Slot machine").scroll_into_view_if_needed()
    yield "modules"
    person.page.get_by_role("radio", name="Solo").check()
    person.page.locator(".levels").scroll_into_view_if_needed()
    yield "levels"
    sit(person, server, save_game_at(server.data, crowded, "boulevard", EIGHT, **MODULES))
    yield "eight"
    person.tap(person.page.locator("button.held"))
    yield "cards"
    for question in ("place", "kick", "single", "turn", "gather"):
        rules = {**MODULES, "kickers": True, "phantom": True}
        sit(person, server, save_game_at(server.data, asks(question), "boulevard", FIVE, **rules))
        yield f"boulevard-{question}"
    sit(person, server, save_game_at(server.data, crowded, "solo", FIVE[:1], rounds=1))
    yield "solo"
    for name, players in (("solo", FIVE[:1]), ("boulevard", EIGHT)):
        modules = MODULES if name == "boulevard" else {}
        sit(
            person,
            server,
            save_game_at(server.data, lambda game: game.finished, name, players, **modules),
        )
        yield f"{name}-ending"


def children(person: Person, server: Server) -> Iterator[str]:
    person.tap("New game")
    person.tap("With young children")
    person.page.locator(".handicap").scroll_into_view_if_needed()
    yield "children-set-up"
    rules: dict[str, Any] = {"children": True, "face_up": True, "rounds": 2, "dice": [12, 8, 8]}
    moments = {"first": asks("place"), "late": late, "ending": lambda game: game.finished}
    for name, moment in moments.items():
        sit(person, server, save_game_at(server.data, moment, "classic", **rules))
        yield f"children-{name}"


def learning(person: Person, server: Server) -> Iterator[str]:
    person.tap("Learn by playing")
    person.page.locator(".go:enabled").wait_for()
    yield "tutorial-welcome"
    person.tap("Roll")
    person.page.locator(".suggested").wait_for()
    yield "tutorial-pick"
    person.tap("Rules")
    yield "rules-dialog"
    for page in ("rules/royale", "rules/boulevard", "about"):
        person.page.goto(f"{server.url}#/{page}")
        yield f"{page.replace('/', '-')}-whole"


def in_turn(person: Person, server: Server, name: str) -> Iterator[str]:
    """The main screens, with the preferences that the person has now."""
    person.page.reload()
    for page in ("", "new", "rules", "learn"):
        person.page.goto(f"{server.url}#/{page}")
        yield f"{name}-{page or 'start'}"
    games = {
        "royale": save_game_at(server.data, late, "royale", ("민아", "지훈", "할머니")),
        "eight": save_game_at(server.data, crowded, "boulevard", EIGHT, **MODULES),
        "tile": save_game_at(server.data, asks("F2.lift")),
        "ending": save_game_at(server.data, lambda game: game.finished),
    }
    for moment, table in games.items():
        sit(person, server, table)
        yield f"{name}-{moment}"


def korean(person: Person, server: Server) -> Iterator[str]:
    yield from in_turn(person.prefer(language="ko"), server, "korean")


def large(person: Person, server: Server) -> Iterator[str]:
    for name in in_turn(person.prefer(text_size=2, theme="light"), server, "large"):
        yield f"{name}-whole"


def main() -> None:
    scenes: dict[str, Scene] = {
        one.__name__: one
        for one in (doors, tables, payout, tiles, boulevard, children, learning, korean, large)
    }
    wanted = sys.argv[1:]
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        for size in [one for one in SIZES if one in wanted] or SIZES:
            with Server(Path(folder, size), "--share-on", "127.0.0.2") as server:
                for scene in [one for one in scenes if one in wanted] or scenes:
                    person = Person(browser, size).visit(server.owner_link())
                    for name in scenes[scene](person, server):
                        person.page.wait_for_timeout(500)
                        person.page.screenshot(
                            path=OUT / f"{name}-{size}.png",
                            full_page=name.endswith(("ending", "whole")),
                        )
                    person.context.close()
                    print(size, scene, *person.errors)


if __name__ == "__main__":
    main()
