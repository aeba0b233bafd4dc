"""Photographs every screen at each size into `screenshots/`, to be looked at.

Run with `python3 run.py shots [SIZE...] [SCENE...] [LANGUAGE] [light] [large]`, or `shots film`.
"""

import sys
import tempfile
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from vegasdice.storage.database import connect
from vegasdice.words import ENGLISH, languages, speaking

from .film import film
from .harness.browser import SIZES, Person, chromium
from .harness.relay_scenes import phone_hosts
from .harness.scenes import SCENES
from .harness.scorepad import fill_history
from .harness.scorepad_tour import NAMES, tour
from .harness.server import Server

OUT = Path("screenshots")
WHOLE = ("ending", "whole", "pad-result", "pad-history")


def scorepad(person: Person, server: Server) -> Iterator[str]:
    with closing(connect(server.data)) as db:
        fill_history(db, 25)
    names = NAMES.get(person.page.evaluate("navigator.language"), NAMES[ENGLISH])
    return (f"pad-{name}" for name in tour(person, f"{server.url}scorepad/", names))


def main() -> None:
    wanted, scenes = sys.argv[1:], {**SCENES, "scorepad": scorepad, "relay": phone_hosts}
    language = next((language for language in languages() if language in wanted), ENGLISH)
    theme, zoom = "light" if "light" in wanted else "dark", 2 if "large" in wanted else 1
    with tempfile.TemporaryDirectory() as folder, chromium() as browser, speaking(language):
        if "film" in wanted:
            with Server(Path(folder, "film")) as server:
                OUT.mkdir(exist_ok=True)
                film(browser, server, OUT / "royale.webp")
            return
        for size in [size for size in SIZES if size in wanted] or SIZES:
            with Server(Path(folder, size), "--share-on", "127.0.0.2") as server:
                for scene in [scene for scene in scenes if scene in wanted] or scenes:
                    person = Person(browser, size, locale=language)
                    person.prefer(theme=theme, text_size=zoom).visit(server.owner_link())
                    for name in scenes[scene](person, server):
                        whole = zoom > 1 or name.endswith(WHOLE)
                        person.page.wait_for_timeout(500)
                        person.page.screenshot(path=OUT / f"{name}-{size}.png", full_page=whole)
                    person.context.close()
                    print(size, scene, *person.errors)


if __name__ == "__main__":
    main()
