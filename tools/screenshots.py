"""Photographs every screen at three sizes into `screenshots/`, to be looked at.

Run with `python3 run.py shots [SIZE...] [SCENE...] [LANGUAGE] [light] [large]`.
`docs/table.png` is `royale-preview-desktop`.
"""

import sys
import tempfile
from pathlib import Path

from vegasdice.words import ENGLISH, languages, speaking

from .harness.browser import SIZES, Person, chromium
from .harness.scenes import SCENES
from .harness.server import Server

OUT = Path("screenshots")


def main() -> None:
    wanted = sys.argv[1:]
    language = next((one for one in languages() if one in wanted), ENGLISH)
    theme, zoom = "light" if "light" in wanted else "dark", 2 if "large" in wanted else 1
    with tempfile.TemporaryDirectory() as folder, chromium() as browser, speaking(language):
        for size in [one for one in SIZES if one in wanted] or SIZES:
            with Server(Path(folder, size), "--share-on", "127.0.0.2") as server:
                for scene in [one for one in SCENES if one in wanted] or SCENES:
                    person = Person(browser, size, locale=language)
                    person.prefer(theme=theme, text_size=zoom).visit(server.owner_link())
                    for name in SCENES[scene](person, server):
                        whole = zoom > 1 or name.endswith(("ending", "whole"))
                        person.page.wait_for_timeout(500)
                        person.page.screenshot(path=OUT / f"{name}-{size}.png", full_page=whole)
                    person.context.close()
                    print(size, scene, *person.errors)


if __name__ == "__main__":
    main()
