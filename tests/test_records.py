import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tools.harness.server import vegas
from vegasdice import Game, RecordError
from vegasdice.bots import make_bot

CASES = Path(__file__).parent / "fixtures/records"
ANSWERS = json.loads((CASES / "answers.json").read_text(encoding="utf-8"))
CLEAN = (CASES / "classic-2p.jsonl").read_text(encoding="utf-8")
HEADER, DEAL, ROLL, PLACE, *REST = CLEAN.splitlines()


def record(*lines):
    return "\n".join(line if isinstance(line, str) else json.dumps(line) for line in lines)


@pytest.mark.parametrize("name", ANSWERS)
def test_the_cases(name):
    done, answer = vegas("replay", CASES / name, "--json"), ANSWERS[name]
    if "error_on_line" in answer:
        assert (done.returncode, done.stdout) == (2, "")
        assert f"{name}: line {answer['error_on_line']}: " in done.stderr
    else:
        told = json.loads(done.stdout)
        assert {key: told[key] for key in answer} == answer


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("utf-16-be"),
        CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.replace("\n", "\r").encode(),
        ("\n" + CLEAN.replace("\n", " \t\n\n  ")).encode(),
        CLEAN.replace("0000", "0000.0").encode(),
        CLEAN.replace('"place"', '"comment": "why?", "place"').encode(),
        CLEAN.replace('"first"', '"date": "2026-01-01", "first"').encode(),
        (CLEAN + '{"seed": 7}').encode(),
        CLEAN.replace('": ', '":\u202f').replace(', "', ',\u00a0"').encode(),
        "\n".join(json.dumps(json.loads(line), indent=2) for line in CLEAN.splitlines()).encode(),
    ],
    ids=range(12),
)
def test_files_as_people_save_them(saved):
    assert Game.from_record(saved).view(0) == Game.from_record(CLEAN).view(0)


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("", 1, "empty"),
        (DEAL, 1, "must start with a header"),
        (HEADER.replace("/1", "/3"), 1, "this version reads"),
        (HEADER.replace("first", "frist"), 1, 'Was "first" meant'),
        (HEADER.replace("Mina", "\\ud800"), 1, "half of a character"),
        (HEADER.encode("cp949"), 1, "not UTF-8"),
        (record(HEADER, "", DEAL[:20]), 3, "not one JSON object"),
        (record(HEADER, "[1]"), 2, "must be a JSON object"),
        (record(HEADER, "[" * 9000), 2, "nested too deeply|not one JSON object"),
        (record(HEADER, "9" * 9000), 2, "too long"),
        (record(HEADER, " x" * 9000), 2, "longer than"),
        (HEADER + "\n" + " " * 2**20, 2, "too large"),
        (record(HEADER, ROLL), 2, "notes must be dealt"),
        (record(HEADER, DEAL, PLACE), 3, "must roll now"),
        (record(HEADER, DEAL, {"roll": [1] * 8}), 3, "names no seat"),
        (record(HEADER, DEAL, {"seat": False, "roll": [1] * 8}), 3, "not of seat false"),
        (record(HEADER, DEAL, {"seat": 0, "roll": [7] * 8}), 3, "shows 1 to 6"),
        (record(HEADER, DEAL, {"seat": 0, "roll": [1] * 8, "big": 2}), 3, '"big" must hold 0'),
        (record(HEADER, DEAL, ROLL, '{"seat": 0, "place": 2, "place": 3}'), 4, "twice"),
        (record(HEADER, DEAL, {"undo": 2}), 3, "only 1 in force"),
        (record(HEADER, DEAL, {"undo": -1}), 3, "An undo is"),
        (record(HEADER, *[DEAL, {"undo": 1}] * 501), 1003, "at most 500 undos"),
        (record(HEADER, DEAL, {"seed": 1}), 3, "Only a finished game"),
        (CLEAN + DEAL, len(CLEAN.splitlines()) + 1, "already over"),
    ],
    ids=range(24),
)
def test_a_broken_record_is_refused_with_its_line_and_cause(text, line, cause):
    with pytest.raises(RecordError, match=cause) as refused:
        Game.from_record(text)
    assert refused.value.line == line


def test_undo_takes_back_lines_still_in_force():
    wrong = {"seat": 0, "roll": [6] * 8}
    detour = [wrong, {"seat": 0, "place": 6}, {"undo": 1}, {"undo": 2}, DEAL]
    assert Game.from_record(record(HEADER, DEAL, *detour, ROLL, PLACE, *REST)).result.money == [
        550_000,
        630_000,
    ]


JSON = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 9) | st.floats() | st.sampled_from(["A1", "small"]),
    lambda inner: (
        st.lists(inner, max_size=8) | st.dictionaries(st.text(max_size=2), inner, max_size=2)
    ),
    max_leaves=12,
)


@pytest.fixture(scope="module")
def royale_lines():
    game = Game("royale", 2, seed=1, options={"tile_casinos": 6, "rounds": 1, "dice": 6})
    game.play_out([make_bot("random", 1)] * 2)
    return [json.loads(line) for line in game.record().splitlines()]


@given(st.data())
def test_any_value_anywhere_is_read_or_refused(royale_lines, data):
    for index, line in enumerate(royale_lines):
        changed = {**line, data.draw(st.sampled_from([*line, "big"])): data.draw(JSON)}
        try:
            game = Game.from_record(record(*royale_lines[:index], changed))
        except RecordError as error:
            refused_on = error.line
        else:
            refused_on = index + 1 if game.players else None
        assert refused_on == index + 1


def test_replay_reads_standard_input_and_stops_anywhere():
    done = vegas("replay", "-", "--json", stdin=record(HEADER, DEAL, ROLL))
    nothing = {"finished": False, "money": [0, 0], "notes": [0, 0], "winners": [], "payouts": []}
    assert json.loads(done.stdout) == nothing


def test_replay_of_a_missing_file(tmp_path):
    done = vegas("replay", tmp_path / "gone.jsonl")
    assert done.returncode == 2
    assert "gone.jsonl: The file cannot be read" in done.stderr


def test_names_stay_text_in_a_terminal_and_a_record():
    name = "\x1b[2J[red]\x9b\u202e\u2028"
    game = Game(players=[name, "준호"], seed=1)
    game.play_out([make_bot("greedy")] * 2)
    shown = vegas("replay", "-", stdin=game.record()).stdout
    assert "\\x1b[2J[red]" in shown
    assert not set("\x1b\x9b\u202e\u2028") & set(shown + game.record() + str(game))
    assert Game.from_record(game.record()).players[0] == name
