import copy
import pickle
from html import escape
from random import Random

import pytest

from vegasdice import Game, IllegalMove, Move, SetupError
from vegasdice.bots import make_bot
from vegasdice.describe import describe_card


def finished(seed, edition="royale"):
    game = Game(edition, 3, seed=seed)
    game.play_out([make_bot("easy", seat) for seat in range(3)])
    return game


def test_a_seed_repeats_exactly():
    assert finished(5).record() == finished(5).record() != finished(6).record()


def test_the_seed_draws_the_start_player():
    assert {Game("classic", 4, seed=seed).to_move for seed in range(40)} == {0, 1, 2, 3}


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        (7, "7 was not rolled"),
        ({"place": True}, "true was not rolled"),
        ({"pass": True}, "without chips"),
        ({"undo": 1}, "not a legal move"),
        ("3", "A move is a number"),
        (None, "A move is a number"),
    ],
)
def test_an_illegal_move_says_why_and_changes_nothing(move, cause):
    game = Game(seed=7)
    before = game.record(), game.view()
    with pytest.raises(IllegalMove, match=cause):
        game.play(move)
    assert (game.record(), game.view()) == before
    assert game.play(game.legal_moves[0])


def test_a_finished_game_takes_no_move():
    game = finished(1)
    assert (game.legal_moves, game.to_move) == ([], None)
    with pytest.raises(IllegalMove, match="already over"):
        game.play(1)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"edition": "poker"}, "no edition"),
        ({"players": 6}, "2 to 5 players, not 6"),
        ({"edition": "phantom", "players": 5}, "2 to 4"),
        ({"players": "Mina"}, "list of names"),
        ({"players": ["Mina", " "]}, "Player 2 has no name"),
        ({"players": ["Mina", "x" * 81]}, "longer than 80"),
        ({"first": 2}, "from 0 to 1"),
        ({"options": {"round": 2}}, "no option"),
        ({"options": {"rounds": 11}}, "from 1 to 10"),
        ({"options": {"rounds": True}}, "from 1 to 10"),
        ({"options": {"dice": [8]}}, "each of the 2 seats"),
        ({"options": {"dice": [8, 13]}}, "from 1 to 12"),
        ({"options": {"minimum": 55_000}}, "multiple of 10000"),
        ({"options": {"tiles": ["Z9"]}}, "Z9"),
        ({"edition": "royale", "options": {"minimum": 50_000}}, "no casino minimum"),
    ],
)
def test_a_bad_set_up_names_its_cause(arguments, cause):
    with pytest.raises(SetupError, match=cause):
        Game(**arguments)


def test_undo_cannot_buy_a_new_roll():
    game = Game(seed=3)
    before, (one, other, *_) = game.view(), game.legal_moves
    game.play(one)
    answer = game.view().roll
    game.undo()
    assert game.view() == before
    game.play(other)
    assert game.view().roll == answer
    assert Game.from_record(game.record()).view() == game.view()


def test_undo_stops_at_a_deal():
    game = Game(seed=3)
    while game.view().round == 1:
        game.play(game.legal_moves[0])
    with pytest.raises(IllegalMove, match="stops at a deal"):
        game.undo()


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))])
def test_a_copy_plays_on_by_itself(clone):
    game = Game("royale", 3, seed=4)
    game.play(game.legal_moves[0])
    twin, before = clone(game), game.view()
    events = twin.play(twin.legal_moves[0])
    assert game.view() == before
    assert game.play(game.legal_moves[0]) == events


def test_moves_are_plain_unchangeable_json():
    move = Move(place=3)
    assert move == {"place": 3}
    assert move in {Move(place=3)}
    with pytest.raises(TypeError):
        move["place"] = 4


@pytest.mark.parametrize("question", ["place", "F1.block"])
def test_a_bot_cannot_change_the_game_through_its_view(question):
    game = Game("royale", seed=1, options={"tiles": ["F1", "C1", "D1"]})
    while game.view().question != question:
        game.play(game.legal_moves[0])
    seat, move = game.to_move, game.legal_moves[0]
    honest = copy.deepcopy(game)
    game.view().offer(move).transfers[0].count = 8
    assert game.play(move) == honest.play(move)
    assert game.view(seat) == honest.view(seat)


def test_an_unfinished_record_without_a_seed_plays_on(tmp_path):
    game = Game("royale", ["Mina", "준호"], seed=1)
    game.play(game.legal_moves[0])
    game.save(tmp_path / "game.jsonl")
    resumed = Game.load(tmp_path / "game.jsonl")
    assert resumed.view() == game.view()
    assert resumed.play_out([make_bot("greedy")] * 2).finished
    assert "seed" not in resumed.record()


def test_a_game_and_a_view_draw_themselves_in_a_notebook_with_no_secret_and_names_as_text():
    options = {"bonus_cards": True, "tiles": True}
    game = Game("boulevard", ["<b>Ann", "Bo"], seed=1, first=0, options=options)
    assert game._repr_html_() == game.view(0)._repr_html_()
    for seat in range(2):
        view = game.view(seat)
        html = view._repr_html_()
        assert "&lt;b&gt;Ann" in html and "<b>" not in html
        assert html.count("aria-label") == 6 + len(view.roll)
        cards = [describe_card(game.view(holder).cards[holder]) for holder in range(2)]
        assert [escape(card) in html for card in cards] == [seat == 0, seat == 1]


@pytest.mark.parametrize("edition", ["classic", "royale"])
def test_a_first_copy_or_undo_is_right_wherever_it_falls(edition):
    def played(moves):
        game, random = Game(edition, 3, seed=1), Random(1)
        for _ in range(moves):
            game.play(random.choice(game.legal_moves))
        return game

    for moves in range(1, 50):
        game, undone = played(moves), played(moves + 1)
        undone.undo(past_reveals=True)
        assert game.copy().view() == game.copy().view() == undone.view() == played(moves).view()
