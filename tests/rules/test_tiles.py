"""Each tile alone. Casinos hold 40/30, 50/30, 50/40, 60/40, 70/40 and 70/50; all have 2 chips."""

import pytest

from .script import Script, royale


@pytest.mark.parametrize(
    ("fist", "guess", "money", "chips"), [(1, 2, 0, 4), (2, 1, 30, 2), (3, 1, 40, 2), (3, 3, 0, 2)]
)
def test_lucky_punch(fist, guess, money, chips):
    game = royale("A1", dice=[2, 1, 1]).turn(0, "16").do(0, fist=fist).do(1, guess=guess)
    assert (game.money[0], game.chips[0], game.view.notes[0]) == (money, chips, money > 0)


def test_jackpot_grows_to_a_limit_and_restarts():
    game = royale("A2", dice=[8, 1]).turn(0, "16666666").black(0, 1, 2).turn(1, "6")
    for left in range(6, 1, -1):
        game.turn(0, "1" + "6" * left).black(0, 2, 4)
    assert game.state("A2") == {"pot": 80_000}
    game.turn(0, "16").black(0, 3, 4)
    assert (game.money[0], game.state("A2")) == (80, {"pot": 30_000})
    assert game.turn(0, "1").black(0, 5, 5).money[0] == 80 + 30 + 40


def test_prime_time_adds_dice_before_any_payout():
    game = royale("B1", dice=[1, 1]).turn(0, "1").turn(1, "6").black(0, 5, 6)
    assert game.money == [0, 0]
    assert game.moves == [{"put": [5]}, {"put": [5, 6]}, {"put": [6]}, {"skip": True}]
    assert game.do(0, put=[6, 5]).money == [40 + 70, 0]


def test_prime_time_is_for_who_stands_to_win_not_who_has_most():
    game = royale("B1", dice=[2, 2, 1]).turn(0, "11").turn(1, "11").turn(2, "1")
    assert game.black(2, 6, 6).do(2, skip=True).money == [0, 0, 40]


@pytest.mark.parametrize("tile", ["B1", "G1"])
def test_a_neutral_leader_gets_neither_prime_time_nor_black_box(tile):
    game = Script("royale", 2, dice=1, rounds=1).deal().line(tiles=[tile, "C1", "D1"])
    game.line(neutral=[1] * 7, big=1).turn(0, "B1").turn(1, "B6")
    assert game.engine.finished
    assert game.money == [30, 70]


@pytest.mark.parametrize(
    ("climb", "money", "chips"),
    [
        (["stop"], 0, 2),
        (["higher", 4, "stop"], 0, 3),
        (["higher", 4, "lower", 2, "stop"], 30, 2),
        (["higher", 4, "higher", 5, "lower", 1, "stop"], 40, 2),
        (["higher", 4, "higher", 5, "lower", 1, "higher", 2], 60, 2),
        (["higher", 4, "higher", 4], 0, 2),
        (["higher", 4, "lower", 4], 0, 2),
        (["higher", 4, "lower", 6], 0, 2),
    ],
)
def test_fifty_fifty(climb, money, chips):
    game = royale("B2", dice=[2, 1]).turn(0, "16").black(0, 3, 3)
    for step in climb:
        game.do(0, call=step) if isinstance(step, str) else game.black(0, step, step)
    assert (game.money[0], game.chips[0], game.view.to_move) == (money, chips, 1)


def test_high_five_goes_to_the_first_and_counts_the_big_die_as_two():
    game = royale("C1", dice=[4, 6], big_die=True).turn(0, "111B1")
    assert game.money == [0, 0]
    assert game.turn(1, "11111B1").money == [30 + 100, 40]


def test_high_five_needs_five():
    assert royale("C1", dice=[4, 1]).turn(0, "1111").turn(1, "6").money == [40, 70]


def test_bad_luck_takes_money_then_chips_and_leaves_the_cards():
    game = royale("C2", "H2", dice=[1, 1, 1, 1]).turn(0, "1").turn(1, "6")
    game.turn(2, "2").black(2, 3, 3).turn(3, "2").black(3, 1, 1)
    assert game.money == [40, 20, 0, 0]
    assert game.chips == [2, 2, 0, 0]
    assert game.view.notes == (1, 1, 1, 0)


def test_bad_luck_does_not_remove_ties_and_counts_the_big_die_as_two():
    game = royale("C2", dice=[3, 1, 2], big_die=True).turn(0, "11B6").turn(1, "B1").turn(2, "1B1")
    assert [event.who for event in game.turn(0, "B6").told("C2.fined")] == [0, 1]


def test_bad_luck_fines_all_on_a_full_tie_and_ignores_neutral_dice():
    game = Script("royale", 2, dice=1).deal().line(tiles=["C2", "A2", "D1"])
    game.line(neutral=[1, 6, 6, 6, 6, 6, 6], big=6).turn(0, "B1").turn(1, "B1")
    assert [event.who for event in game.told("C2.fined")] == [0, 1]


def test_pay_day_pays_one_sum():
    game = royale("D1", dice=[5, 1]).turn(0, "16666").turn(1, "6")
    assert game.chips[0] == 3
    game.turn(0, "4666").turn(0, "566").turn(0, "16")
    assert (game.money[0], game.view.notes[0], game.chips[0]) == (30, 1, 3)


def test_power_play_places_without_a_roll_and_activates():
    game = royale("D2", "A2", dice=[3, 2]).turn(0, "166").turn(1, "65")
    assert game.view.question == "D2.power"
    game.do(0, power=2).black(0, 1, 1).turn(1, "5")
    assert (game.dice(2), game.money[0]) == ({0: 1}, 30)
    assert game.do(0, skip=True).turn(0, "4").dice(4) == {0: 1}


def test_power_play_is_lost_on_a_tie_and_counts_the_big_die_as_two():
    game = royale("D2", dice=[3, 3], big_die=True).turn(0, "66B1", place=1).turn(1, "16B6")
    assert game.state("D2") == {"holder": 0}
    game.do(0, power=6).turn(1, "1B6")
    assert game.state("D2") == {"holder": None}


def test_no_entry_bars_a_casino_and_pays_round_the_loop():
    game = royale("E1", dice=[8, 1]).turn(0, "16666666")
    assert game.moves == [*({"barrier": n} for n in range(2, 7)), {"skip": True}]
    game.do(0, barrier=5).roll(1, "5")
    assert game.moves == [{"skip": True}]
    assert game.do(1, skip=True).chips == [4, 2]
    game.roll(0, "1566666").refuses("barred", seat=0, place=5).do(0, place=1)
    assert {"barrier": 5} not in game.moves
    game.do(0, barrier=4).turn(1, "5")
    paid = []
    for left, casino in zip((5, 4, 3, 2), (5, 4, 5, 4), strict=True):
        game.turn(0, "1" + "6" * left).do(0, barrier=casino)
        paid.append((game.money[0], game.chips[0]))
    assert paid == [(30, 4), (30, 4), (30, 5), (30, 5)]
    assert game.turn(0, "16").do(0, skip=True).state("E1")["marker"] == 0


def test_knockout_takes_two_at_most_and_gives_them_back():
    game = royale("E2", dice=[5, 6], big_die=True).turn(0, "1666B6")
    assert game.moves == [{"give": "small"}, {"give": "big"}]
    game.do(1, give="big").turn(1, "45555").turn(0, "166B6")
    assert game.left == [3, 3]
    game.turn(1, "455").turn(0, "16B6")
    assert game.left == [2, 2]
    game.turn(1, "15").do(0, give="small")
    assert game.left == [1, 3]


def test_knockout_with_the_last_die_in_hand():
    game = royale("E2", dice=[2, 3, 1]).turn(0, "16")
    assert game.left == [1, 2, 0]
    game.turn(1, "11")
    assert (game.left, game.view.to_move) == ([0, 1, 0], 1)
    assert game.turn(1, "6").money == [30, 40 + 70, 0]


def test_block_it_is_compulsory_until_the_groups_run_out():
    game = royale("F1", dice=[7, 1]).turn(0, "1666666").refuses("not_a_move", seat=0, skip=True)
    game.do(0, block=6, group=1).turn(1, "6")
    for left, group in zip((5, 4, 3, 2), (3, 2, 2, 1), strict=True):
        game.turn(0, "1" + "6" * left).do(0, block=5, group=group)
    game.turn(0, "16").turn(0, "5")
    assert (game.dice(5), game.money) == ({"grey": 8, 0: 1}, [40 + 40, 0])


def test_handicap_rewards_and_spaces():
    game = royale("F2", dice=[7, 1])
    assert [game.dice(n) for n in (3, 4)] == [{"grey": 1}, {"grey": 2}]
    game.turn(0, "1666666").do(0, reward="chip", lift=4).turn(1, "6")
    game.turn(0, "166666").do(0, reward="chip", lift=4).turn(0, "16666")
    assert {move.get("reward") for move in game.moves} == {"card", "shift", None}
    assert 4 not in {move.get("lift") for move in game.moves}
    game.do(0, reward="card", lift=5)
    assert (game.money[0], game.chips[0]) == (30, 4)
    game.turn(0, "1666").do(0, reward="shift", lift=6).do(0, send=3)
    assert (game.dice(3), game.chips[0]) == ({"grey": 1, 0: 1}, 4), "a shift activates nothing"
    assert game.turn(0, "16").do(0, reward="shift", lift=6).do(0, skip=True).left == [1, 0]


def test_a_shift_can_fill_an_empty_hand():
    game = royale("F2", dice=[1, 1]).turn(0, "1").do(0, reward="shift", lift=6).do(0, recall=1)
    assert game.turn(1, "6").view.to_move == 0


@pytest.mark.parametrize(
    ("split", "pile", "money", "chips"),
    [([60, 20], 1, 80, 2), ([60, 20], 2, 0, 4), ([0], 1, 0, 2), ([0], 2, 100, 2)],
)
def test_black_box_pays_one_sum(split, pile, money, chips):
    game = royale("G1", dice=[1, 1, 1]).turn(0, "6").turn(1, "5").turn(2, "1")
    assert game.money == [70, 70, 40]
    game.refuses("not_a_move", seat=0, split=[]).do(0, split=[n * 1000 for n in reversed(split)])
    assert game.state("G1")["sizes"] == [len(split), 6 - len(split)]
    game.do(2, pile=pile)
    assert (game.money[2] - 40, game.chips[2], game.view.notes[2]) == (
        money,
        chips,
        1 + (money > 0),
    )


def test_double_down_pays_like_a_casino():
    game = royale("G2", dice=[1, 3, 2], big_die=True).turn(0, "B1").do(0, double=1, big=True)
    game.turn(1, "11B1").do(1, double=2).turn(2, "1B1").do(2, double=1)
    assert (game.dice(1), game.money) == ({1: 2, 2: 2}, [0, 0, 60])
    assert game.told("paid") == []


def test_double_down_is_no_casino_for_pay_day():
    game = royale("G2", "D1", dice=[3, 1]).turn(0, "166").do(0, double=1).turn(1, "6")
    assert game.turn(0, "26").chips[0] == 3


def test_nice_dice_parks_pushes_and_pays_die_by_die():
    game = royale("H1", "C1", "A2", dice=[4, 2]).turn(0, "1556")
    assert game.moves == [{"nice": 1}, {"nice": 5}, {"nice": 6}, {"skip": True}]
    game.do(0, nice=5).turn(1, "15").do(1, nice=5)
    assert (game.dice(5), game.left) == ({0: 1}, [2, 0])
    game.turn(0, "12").do(0, nice=1).turn(0, "1").do(0, skip=True)
    assert (game.money, game.chips) == ([40 + 70, 30 + 50], [3, 2])


def test_nice_dice_pays_the_big_die_as_one_piece():
    game = royale("H1", dice=[2, 1], big_die=True).turn(0, "1B6").do(0, nice=6, big=True)
    assert game.turn(1, "B5").money == [40 + 60, 70]


@pytest.mark.parametrize(("face", "money", "chips"), [(1, 0, 3), (2, 0, 4), (3, 30, 2)])
def test_my_choice_pays(face, money, chips):
    game = royale("H2", dice=[2, 1]).turn(0, "16").black(0, face, 6).do(0, use=face)
    assert (game.money[0], game.chips[0]) == (money, chips)


def test_my_choice_golden_space_sends_the_old_die_home():
    game = royale("H2", dice=[2, 2]).turn(0, "16").black(0, 6, 6).turn(1, "16").black(1, 6, 6)
    assert (game.left, game.view.to_move) == ([1, 0], 0)
    assert game.turn(0, "6").money == [70, 60]


def test_my_choice_does_nothing_where_it_cannot():
    game = royale("H2", "B1", "C2", dice=[1, 2]).turn(0, "1").black(0, 6, 6)
    assert game.turn(1, "16").black(1, 4, 4).view.to_move == 1
    assert (game.left, game.view.question) == ([0, 1], None)
