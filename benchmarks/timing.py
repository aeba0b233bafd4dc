"""What the benchmarks of pages share."""

import statistics

from playwright.sync_api import Page

RUNS = 9
DRAWN = """(selector) => new Promise((drawn) => (function look() {
    if (!document.querySelector(selector)) return setTimeout(look, 2);
    requestAnimationFrame(() => setTimeout(() => drawn(performance.now() / 1000)));
})())"""


def summary(seconds: list[float]) -> str:
    return f"{statistics.median(seconds):.2f} s ({min(seconds):.2f} to {max(seconds):.2f})"


def report(name: str, seconds: list[float]) -> None:
    print(f"{name}: {summary(seconds)}")


def seconds_to_draw(page: Page, url: str, selector: str) -> float:
    page.goto("about:blank")
    # Clearing away the last page is no part of opening this one.
    page.wait_for_timeout(500)
    page.goto(url, wait_until="commit")
    return float(page.evaluate(DRAWN, selector))
