"""Walks through the coach's screens."""

from collections.abc import Iterator

from vegasdice.rules.engine import Engine
from vegasdice.words import say

from .browser import Person
from .saved import asks, save_game_at
from .server import Server


def type_position(person: Person) -> None:
    """Royale. Blue has two dice on the $80,000 at casino 4, and Orange has rolled two 4s."""
    page = person.page
    for casino, notes in enumerate(((4, 3), (5, 3), (6, 4), (8, 4), (7, 6), (9, 5)), 1):
        for note in notes:
            person.tap(say("position.add_note.at", casino=casino))
            person.tap(page.locator(".note-choices button").nth(note - 3))
    page.get_by_label(say("position.tile", casino=2)).select_option("A2")
    page.get_by_label(say("position.state.pot")).select_option("70000")
    place = say("position.casino", casino=4)
    for _ in range(2):
        person.tap(say("position.more", who=say("colour.blue"), place=place))
    for face in (1, 2, 2, 4, 4, 5, 6, 6):
        person.tap(say("position.rolled", face=face))


def position(person: Person, _: Server) -> Iterator[str]:
    page = person.page
    person.tap(say("start.practice"))
    person.tap(say("position.title"))
    type_position(person)
    for casino, tile in ((1, "H1"), (3, "G2")):
        page.get_by_label(say("position.tile", casino=casino)).select_option(tile)
    page.locator(".annex").wait_for()
    yield "position-whole"
    person.tap(say("position.add_note.at", casino=1))
    yield "position-notes"
    person.tap(page.locator(".note-choices button").last)
    person.tap(say("position.go"))
    page.locator("dialog .problem").wait_for()
    yield "position-doubt"
    person.tap(say("hint.doubts.anyway"))
    yield "position-answer"


def second_round(engine: Engine) -> bool:
    return engine.table.round == 2 and sum(engine.table.turns) > 6 and asks("place")(engine)


def coaching(person: Person, server: Server) -> Iterator[str]:
    page = person.page
    page.goto(f"{server.url}#/table/{save_game_at(server.data, second_round)}")
    page.locator(".group[data-move]").first.wait_for()
    person.tap(say("settings.title"))
    page.get_by_label(say("hint.allow")).click()
    person.tap(say("close"))
    person.tap(say("hint.button"))
    page.locator(".choices").wait_for()
    yield "hint"
    person.tap(say("close"))
    yield "hinted"
    table = save_game_at(server.data, lambda game: game.finished, rounds=2)
    page.goto(f"{server.url}#/review/{table}")
    page.locator(".plot").wait_for()
    yield "review-whole"
    person.tap(page.get_by_role("link", name=say("review.retry")).first)
    page.locator(".coach").wait_for()
    yield "puzzle"
    person.tap(say("review.show"))
    page.locator(".grade").wait_for()
    yield "replay"
    person.tap(say("review.study"))
    yield "study"


def practice(person: Person, server: Server) -> Iterator[str]:
    page = person.page
    person.tap(say("start.practice"))
    person.tap(say("daily.title"))
    person.tap(say("person.add"))
    page.locator("dialog input").first.fill("미나")
    page.keyboard.press("Enter")
    page.locator(".people-picker [aria-pressed=true]").wait_for()
    yield "daily"
    page.evaluate("localStorage['vegas/1/speed'] = '\"instant\"'")
    page.reload()
    person.tap(say("daily.play"))
    person.play()
    yield "daily-over"
    person.tap(say("daily.score"))
    page.locator(".squares").wait_for()
    yield "daily-score-whole"
    for dice in range(4, 8):
        save_game_at(
            server.data, lambda game: game.finished, players=("미나", "준호"), rounds=1, dice=dice
        )
    page.goto(f"{server.url}#/progress")
    page.locator(".trend li").nth(4).wait_for()
    page.locator(".reviewing:empty").wait_for(state="attached")
    yield "progress-whole"
    page.goto(f"{server.url}#/puzzles")
    page.locator(".puzzles").wait_for()
    yield "puzzles"


def strip(person: Person, _: Server) -> Iterator[str]:
    page = person.page
    page.evaluate("localStorage['vegas/1/speed'] = '\"instant\"'")
    page.reload()
    person.tap(say("start.practice"))
    person.tap(say("tour.title"))
    page.locator(".stops a").first.wait_for()
    yield "tour"
    person.tap(say("tour.begin"))
    yield "tour-stop"
    person.tap(page.locator("dialog .primary"))
    person.play()
    page.locator(".stop-result .star.earned").first.wait_for()
    yield "tour-stars"
    person.tap(say("tour.next"))
    person.tap(page.locator("dialog .primary"))
    person.play_to_a_roll()
    yield "tour-table"
    person.tap(say("settings.title"))
    person.tap(say("resign.button"))
    yield "resign"
    person.tap(page.locator("dialog").last.get_by_role("button", name=say("resign.button")))
    page.locator(".stop-result").wait_for()
    yield "resigned"
