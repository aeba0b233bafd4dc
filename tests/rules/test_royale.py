from collections import Counter

import pytest

from vegasdice import Game, SetupError
from vegasdice.bots import make_bot

from .script import PAIRS, Script, royale


def plain(dice, **options):
    return Script(
        "royale", len(dice), dice=dice, tiles=False, **{"neutral": False, **options}
    ).deal()


def test_equal_sums_rank_by_the_higher_card():
    game = Script("royale", tiles=False)
    wrong = [[40, 30], [60, 30], [50, 40], *PAIRS[3:]]
    game.refuses("deal_unsorted", deal=[[n * 1000 for n in pair] for pair in wrong])
    assert game.deal([[40, 30], [50, 40], [60, 30], *PAIRS[3:]]).view.round == 1


def test_cards_are_shuffled_again_only_when_fewer_than_twelve_are_left():
    game = Game("royale", 3, seed=2, options={"rounds": 8, "tiles": False})
    game.play_out([make_bot("greedy")] * 3)
    seen = Counter(game.view(0).seen)
    assert seen.total() == 84
    box = {30: 11, 40: 11, 50: 13, 60: 15, 70: 13, 80: 11, 90: 9, 100: 7}
    assert all(count <= box[card // 1000] for card, count in seen.items())
    assert game.finished


def test_the_big_die_is_one_piece_that_counts_as_two():
    game = plain([1, 3, 2]).turn(0, "B6").turn(1, "66B1").turn(2, "6B1")
    assert (game.dice(6), game.left) == ({0: 2, 1: 2, 2: 1}, [0, 1, 1])
    assert game.turn(1, "B1").turn(2, "B1").money == [0, 0, 70]


def test_chips_pass_are_kept_and_are_worth_money():
    game = plain([1, 1], big_die=False).roll(0, "1").do(0, **{"pass": True})
    assert (game.chips, game.left) == ([1, 2], [1, 1])
    game.turn(1, "1").turn(0, "1").deal()
    assert (game.chips, game.view.money) == ([3, 4], (30_000, 40_000))


@pytest.mark.parametrize(
    ("faces", "starter"), [("456", 2), ("566", 0), ("166", 0), ("555", 1), ("144", 0)]
)
def test_the_top_card_at_the_highest_casino_starts(faces, starter):
    game = Script("royale", first=1, dice=1, big_die=False, tiles=False).deal()
    for seat in (1, 2, 0):
        game.turn(seat, faces[seat])
    assert game.deal().view.to_move == starter


def test_the_neutral_colour_ranks_and_its_top_card_starts_nobody():
    game = Script("royale", seats=2, dice=1, tiles=False).deal().line(neutral=[6] * 7, big=6)
    game.turn(0, "B6").turn(1, "B1")
    assert game.money == [50, 40]
    assert game.deal().line(neutral=[1] * 7, big=1).view.to_move == 1


def test_the_neutral_colour_is_an_option_for_two_to_four():
    def on(players, **options):
        return Game("royale", players, options=options).view().options.neutral

    assert [on(2), on(2, neutral=False), on(4), on(4, neutral=True)] == [True, False, False, True]
    with pytest.raises(SetupError, match="unused colour"):
        on(5, neutral=True)


def test_equal_money_goes_to_more_cards_and_chips():
    def winners(**options):
        game = plain([1, 1], big_die=False, rounds=1, **options)
        game.roll(0, "1").do(0, **{"pass": True}).turn(1, "1").turn(0, "2")
        assert game.view.money == (60_000, 60_000)
        return game.engine.table.winners()

    assert (winners(), winners(tie_break="notes")) == ([1], [0, 1])


def test_classic_can_borrow_each_royale_rule():
    borrowed = {"big_die": True, "chips": True, "money": "pairs", "tiles": True, "neutral": True}
    view = Game("classic", 3, seed=1, options=borrowed).view()
    assert {"pass": True} in view.moves
    assert [die.size for die in view.roll].count("big") == 1
    assert [len(casino.notes) for casino in view.casinos] == [2] * 6
    assert len(view.tiles) == 3
    assert sum(casino.count("neutral") for casino in view.casinos) == 9


def test_tiles_from_a_list_or_at_every_casino():
    view = Game("royale", 3, options={"tiles": ["A1", "A2", "C2", "H1"]}).view()
    assert sorted(tile.id[0] for tile in view.tiles) == ["A", "C", "H"]
    assert {"C2", "H1"} < {tile.id for tile in view.tiles}
    six = Game("royale", 3, options={"tile_casinos": 6}).view().tiles
    assert len({tile.id[0] for tile in six}) == 6
    with pytest.raises(SetupError, match="3 different tiles"):
        Game("royale", 3, options={"tiles": ["A1", "A2", "B1"]})
    Script("royale").deal().refuses("tile_twice", tiles=["A1", "A2", "B1"])


def test_every_round_starts_clean():
    game = royale("A2", "E1", "F1", dice=[1, 1, 1])
    game.turn(0, "1").black(0, 1, 2).turn(1, "2").do(1, barrier=6)
    game.turn(2, "3").do(2, block=4, group=3).deal().line(tiles=["A2", "E1", "F1"])
    assert game.state("A2") == {"pot": 30_000}
    assert game.state("E1")["marker"] == 0
    assert game.state("F1") == {"groups": [1, 1, 2, 2, 3]}
    assert not any(casino.barred or casino.stakes for casino in game.view.casinos)
