"""Tiles that meet, and the order of a round's end."""

import pytest

from .script import Script, royale


def test_a_die_pushed_off_nice_dice_toward_the_barrier_goes_home():
    game = royale("E1", "H1", dice=[2, 3]).turn(0, "26").do(0, nice=6)
    game.turn(1, "155").do(1, barrier=6).turn(1, "26").do(1, nice=6)
    assert (game.dice(6), game.left, game.view.to_move) == ({}, [1, 0], 0)


def test_the_barrier_stays_through_prime_time():
    game = royale("E1", "B1", dice=[1, 1]).turn(0, "1").do(0, barrier=6).turn(1, "2")
    assert game.black(1, 5, 6).moves == [{"put": [5]}, {"skip": True}]


def test_no_shift_and_no_grey_die_crosses_the_barrier():
    game = royale("E1", "F2", dice=[3, 1]).turn(0, "655").turn(1, "1").do(1, barrier=6)
    game.turn(0, "25")
    assert 6 not in {move.get("lift") for move in game.moves}
    game.do(0, reward="shift", lift=5)
    assert {move.get("send") for move in game.moves} == {1, 2, 3, 4, 5, None}
    assert {move.get("recall") for move in game.moves} == {2, None}


@pytest.mark.parametrize(("tile", "key"), [("F1", "block"), ("D2", "power")])
def test_the_barrier_stops_block_it_and_power_play(tile, key):
    game = royale("E1", tile, dice=[1, 2]).turn(0, "1").do(0, barrier=6).turn(1, "25")
    assert {move[key] for move in game.moves if key in move} == {1, 2, 3, 4, 5}


def test_grey_dice_take_the_power_play_token_away():
    game = royale("D2", "F1", dice=[2, 1]).turn(0, "16").turn(1, "2").do(1, block=1, group=1)
    assert (game.state("D2"), game.view.question) == ({"holder": None}, None)


def test_the_token_is_taken_only_on_activation():
    game = royale("D2", "F2", dice=[2, 1]).turn(0, "16")
    assert game.state("D2") == {"holder": None}
    game.turn(1, "2").do(1, reward="chip", lift=1)
    assert (game.dice(1), game.state("D2")) == ({0: 1}, {"holder": None})


def test_power_play_reaches_double_down_only_through_its_casino():
    game = royale("D2", "G2", dice=[3, 1]).turn(0, "166").turn(1, "6")
    assert [move.get("power") for move in game.moves] == [1, 2, 3, 4, 5, 6, None]
    game.do(0, power=2).do(0, double=1)
    assert (game.dice(2), game.state("D2")) == ({}, {"holder": 0})
    assert game.do(0, power=5).money[0] == 40 + 70 + 60


def test_on_a_power_play_turn_nice_dice_takes_only_the_die_just_placed():
    game = royale("D2", "H1", dice=[3, 1]).turn(0, "156").turn(1, "6").do(0, power=2)
    assert game.moves == [{"nice": 2}, {"skip": True}]


def activating(tile):
    """Seat 0 has two dice in hand, showing 5 and 6, when My Choice activates the tile."""
    third = "C2" if tile[0] == "B" else "B1"
    return royale("H2", tile, third, dice=[3, 3]).turn(0, "156").black(0, 4, 4)


@pytest.mark.parametrize(
    ("tile", "lines", "money", "chips"),
    [
        ("A1", [(0, {"fist": 3}), (1, {"guess": 1})], 40, 2),
        ("A2", [(0, {"black": [3, 4]})], 30, 2),
        ("B2", [(0, {"black": [1, 1]}), (0, {"call": "stop"})], 0, 2),
        ("D1", [], 0, 3),
        ("E1", [(0, {"barrier": 1})], 0, 4),
        ("F1", [(0, {"block": 1, "group": 3})], 0, 2),
        ("F2", [(0, {"reward": "card", "lift": 6})], 30, 2),
    ],
)
def test_my_choice_activates_a_tile_that_pays(tile, lines, money, chips):
    game = activating(tile)
    for seat, line in lines:
        game.do(seat, **line)
    assert (game.money[0], game.chips[0], game.view.to_move) == (money, chips, 1)


def test_my_choice_activates_knockout():
    assert activating("E2").left == [2, 2]


def test_my_choice_activates_no_entry_as_at_its_own_casino():
    assert [move.get("barrier") for move in activating("E1").moves] == [1, 3, 4, 5, 6, None]


def test_my_choice_never_meets_nice_dice_which_is_its_other_side():
    Script("royale").deal().refuses("tile_twice", tiles=["H2", "H1", "A1"])


@pytest.mark.parametrize("tile", ["C1", "D2"])
def test_my_choice_activates_a_tile_that_counts_dice_shifted_there(tile):
    game = royale("H2", tile, "B1", dice=[12, 1], big_die=True).turn(0, "1" + "6" * 10 + "B6")
    game.black(0, 5, 5).do(0, send=2, big=True).turn(1, "B6")
    for left in (9, 7, 5):
        game.turn(0, "1" + "6" * left).black(0, 5, 5).do(0, send=2)
    assert game.state(tile)["holder"] is None
    assert game.turn(0, "1666").black(0, 4, 4).state(tile)["holder"] == 0


def test_my_choice_activates_double_down_unless_its_casino_is_barred():
    def prepared():
        return royale("H2", "G2", "E1", dice=[3, 1]).turn(0, "266").do(0, skip=True).turn(1, "3")

    game = prepared().do(1, skip=True).turn(0, "16").black(0, 4, 4)
    assert game.moves == [{"activate": "G2"}, {"activate": "E1"}]
    assert game.do(0, activate="G2").do(0, double=1).dice(2) == {}
    game = prepared().do(1, barrier=2).turn(0, "16").black(0, 4, 4).do(0, activate="G2")
    assert (game.dice(2), game.view.question) == ({0: 1}, None)


@pytest.mark.parametrize("tile", ["B1", "C2", "G1"])
def test_my_choice_cannot_activate_a_tile_with_no_activation(tile):
    game = royale("H2", tile, "D1", dice=[2, 1]).turn(0, "16").black(0, 4, 4)
    assert [event.casino for event in game.told("H2.activated")] == [3]


def test_the_order_at_the_end_of_a_round():
    game = royale("C2", "G2", "B1", "H1", "D1", "A2", dice=[1, 1, 1], tile_casinos=6)
    game.turn(0, "4").do(0, nice=4).turn(1, "2").do(1, double=1).turn(2, "3")
    game.black(2, 1, 5).do(2, put=[1])
    kinds = ("B1.put", "paid", "award", "C2.fined")
    money = [(e.kind, e.casino or e.tile) for e in game.events if e.kind in kinds]
    assert money == [
        ("B1.put", "B1"),
        ("paid", 1),
        ("paid", 3),
        ("award", "G2"),
        ("award", "H1"),
        ("C2.fined", "C2"),
        ("C2.fined", "C2"),
    ]
