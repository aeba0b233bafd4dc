import re
from pathlib import Path

from vegasdice.rules.tiles import TILES
from vegasdice.words import catalogue

ROOT = Path(__file__).parents[1]
ERRORS = r"(?:Refusal|Refused|NotFound|TooMany|TooLarge|Unknown|IllegalMove|\w+Error|cls)"


def keys_in(folder, glob, pattern):
    paths = (ROOT / folder).rglob(glob)
    return {key for path in paths for key in re.findall(pattern, path.read_text(encoding="utf-8"))}


def test_every_key_in_the_code_has_words():
    said = keys_in("src", "*.py", r'\bsay\(\s*"([\w.-]+)"')
    codes = keys_in("src", "*.py", rf'\b{ERRORS}\(\s*"([a-z_]+)"')
    assert len(said) > 50
    assert len(codes) > 50
    assert said | {f"error.{code}" for code in codes} <= catalogue().keys()


def test_every_tile_has_art_a_name_and_a_rule_in_two_sentences():
    assert {path.stem for path in (ROOT / "web/src/tiles/art").iterdir()} == TILES.keys()
    for tile in TILES:
        assert {f"tile.{tile}.name", f"tile.{tile}.state"} <= catalogue().keys()
        assert len(re.findall(r"\.(?: |$)", catalogue()[f"tile.{tile}.rule"])) == 2
