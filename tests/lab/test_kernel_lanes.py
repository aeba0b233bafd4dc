"""Hands played side by side, against the kernel's usual turn after turn."""

from random import Random

import numba
import numpy as np
import pytest

from vegasdice import Game
from vegasdice.arena.tally import Sheet
from vegasdice.kernel import lanes, luck, policies
from vegasdice.kernel.matches import begin_game, play_games
from vegasdice.kernel.tables import new_tables
from vegasdice.kernel.tracing import step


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
        play_games(ours, bots, key, 0, 1, True, sheet.won, sheet.spreads, sheet.money, sheet.ties)
        begin_game(usual, bots, key, 0, True)
        assert not step(usual)
        for field in ("money", "notes_won", "dice", "heights", "notes", "lost_to_ties"):
            assert ours[field].tolist() == usual[field].tolist()


def test_a_turn_at_the_edge_between_two_rolls_or_picks_is_the_same_or_is_played_again():
    @numba.njit
    def both(word, whim, dice):
        counts, faces = luck.roll(luck.fair_for(word, dice), dice)
        usual = counts & 15 << 4 * policies.any_of(faces, whim)
        placed, _, doubt = lanes.take_turn(word, whim, dice, lanes.MOST_DICE)
        return usual, placed, doubt

    def signed(word):
        return (word + 2**63) % 2**64 - 2**63

    random, sure = Random(0), 0
    for dice in range(1, 9):
        for _ in range(500):
            word, whim = random.getrandbits(64), random.getrandbits(64)
            nudge = random.choice([-1, 1]) * random.getrandbits(random.randint(1, 30))
            if random.random() < 0.5:
                word = random.randrange(6**dice) * 2**64 // 6**dice + nudge
            else:
                whim = random.randrange(60) * 2**64 // 60 + nudge
            usual, placed, doubt = both(signed(word), signed(whim), dice)
            assert doubt or placed == usual
            sure += not doubt
    assert 1000 < sure < 3000
