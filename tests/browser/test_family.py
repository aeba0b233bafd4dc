"""The tutorial, the keyboard, Korean and the children's mode, each through a whole game."""

import re

import pytest
from playwright.sync_api import expect

from tools.harness.saved import asks, save_game_at
from tools.harness.scenes import last_move
from vegasdice.words import say, speaking

SMALL_TARGETS = """() => [...document.querySelectorAll("button, a, select, input, summary")]
  .map((one) => [one.outerHTML.slice(0, 120), one.getBoundingClientRect()])
  .filter(([, box]) => box.width && Math.min(box.width, box.height) < 47.99)"""
# Headless Chromium has no voices, so this one writes down what it is asked to say.
VOICES = """
window.spoken = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.getVoices = () => [
  { lang: "en-US", localService: false, name: "cloud" },
  { lang: "en-GB", localService: true, name: "own" },
];
speechSynthesis.speak = ({ text, voice }) => text && spoken.push(`${voice.name}: ${text}`);
"""


@pytest.mark.thorough
def test_the_tutorial_from_start_to_end(shared_server, new_person):
    person = new_person().prefer(speed="instant").visit(shared_server.url)
    page, taught, moves = person.page, [], 0
    person.tap("Learn by playing")
    while True:
        page.locator(".go:enabled, .suggested, .next, dialog").first.wait_for()
        if page.locator("dialog").count():
            break
        taught.append(page.locator(".coach p").inner_text())
        step = page.locator(".coach progress").get_attribute("value")
        assert not person.overflows()
        page.wait_for_timeout(360)
        if not page.locator(".suggested").count():
            person.tap(page.locator(".go:enabled, .next"))
        else:
            if not moves:
                page.keyboard.press("1")
                expect(page.locator(".coach")).to_contain_text("Pick the 2 this time.")
            person.tap(page.locator(".suggested"))
            person.tap(page.locator(".suggested[data-aimed]"))
            moves += 1
        expect(page.locator(f'.coach progress[value="{step}"]')).to_have_count(0)
    points = ["all.done", "match", "match.done", "vanish", "second", "last.done", "leftovers.done"]
    assert [
        text for text in taught if text in map(say, (f"lesson.{point}" for point in points))
    ] == [say(f"lesson.{point}") for point in points]
    assert moves == 5
    expect(page.locator("dialog h2")).to_have_text("You win, with $170,000!")
    assert person.violations() == []
    person.tap("New game")
    expect(page).to_have_title("New game · Vegas Dice")


@pytest.mark.thorough
def test_a_game_by_keyboard_alone_is_announced(shared_server, new_person):
    person = new_person("desktop").prefer(speed="instant", shortcuts=False).visit(shared_server.url)
    page, keys = person.page, person.page.keyboard

    def reach(selector, most=40):
        for _ in range(most):
            if page.evaluate("(one) => document.activeElement.matches(one)", selector):
                return
            keys.press("Tab")
        raise AssertionError(f"Tab does not reach {selector}")

    reach('a[href="#/new"]')
    keys.press("Enter")
    page.locator(".set-up").wait_for()
    reach("[name=edition]")
    keys.press("ArrowRight")
    reach("summary", most=60)
    keys.press("Enter")
    reach("details select")
    keys.type("2")
    reach(".page-foot .primary", most=60)
    keys.press("Enter")
    heard = set()
    while True:
        page.locator(".go:enabled, .group[data-move], .podium.counted").first.wait_for()
        heard |= set(page.get_by_role("log").locator("p").all_text_contents())
        if page.locator(".podium").count():
            break
        at = person.at
        # Focus waits at the tray, so the move is always the next stop.
        reach(".go, .group[data-move]", most=2)
        keys.press("Enter")
        expect(page.locator(f'.table[data-at="{at}"]')).to_have_count(0)
    expect(page.locator(".podium h2")).to_be_focused()
    for news in (
        r"Player 1 rolls \d(, \d){7}\.",
        r"Magpie puts .* on casino \d\.",
        r".* takes \$\d0,000 at casino \d\.",
        r"Round 2 is dealt.*",
    ):
        assert any(re.fullmatch(news, line) for line in heard), news


@pytest.mark.thorough
def test_a_royale_game_in_korean_has_no_english(shared_server, new_person):
    person = new_person(locale="ko-KR").prefer(speed="instant").visit(shared_server.url)
    page, words = person.page, set()
    with speaking("ko"):
        words |= person.latin_words()
        person.tap(say("start.new"))
        page.get_by_role("radio", name=say("edition.royale.about")).check()
        page.get_by_label(say("setup.name", number=1)).fill("지훈")
        words |= person.latin_words()
        person.tap(say("setup.start"))
        while not person.play(moves=1).state()["over"]:
            words |= person.latin_words()
        page.locator(".ending-details > summary").click()
        person.tap(say("log.title"))
    assert words | person.latin_words() == set()
    expect(page.locator(".log")).to_contain_text("지훈이 ")
    expect(page.locator(".log")).to_contain_text("까치가 ")
    expect(page.locator(".podium li b").first).to_have_text(re.compile(r"^\d+만 달러$"))


def test_each_device_keeps_its_own_language(shared_server, new_person):
    person = new_person(locale="ko-KR").visit(shared_server.url)
    expect(person.page.locator("html")).to_have_attribute("lang", "ko")
    person.tap("English")
    expect(person.page).to_have_title("Vegas Dice")
    person.page.reload()
    expect(person.page.get_by_role("link", name="New game")).to_be_visible()
    other = new_person(locale="ko").visit(shared_server.url)
    expect(other.page.get_by_role("link", name="새 게임")).to_be_visible()


def test_a_childrens_game_has_big_targets_coins_and_a_voice(shared_server, new_person):
    person = new_person().prefer(speed="instant")
    person.context.add_init_script(VOICES)
    page = person.visit(shared_server.url).page
    person.tap("New game")
    person.tap("With young children")
    person.tap("Add a child")
    expect(page.locator("dialog .problem")).to_have_count(0)
    person.tap("Done")
    expect(page.get_by_role("radio", name="Royale")).to_be_checked()
    page.get_by_role("radio", name="Las Vegas").check()
    person.tap("4 extra dice")
    expect(page.get_by_label("Who plays seat 3")).to_have_value("easy")
    person.tap("Start")
    person.play(moves=3)
    page.locator(".group[data-move]").first.wait_for()
    at = person.at
    person.tap("Undo")
    expect(page.locator(f'.table[data-at="{at}"], dialog')).to_have_count(0)
    expect(page.locator(".roll")).to_have_attribute("data-dice", "12")
    amounts = re.findall(r"(\d+) coin", page.locator(".notes").first.get_attribute("aria-label"))
    assert page.locator(".notes").first.locator(".gold-coin").count() == sum(map(int, amounts))
    person.tap("Start page")
    person.tap("Keep playing")
    person.tap("Rules")
    expect(page.locator("dialog")).to_contain_text("A crown: the most dice")
    assert not re.search(r"\$|note", page.locator("dialog").inner_text())
    person.tap("Close")
    crowns = 0
    while not person.play(moves=1).state()["over"]:
        assert (page.evaluate(SMALL_TARGETS), page.locator(".note").count()) == ([], 0)
        assert not person.overflows()
        assert "$" not in page.locator(".table").text_content()
        crowns += page.locator(".stake .fate.leads").count()
    assert (page.evaluate(SMALL_TARGETS), crowns > 0) == ([], True)
    expect(page.get_by_role("heading", level=1)).to_contain_text("Round 2/2")
    spoken = page.evaluate("spoken")
    assert "own: Player 1, it's your turn. Roll the dice!" in spoken
    for words in ("All the dice with that number", "A crown shows", "for the next round"):
        assert any(words in line for line in spoken), words
    assert re.search("(wins|win)! Player 1! .* to play again", spoken[-1])


def test_children_hear_who_is_tied_and_that_nobody_gets_a_note(
    shared_server, owner_link, new_person
):
    def before_both(game):
        if not last_move(game):
            return False
        events = type(game)(game.setup, game.history).choose(game.waiting.moves[0])
        return {"tied", "unpaid"} <= {event.kind for event in events if event.casino == 1}

    table = save_game_at(
        shared_server.data, before_both, "classic", speed="fast", children=True, rounds=1, dice=3
    )
    person = new_person()
    person.context.add_init_script(VOICES)
    page = person.visit(owner_link).page
    page.goto(f"{shared_server.url}#/table/{table}")
    page.locator(".group[data-move]").wait_for()
    person.act()
    expect(page.locator('.seat .face[data-mood="sad"]').nth(1)).to_be_visible()
    page.locator(".lost-note").wait_for()
    page.wait_for_function("() => spoken.some((line) => /Nobody gets the \\d+ coin/.test(line))")
    assert any(re.search(r"\w+, \w+ are tied", line) for line in page.evaluate("spoken"))


def test_with_no_voice_the_parent_is_told(shared_server, sit_at):
    person = sit_at(save_game_at(shared_server.data, asks("place"), "classic", children=True))
    person.tap(say("children.no_voice.brief"))
    expect(person.page.locator(".banner")).to_have_count(0)


def test_the_childrens_button_gives_back_what_was_set_up(shared_server, new_person):
    person = new_person().visit(shared_server.url)
    page = person.page
    person.tap("New game")
    page.get_by_role("radio", name="Boulevard").check()
    person.tap("With young children")
    person.tap("Add a child")
    person.tap("Done")
    expect(page.get_by_label("Who plays seat 1")).to_have_value(" child")
    page.get_by_role("radio", name="Solo").check()
    page.get_by_label("Name of player 1").fill("Mina")
    page.get_by_role("radio", name="Boulevard").check()
    expect(page.locator(".handicap [aria-pressed=true]")).to_have_count(2)
    person.tap("With young children")
    expect(page.get_by_text("House rules", exact=True)).to_be_visible()
    expect(page.get_by_label("Who plays seat 3")).to_have_value("greedy")


def test_the_childrens_dialog_asks_who_plays(shared_server, new_person):
    person = new_person("tiny").visit(f"{shared_server.url}#/new")
    page = person.page
    person.tap("With young children")
    expect(page.get_by_role("button", name="Done")).to_be_disabled()
    for button, name in (("child", "Hajun"), ("child", "Seoa"), ("grown-up", "Mum")):
        person.tap(f"Add a {button}")
        page.keyboard.type(name)
    expect(page.get_by_label("Mum is a child")).not_to_be_checked()
    assert (person.layout_faults(), person.violations()) == ([], [])
    person.tap("Done")
    expect(page.locator(".handicap")).to_have_count(2)
    person.tap("Start")
    expect(page.locator(".seat bdi")).to_have_text(["Hajun", "Seoa", "Mum"])
    person.tap("Start page")
    page.keyboard.press("Escape")
    expect(page.locator("dialog")).to_have_count(0)
    expect(page.locator(".table")).to_be_visible()


def test_a_family_takes_the_seats_of_bots_that_nobody_asked_for(shared_server, new_person):
    person = new_person().visit(shared_server.url)
    page = person.page

    def add(name):
        person.tap("Someone new")
        page.keyboard.type(f"{name}\n")
        expect(page.locator("dialog")).to_have_count(0)

    person.tap("New game")
    for name in ("Mum", "Hajun", "Seoa"):
        add(name)
    expect(page.locator(".seat-list > li")).to_have_count(3)
    expect(page.get_by_label("Name of player 3")).to_have_value("Seoa")
    person.tap("Add a bot")
    add("Dad")
    expect(page.get_by_label("Who plays seat 4")).to_have_value("easy")
    expect(page.get_by_label("Name of player 5")).to_have_value("Dad")


def test_with_doubled_text_the_tutorial_opens_on_its_words(shared_server, new_person):
    person = new_person().prefer(text_size=2).visit(f"{shared_server.url}#/learn")
    expect(person.page.locator(".coach")).to_be_in_viewport(ratio=0.9)


def test_the_childrens_mode_can_be_set_for_one_seat_in_a_game(shared_server, sit_at):
    person = sit_at(save_game_at(shared_server.data, asks("place"), "classic"))
    person.tap("Settings")
    person.page.get_by_label("Children's mode for Joon").click()
    expect(person.page.locator(".notes:has(.coins)")).to_have_count(6)


def test_the_rules_open_at_those_in_force(shared_server, sit_at):
    rules = {"rounds": 2, "minimum": 120_000, "kickers": True, "hundreds": False}
    person = sit_at(save_game_at(shared_server.data, asks("place"), "boulevard", **rules))
    person.tap("Rules")
    text = person.page.locator("dialog").inner_text()
    assert all(
        words in text for words in ("2 rounds", "$120,000", "Kickers", "Reported", "Our ruling")
    )
    assert not any(words in text for words in ("Slot machine", "$100,000 notes", "chip"))
