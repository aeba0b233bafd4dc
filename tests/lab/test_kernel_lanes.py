"""Hands played side by side, against the kernel's usual turn after turn."""

import os
import subprocess
import sys
from random import Random

import numpy as np
import pytest

from vegasdice import Game
from vegasdice.arena.tally import Sheet
from vegasdice.kernel.compile.intrinsics import WIDE_VECTORS
from vegasdice.kernel.sim import policies
from vegasdice.kernel.sim.greedy_lanes import LANES
from vegasdice.kernel.sim.lanes import MOST_DICE, take_turn
from vegasdice.kernel.sim.luck import fair_for, roll
from vegasdice.kernel.sim.matches import begin_game, play_games
from vegasdice.kernel.sim.policies import any_of
from vegasdice.kernel.sim.rollouts import roll_out
from vegasdice.kernel.sim.tables import new_tables
from vegasdice.kernel.sim.tracing import step
from vegasdice.kernel.sim.views import table_of, tables_after


@pytest.mark.parametrize("seats", range(2, 9))
def test_lanes_play_the_same_games(seats):
    random, bots = Random(seats), np.full(seats, policies.RANDOM)
    for key in range(300):
        if key % 30 == 0:
            options = {
                "more_players": True,
                "rounds": random.randint(1, 10),
                "dice": [random.randint(1, 8) if key else 8 for _ in range(seats)],
                "neutral": seats < 5 and random.random() < 0.5,
                "starter": random.choice(["left", "top_card"]),
            }
            rules = Game("classic", seats, options=options).view().options
        ours, usual = new_tables(rules, ["random"] * seats, 2).reshape(2, 1)
        sheet = Sheet(seats, 1)
        play_games(ours, bots, key, 0, 1, True, *sheet.arrays)
        begin_game(usual, bots, key, 0, True)
        assert not step(usual)
        for field in ("money", "notes_won", "dice", "heights", "notes", "lost_to_ties"):
            assert ours[field].tolist() == usual[field].tolist()


def test_a_turn_at_the_edge_between_two_rolls_or_picks_is_the_same_or_is_played_again():
    def both(word, pick, dice):
        counts, faces = roll(fair_for(word, dice), dice)
        placed, _, doubt = take_turn(word, pick, dice, MOST_DICE)
        return counts & 15 << 4 * any_of(faces, pick), placed, doubt

    def signed(word):
        return (word + 2**63) % 2**64 - 2**63

    random, sure = Random(0), 0
    for dice in range(1, 9):
        for _ in range(500):
            word, pick = random.getrandbits(64), random.getrandbits(64)
            nudge = random.choice([-1, 1]) * random.getrandbits(random.randint(1, 30))
            if random.random() < 0.5:
                word = random.randrange(6**dice) * 2**64 // 6**dice + nudge
            else:
                pick = random.randrange(60) * 2**64 // 60 + nudge
            usual, placed, doubt = both(signed(word), signed(pick), dice)
            assert doubt or placed == usual
            sure += not doubt
    assert 1000 < sure < 3000


@pytest.mark.parametrize("seats", range(2, 9))
def test_greedy_plays_the_same_games_side_by_side(seats):
    random, bots = Random(seats), np.full(seats, policies.GREEDY)
    for key in range(12):
        options = {
            "more_players": True,
            "rounds": random.randint(1, 10),
            "dice": [random.randint(1, 8) if key else 8 for _ in range(seats)],
            "minimum": 10_000 * random.randint(1, 15),
            "neutral": seats < 5 and random.random() < 0.5,
            "starter": random.choice(["left", "top_card"]),
        }
        rules, sheets = Game("classic", seats, options=options).view().options, []
        for count in (1, LANES):
            sheets.append(Sheet(seats, 203))
            tables = new_tables(rules, ["greedy"] * seats, count)
            play_games(tables, bots, key, 0, 203, False, *sheets[-1].arrays)
        assert all(map(np.array_equal, *(sheet.arrays for sheet in sheets)))


@pytest.mark.parametrize("until", ["round", "game"])
def test_rollouts_side_by_side_are_those_of_plain_python(until):
    game, random = Game("classic", 3, seed=1, options={"rounds": 2}), Random(1)
    while not game.finished:
        tables = [table_of(game.view()), *tables_after(game.view())[:1]]
        ours, plain = (roll_out(tables, 19, 1, until=until, compiled=way) for way in (True, False))
        assert np.array_equal(ours.money, plain.money) and np.array_equal(ours.wins, plain.wins)
        game.play(random.choice(game.legal_moves))


@pytest.mark.skipif(not WIDE_VECTORS, reason="This processor does not use the lanes.")
def test_the_compiler_turns_greedys_lanes_into_vectors(tmp_path):
    """A small change can keep it from that, and the lanes are then slower than having none."""
    (tmp_path / "lanes.py").write_text("""
from vegasdice.kernel.compile.entries import entry
from vegasdice.kernel.sim.greedy_lanes import _play_rounds
from vegasdice.kernel.sim.tables import new_tables
from vegasdice.rules.options import Options
@entry
def play(tables):
    _play_rounds(tables, 1)
play(new_tables(Options((8, 8)), ["greedy"] * 2))
print(*play.compiled.inspect_llvm().values())""")
    environment = os.environ | {"NUMBA_CACHE_DIR": str(tmp_path)}
    code = subprocess.check_output([sys.executable, tmp_path / "lanes.py"], env=environment)
    assert b"llvm.ctpop.v" in code and b"llvm.ctpop.i64" not in code
