"""A walk through every screen of the scorepad."""

from collections.abc import Iterator
from pathlib import Path

from .browser import Person
from .scorepad import Scorer

LOGS = Path(__file__).parents[2] / "tests/fixtures/logs"
FORMATS = LOGS.with_name("formats")
NAMES = {
    "en": ("Mina", "Joon", "Sora", "Grandma", "Sam", "Zoë", "Ravi", "Leo"),
    "ko": ("민아", "준호", "소라", "할머니", "지민", "서연", "도윤", "하준"),
}


def tour(person: Person, url: str, names: tuple[str, ...]) -> Iterator[str]:
    """Go through every screen, in any language, and pause at each with its name."""
    scorer, page = Scorer(person), person.page

    def dialog(opener: str, name: str) -> Iterator[str]:
        page.locator(opener).first.click()
        page.locator("dialog :is(img, .problem, input, .buttons, dl)").first.wait_for()
        yield name
        page.locator("dialog :is(.sheet-top, .buttons) button").first.click()

    person.visit(url)
    scorer.start(*names[:4], edition="royale")
    yield "empty"
    for casino, seat, amount in [(1, 0, 9), (1, 2, 3), (2, 1, 10), (3, 3, 5), (4, 0, 6), (6, 1, 8)]:
        scorer.enter(1, casino, seat, amount * 10_000)
    scorer.enter(1, "award", 2, 40_000)
    scorer.enter(1, "fine", 3, 50_000)
    scorer.tap(scorer.cell(1, 6, 1))
    yield "entering"
    page.locator(".pad-prompt .round").first.click()
    scorer.tap(scorer.key(70_000))
    yield "warning"
    page.locator(".pad-warning button").last.click()
    page.locator('a[href$="/2/1"]').click()
    for amount in (80_000, 30_000):
        scorer.tap(scorer.key(amount))
    scorer.add_dice(1, 3, 3, 0)
    yield "referee"
    page.locator(".pad-verdict button").first.click()
    yield from dialog(".pad-top .round:nth-last-child(1)", "menu")
    if "file:" not in url:
        yield from dialog(".pad-top .round:nth-last-child(2)", "share")
    scorer.enter(3, 5, 2, 90_000)
    scorer.tap(scorer.cell(None, "chips", 0))
    yield "chips"
    scorer.tap(scorer.key(30_000))
    scorer.reveal()
    yield "result"
    yield from dialog(".podium .buttons button", "card")

    person.visit(f"{url}#/")
    scorer.start(*names, edition="boulevard")
    for seat in range(8):
        scorer.enter(1, seat % 6 + 1, seat, (10 - seat) * 10_000)
    yield "eight"
    person.visit(f"{url}#/")
    yield "home"
    yield from dialog(".people-picker .quiet", "person")
    scorer.open(FORMATS / "log-1.json" if "file:" in url else LOGS / "excel-korean.csv")
    page.locator("dialog table").wait_for()
    yield "import"
    if "file:" not in url:
        scorer.open(LOGS.with_name("sheets") / "two-spellings.csv")
        page.locator(".pad-answers").wait_for()
        yield "import-question"
        page.locator(".pad-answers button").last.click()
        page.locator("dialog table").wait_for()
        yield "import-answered"
    for kind in ("tiles", "modules"):
        person.visit(f"{url}#/{kind}")
        yield kind
        yield from dialog(".tile-button:nth-child(4)", f"{kind}-entry")
    person.visit(f"{url}#/")
    switches = page.locator(".pad-rules input[type=checkbox]")
    switches.first.check()
    page.locator(".pad-extra").scroll_into_view_if_needed()
    yield "children"
    switches.first.uncheck()
    switches.nth(3).check()
    scorer.start(*names[:2], edition="royale")
    yield "step-set-up"
    scorer.lay("B2", "C2", "G1")
    yield "step-tiles"
    for step in ("play", "casinos", "award", "fine"):
        page.locator(".pad-steps .primary").click()
        yield f"step-{step}"
    scorer.tap(scorer.cell(1, "fine-C2", 1))
    yield "step-entering"
    page.locator(".pad-top .round").nth(1).click()
    yield "tile-rows"
    person.visit(f"{url}#/blank")
    yield "blank"
    person.visit(f"{url}#/referee")
    page.locator("select").select_option("slot")
    scorer.tap(scorer.key(100_000))
    scorer.add_dice(2)
    page.locator(".pad-faces button").nth(3).click()
    scorer.add_dice(0, 2)
    yield "slot"
    person.visit(f"{url}#/history")
    page.locator(".pad-career").wait_for()
    yield "history"
    yield from dialog(".pad-career .quiet", "rename")
    yield from dialog(".games .round", "delete")
    scorer.open(FORMATS / "backup-2.json")
    page.locator("dialog p + p").first.wait_for()
    yield "restored"
    page.locator("dialog .sheet-top button").click()
    page.locator(".pad-history > .pad-warning").last.wait_for()
    page.locator("h1").scroll_into_view_if_needed()
    yield "questions"
    page.locator(".games a").first.click()
    page.locator(".pad-doubt").wait_for()
    yield "doubt"
