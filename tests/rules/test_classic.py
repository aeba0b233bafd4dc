import pytest

from vegasdice import Game
from vegasdice.bots import make_bot

from .script import Script

DEAL = [[80], [70, 20], [60], [50], [40, 40], [30, 10, 80]]
SINGLES = [[50], [50], [60], [60], [70], [70]]


@pytest.mark.parametrize(
    ("casino", "dice", "money"),
    [
        (6, [5, 3, 3, 1], [80, 0, 0, 30]),
        (5, [2, 2, 1, 1], [0, 0, 0, 0]),
        (2, [4, 4, 1], [0, 0, 70]),
        (2, [3, 2, 1], [70, 20, 0]),
    ],
)
def test_the_worked_payouts(casino, dice, money):
    game = Script(seats=len(dice), dice=dice).deal(DEAL)
    for seat, count in enumerate(dice):
        game.turn(seat, str(casino) * count)
    assert game.money == money


def test_all_dice_of_the_number_go_and_an_empty_hand_sits_out():
    game = Script(seats=2, dice=[2, 3]).deal(DEAL).turn(0, "33").turn(1, "123")
    assert (game.dice(3), game.left, game.view.to_move) == ({0: 2}, [0, 2], 1)
    assert game.turn(1, "12").view.to_move == 1


def test_the_start_card_moves_left():
    game = Script(dice=1, first=2).deal(DEAL).turn(2, "1").turn(0, "2").turn(1, "3")
    assert game.deal(SINGLES).view.to_move == 0


@pytest.mark.parametrize(
    ("last", "code"),
    [([40], "deal_short"), ([50, 50], "deal_long"), ([55], "not_a_note"), ([100], "not_a_note")],
)
def test_a_deal_stops_at_the_minimum(last, code):
    Script().refuses(code, deal=[[n * 1000 for n in notes] for notes in [*DEAL[:5], last]])


def nobody_is_paid(game):
    for _ in range(2):
        game.turn(game.view.to_move, "1")
    return game


BIG_DEALS = [
    [[90, 90], [90, 90], [90, 80], [80, 80], [80, 80], [70, 70, 70]],
    [[70, 70, 60], [60, 60, 60], [60, 50, 50], [50, 50, 50], [50, 40, 40, 40], [40, 40, 40, 30]],
]
LAST_UNSEEN = [[30] * 5, [30, 30, 20, 20, 20, 20, 20], [20, 20, 20, 10, 10, 10, 10, 10, 10, 90]]


def test_leftovers_come_up_again_in_order_highest_first():
    game = Script(seats=2, dice=1, minimum=150_000)
    for deal in BIG_DEALS:
        nobody_is_paid(game.deal(deal))
    wrong = [*LAST_UNSEEN, [90, 80], [90, 90], [90, 80]]
    game.refuses("note_due", deal=[[n * 1000 for n in notes] for notes in wrong])
    game.deal([*LAST_UNSEEN, [90, 90], [90, 90], [80, 80]])
    assert game.view.round == 3


def test_a_long_game_never_runs_dry():
    game = Game("classic", 5, seed=1, options={"rounds": 10, "minimum": 150_000})
    result = game.play_out([make_bot("greedy")] * 5)
    assert sum(result.notes) > 54
    assert Game.from_record(game.record()).result == result


def test_white_dice_go_with_the_number_and_rank_as_one_colour():
    game = Script("phantom", seats=4, dice=1).deal(DEAL)
    game.turn(0, "2", white="22").turn(1, "1", white="22", place=2)
    assert (game.dice(2), game.left[1]) == ({"white": 4, 0: 1}, 1)
    game.turn(2, "3", white="33").turn(3, "4", white="44").turn(1, "1")
    assert game.money == [20, 80, 0, 0]


def test_three_players_share_the_white_dice_or_roll_the_spare_two():
    rolled = Script("phantom", first=1).deal(DEAL).line(neutral=[2, 2])
    assert (rolled.left, rolled.dice(2)) == ([10, 10, 10], {"white": 2})
    assert Script("phantom", first=1, spare_white="shared").deal(DEAL).left == [10, 11, 11]
