"""How long a person cannot act in a game of Royale against three bots, on a phone.

The settings are the defaults, the device has seen no show before, and nothing is skipped. The
person always takes the first move on offer, so the seed gives one game at any commit with the same
rules and bots: compare the number of lines. Give other seeds as arguments.
"""

import sys
import tempfile
from pathlib import Path

from playwright.sync_api import Browser

from tools.harness.browser import Person, chromium
from tools.harness.server import Server, vegas

SEED = 1
BOTS = ("easy", "greedy", "greedy")
_CAN_ACT = ".go:enabled, [data-move], .stage-play .pick, .podium.counted"
_STOPWATCH = """(canAct) => {
  let [since, doing] = [0, ""];
  window.waited = {};
  new MutationObserver(() => {
    const now = performance.now();
    if (doing) waited[doing] = (waited[doing] ?? 0) + (now - since) / 1000;
    since = now;
    const paying = document.querySelector(".casino.settled, .podium");
    doing = document.querySelector(canAct) ? "" : paying ? "payouts" : "turns";
  }).observe(document.body, { subtree: true, childList: true, attributes: true });
}"""


def seeded_game(data: Path, seed: int) -> None:
    bots = [word for bot in BOTS for word in ("--bot", bot)]
    flags = ["--edition", "royale", "--seed", seed, "--data", data]
    vegas("play", "--player", "Mina", *bots, *flags, stdin="q\n").check_returncode()


def play(browser: Browser, seed: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        seeded_game(data := Path(folder, "data"), seed)
        with Server(data) as server:
            person = Person(browser, "phone").visit(server.owner_link())
            person.tap(person.page.locator(".games a").first)
            person.wait_for_bots()
            person.page.evaluate(_STOPWATCH, _CAN_ACT)
            while not person.state()["over"]:
                person.act()
                person.page.locator(_CAN_ACT).first.wait_for(timeout=120_000)
            waited = person.page.evaluate("waited")
            print(
                f"seed {seed}, {person.at} lines: cannot act for {sum(waited.values()):.1f} s "
                f"({waited['turns']:.1f} s in turns, {waited['payouts']:.1f} s in payouts)"
            )


if __name__ == "__main__":
    with chromium() as browser:
        for seed in [int(word) for word in sys.argv[1:]] or [SEED]:
            play(browser, seed)
