"""How fast an installed copy starts. Builds a wheel, and installs it outside the checkout."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from playwright.sync_api import Browser

from tools.find_uv import find_uv
from tools.harness.browser import Person, chromium

from .timing import RUNS, summary

WEIGHT = """performance.getEntries().reduce((sum, one) => sum + (one.transferSize ?? 0), 0)"""


def install(folder: Path) -> str:
    uv = find_uv(Path(".tools"))
    subprocess.run([uv, "build", "-q", "--wheel", "-o", folder], check=True)
    subprocess.run([uv, "venv", "-q", "--python", sys.executable, folder / "env"], check=True)
    # Compiled, as pip would leave it.
    install = [uv, "pip", "install", "-q", "--compile-bytecode", "--python", str(folder / "env")]
    subprocess.run([*install, next(folder.glob("*.whl"))], check=True)
    return str(folder / "env/bin/vegas")


def help_seconds(vegas: str) -> float:
    start = time.perf_counter()
    subprocess.run([vegas, "--help"], capture_output=True, check=True)
    return time.perf_counter() - start


def first_page(vegas: str, data: Path, browser: Browser) -> tuple[float, int]:
    """Seconds from the command to "New game" in a browser that is already open, and bytes sent."""
    person = Person(browser, "desktop")
    # `echo` stands in for the program that hands the link to the browser.
    environment = {**os.environ, "BROWSER": "echo"}
    start = time.perf_counter()
    command = [vegas, "--data", str(data)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as server:
        assert server.stdout
        person.page.goto(server.stdout.readline().split()[-1], wait_until="commit")
        person.page.evaluate(
            """new Promise((ready) => (function look() {
                document.querySelector('a[href="#/new"]') ? ready() : setTimeout(look, 5) })())"""
        )
        seconds = time.perf_counter() - start
        person.page.wait_for_load_state("networkidle")
        weight = int(person.page.evaluate(WEIGHT))
        server.terminate()
    person.context.close()
    return seconds, weight


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        vegas = install(Path(temporary))
        print("vegas --help:", summary([help_seconds(vegas) for _ in range(RUNS)]))
        with chromium() as browser:
            loads = [first_page(vegas, Path(temporary, str(n)), browser) for n in range(RUNS)]
        print("page ready:", summary([seconds for seconds, _ in loads]))
        print(f"first page load: {max(weight for _, weight in loads) / 1000:.0f} KB")
