import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psutil
import pytest

from vegasdice import Game, SetupError
from vegasdice.bots import make_bot
from vegasdice.bots.external import BotFailure, start_bot
from vegasdice.position import position_of

from .bots import program, python_class
from .rule_sets import EVERY_RULE, MODULES


def test_a_classic_position_has_the_keys_of_the_protocol():
    game = Game("classic", 2, seed=7, first=0, options={"rounds": 2})
    placed = game.play(game.legal_moves[0])[0]
    view = game.view()
    position = json.loads(json.dumps(position_of(view)))
    assert position.pop("casinos")[placed.casino - 1] == {
        "notes": list(view.casinos[placed.casino - 1].notes),
        "dice": [placed.count, 0],
    }
    roll = [die.face for die in view.roll]
    assert position == {
        "edition": "classic",
        "round": 1,
        "rounds": 2,
        "first": 0,
        "to_move": 1,
        "money": [0, 0],
        "notes": [0, 0],
        "left": [8 - placed.count, 8],
        "roll": roll,
        "options": {"rounds": 2},
        "seen": [],
        "moves": [{"place": face} for face in sorted(set(roll))],
    }


@pytest.mark.parametrize(("edition", "seats", "options"), EVERY_RULE)
def test_a_positions_options_set_up_the_same_rules(edition, seats, options):
    view = Game(edition, seats, seed=1, options=options).view()
    position = json.loads(json.dumps(position_of(view)))
    assert Game(edition, seats, options=position["options"]).view().options == view.options
    assert position["options"].keys() <= options.keys()


def test_a_position_holds_no_other_seats_card():
    view = Game("boulevard", 3, seed=1, options=MODULES).view()
    seen = [card["seat"] for card in position_of(view)["cards"] if card["face"]]
    assert seen == [view.seat] * 2


def test_a_program_finishes_royale_with_tiles_and_hears_the_result(tmp_path):
    log = tmp_path / "log"
    with closing(start_bot(program("fine", log))) as guest:
        game = Game("royale", 2, seed=3, options={"tile_casinos": 6})
        result = game.play_out([guest(1), make_bot("random", 1)])
        guest.game_over(result, 0)
    *positions, last = map(json.loads, log.read_text().splitlines())
    assert last["result"]["money"] == result.money
    assert len({position.get("question") for position in positions}) > 3
    assert {position["to_move"] for position in positions} == {0}
    assert not psutil.pid_exists(last["pid"])


@pytest.mark.parametrize("name", ["Chatty", "Seeded"])
def test_a_class_plays_the_same_from_the_same_seed(name):
    def record(seed):
        game = Game("classic", 2, seed=1, options={"rounds": 1})
        game.play_out([guest(seed), make_bot("greedy")])
        return game.record()

    with closing(start_bot(python_class(name))) as guest:
        assert record(1) == record(1) != record(2)


def test_threads_share_one_guest():
    views = [Game("classic", 2, seed=seed).view() for seed in range(20)]
    with closing(start_bot(program("fine"))) as guest, ThreadPoolExecutor(4) as pool:
        together = list(pool.map(lambda view: guest(1).choose(view), views))
        assert together == [guest(1).choose(view) for view in views]


@pytest.mark.parametrize(
    ("spec", "cause"),
    [
        (program("crash"), "exit status 1"),
        (program("prose"), '"six, please", which is not JSON'),
        (program("seven"), '{"place": 7}, which is none of its moves'),
        (program("true"), "none of its moves"),
        (python_class("Raises"), "ZeroDivisionError"),
        (python_class("Dies"), "exit status 9"),
        (python_class("Forgets"), "answered null"),
    ],
    ids=["crash", "prose", "seven", "true", "raises", "dies", "forgets"],
)
def test_a_failure_names_its_cause(spec, cause):
    with closing(start_bot(spec)) as guest, pytest.raises(BotFailure) as failure:
        guest().choose(Game(seed=7).view())
    assert cause in str(failure.value)


def test_a_class_that_hangs_is_ended():
    before = set(psutil.Process().children())
    with closing(start_bot(python_class("Hangs"), 0.1)) as guest:
        with pytest.raises(BotFailure, match=r"within 3\.1 s"):
            guest().choose(Game(seed=7).view())
        assert set(psutil.Process().children()) <= before


@pytest.mark.parametrize(
    ("spec", "cause"),
    [
        ("gredy", "There is no bot"),
        ("cmd:", "needs a command"),
        ("cmd:node 'bot.js", "every quote closed"),
        ("cmd:no-such-program-here", "no program"),
        ("missing.py:Bot", "no file missing.py"),
        ("no_such_module:Bot", "ModuleNotFoundError"),
        ("json:JSONDecoder", "no class or object JSONDecoder"),
    ],
)
def test_a_bot_that_cannot_start_is_refused(spec, cause):
    with pytest.raises(SetupError, match=cause):
        start_bot(spec)
