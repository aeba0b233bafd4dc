"""Walks through every screen, in the language that is being spoken. Each yields where it is."""

from collections.abc import Callable, Iterator
from typing import Any

from vegasdice.rules.engine import Engine
from vegasdice.tables.limits import CONNECTIONS_PER_DEVICE
from vegasdice.words import catalogue, say

from .browser import Person
from .coach_scenes import coaching, position, practice, strip
from .crowds import CROWDS, save_crowd
from .night_scenes import night, own_pace
from .saved import asks, save_game_at
from .server import Server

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
    for button, name in (("settings.title", "preferences"), ("household.add", "household")):
        person.tap(say(button))
        person.page.locator("dialog").wait_for()
        yield name
    person.tap(say("close"))
    person.tap(say("start.join"))
    yield "join"
    person.tap(say("home"))
    person.tap(say("start.new"))
    person.page.locator(".seat-list").wait_for()
    yield "set-up"
    person.tap(say("box.which"))
    yield "boxes"
    person.page.get_by_role("button", name=say("edition.royale.box")).click()
    person.page.locator("summary").last.click()
    person.page.get_by_label(say("rule.tiles"), exact=True).select_option(
        label=say("rule.tiles.chosen")
    )
    yield "house-rules"
    person.page.get_by_label(say("setup.played_by", number=2)).select_option("easy")
    person.tap(say("invite.button"))
    person.page.locator(".qr").wait_for()
    yield "lobby"
    person.tap(say("setup.start"))
    person.play_to_a_roll()
    yield "roll"
    person.tap(say("people.title"))
    yield "people"
    person.tap(say("people.tv"))
    person.page.locator(".table.tv main").wait_for()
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
    for dialog in ("log", "settings"):
        person.tap(say(f"{dialog}.title"))
        yield dialog
        person.page.keyboard.press("Escape")
    person.tap(person.page.locator(".tile h3 button").first)
    yield "tile-rule"
    person.page.keyboard.press("Escape")
    person.tap(person.page.locator(".casino-open").first)
    yield "casino"
    person.page.keyboard.press("Escape")
    person.tap(say("undo.button"))
    yield "undo"
    person.tap(say("cancel"))
    person.tap(say("home"))
    yield "saved-games"


def payout(person: Person, server: Server) -> Iterator[str]:
    sit(person, server, save_game_at(server.data, last_move, "classic", FIVE[:4], "slow"))
    person.act()
    person.page.locator(".flyer .note").first.wait_for()
    yield "payout"
    person.tap(say("tray.skip"))
    person.page.locator(".round-end li").last.wait_for()
    person.page.wait_for_timeout(2000)
    yield "round-over"
    sit(person, server, save_game_at(server.data, lambda game: game.finished, "royale", FIVE[:4]))
    yield "ending"
    person.page.locator(".ending-details > summary").click()
    yield "details-whole"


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


def at_a_rainbow(engine: Engine) -> bool:
    return last_move(engine) and any(0 in casino.notes for casino in engine.table.casinos)


def boulevard(person: Person, server: Server) -> Iterator[str]:
    person.tap(say("start.new"))
    person.page.get_by_role("radio", name=say("edition.boulevard")).check()
    person.page.locator(".modules summary").click()
    person.page.get_by_role("checkbox", name=say("module.kickers")).check()
    person.page.get_by_role(
        "checkbox", name=say("module.slot_machine")
    ).scroll_into_view_if_needed()
    yield "modules"
    person.page.get_by_role("radio", name=say("edition.solo")).check()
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
    sit(
        person,
        server,
        save_game_at(server.data, at_a_rainbow, "boulevard", speed="slow", rainbow=True),
    )
    yield "rainbow"
    person.act()
    person.page.locator(".turning").wait_for()
    yield "rainbow-turned"
    sit(person, server, save_game_at(server.data, crowded, "solo", FIVE[:1]))
    yield "solo"
    for name, players in (("solo", FIVE[:1]), ("boulevard", EIGHT)):
        modules = MODULES if name == "boulevard" else {}
        sit(
            person,
            server,
            save_game_at(server.data, lambda game: game.finished, name, players, **modules),
        )
        yield f"{name}-ending"


def crowds(person: Person, server: Server) -> Iterator[str]:
    for name in CROWDS:
        sit(person, server, save_crowd(server.data, name))
        yield f"crowd-{name}"


def children(person: Person, server: Server) -> Iterator[str]:
    person.tap(say("start.new"))
    person.tap(say("setup.look", number=1))
    yield "animals"
    person.tap(say("done"))
    person.tap(say("children.button"))
    person.tap(say("children.add"))
    yield "who-are-the-children"
    person.tap(say("done"))
    person.page.locator(".handicap").scroll_into_view_if_needed()
    yield "children-set-up"
    rules: dict[str, Any] = {"children": True, "face_up": True, "rounds": 2, "dice": [12, 8, 8]}
    moments = {"first": asks("place"), "late": late, "ending": lambda game: game.finished}
    for name, moment in moments.items():
        sit(person, server, save_game_at(server.data, moment, "classic", **rules))
        yield f"children-{name}"
    person.tap(say("rules.title"))
    yield "children-rules"


def learning(person: Person, server: Server) -> Iterator[str]:
    person.tap(say("start.practice"))
    yield "get-better"
    person.tap(say("lesson.title"))
    person.page.locator(".go:enabled").wait_for()
    yield "tutorial-welcome"
    person.tap(say("tray.roll.button"))
    person.page.locator(".suggested").wait_for()
    yield "tutorial-pick"
    person.tap(say("rules.title"))
    yield "rules-dialog"
    person.page.goto(f"{server.url}#/learn/B2")
    person.page.locator('[data-tile="B2"]').wait_for()
    yield "practice"
    for page in ("rules/royale", "rules/boulevard", "rules/solo", "about"):
        person.page.goto(f"{server.url}#/{page}")
        person.page.locator(".reading").wait_for()
        yield f"{page.replace('/', '-')}-whole"


def reloading(person: Person, server: Server) -> Iterator[str]:
    table = save_game_at(server.data, asks("place"), "classic")
    sit(person, server, table)
    for _ in range(CONNECTIONS_PER_DEVICE):
        person.context.new_page().goto(person.page.url)
    person.page.bring_to_front()
    person.page.get_by_text(say("table.play_here")).wait_for()
    yield "other-tab"
    person.become_outdated()
    person.tap(say("home"))
    person.page.get_by_text(say("error.outdated")).wait_for()
    yield "outdated"


SCENES: dict[str, Scene] = {
    scene.__name__: scene
    for scene in (
        doors,
        tables,
        payout,
        tiles,
        boulevard,
        crowds,
        children,
        learning,
        position,
        coaching,
        practice,
        strip,
        night,
        own_pace,
        reloading,
    )
}
