"""Progress, puzzles and the daily challenge, on the server and on the static site."""

import re
from datetime import datetime, timedelta

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.usefixtures("kernel_ready")


def play_the_daily_game(person, url, day):
    person.page.clock.set_system_time(day)
    person.visit(url).tap("Get better")
    person.tap("Daily challenge")
    if day.day == 1:
        person.tap("Someone new")
        person.page.locator("dialog input").first.fill("Mina")
        person.page.keyboard.press("Enter")
    person.tap("Play today's game")
    person.play().tap("Your score")
    expect(person.page.locator(".squares")).to_be_visible(timeout=120_000)
    return person.page.get_by_label("A line to share").input_value()


def progress_of(person, url):
    person.visit(f"{url}#/progress")
    expect(person.page.locator(".trend li")).to_have_count(4)
    return person.page.locator("main").text_content(), person.page.get_by_role(
        "link", name="Solve"
    ).get_attribute("href")


@pytest.mark.thorough
@pytest.mark.parametrize("host", ["own_server", "site"])
def test_two_games_a_puzzle_and_a_restart(host, request, new_person):
    server, first = request.getfixturevalue(host), datetime(2031, 3, 1, 12)
    person = new_person("desktop", line_is_cut=True).prefer(speed="instant")
    page, url = person.page, server.url
    play_the_daily_game(person, url, first)
    line = play_the_daily_game(person, url, first + timedelta(1))
    assert re.fullmatch(r"Vegas Dice 2031-03-02 · \d+/100 · 2 days in a row [⬜🟨🟩]{8,}", line)

    # The older game's puzzles come last. Its review gives away the answer to one of them.
    person.visit(url).tap(page.locator(".street .games a").last)
    person.tap("Review")
    person.tap(page.locator(".moments li:has(.button) a").first)
    person.tap("All moves")
    best = page.locator(".choices .best .choice-words b").inner_text()
    address = page.url.replace("review", "puzzles")
    person.visit(f"{url}#/puzzles")
    due = int(page.locator(".puzzles h2").inner_text().split()[0])
    page.goto(address)
    expect(page.locator(".coach")).to_contain_text("Mina chose")
    if placed := re.fullmatch(r"Place the (\d)s", best):
        page.keyboard.press(placed[1])
    else:
        assert best == "Pay a chip to pass"
        page.locator('[data-move*="pass"]').click()
    expect(page.locator(".coach")).to_contain_text("Yes!")
    person.tap("Next puzzle")
    person.tap("Show me")
    before = progress_of(person, url)
    assert f"{due - 2} puzzles to solve" in before[0]
    assert "Solved so far: 1. One comes back on Mar 3, 2031." in before[0]

    if host == "own_server":
        page.wait_for_function(
            '!Object.values(localStorage).some((one) => /unsent":..\\w/.test(one))'
        )
        server.restart()
        page.evaluate("localStorage.clear()")
    page.reload()
    assert progress_of(person, url) == before
    page.clock.set_system_time(first + timedelta(2))
    page.reload()
    expect(page.locator(".puzzles")).to_contain_text(f"{due - 1} puzzles to solve")
