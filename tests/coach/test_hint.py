"""`vegas hint`, and the solvers behind it."""

import json
import subprocess
from pathlib import Path
from random import Random

import pytest

from tests.lab.rule_sets import EVERY_RULE
from tools.harness.hostile import spoil
from tools.harness.server import VEGAS, vegas
from vegasdice import Game
from vegasdice.bots import make_bot
from vegasdice.coach.answers import answer
from vegasdice.position import position_of
from vegasdice.rules.refusal import Refusal
from vegasdice.words import say

from . import brute_force

pytestmark = pytest.mark.usefixtures("kernel_ready")
CASES = [
    json.loads(line)
    for line in (Path(__file__).parents[1] / "fixtures/positions.jsonl").read_text().splitlines()
]
TYPED = {
    "edition": "classic",
    "round": 1,
    "rounds": 4,
    "first": 0,
    "to_move": 1,
    "money": [0, 0, 0],
    "notes": [0, 0, 0],
    "left": [6, 8, 8],
    "casinos": [
        {"notes": [90000], "dice": [2, 0, 0]},
        *[{"notes": [30000, 20000], "dice": [0, 0, 0]}] * 5,
    ],
    "roll": [1, 1, 2, 2, 2, 4, 5, 6],
}


def hints(positions, *flags):
    done = vegas(
        "hint", *flags, stdin="".join(f"{json.dumps(position)}\n" for position in positions)
    )
    assert done.returncode == 0, done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()]


def endgames(edition, seats, dice, games, **options):
    """From the last round of close games, as soon as few dice are left."""
    for seed in range(games):
        game, bot = (
            Game(edition, seats, seed=seed, options={"rounds": 1, **options}),
            make_bot("easy", seed),
        )
        while not game.finished and (sum(game.view().left) > dice or max(game.view().left) > 3):
            game.play(bot.choose(game.view()))
        if not game.finished:
            yield position_of(game.view())


def test_the_shared_cases_to_the_dollar():
    for case, told in zip(
        CASES, hints([case["position"] for case in CASES], "--goal", "money"), strict=True
    ):
        assert told["exact"] is True
        assert told["values"] == pytest.approx(case["values"], abs=1)
        assert case["values"][str(told["place"])] >= max(case["values"].values()) - 1


@pytest.mark.parametrize(("goal", "within"), [("money", 1), ("win", 1e-5)])
def test_endgames_agree_with_brute_force(goal, within):
    positions = [
        *endgames("classic", 2, 5, 12),
        *endgames("classic", 4, 4, 8),
        *endgames("royale-54", 2, 3, 6, tiles=False),
    ]
    # A tie in money, so that the notes decide.
    positions += [{**position, "notes": [3, 2]} for position in positions[:12]]
    assert len(positions) > 30
    for position, told in zip(positions, hints(positions, "--goal", goal), strict=True):
        assert told["exact"] is True
        assert told["values"] == pytest.approx(brute_force.solve(position, goal), abs=within)


def test_exact_is_said_only_when_it_is():
    late = next(endgames("classic", 2, 5, 1))
    earlier = {**late, "rounds": 4, "options": {}}
    tiles = position_of(Game("royale", 2, seed=1, options={"rounds": 1}).view())
    assert [hint["exact"] for hint in hints([late, earlier, TYPED, tiles])] == [
        True,
        False,
        False,
        False,
    ]


def test_a_lead_raises_the_chance_and_the_leader_is_marked():
    casinos = [
        {"notes": [60000], "dice": [0, 1, 0]},
        {"notes": [60000], "dice": [0, 0, 1]},
        *[{"notes": [50000], "dice": [1, 1, 1]}] * 4,
    ]
    position = {
        **TYPED,
        "round": 3,
        "to_move": 0,
        "left": [2, 0, 0],
        "casinos": casinos,
        "roll": [1, 2],
    }
    standings = ([300000, 350000, 100000], [300000, 100000, 350000], [500000, 100000, 350000])
    told = hints([{**position, "money": money} for money in standings])
    assert [hint["place"] for hint in told] == [1, 2, 2]
    assert 0 < told[1]["values"]["2"] < told[2]["values"]["2"] < 1


def test_it_gives_up_money_for_a_better_chance_of_winning():
    positions = list(endgames("classic", 2, 6, 40))
    pairs = zip(hints(positions), hints(positions, "--goal", "money"), strict=True)
    gambles = [
        (win, money)
        for win, money in pairs
        if win["values"][str(win["place"])] > win["values"][str(money["place"])] + 0.01
    ]
    assert gambles
    assert all(
        money["values"][str(win["place"])] <= money["values"][str(money["place"])]
        for win, money in gambles
    )


def test_the_black_box_still_to_come_counts():
    game = Game("royale", 2, seed=10, options={"rounds": 1, "tiles": ["G1", "A1", "B1"]})
    while game.view().question != "G1.pile":
        game.play(make_bot("greedy", 1).choose(game.view()))
    money = [200_000 + 30_000 * (seat != game.to_move) for seat in range(2)]
    told = answer(
        {**json.loads(json.dumps(position_of(game.view()))), "money": money},
        "expert",
        make_bot("expert"),
        "win",
    )
    assert all(0.5 <= value < 0.9 for value in told["values"].values())


def test_reasons_are_drawn_from_the_position():
    (told,) = hints([TYPED])
    assert (
        told["reasons"]["1"]
        == "ties with seat 0 at casino 1, which cancels their $90,000; keeps 6 dice for later"
    )
    assert (
        told["reasons"]["2"] == "puts you in line for $30,000 at casino 2; keeps 5 dice for later"
    )


def test_it_answers_each_line_at_once_and_another_bot_can_choose():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([*VEGAS, "hint", "--bot", "greedy"], **pipes) as program:
        print('{"result": {}}', json.dumps(TYPED), sep="\n", file=program.stdin, flush=True)
        assert json.loads(program.stdout.readline())["place"] == 2
        program.stdin.close()
    assert program.returncode == 0


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_positions_as_windows_saves_them(encoding):
    text = f"\r\n{json.dumps(TYPED)}\r\n\r\n{{\r\n".encode(encoding)
    done = subprocess.run([*VEGAS, "hint"], input=text, capture_output=True)
    assert json.loads(done.stdout)["values"].keys() == set("12456")
    assert (done.returncode, b"-: line 4: " in done.stderr) == (2, True)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"roll": [1, 2]}, "gives seat 1 8 dice"),
        ({"roll": None}, "no legal move"),
        ({"to_move": 3}, "to_move"),
        ({"money": [5, 0, 0]}, "multiple of 10000"),
        ({"casinos": TYPED["casinos"][:5]}, "must list 6"),
        ({"left": [12, 8, 8]}, "14 dice"),
        ({"cards": [{"seat": 1, "kind": "action", "face": "single"}]}, "action_cards"),
        ({"casinos": [{"notes": [0]}, *TYPED["casinos"][1:]]}, "rainbow"),
        ({"edition": "phantom"}, "8 white dice"),
        ({"moves": [{"place": 3}]}, "3 was not rolled"),
    ],
)
def test_a_bad_position_is_refused_with_its_cause(change, cause):
    with pytest.raises(Refusal) as refused:
        answer({**TYPED, **change}, "expert", make_bot("expert"), "win")
    assert cause in say(f"error.{refused.value.code}", **refused.value.facts)


@pytest.mark.parametrize(("edition", "seats", "options"), EVERY_RULE)
def test_any_position_that_the_arena_sends_is_answered_and_a_spoilt_one_at_worst_refused(
    edition, seats, options
):
    game, bot, random = (
        Game(edition, seats, seed=2, options={**options, "rounds": 1}),
        make_bot("expert", 1),
        Random(1),
    )
    while not game.finished:
        position = json.loads(json.dumps(position_of(game.view())))
        told = answer(position, "expert", bot, "win")
        assert len(told["values"]) == len(game.legal_moves)
        assert all(0 <= value <= 1 for value in told["values"].values())
        try:
            key = random.choice(list(position))
            answer({**position, key: spoil(position[key], random)}, "expert", bot, "win")
        except Refusal as refusal:
            say(f"error.{refusal.code}", **refusal.facts)
        game.play(
            {
                key: value
                for key, value in told.items()
                if key not in ("values", "exact", "rough", "reasons", "why", "doubts")
            }
        )
