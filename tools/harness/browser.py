"""A person at a real Chromium, who plays by what is on the screen."""

import json
import re
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Self

from playwright.sync_api import Browser, Locator, expect, sync_playwright

from ..chromium import find_chromium

SIZES = {
    "tiny": (320, 568),
    "small": (360, 640),
    "phone": (390, 844),
    "flat": (640, 360),
    "sideways": (844, 390),
    "upright": (820, 1180),
    "tablet": (1024, 768),
    "desktop": (1920, 1080),
}
HOME_NETWORK = "laptop.test"
"""A name that leads to loopback, but that the browser does not trust as it does localhost."""
AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"
LAYOUT = Path(__file__).with_name("layout.js")
PATIENCE_MS = 30_000

_CONTROLS = ".go:enabled, [data-move], .stage-play .pick, .to-turn"
_WHAT_IS_DUE = """(mine) => {
  const table = document.querySelector(".table");
  return table && {
    at: table.dataset.at,
    over: !!document.querySelector(".podium.counted"),
    mine: !!document.querySelector(mine),
  };
}"""
_FINISH_ANIMATIONS = """() => document.getAnimations()
  .filter((one) => one.effect.getTiming().iterations !== Infinity)
  .forEach((one) => one.finish())"""
_SETTLE = """async () => {
  await document.fonts.ready;
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
}"""
_OVERFLOWS = """() => {
  const root = document.documentElement;
  const tray = document.querySelector(".tray")?.getBoundingClientRect();
  if (!tray) return !document.querySelector(".podium");
  const outside = ({ left, right, top, bottom }) =>
    left < tray.left || right > tray.right || top < tray.top || bottom > tray.bottom;
  const buttons = [...document.querySelectorAll(".tray button")];
  return root.scrollHeight > innerHeight || root.scrollWidth > innerWidth ||
    tray.bottom > innerHeight || buttons.some((one) => outside(one.getBoundingClientRect()));
}"""
_ALL_TEXT = """() => [
  document.title,
  document.body.innerText,
  ...[...document.querySelectorAll("svg text, option")].map((one) => one.textContent),
  ...[...document.querySelectorAll("body *")].flatMap((one) =>
    ["aria-label", "title", "placeholder", "alt"].map((name) => one.getAttribute(name) ?? "")),
].join(" ")"""
_OUTDATED = """() => {
  const { fetch, WebSocket } = window;
  window.fetch = (url, init) => fetch(url, { ...init, headers: { "Vegas-Protocol": "earlier" } });
  window.WebSocket = class extends WebSocket {
    constructor(url) { super(url.replace("protocol=", "protocol=earlier")); }
  };
}"""
# Addresses, seals, codes of tables and tiles, and each language's own name.
_NOT_WORDS = r"\S*\d:\d{4,}\S*|\b[0-9a-f]{8,}\b|\b[A-Z]{6}\b|\b[A-H][12]\b|English|MIT|QR|%p"


@contextmanager
def chromium() -> Iterator[Browser]:
    expect.set_options(timeout=PATIENCE_MS)
    flags = [
        f"--host-resolver-rules=MAP {HOME_NETWORK} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.*",
        "--no-proxy-server",
        "--disable-gpu",
        # Chromium would otherwise build its own address bar's pages for every context.
        "--disable-features=PreloadTopChromeWebUI,WebUIOmniboxPopup,WebUIOmniboxAimPopup,"
        "WebUIOmniboxFullPopup,InitialWebUI,WebUIReloadButton",
    ]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=find_chromium(), args=flags)


class Person:
    def __init__(self, browser: Browser, size: str = "phone", **context: Any) -> None:
        width, height = SIZES[size]
        context.setdefault("locale", "en-US")
        self.touch = size != "desktop"
        self.context = browser.new_context(
            viewport={"width": width, "height": height}, has_touch=self.touch, **context
        )
        self.context.set_default_timeout(PATIENCE_MS)
        self.page = self.context.new_page()
        self._acted = 0.0
        self.errors: list[str] = []
        self.page.on("console", lambda said: self._note(said.text, said.type == "error"))
        self.page.on("pageerror", lambda error: self._note(str(error), True))

    def _note(self, text: str, is_error: bool) -> None:
        if is_error:
            self.errors.append(text)

    def prefer(self, **choices: object) -> Self:
        """Start with these of the device's own settings, such as `theme="light"`."""
        for name, value in choices.items():
            key, text = f"vegas/1/{name.replace('_', '-')}", json.dumps(json.dumps(value))
            self.context.add_init_script(f"localStorage['{key}'] ??= {text}")
        return self

    def visit(self, url: str) -> Self:
        self.page.goto(url)
        expect(self.page.locator("main, dialog").first).to_be_visible()
        return self

    def become_outdated(self) -> None:
        """Until it is reloaded, the page speaks as one that an earlier server gave out."""
        self.page.evaluate(_OUTDATED)

    def tap(self, target: Locator | str) -> None:
        """Tap an element, or the button or link of this name."""
        if isinstance(target, str):
            named = [
                self.page.get_by_role(role, name=target, exact=True) for role in ("button", "link")
            ]
            target = named[0].or_(named[1]).last
        if self.touch:
            target.tap()
        else:
            target.click()

    def set_speed(self, speed: str) -> None:
        self.tap("Settings")
        self.page.get_by_label("Speed").select_option(label=speed)
        self.tap("Close")

    @property
    def at(self) -> str:
        return self.page.locator(".table").get_attribute("data-at") or ""

    def state(self) -> dict[str, Any]:
        due = self.page.evaluate(_WHAT_IS_DUE, f"dialog.cover, {_CONTROLS}")
        return due or {"at": "", "over": False, "mine": False}

    def act(self) -> None:
        """Make the next move on the table itself, and wait for it to be shown."""
        page, at = self.page, self.at
        self.pause()
        if page.locator("dialog.cover").count():
            self.tap(page.locator("dialog.cover button"))
            expect(page.locator("dialog.cover")).to_have_count(0)
        page.locator(_CONTROLS).first.wait_for()
        if page.locator(".to-turn[aria-pressed=false]").count():
            self.tap(page.locator(".to-turn").first)
        if page.locator(".go").count():
            self.tap(page.locator(".go"))
        elif page.locator(".pick.bare").count():
            self.tap(page.locator(".pick.bare").first)
            self.tap(page.locator(".stage-play .primary"))
        elif page.locator(".group[data-move]").count():
            self._choose(page.locator(".group[data-move]").first)
        elif page.locator(".casino-tap").count():
            self._choose(page.locator(".casino-tap").first)
        else:
            self.tap(page.locator(".pick[data-move]").first)
        self._acted = time.monotonic()
        expect(page.locator(f'.table[data-at="{at}"]')).to_have_count(0)

    def pause(self) -> None:
        """Wait until a tap no longer counts as the second half of a double tap."""
        time.sleep(max(0, self._acted + 0.36 - time.monotonic()))

    def _choose(self, target: Locator) -> None:
        previews = "skip" not in (target.get_attribute("data-move") or "")
        if self.touch and previews and not self.page.locator(".kids").count():
            self.tap(target)
            expect(target).to_have_attribute("data-aimed", "true")
        self.tap(target)

    def play(self, moves: int = 10_000) -> Self:
        play_together([self], moves)
        return self

    def wait_for_bots(self) -> None:
        """Until the table asks something of this person, or the game is over."""
        self.page.locator(f"{_CONTROLS}, .podium.counted").first.wait_for()

    def play_to_a_roll(self) -> None:
        """Answer whatever another player's tile asks first."""
        while True:
            self.page.locator(_CONTROLS).first.wait_for()
            if self.page.locator(".go").count():
                return
            self.act()

    def violations(self) -> list[str]:
        """What axe-core finds on the screen."""
        self.page.evaluate(_FINISH_ANIMATIONS)
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text(encoding="utf-8"))
        found = self.page.evaluate("axe.run()")["violations"]
        return [
            f"{violation['id']}: {node['html'][:200]}"
            for violation in found
            for node in violation["nodes"]
        ]

    def layout_faults(self) -> list[str]:
        """Text that overlaps, is cut off or is too small, and amounts beside the wrong player."""
        self.page.evaluate(_SETTLE)
        self.page.evaluate(_FINISH_ANIMATIONS)
        return list(self.page.evaluate(LAYOUT.read_text(encoding="utf-8")))

    def latin_words(self, *names: str) -> set[str]:
        """The Latin-script words that are seen or read out, but for these names."""
        text = self.page.evaluate(_ALL_TEXT)
        for name in names:
            text = text.replace(name, " ")
        return set(re.findall(r"[A-Za-z]+", re.sub(_NOT_WORDS, " ", text)))

    def overflows(self) -> bool:
        """Whether the page scrolls, or the tray's controls poke out of it."""
        return bool(self.page.evaluate(_OVERFLOWS))


def play_together(people: list[Person], moves: int = 10_000) -> None:
    """Let whoever has the turn act, until the game ends or so many moves are made."""
    idle = 0
    while moves:
        states = [person.state() for person in people]
        if all(state["over"] for state in states):
            return
        in_step = len({state["at"] for state in states}) == 1
        movers = [person for person, state in zip(people, states, strict=True) if state["mine"]]
        if movers and in_step:
            movers[0].act()
            moves, idle = moves - 1, 0
        else:
            people[0].page.wait_for_timeout(30)
            idle += 30
            assert idle < PATIENCE_MS, f"the table is stuck: {states}"
