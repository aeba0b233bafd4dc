"""The kernel's tiles against the engine, which must accept its games line by line."""

from collections import Counter
from itertools import combinations, product
from random import Random

import numpy as np
import pytest

from vegasdice import Game
from vegasdice.bots import make_bot, tactics
from vegasdice.kernel import POLICIES
from vegasdice.kernel.sim.rollouts import roll_out
from vegasdice.kernel.sim.tiles.moves import codes_of
from vegasdice.kernel.sim.tracing import lines_of
from vegasdice.kernel.sim.views import table_of, tables_after
from vegasdice.rules.engine import Engine
from vegasdice.rules.setup import make_setup
from vegasdice.rules.tiles import ASKS
from vegasdice.rules.view import view_of
from vegasdice.rules.waiting import Choice

from .test_kernel import begun

SETS_OF_THREE = [
    [letter + side for letter, side in zip(letters, sides, strict=True)]
    for letters in combinations("ABCDEFGH", 3)
    for sides in product("12", repeat=3)
]
STATE = ["holding", "small", "big", "white", "dice", "heights", "tile", "big_at", "barred", "pot"]
STATE += ["marker", "high_five", "power", "ring_small", "ring_big", "annex", "annex_heights"]
STATE += ["groups", "lifted", "gold", "nice", "asked", "money", "chips", "notes_won"]


def any_setup(random, **rules):
    seats = random.randint(2, 5)
    odd = {
        "phantom": seats < 5,
        "big_die": False,
        "chips": False,
        "dice": [random.randint(1, 12) for _ in range(seats)],
    }
    rules |= {name: value for name, value in odd.items() if random.random() < 0.15}
    return make_setup(random.choice(["royale", "royale-54"]), list("abcde"[:seats]), 0, rules)


def replay(setup, names, key):
    """Each choice that the engine puts, with the kernel's table and its answer."""
    tables, engine = begun(setup, names, key), Engine(setup)
    table, seats = tables[0], len(names)
    for line in lines_of(tables):
        if isinstance(engine.waiting, Choice):
            assert not table.asked or [*codes_of(table)] == engine.waiting.moves
            yield engine, table, line
        engine.apply(line)
    ours = [10_000 * table.money[:seats], table.chips[:seats], table.notes_won[:seats]]
    assert engine.finished
    assert np.array_equal(ours, [engine.table.money, engine.table.chips, engine.table.notes])


def test_every_set_of_three_gives_the_same_game():
    assert len(SETS_OF_THREE) == 448
    random = Random(3)
    for key, tiles in enumerate(SETS_OF_THREE):
        setup = any_setup(random, tiles=tiles, rounds=2)
        assert [*replay(setup, random.choices(POLICIES, k=len(setup.players)), key)]


def test_six_tiles_give_the_same_game_and_a_view_gives_back_the_table():
    random, asked = Random(6), set()
    for key in range(100):
        setup = any_setup(random, tile_casinos=6)
        names = random.choices(POLICIES, k=len(setup.players))
        for engine, table, line in replay(setup, names, key):
            if (question := engine.waiting.question) not in asked or random.random() < 0.1:
                seen = table_of(view_of(engine, line["seat"]), names)
                assert all(np.array_equal(table[name], getattr(seen, name)) for name in STATE)
                assert not table.asked or codes_of(seen) == codes_of(table)
            asked.add(question)
    assert asked == {"place", "barred", *ASKS}


def test_the_compiled_greedy_answers_tiles_as_the_bot_does():
    random, bluffs = Random(1), Counter()
    for key in range(60):
        setup = any_setup(random, tile_casinos=6)
        for engine, _, line in replay(setup, ["greedy"] * len(setup.players), key):
            view = view_of(engine, line.pop("seat"))
            if view.question in tactics.BLUFFS:
                bluffs[view.question, len(line["split"]) if "split" in line else None] += 1
            elif line != (move := make_bot("greedy").choose(view)):
                # The bot's floats may put one of two equal answers first.
                ours = view.offers[view.moves.index(line)]
                worths = [tactics.worth_of(view, offer) for offer in (ours, view.offer(move))]
                assert view.question not in ("place", "B2.call")
                assert worths[0] == pytest.approx(worths[1], abs=1e-6)
            line["seat"] = view.seat
    assert {size for question, size in bluffs if question == "G1.split"} == {3}


def test_uncompiled_it_plays_the_same_games():
    tables = tables_after(Game("royale", 3, seed=1, options={"tile_casinos": 6}).view())
    fast, slow = (roll_out(tables, 3, 1, compiled=how).money for how in (True, False))
    assert np.array_equal(fast, slow)
