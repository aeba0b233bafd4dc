"""The manual's links lead somewhere, and the buttons that it names exist."""

import re
from pathlib import Path

import pytest

from vegasdice.words import read_catalogue

ROOT = Path(__file__).parents[1]
PAGES = [*ROOT.glob("README*.md"), *ROOT.glob("docs/**/*.md")]
FOR_PLAYERS = ["playing", "game-night", "site", "family", "coach", "scorepad"]


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.S)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.M)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def test_every_link_leads_somewhere_and_every_page_and_picture_is_linked():
    reached, broken = set(), []
    for page in PAGES:
        for link in re.findall(r"\]\((?!https:)([^)]+)\)", prose(page)):
            path, _, anchor = link.partition("#")
            target = (page.parent / path).resolve() if path else page
            reached.add(target)
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append((page.name, link))
    assert broken == []
    assert {*PAGES, *ROOT.glob("docs/pictures/*")} - reached == set()


@pytest.mark.parametrize(("language", "folder"), [("en", "docs"), ("ko", "docs/ko")])
def test_the_words_in_bold_are_the_games_own(language, folder):
    said = [*read_catalogue(language).values()]
    text = " ".join(prose(ROOT / folder / f"{name}.md") for name in FOR_PLAYERS)
    named = re.findall(r"\*\*(.+?)\*\*", " ".join(text.split()))
    assert len(named) > 40
    assert [label for label in named if label not in said] == []
