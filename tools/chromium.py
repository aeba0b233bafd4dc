"""Finding, or else installing, a Chromium for the browser tests."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

NAMES = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
)


def find_chromium() -> str | None:
    """The system's browser, or the one that `CHROMIUM` names. None means Playwright's own."""
    return next(filter(None, map(shutil.which, (os.environ.get("CHROMIUM", ""), *NAMES))), None)


def ensure_chromium(python: str) -> None:
    if find_chromium():
        return
    print("Installing Chromium for the browser tests.", file=sys.stderr)
    release = Path("/etc/os-release")
    if release.exists() and "\nID=debian" in release.read_text() and os.geteuid() == 0:
        subprocess.run(["apt-get", "update", "-qq"], check=True)
        subprocess.run(["apt-get", "install", "-y", "-qq", "chromium"], check=True)
    else:
        subprocess.run([python, "-m", "playwright", "install", "chromium"], check=True)
