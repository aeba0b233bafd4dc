"""The kernel against the engine. It tells its games as records, which the engine must accept."""

from collections import Counter
from dataclasses import dataclass
from random import Random

import numpy as np
import pytest

from vegasdice import Game
from vegasdice.arena.batch_runners import lost_to_ties
from vegasdice.arena.tally import Sheet
from vegasdice.bots import make_bot, simple
from vegasdice.kernel import POLICIES, WHOLE_WIN, unsupported
from vegasdice.kernel.sim import policies
from vegasdice.kernel.sim.matches import begin_game, play_games
from vegasdice.kernel.sim.rollouts import roll_out
from vegasdice.kernel.sim.tables import new_tables, unpacked
from vegasdice.kernel.sim.tracing import lines_of
from vegasdice.kernel.sim.views import table_of, tables_after
from vegasdice.rules.engine import Engine
from vegasdice.rules.options import EDITIONS, Options
from vegasdice.rules.refusal import Refusal
from vegasdice.rules.result import result_of
from vegasdice.rules.setup import make_setup
from vegasdice.rules.view import view_of

from .rule_sets import EVERY_RULE

COVERED = [name for name in EDITIONS if name != "solo"]


def any_setup(random, rounds):
    while True:
        edition = random.choice(COVERED)
        seats = random.randint(2, 8)
        house_rules = {
            "more_players": True,
            "dice": [random.randint(1, 12) for _ in range(seats)],
            "minimum": random.randint(1, 15) * 10_000,
            "money": random.choice(["notes", "pairs"]),
            "pile": random.choice([[90], [40, 0, 30], [random.randint(2, 9) for _ in range(10)]]),
            "spare_white": "shared",
            "starter": random.choice(["left", "top_card"]),
            "tie_break": random.choice(["notes", "notes_and_chips"]),
        }
        for name in (
            "phantom",
            "big_die",
            "chips",
            "neutral",
            "face_up",
            "hundreds",
            "scaled_minimum",
        ):
            house_rules[name] = random.random() < 0.5
        chosen = {name: value for name, value in house_rules.items() if random.random() < 0.3}
        try:
            options = chosen | {"tiles": False, "rounds": rounds}
            return make_setup(edition, list("abcdefgh"[:seats]), 0, options)
        except Refusal:
            continue


def begun(setup, names, key):
    tables = new_tables(setup.options, names)
    begin_game(tables, tables[0].policy.copy(), key, 0, True)
    return tables


def paid(tables):
    return Counter(
        (casino, seat, note * 10_000)
        for casino, word in enumerate(tables[0]["paid"], 1)
        for seat, note in enumerate(unpacked(word, 8))
        if note
    )


@pytest.mark.parametrize(("games", "rounds"), [(1500, 1), (400, 3), (100, 10)])
def test_the_same_deals_and_rolls_give_the_same_payouts(games, rounds):
    random = Random(rounds)
    for key in range(games):
        setup = any_setup(random, rounds)
        # A table of `random` alone may be played in lanes.
        names = [random.choice(POLICIES[: 3 if key % 3 else 1]) for _ in setup.players]
        tables, engine, payouts, casinos = begun(setup, names, key), Engine(setup), [], []
        for line in lines_of(tables):
            engine.apply(line)
            if "deal" in line:
                payouts.append(paid(tables))
                casinos += engine.table.casinos
        result = result_of(engine)
        assert result.finished
        for n, kernels in enumerate([*payouts[1:], paid(tables)], 1):
            ours = [
                (payout.casino, payout.seat, payout.note)
                for payout in result.payouts
                if payout.round == n
            ]
            assert kernels == Counter(ours)

        # The game that is not stopped at each turn is the same game.
        tables, sheet = new_tables(setup.options, names), Sheet(len(names), 1)
        bots = tables[0].policy.copy()
        order = unpacked(begin_game(tables, bots, key, 0, True), len(names))
        arrays = sheet.arrays
        play_games(tables, bots, key, 0, 1, True, *arrays)
        assert list(sheet.money[order] * 10_000) == result.money
        assert list(sheet.won[order].nonzero()[0]) == result.winners
        assert sheet.won[order].sum() == WHOLE_WIN
        assert tuple(sheet.ties) == lost_to_ties(casinos)


def test_the_compiled_greedy_makes_the_moves_of_the_bot():
    random, moves = Random(1), Counter()
    for key in range(150):
        setup = any_setup(random, 2)
        engine = Engine(setup)
        for line in lines_of(begun(setup, ["greedy"] * len(setup.players), key)):
            if line.keys() & {"place", "pass"}:
                move = make_bot("greedy").choose(view_of(engine, line["seat"]))
                assert line == {"seat": line["seat"], **move}
                moves.update(move.keys())
            engine.apply(line)
    assert moves["pass"] > 50
    assert round(100 * simple.EASY_GREED) == policies.EASY_GREED


def test_a_view_becomes_the_table_that_it_came_from():
    same = ["round_now", "first", "seat", "holding", "small", "big", "white", "money", "notes_won"]
    same += ["chips", "rolled_small", "rolled_big", "rolled_white", "notes", "dice", "heights"]
    random = Random(2)
    for key in range(40):
        setup = any_setup(random, 10 if key % 8 == 0 else 3)
        names = ["easy"] * len(setup.players)
        tables, engine = begun(setup, names, key), Engine(setup)
        for line in lines_of(tables):
            if "place" in line and random.random() < 0.2:
                real, seen = tables[0], table_of(view_of(engine, line["seat"]), names)
                assert all(
                    np.array_equal(real[name], getattr(seen, name)) for name in [*same, "dealt"]
                )
                if real.pairs or real.dealt.sum() <= real.box_size:
                    piles = [sorted(table.unseen[: table.unseen_count]) for table in (real, seen)]
                    assert piles[0] == piles[1]
            engine.apply(line)


def test_an_option_that_the_kernel_never_heard_of_is_not_covered():
    @dataclass(frozen=True)
    class Later(Options):
        jokers: int = 0

    assert unsupported(Later((8, 8))) == []
    assert unsupported(Later((8, 8), jokers=1)) == ["jokers"]
    assert unsupported(Game("royale").view().options) == []
    assert unsupported(Options((8, 8), tiles=("A1", "Z1"))) == ["Z1"]


def late_in(game, dice):
    while sum(game.view().left) > dice or len(game.legal_moves) < 2:
        game.play(game.legal_moves[0])
    return game


@pytest.mark.parametrize(
    ("edition", "seats", "options", "dice"),
    [
        ("royale", 3, {"tiles": False, "rounds": 1}, 12),
        ("royale", 3, {"tile_casinos": 6, "rounds": 1}, 12),
        ("phantom", 2, {"rounds": 2, "dice": 2}, 6),
        ("solo", 1, {"rounds": 2, "big_die": True, "level": 2}, 8),
        ("solo", 1, {"rivals": 5, "beat": "each", "early_rivals": 2}, 20),
    ],
)
def test_rollouts_agree_with_the_engine(edition, seats, options, dice):
    game = late_in(Game(edition, seats, seed=4, options=options), dice)
    view, record, bots = game.view(), game.record(), [make_bot("greedy")] * seats
    moves = view.moves[0], view.moves[-1]
    ours = roll_out(tables_after(view, moves), 20_000, seed=1)
    for move, money, wins in zip(moves, ours.money, ours.wins[:, :, 0], strict=True):
        ends, won = [], 0
        for seed in range(100):
            game = Game.from_record(record, seed=seed)
            game.play(move)
            ends.append(
                [*game.play_out(bots).money, *(rival.money for rival in game.view().rivals)]
            )
            won += (0 in game.result.winners) / max(len(game.result.winners), 1)
        assert abs(won / 100 - wins.mean()) <= 4 * wins.std() / 10
        assert (abs(np.mean(ends, 0) - money.mean(0)) <= 4 * money.std(0) / 10).all()


def test_moves_share_their_luck_and_rollouts_can_be_added_to():
    view = Game("classic", 4, seed=1).view()
    one, other = make_bot("greedy").choose(view), view.moves[-1]
    tables = tables_after(view, [one, other, one])
    whole = roll_out(tables, 2000, seed=1)
    assert np.array_equal(whole.money[0], whole.money[2])
    assert np.corrcoef(whole.money[0, :, 0], whole.money[1, :, 0])[0, 1] > 0.4
    assert np.array_equal(roll_out(tables, 500, 1, start=1500).wins, whole.wins[:, 1500:])
    assert not np.array_equal(roll_out(tables, 2000, seed=2).money, whole.money)
    assert np.array_equal(roll_out([table_of(view)], 2000, seed=1).money[0], whole.money[0])
    on_casinos = sum(sum(casino.notes) for casino in view.casinos)
    assert roll_out(tables, 200, 1, until="round").money.sum(2).max() <= on_casinos


@pytest.mark.parametrize(("edition", "seats", "options"), EVERY_RULE)
def test_every_view_can_be_rolled_out(edition, seats, options):
    game, random = Game(edition, seats, seed=1, options=options | {"rounds": 2}), Random(1)
    while not game.finished:
        view = game.view()
        for tables in ([table_of(view)], tables_after(view, view.moves[-3:], "easy")):
            assert np.allclose(roll_out(tables, 2, 1).wins.sum(2), 1)
        game.play(random.choice(view.moves))
    assert list(roll_out([table_of(game.view())], 1, 1).money[0, 0, :seats]) == game.result.money
