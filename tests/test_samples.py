"""Views back into games: `view.sample`, `rollouts`, and positions both ways."""

import json
import pickle
from dataclasses import replace
from random import Random

import pytest

from tests.lab.rule_sets import EVERY_RULE
from vegasdice import Game, RecordError, SetupError
from vegasdice.bots import make_bot, rollouts
from vegasdice.position import position_of, view_of_position
from vegasdice.rules.refusal import Refusal
from vegasdice.rules.tiles import ASKS
from vegasdice.rules.waiting import Chance


def at_question(question, edition="royale", **options):
    for seed in range(99):
        game, bot = Game(edition, 3, seed=seed, options=options), make_bot("random", seed)
        while not game.finished:
            if game.view().question == question:
                return game
            game.play(bot.choose(game.view()))
    raise AssertionError(question)


def follow(sample, game, move):
    """Play a move in both, with the game's chance. False where a secret makes them differ."""
    ours, theirs = sample._engine, game._engine
    if theirs.waiting.reveals or theirs.table.cards:
        return False
    played = len(theirs.history)
    game.play(move)
    for line in theirs.history[played:]:
        if isinstance(ours.waiting, Chance) and ours.waiting.reveals:
            return False
        ours.apply(line)
    return True


def unordered(view):
    """The order of a hand's sorts of die depends on which came back to it first."""
    offers = [replace(offer, transfers=sorted(offer.transfers, key=repr)) for offer in view.offers]
    return replace(view, roll=sorted(view.roll, key=repr), offers=offers)


def check_game(edition, seats, options, seed):
    game, random = Game(edition, seats, seed=seed, options=options | {"rounds": 2}), Random(seed)
    asked = set()
    while not game.finished:
        view = game.view()
        asked.add(view.question)
        sample = view.sample(1)
        assert sample.view() == view
        decoded = view_of_position(json.loads(json.dumps(position_of(view))))
        assert position_of(decoded) | {"casinos": 0} == position_of(view) | {"casinos": 0}
        assert [offer.move for offer in decoded.offers] == list(view.moves)
        other = game.view(random.randrange(seats))
        assert other.sample(2).view(other.seat) == other
        move, after = random.choice(view.moves), game.copy()
        if follow(sample, after, move):
            assert unordered(sample.view()) == unordered(after.view())
        game.play(move)
    assert game.view(0).sample(1).result.winners == game.result.winners
    return asked


@pytest.mark.parametrize(("edition", "seats", "options"), EVERY_RULE)
def test_a_sample_or_a_position_shows_the_same_view_and_goes_on_alike(edition, seats, options):
    assert "place" in check_game(edition, seats, options, 1)


def test_so_does_every_question_of_a_tile():
    asked, seed = set(), 0
    while not asked >= ASKS.keys():
        asked, seed = asked | check_game("royale", 3, {"tile_casinos": 6}, seed), seed + 1
        assert seed < 60


@pytest.mark.parametrize(("edition", "seats", "options"), EVERY_RULE)
def test_a_sample_plays_to_the_end(edition, seats, options):
    game, random = Game(edition, seats, seed=3, options=options | {"rounds": 2}), Random(3)
    while not game.finished:
        if random.random() < 0.05:
            sample = pickle.loads(pickle.dumps(game.view().sample(random.random()).copy()))
            assert sample.play_out([make_bot("random", 1)] * seats).finished
        game.play(random.choice(game.legal_moves))


def test_a_sample_depends_on_the_view_and_the_seed_and_never_on_the_secret():
    game = at_question("A1.fist", tiles=["A1", "C1", "D1"])
    holder, outcomes = game.to_move, set()
    for fist in game.legal_moves:
        hidden = game.copy()
        hidden.play(fist)
        guess = hidden.legal_moves[0]
        outcomes.add(tuple(hidden.view().sample(seed).play(guess)[0].count for seed in range(20)))
        own = {hidden.view(holder).sample(seed).play(guess)[0].count for seed in range(5)}
        assert own == {fist["fist"]}
    assert [set(fists) for fists in outcomes] == [{1, 2, 3}]


def test_the_others_cards_are_drawn_from_those_that_are_left():
    view = Game("boulevard", 2, seed=1, first=0, options={"bonus_cards": True}).view()
    drawn = {view.sample(seed).view(1).cards[1].face for seed in range(100)}
    assert drawn == set(range(10_000, 100_001, 10_000)) - {view.cards[0].face}
    with pytest.raises(RecordError, match="no record"):
        view.sample().record()


def test_rollouts_give_the_seats_means_on_the_kernel_and_on_the_engine():
    game = Game("royale", 2, seed=5, options={"rounds": 1, "dice": 3})
    view = game.view()
    fast = rollouts(view, 20_000, seed=1)
    assert tuple(fast) == view.moves and fast == rollouts(view, 20_000, seed=1)
    # `level` changes nothing here, but the kernel does not know that.
    slow = rollouts(replace(view, options=replace(view.options, level=2)), 150, seed=1)
    for move in view.moves:
        assert slow[move].win == pytest.approx(fast[move].win, abs=0.15)
        assert slow[move].money == pytest.approx(fast[move].money, abs=15_000)
    assert rollouts(game.view(1 - view.seat)) == {}
    for wrong in ({"games": 0}, {"games": 1.5}, {"policy": "expert"}):
        with pytest.raises(SetupError):
            rollouts(view, **wrong)


TYPED = {
    "edition": "royale",
    "to_move": 0,
    "left": [2, 3],
    "casinos": [{"notes": [60_000, 40_000]}] * 6,
    "tiles": [{"id": "F1", "casino": 1, "state": {"groups": [3]}}, {"id": "B2", "casino": 2}],
}


def test_a_typed_tile_needs_no_moves_and_no_state_that_is_as_at_the_start():
    moves = view_of_position(TYPED | {"question": "F1.block"}).moves
    assert moves == tuple({"block": casino, "group": 3} for casino in range(1, 7))
    assert len(view_of_position(TYPED | {"question": "B2.call", "black": [4, 2]}).moves) == 3


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"question": "A1.fist"}, "position_question"),
        ({"question": "G1.pile"}, "position_question"),
        ({"question": "B2.call"}, "dice_count"),
        ({"tiles": [{"id": "A2", "casino": 1, "state": {"pot": 90_000}}]}, "option_steps"),
        ({"tiles": [{"id": "C1", "casino": 1, "state": {"holder": 2}}]}, "option_range"),
        ({"tiles": [{"id": "F1", "casino": 1, "state": {"groups": [3, 3]}}]}, "position_shape"),
        ({"tiles": [{"id": "A1", "casino": 1}, {"id": "A2", "casino": 2}]}, "tile_twice"),
        ({"tiles": [{"id": "A1", "casino": 1}, {"id": "B2", "casino": 1}]}, "position_tile_casino"),
        ({"tiles": [{"id": "H2", "casino": 1, "spaces": [{"name": "x"}]}]}, "position_space"),
        (
            {"tiles": [{"id": "H2", "casino": 1, "spaces": [{"name": "H2-gold", "dice": [1, 1]}]}]},
            "position_space_dice",
        ),
    ],
)
def test_an_impossible_tile_is_refused(change, code):
    with pytest.raises(Refusal) as refused:
        view_of_position(TYPED | {"question": "F1.block"} | change)
    assert refused.value.code == code
