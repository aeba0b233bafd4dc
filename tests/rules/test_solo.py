"""Worked examples of the solo game."""

import pytest

from vegasdice import Game
from vegasdice.bots import make_bot

from .script import Script

NOTES = [[90], [30, 20], [50], [60], [70], [40, 10]]
OTHERS = ["rival2", "rival3", "rival4"]


def solo(**options):
    script = Script("solo", 1, **options).deal(NOTES).line(rivals=["rival1"])
    return (
        script.line(rival1=[6] * 7, rival1_big=6)
        if options.get("big_die")
        else script.line(rival1=[6] * 8)
    )


def turn(game, own, rivals, place):
    rolled = {rival: [face] for rival, face in zip(OTHERS, rivals, strict=True) if face}
    return game.do(0, roll=own, **rolled).do(0, place=place)


@pytest.mark.parametrize(
    ("level", "dice", "early"), [(1, 8, 1), (2, 8, 2), (3, 6, 1), (4, 4, 1), (5, 1, 1)]
)
def test_the_levels(level, dice, early):
    view = Game("solo", 1, seed=level, options={"level": level}).view()
    assert view.hands[0].count(0) == dice
    assert sum(stake.count for casino in view.casinos for stake in casino.stakes) == 8 * early
    assert len(view.roll) == len({die.colour for die in view.roll}) == 5 - early


def test_a_turn_rolls_one_die_of_each_colour_and_places_all_of_a_number():
    game = solo().refuses("dice_count", seat=0, roll=[1, 1])
    assert turn(game, [1], [1, 2, 1], 1).dice(1) == {0: 1, "rival2": 1, "rival4": 1}


@pytest.mark.parametrize(("casino", "winners"), [(1, [0]), (2, [])])
def test_the_round_goes_on_until_all_dice_are_placed_and_rivals_keep_their_notes(casino, winners):
    game = turn(solo(dice=1), [casino], [3, 3, 3], casino)
    for _ in range(8):
        assert not game.engine.finished
        turn(game, [], [3, 3, 3], 3)
    assert [rival.money for rival in game.view.rivals] == [40_000, 0, 0, 0]
    assert game.engine.table.winners() == winners


def test_a_big_die_is_its_colours_last():
    game = turn(solo(dice=2, big_die=True), [1], [2, 2, 2], 1)
    game.do(0, big=1, **{rival: [2] for rival in OTHERS}).do(0, place=1)
    assert game.dice(1) == {0: 3}


def test_two_different_rivals_roll_first_at_level_2():
    game = Script("solo", 1, level=2).deal(NOTES).refuses("rivals_count", rivals=["rival1"] * 2)
    game.refuses("rivals_count", rivals=["rival1"]).line(rivals=["rival4", "rival1"])


def test_a_bot_finishes_it_and_the_record_replays():
    game = Game("solo", 1, seed=3, options={"slot_machine": True, "phantom": True})
    result = game.play_out([make_bot("greedy")])
    assert result.finished
    assert Game.from_record(game.record()).result == result


@pytest.mark.parametrize(("beat", "to_beat", "winners"), [("together", 90, []), ("each", 50, [0])])
def test_an_equal_sum_loses_even_for_the_richest_player(beat, to_beat, winners):
    game = turn(solo(dice=1, beat=beat), [1], [2, 3, 4], 1)
    for rivals, place in (([3, 4, 4], 3), ([0, 4, 5], 4), ([0, 0, 4], 4)):
        for _ in range(8):
            turn(game, [], rivals, place)
    # The third and fourth rivals cancel out, which leaves 40 and 50 against the player's 90.
    assert game.view.money == (90_000,)
    assert game.view.to_beat == to_beat * 1000
    assert game.engine.table.winners() == winners
