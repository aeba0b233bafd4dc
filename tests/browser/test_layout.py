"""No text overlaps, is cut off or is under 11 px, and every amount is nearest its owner."""

import re

import pytest
from playwright.sync_api import expect

from tools.harness.browser import SIZES
from tools.harness.crowds import CROWDS, NAMES, save_crowd
from tools.harness.saved import asks, save_game_at
from tools.harness.scenes import MODULES, crowded, last_move
from vegasdice.words import catalogue, say, speaking

LANGUAGES = pytest.mark.parametrize("locale", ["en", "ko"])
QUESTIONS = [key[4:] for key in catalogue() if key.startswith("ask.") and key.count(".") == 2]
WORDY = ("H1.nice",)
BOXES = """(selectors) => selectors.map((one) => {
  const { left, right, top, bottom } = document.querySelector(one).getBoundingClientRect();
  return { left, right, top, bottom };
})"""
BROKEN_AMOUNTS = r"""() => {
  const broken = [], walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode())
    for (const found of walker.currentNode.data.matchAll(/[+−]?\$[\d,]*\dk?/g)) {
      const range = new Range();
      range.setStart(walker.currentNode, found.index);
      range.setEnd(walker.currentNode, found.index + found[0].length);
      if (range.getClientRects().length > 1) broken.push(found[0]);
    }
  return broken;
}"""


def faults_at_each_size(person, sizes=tuple(size for size in SIZES if size != "tablet")):
    found = {}
    for size in sizes:
        width, height = SIZES[size]
        person.page.set_viewport_size({"width": width, "height": height})
        if faults := person.layout_faults():
            found[size] = faults
    return found


@LANGUAGES
@pytest.mark.parametrize("crowd", CROWDS)
def test_the_most_crowded_tables(shared_server, sit_at, crowd, locale):
    person = sit_at(save_crowd(shared_server.data, crowd), locale=locale)
    page = person.page
    assert page.locator('.casino[data-casino="1"] .stake').count() >= CROWDS[crowd][1]
    if crowd == "children":
        person.tap(page.locator(".banner"))
    assert faults_at_each_size(person) == {}
    page.keyboard.press("Tab")
    page.locator(".group[data-move]").first.focus()
    page.locator(".casino.aimed").wait_for()
    assert faults_at_each_size(person, ["tiny"]) == {}
    at = person.at
    person.tap(page.locator(".casino-open").first)
    assert page.locator("dialog .stake").count() >= CROWDS[crowd][1]
    assert (faults_at_each_size(person, ["tiny"]), person.at) == ({}, at)


@LANGUAGES
@pytest.mark.parametrize(
    "question",
    [
        pytest.param(question, marks=[pytest.mark.thorough] * (question not in WORDY))
        for question in QUESTIONS
    ],
)
def test_a_tiles_question_to_a_long_name(shared_server, sit_at, question, locale):
    names = [f"{'W' * 79}{n}" for n in range(5)]
    table = save_game_at(shared_server.data, asks(question), "royale", names, tile_casinos=6)
    person = sit_at(table, locale=locale)
    if person.page.locator("dialog.cover").count():
        person.tap(person.page.locator("dialog.cover button"))
    assert faults_at_each_size(person) == {}


@LANGUAGES
def test_the_end_of_a_round_and_of_a_game_of_eight(shared_server, sit_at, locale):
    person = sit_at(save_game_at(shared_server.data, last_move, "boulevard", NAMES), locale=locale)
    person.act()
    expect(person.page.locator(".round-end li")).to_have_count(8)
    assert faults_at_each_size(person) == {}
    over = save_game_at(
        shared_server.data, lambda game: game.finished, "boulevard", NAMES, rounds=1
    )
    person.page.goto(f"{shared_server.url}#/table/{over}")
    person.page.locator(".podium.counted").wait_for()
    assert faults_at_each_size(person) == {}


@LANGUAGES
def test_the_tv_view_with_its_code(shared_server, sit_at, locale):
    person = sit_at(save_crowd(shared_server.data, "royale"), locale=locale, refused=True)
    with speaking(locale):
        for button in ("people.title", "invite.button", "people.tv"):
            if button == "people.tv":
                person.page.locator(".code").wait_for()
            person.tap(say(button))
    person.page.locator(".tv-code").wait_for()
    assert faults_at_each_size(person) == {}


@pytest.mark.parametrize("width", [800, 820, 844])
def test_the_set_up_pages_columns_keep_apart(shared_server, new_person, width):
    page = new_person().visit(f"{shared_server.url}#/new").page
    page.set_viewport_size({"width": width, "height": 390})
    boxes, seats = page.evaluate(BOXES, [".boxes > :nth-child(3)", ".seat-list"])
    assert boxes["right"] < seats["left"] < seats["right"] <= width


def test_with_doubled_text_the_roll_and_the_paying_casino_are_in_sight(
    shared_server, owner_link, new_person
):
    table = save_game_at(shared_server.data, last_move, "classic", speed="fast", rounds=2)
    person = new_person().prefer(text_size=2).visit(owner_link)
    page = person.page
    page.goto(f"{shared_server.url}#/table/{table}")
    person.act()
    # It pays for a moment only, which a look at every frame cannot miss.
    page.wait_for_function("""() => {
      const box = document.querySelector('.paying[data-casino="6"]')?.getBoundingClientRect();
      return box && Math.min(box.bottom, innerHeight) - Math.max(box.top, 0) >= box.height / 2;
    }""")
    person.act()
    page.evaluate("""() => {
      window.widest = 0;
      setInterval(() => (widest = Math.max(widest, document.documentElement.scrollWidth)), 10);
    }""")
    person.act()
    expect(page.locator(".group[data-move]").first).to_be_visible()
    expect(page.locator(".roll")).to_be_in_viewport(ratio=1)
    assert (page.evaluate("widest"), person.overflows()) == (390, False)


ALIKE = ("Alexander", "Alexandra", *NAMES[2:])


@pytest.mark.parametrize("size", [(640, 360), (360, 640), (320, 568)])
def test_eight_seats_with_the_slot_machine_show_who_is_paid(shared_server, sit_at, size):
    person = sit_at(save_game_at(shared_server.data, crowded, "boulevard", ALIKE, **MODULES))
    page = person.page
    page.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))
    assert person.layout_faults() == []
    for part in (".stake:not(.tied) .takes", ".machine .pips"):
        assert page.locator(f"{part}:visible").count() == page.locator(part).count() > 0
    for tied in page.locator(".stake.tied").all():
        if not tied.locator(".takes").is_visible():
            expect(tied.locator(".stake-owner b")).to_have_css(
                "text-decoration-line", "line-through"
            )
    # Only a name's first span is ever cut short.
    ends = page.locator(".seat bdi").evaluate_all("(all) => all.map((bdi) => bdi.lastChild.data)")
    assert ends[:2] == ["er", "ra"]


@pytest.mark.parametrize(
    ("crowd", "locale"), [("modules", "en"), ("tiles", "ko"), ("children", "en")]
)
def test_a_casino_with_every_colour_shows_who_is_paid(shared_server, sit_at, crowd, locale):
    person = sit_at(save_crowd(shared_server.data, crowd), locale=locale)
    if crowd == "children":
        person.tap(person.page.locator(".banner"))
    stakes = person.page.locator('.casino[data-casino="1"] .stake-head')
    assert stakes.count() >= 8
    for width, height in [(640, 360), (320, 568)]:
        person.page.set_viewport_size({"width": width, "height": height})
        assert person.layout_faults() == []
        expect(stakes.locator(":is(.takes, .fate):visible")).to_have_count(stakes.count())


def test_a_childs_big_die_is_plainly_larger_on_the_narrowest_phone(shared_server, sit_at):
    page = sit_at(save_game_at(shared_server.data, asks("place"), children=True), "tiny").page
    page.locator(".group[data-move]").first.wait_for()
    *small, big = sorted(die.bounding_box()["width"] for die in page.locator(".group .die").all())
    assert len(small) == 7
    assert big >= 1.5 * max(small)


@pytest.mark.parametrize("size", [(640, 360), (360, 640)])
def test_with_large_text_the_seats_leave_the_casinos_in_sight(
    shared_server, owner_link, new_person, size
):
    table = save_game_at(shared_server.data, crowded, "boulevard", ALIKE, **MODULES)
    page = new_person().prefer(text_size=1.5).visit(owner_link).page
    page.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))
    page.goto(f"{shared_server.url}#/table/{table}")
    for part in ('.casino[data-casino="1"]', ".roll"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.95)


def test_with_doubled_text_a_lesson_keeps_its_casino_in_sight_and_its_amounts_whole(
    shared_server, new_person
):
    person = new_person("tiny").prefer(text_size=2, speed="instant")
    page = person.visit(f"{shared_server.url}#/learn").page
    while not page.locator("dialog").count():
        due = page.locator(".go:enabled, .suggested:enabled, .next, dialog").first
        due.wait_for()
        assert page.evaluate(BROKEN_AMOUNTS) == []
        if page.locator(".suggested:enabled").count():
            casino = page.locator(f'.casino[data-casino="{due.get_attribute("data-casino")}"]')
            expect(casino).to_be_in_viewport(ratio=0.9)
            expect(page.locator(".coach")).to_be_in_viewport(ratio=0.9)
        if not page.locator("dialog").count():
            due.press("Enter")
    expect(page.locator("dialog h2")).to_contain_text("$")
    assert page.evaluate(BROKEN_AMOUNTS) == []


def test_with_doubled_text_a_tiles_practice_keeps_its_casino_in_sight(shared_server, new_person):
    person = new_person("small").prefer(text_size=2, speed="instant")
    page = person.visit(f"{shared_server.url}#/rules").page
    person.tap(page.locator(".tile-button", has_text="D1"))
    person.tap(f"Practise {say('tile.D1.name')}")
    while not (due := page.locator(".go:enabled, .suggested:enabled, .next").first).get_attribute(
        "data-casino"
    ):
        due.press("Enter")
    for part in (f'.casino[data-casino="{due.get_attribute("data-casino")}"]', ".coach"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.9)
    assert page.evaluate(BROKEN_AMOUNTS) == []


@pytest.mark.usefixtures("kernel_ready")
def test_with_doubled_text_a_replay_keeps_its_casino_in_sight(
    shared_server, owner_link, new_person
):
    table = save_game_at(shared_server.data, lambda game: game.finished, "classic", rounds=1)
    page = new_person("small").prefer(text_size=2).visit(owner_link).page
    page.goto(f"{shared_server.url}#/review/{table}/1")
    for _ in range(6):
        words = page.locator(".coach p").first
        casino = re.search(r"(\d)s\b", said := words.inner_text())[1]
        for part in (page.locator(f'.casino[data-casino="{casino}"]'), words):
            expect(part).to_be_in_viewport(ratio=0.9)
        assert page.evaluate(BROKEN_AMOUNTS) == []
        page.keyboard.press("ArrowRight")
        expect(words).not_to_have_text(said, use_inner_text=True)
