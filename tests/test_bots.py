from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from vegasdice import Game, SetupError
from vegasdice.bots import make_bot, odds

from .rules.script import Script, royale


def share(one, other, games, edition="classic"):
    wins = 0
    for seed in range(games):
        game = Game(edition, 2, seed=seed)
        winners = game.play_out([make_bot(one, seed), make_bot(other, -seed - 1)]).winners
        wins += (0 in winners) / len(winners)
    return wins / games


def test_easy_wins_about_two_thirds_against_random():
    assert 0.60 < share("easy", "random", 400) < 0.73


@pytest.mark.parametrize(("better", "worse"), [("greedy", "easy"), ("easy", "random")])
def test_the_ladder_holds_in_royale(better, worse):
    assert share(better, worse, 120, "royale") > 0.58


def test_random_picks_numbers_evenly_not_dice():
    view = Script().deal([[50]] * 6).roll(0, "11111112").view
    bot = make_bot("random", 1)
    assert 450 < Counter(bot.choose(view)["place"] for _ in range(1000))[2] < 550


def test_greedy_takes_the_largest_gain_and_the_lowest_of_equals():
    game = Script(seats=2, dice=4).deal([[50], [70], [70], [90], [90], [60]]).turn(0, "4111")
    assert make_bot("greedy").choose(game.roll(1, "1324").view) == {"place": 2}


def test_an_unknown_bot_is_refused():
    with pytest.raises(SetupError, match="random, easy, greedy"):
        make_bot("cmd:rm")


def greedy(game, seed=0):
    return make_bot("greedy", seed).choose(game.view)


def test_a_chip_is_spent_to_avoid_a_loss_and_kept_otherwise():
    def after(roll):
        return royale("C1", dice=[5, 2]).turn(0, "61111").turn(1, "66").roll(0, roll)

    assert greedy(after("6555")) == {"place": 5}
    game = royale("C1", dice=[2, 2]).turn(0, "61").turn(1, "66").roll(0, "6")
    assert greedy(game) == {"pass": True}


def test_lucky_punch_odds_are_an_equilibrium():
    prizes = {1: 20_000, 2: 30_000, 3: 40_000}
    assert sum(odds.FIST_ODDS.values()) == sum(odds.GUESS_ODDS.values()) == 1
    for n, prize in prizes.items():
        assert prize * (1 - odds.GUESS_ODDS[n]) == odds.PUNCH_WORTH
        assert sum(odds.FIST_ODDS[f] * prizes[f] for f in prizes if f != n) == odds.PUNCH_WORTH
    game = royale("A1", dice=[2, 1]).turn(0, "16")
    fists = Counter(greedy(game, seed)["fist"] for seed in range(1300))
    assert [round(fists[n] / 100) for n in prizes] == [6, 4, 3]


def test_no_threshold_rule_beats_the_fifty_fifty_rule():
    """Every rule of the form "on step s, stop within d of 7", played by plain enumeration."""
    ladder, rolls = (
        [0, 10_000, 30_000, 40_000, 60_000],
        Counter(map(sum, product(range(1, 7), repeat=2))),
    )

    def worth(reach):
        later = dict.fromkeys(rolls, Fraction(ladder[4]))
        for step in (3, 2, 1, 0):
            later = {
                total: ladder[step]
                if abs(total - 7) < reach[step]
                else sum(
                    later[n] * rolls[n] for n in rolls if n != total and (n > total) == (total <= 7)
                )
                / Fraction(36)
                for total in rolls
            }
        return sum(later[n] * rolls[n] for n in rolls) / 36

    assert max(map(worth, product([0, 1, 2], range(4), range(7), range(7)))) == odds.LADDER_WORTH


def test_tile_choices_make_sense():
    assert greedy(royale("B2", dice=[2, 1]).turn(0, "16").black(0, 6, 5)) == {"call": "lower"}
    prime = royale("B1", dice=[1, 1]).turn(0, "1").turn(1, "6").black(0, 5, 6)
    assert greedy(prime) == {"put": [5, 6]}
    block = royale("F1", dice=[2, 1]).turn(0, "66").turn(1, "1")
    assert greedy(block) == {"block": 6, "group": 2}
    assert greedy(royale("E2", dice=[1, 2], big_die=True).turn(0, "B1")) == {"give": "small"}
    assert greedy(royale("G2", dice=[2, 1]).turn(0, "11")) == {"double": 1}
    assert greedy(royale("H1", dice=[3, 1]).turn(0, "126")) == {"nice": 6}
    assert greedy(royale("H2", dice=[2, 1]).turn(0, "16").black(0, 1, 3)) == {"use": 3}


def test_a_random_player_with_the_largest_handicap_beats_greedy_more_often_than_not():
    games, wins = 300, 0
    for seed in range(games):
        game = Game("classic", 2, seed=seed, options={"dice": [12, 8], "rounds": 2})
        wins += game.play_out([make_bot("random", seed), make_bot("greedy")]).winners == [0]
    assert wins / games > 0.56  # Two standard errors above a half.


@pytest.mark.parametrize(
    "module", ["kickers", "rainbow", "bonus_cards", "action_cards", "slot_machine"]
)
def test_greedy_beats_random_with_each_module(module):
    games = [Game("boulevard", 2, seed=seed, options={module: True}) for seed in range(30)]
    results = [game.play_out([make_bot("greedy", 1), make_bot("random", 1)]) for game in games]
    assert sum(result.winners == [0] for result in results) > 20
