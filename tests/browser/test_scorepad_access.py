import json
import re

import pytest

from tools.harness.scorepad_tour import NAMES, tour
from vegasdice.words import catalogue, say

# File formats, a language's own name, a command and a fixture's players stay the same in Korean.
SAME = "Mina|Zoe|Zo|Kofi|easy|CSV|XLSX|JSON|QR|English|vegas|share|BG|Stats"
LATIN = re.compile(rf"\b(?!(?:{SAME})(?![a-z]))[A-Za-z]{{2,}}")
BOX_WORDS = re.findall(
    r"\w+",
    str([say(key) for key in catalogue() if re.fullmatch(r"tile\...\.name|module\.\w+", key)]),
)
WORDS = """() => [document.body.innerText, document.title,
  ...[...document.querySelectorAll("[aria-label], [title], [alt], [placeholder]")]
    .flatMap((one) => [one.ariaLabel, one.title, one.alt, one.placeholder]),
].join(" ")"""
TOO_WIDE = """() => [document.documentElement, ...document.querySelectorAll("dialog")]
  .some((one) => one.scrollWidth > one.clientWidth)"""


@pytest.mark.parametrize(
    ("language", "theme", "size"),
    [pytest.param("en", "dark", "phone", marks=pytest.mark.thorough), ("ko", "light", "phone")],
)
def test_every_screen_passes_axe_in_its_own_language(
    shared_server, new_person, language, theme, size
):
    person = new_person(size, locale=language, refused=True)
    person.context.add_init_script(f"localStorage['vegas/1/theme'] = '\"{theme}\"'")
    faults = {}
    for screen in tour(person, f"{shared_server.url}scorepad/", NAMES[language]):
        english = LATIN.findall(person.page.evaluate(WORDS)) if language == "ko" else []
        # Tiles and modules are headed with their names in the English box too.
        english = [word for word in english if word not in BOX_WORDS]
        faults[screen] = person.violations() + english + ["wide"] * person.page.evaluate(TOO_WIDE)
    assert len(faults) > 15
    assert not any(faults.values()), json.dumps(faults, indent=1, ensure_ascii=False)


@pytest.mark.thorough
def test_every_screen_fits_a_phone_with_its_text_doubled(shared_server, new_person):
    person = new_person(refused=True)
    person.context.add_init_script("localStorage['vegas/1/text-size'] = 2")
    for screen in tour(person, f"{shared_server.url}scorepad/", NAMES["en"]):
        assert person.page.evaluate("getComputedStyle(document.body).fontSize") == "32px"
        assert not person.page.evaluate(TOO_WIDE), screen
