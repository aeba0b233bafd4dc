import json
import os
import re
from pathlib import Path

import pytest
from rich.cells import cell_len

from tools.harness.server import vegas
from vegasdice import Game
from vegasdice.describe import describe_move
from vegasdice.rules.tiles import ASKS, TILES
from vegasdice.words import FIELD, HOME, catalogue, languages, money, read_catalogue, say, speaking

ROOT = Path(__file__).parents[1]
ERRORS = r"(?:Refus\w+|NotFound|Too\w+|Unknown|Unexpected|Damaged|IllegalMove|\w+Error|cls)"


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
    for folder in ("web/src/tiles/art", "web/src/pieces/emblems"):
        assert {path.stem for path in (ROOT / folder).iterdir()} == TILES.keys()
    for tile in TILES:
        assert {f"tile.{tile}.name", f"tile.{tile}.state"} <= catalogue().keys()
        assert len(re.findall(r"\.(?: |$)", catalogue()[f"tile.{tile}.rule"])) == 2


def test_every_question_of_a_tile_and_each_of_its_moves_has_words():
    options = Game("royale", options={"tiles": list(TILES)}).view().options
    for question, ask in ASKS.items():
        assert "Mina" in say(f"ask.{question}", who="Mina")
        told = [describe_move(move, question, []) for move in ask.moves(options)]
        assert len(set(told)) == len(told), question


def fields(entry):
    templates = entry.values() if isinstance(entry, dict) else [entry]
    return {(name, style) for template in templates for name, style, _ in FIELD.findall(template)}


@pytest.mark.parametrize("language", [language for language in languages() if language != "en"])
def test_a_language_has_every_string_in_the_same_file_with_the_same_facts(language):
    for path in (HOME / "en").glob("*.json"):
        english, other = (
            json.loads((HOME / code / path.name).read_text(encoding="utf-8"))
            for code in ("en", language)
        )
        assert other.keys() == english.keys(), path.name
        for key, entry in english.items():
            counted = {("count", "")} if isinstance(entry, dict) else set()
            assert fields(other[key]) <= fields(entry) | counted, key
            assert {name for name, _ in fields(entry) - counted} <= dict(
                fields(other[key])
            ).keys(), key


def test_no_key_is_in_two_files():
    files = [json.loads(path.read_text(encoding="utf-8")) for path in (HOME / "en").glob("*.json")]
    assert sum(map(len, files)) == len(read_catalogue("en"))


@pytest.mark.parametrize(
    ("name", "subject", "as_"),
    [
        ("민아", "민아가", "민아로"),
        ("지훈", "지훈이", "지훈으로"),
        ("하늘", "하늘이", "하늘로"),
        ("플레이어 3", "플레이어 3이", "플레이어 3으로"),
        ("플레이어 2", "플레이어 2가", "플레이어 2로"),
        ("Joon", "Joon이", "Joon으로"),
        ("Mina 🎲", "Mina 🎲가", "Mina 🎲로"),
        ("Mark", "Mark이(가)", "Mark(으)로"),
    ],
)
def test_korean_particles_follow_the_name(name, subject, as_):
    with speaking("ko"):
        assert say("event.passed", who=name).startswith(f"{subject} ")
        assert say("people.claim", who=name).startswith(f"{as_} ")


def test_korean_amounts_count_in_ten_thousands():
    with speaking("ko"):
        amounts = [money(amount) for amount in (90_000, 1_230_000, -50_000, 0, 402_100)]
    assert amounts == ["9만 달러", "123만 달러", "−5만 달러", "0달러", "402,100달러"]


def in_locale(**locale):
    names = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
    others = {name: value for name, value in os.environ.items() if name not in names}
    return {**others, **locale, "PYTHONUTF8": "1"}


@pytest.mark.parametrize(
    ("locale", "korean"),
    [
        ({"LANG": "ko_KR.UTF-8"}, True),
        ({"LANGUAGE": "fr:ko:en", "LANG": "en_US.UTF-8"}, True),
        ({"LANGUAGE": "en", "LANG": "ko_KR.UTF-8"}, False),
        ({"LANG": "de_DE.UTF-8"}, False),
    ],
)
def test_the_terminal_follows_the_locale(locale, korean):
    done = vegas("replay", "no-such-file", env=in_locale(**locale))
    assert (done.returncode, "파일을 읽을 수 없어요" in done.stderr) == (2, korean)


def test_help_and_complaints_about_flags_are_in_korean_too():
    korean = in_locale(LANG="ko_KR.UTF-8")
    told = vegas("--help", env=korean).stdout + vegas("play", "--rounds", "x", env=korean).stderr
    assert "정수여야" in told
    assert not re.search("Usage|Options|Commands|Show|Error|Try|Invalid|env var", told)


def test_a_terminal_game_in_korean_has_no_english_and_keeps_its_columns(tmp_path):
    flags = ["--edition", "royale", "--bot", "easy", "--bot", "greedy", "--bot", "random"]
    done = vegas("play", *flags, "--seed", 1, "--data", tmp_path, env=in_locale(LANG="ko"))
    *lines, _record = done.stdout.strip().splitlines()
    assert not re.search("[A-Za-z]", "".join(lines))
    rule = max(number for number, line in enumerate(lines) if "──" in line)
    rows = [lines[rule - 1], *lines[rule + 1 : rule + 4]]
    assert all("만 달러" in row for row in rows[1:])
    assert len({cell_len(row.rstrip()) for row in rows}) == 1
