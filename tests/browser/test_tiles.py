"""Each of the 16 tiles, played at phone size from just before it acts."""

import pytest
from playwright.sync_api import expect

from tools.harness.saved import asks, save_game_at
from vegasdice.rules.tiles import TILES
from vegasdice.words import catalogue, say

QUESTIONS = [key[4:] for key in catalogue() if key.startswith("ask.") and key.count(".") == 2]


def with_tile(tile):
    return [tile, *[other for other in ("D1", "C1", "A2") if other[0] != tile[0]][:2]]


def about_to_act(tile):
    """The lowest number rolled leads to an event of the tile, at once or after its questions."""

    def moment(game):
        if not asks("place")(game):
            return False
        ahead = type(game)(game.setup, game.history)
        events = ahead.choose(ahead.waiting.moves[0])
        return (
            any(event.tile == tile for event in events)
            or getattr(ahead.waiting, "tile", None) == tile
        )

    return moment


@pytest.mark.thorough
@pytest.mark.parametrize("tile", TILES)
def test_a_tile_shows_its_rule_and_plays(shared_server, sit_at, tile):
    rules = {"tiles": with_tile(tile), "rounds": 2, "dice": 6 if tile == "C1" else 3}
    person = sit_at(save_game_at(shared_server.data, about_to_act(tile), **rules))
    page, name = person.page, say(f"tile.{tile}.name")
    person.tap(f"{name}: show the rule")
    expect(page.locator("dialog")).to_contain_text(say(f"tile.{tile}.rule"))
    person.tap("Close")
    person.tap("Log of moves")
    lines = page.locator(".log li").count()
    person.tap("Close")
    person.act()
    while page.locator(".stage").count():
        assert not person.overflows()
        person.act()
    person.tap("Log of moves")
    assert page.locator(".log li").count() > lines + 1


@pytest.mark.parametrize(
    "question",
    [
        pytest.param(question, marks=[pytest.mark.thorough] * (n % 2))
        for n, question in enumerate(QUESTIONS)
    ],
)
def test_every_question_is_answered_on_the_table(shared_server, sit_at, question):
    tile = question.split(".")[0]
    person = sit_at(save_game_at(shared_server.data, asks(question), tiles=with_tile(tile)))
    page, at = person.page, int(person.at)
    if question in ("A1.fist", "G1.split"):
        expect(page.locator("dialog.cover")).to_contain_text("Pass the device")
        assert page.locator(".pick").count() == 0
        person.tap(page.locator("dialog.cover button"))
    expect(page.locator(f'.tile.active[data-tile="{tile}"]')).to_be_visible()
    assert (person.violations(), person.overflows()) == ([], False)
    person.act()
    assert int(person.at) > at


@pytest.mark.parametrize(
    ("question", "said"),
    [
        ("A1.guess", "A right guess denies {other} the prize"),
        ("G1.split", "{other} wins one pile"),
        ("G1.pile", "Tokens: $60,000, $20,000 twice, three blanks"),
    ],
)
def test_a_question_says_what_is_at_stake(shared_server, sit_at, question, said):
    person = sit_at(save_game_at(shared_server.data, asks(question), tile_casinos=6), "tiny")
    page = person.page
    if page.locator("dialog.cover").count():
        person.tap(page.locator("dialog.cover button"))
    names = page.locator(".seat bdi").all_inner_texts()
    asked = names.index(page.locator(".seat[aria-current] bdi").inner_text())
    expect(page.locator(".hint")).to_contain_text(said.format(other=names[asked - 1]))
    expect(page.locator(".denied")).to_have_count(3 if question == "A1.guess" else 0)
