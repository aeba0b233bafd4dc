"""Every screen, in each language and each theme, and with its text doubled."""

import re

import pytest

from tools.harness.scenes import EIGHT, SCENES
from vegasdice.words import read_catalogue, speaking

pytestmark = pytest.mark.usefixtures("kernel_ready")
SIDEWAYS = "document.documentElement.scrollWidth > innerWidth"
TEXT = "parseFloat(getComputedStyle(document.querySelector('main, dialog')).fontSize)"
# The rules give these beside the Korean, for those who own the English box.
_NAMED = re.compile(r"tile\.\w+\.name|module\.\w+")
ON_THE_BOX = sorted(
    (name for key, name in read_catalogue("en").items() if _NAMED.fullmatch(key)), key=len
)[::-1]


@pytest.fixture
def server(own_server):
    """Scenes leave things behind, such as stars or the day's challenge, so none shares one."""
    return own_server


def needs_of(scene):
    motion = "no-preference" if scene == "payout" else "reduce"
    return {"reduced_motion": motion, "refused": scene == "reloading"}


def but_thorough(*slow):
    return [pytest.param(scene, marks=[pytest.mark.thorough] * (scene in slow)) for scene in SCENES]


@pytest.mark.parametrize(
    "scene",
    but_thorough("tiles", "crowds", "boulevard", "practice", "night", "own_pace", "children"),
)
def test_in_korean_by_day_axe_finds_nothing_and_no_english(scene, server, new_person):
    person = (
        new_person(locale="ko-KR", **needs_of(scene))
        .prefer(theme="light")
        .visit(server.owner_link())
    )
    names = ["W" * 80, "W" * 13, *EIGHT, "Sora", "Chrome", "Linux", *ON_THE_BOX]
    with speaking("ko"):
        for screen in SCENES[scene](person, server):
            person.page.locator("main").first.wait_for()
            person.page.wait_for_timeout(150)
            assert (screen, person.violations()) == (screen, [])
            # The start page lists games, whose players keep their names.
            if not person.page.locator(".games").count():
                assert (screen, person.latin_words(*names)) == (screen, set())


@pytest.mark.thorough
@pytest.mark.parametrize("scene", [scene for scene in SCENES if scene != "tiles"])
def test_in_english_by_night_axe_finds_nothing(scene, server, new_person):
    """The tiles' own tests check their screens in this language and theme."""
    person = new_person("tablet", **needs_of(scene)).visit(server.owner_link())
    for screen in SCENES[scene](person, server):
        person.page.wait_for_timeout(150)
        assert (screen, person.violations()) == (screen, [])


@pytest.mark.parametrize(
    "scene",
    but_thorough(*SCENES.keys() - {"doors", "learning"}),
)
def test_doubled_text_never_scrolls_sideways(scene, server, new_person):
    person = new_person(**needs_of(scene)).prefer(text_size=2)
    person.visit(server.owner_link())
    for screen in SCENES[scene](person, server):
        person.page.locator("main").first.wait_for()
        assert (screen, person.page.evaluate(SIDEWAYS)) == (screen, False)
        assert person.page.evaluate(TEXT) >= 28
