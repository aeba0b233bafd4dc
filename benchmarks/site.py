"""How soon the static site shows its start page, a roll and a bot's move, and what it sends."""

import json
import statistics
import tempfile
import time
from pathlib import Path

from playwright.sync_api import Browser

from tools.harness.browser import Person, chromium
from tools.harness.server import PAINTS
from tools.harness.site import PocketDevice, StaticServer, build_site, wait_until_offline

from .timing import report, seconds_to_draw, summary

RUNS = 5
PYTHON = (".bin", "offline.js")
_TAP = """async (selector) => {
  const table = document.querySelector(".table"), at = table.dataset.at, start = performance.now();
  const button = document.querySelector(selector);
  button.click();
  while (table.dataset.at === at) await new Promise(requestAnimationFrame);
  return performance.now() - start;
}"""


def first_visit(browser: Browser, root: Path, gzip: bool) -> tuple[float, int, int]:
    """The start page's time and bytes, and all bytes until the site works offline."""
    with StaticServer(root, gzip=gzip) as server:
        person = Person(browser)
        seconds = seconds_to_draw(person.page, server.url, 'a[href="#/new"]')
        wait_until_offline(person.page)
        person.context.close()
        # What the page asks for comes before the service worker fetches the rest.
        end = [name for name, _ in server.sent].index("offline.js")
        page = sum(size for name, size in server.sent[:end] if not name.endswith(PYTHON))
        return seconds, page, sum(size for _, size in server.sent)


def playing(browser: Browser, root: Path) -> None:
    with StaticServer(root) as server:
        person = Person(browser, "desktop", reduced_motion="reduce").visit(server.url)
        wait_until_offline(person.page)
        device = PocketDevice(person.context, server.url)
        table = device.new_table("Mina", "Joon", edition="royale", options={"tiles": False})
        device.open(table).do("start").settle().close()
        bot_moves(device)
        device.tab.close()
        url = f"{server.url}#/table/{table}"
        report(
            "ready to roll", [seconds_to_draw(person.page, url, ".go:enabled") for _ in range(RUNS)]
        )
        taps = []
        for _ in range(20):
            time.sleep(0.5)
            taps.append(person.page.evaluate(_TAP, ".go:enabled, .group[data-move]"))
        print(f"a move shown: median {statistics.median(taps):.0f} ms, worst {max(taps):.0f} ms")


def bot_moves(device: PocketDevice) -> None:
    for edition in ("classic", "royale"):
        seats = [{"name": paint, "paint": paint, "bot": "expert"} for paint in PAINTS[:4]]
        page = device.open(device.new_table(seats=seats, edition=edition)).do("start")
        page.until(lambda table: not table["getting_ready"] and table["at"] > 8)
        waits = []
        while page.table["due"] != "nothing":
            if page.table["due"] == "deal":
                page.socket.send(json.dumps({"type": "deal", "at": page.table["at"]}))
            choosing, start = page.table["board"]["question"], time.perf_counter()
            page.hear()
            waits += [time.perf_counter() - start] if choosing else []
        assert not [message for message in page.heard if message["type"] == "error"]
        print(f"{len(waits)} moves of expert in {edition}: {summary(waits)}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        build_site(Path(folder))
        for gzip in (True, False):
            visits = [first_visit(browser, Path(folder), gzip) for _ in range(RUNS)]
            _, page, everything = max(visits, key=lambda visit: visit[2])
            print(
                f"{'with' if gzip else 'without'} gzip: start page "
                f"{summary([seconds for seconds, *_ in visits])} and {page / 1e3:.0f} KB; "
                f"{everything / 1e6:.1f} MB in all"
            )
        playing(browser, Path(folder))
