"""Gambles follow the score. Each position is a game's last decision, so its values are known."""

import json
from collections import Counter
from pathlib import Path

import pytest

from vegasdice import Game, Move
from vegasdice.bots import make_bot
from vegasdice.bots.expert.advice import advise
from vegasdice.position import position_of, view_of_position
from vegasdice.rules.waiting import Chance

pytestmark = pytest.mark.usefixtures("kernel_ready")
both_ways = pytest.mark.parametrize("compiled", [True, False])


def last_decision(tile, question, behind, *, seat=0, dice=(0, 0), **more):
    """Seat 0 is so far `behind`, once the casinos have paid. It loses a tie."""
    casinos = [{"notes": [30_000], "dice": [*dice]}, *[{"notes": [30_000]}] * 5]
    state = more.pop("state", {})
    position = {"edition": "royale", "round": 3, "to_move": seat, "turn": 0, "left": [0, 0]}
    position |= {"money": [500_000 - behind, 500_000], "notes": [0, 9], "casinos": casinos}
    position |= {"tiles": [{"id": tile, "casino": 1, "state": state}], "question": question}
    return view_of_position(position | more)


def answers(view):
    return Counter(make_bot("expert", seed).choose(view) for seed in range(60))


@both_ways
def test_it_calls_when_stopping_loses_for_certain(compiled):
    view = Game.load(Path(__file__).parents[1] / "fixtures/fifty-fifty-must-call.jsonl").view()
    advice = advise(view, compiled=compiled)
    assert advice.exact and not advice.rough
    assert [*advice.values.values()] == pytest.approx([15 / 36, 15 / 36, 0])
    assert make_bot("expert").choose(view)["call"] != "stop"


def test_it_stops_on_a_certain_win_where_money_would_call():
    view = last_decision("B2", "B2.call", 0, state={"step": 1}, black=[1, 1])
    assert advise(view).best == {"call": "stop"} != advise(view, "money").best


@both_ways
def test_a_fist_that_cannot_win_is_never_hidden_or_guessed(compiled):
    advice = advise(last_decision("A1", "A1.fist", 20_000), compiled=compiled)
    assert [*advice.mix.values()] == pytest.approx([0, 0.5, 0.5], abs=1e-4)
    assert [*advice.values.values()] == pytest.approx([0, 0.5, 0.5], abs=1e-4)
    assert answers(last_decision("A1", "A1.fist", 30_000)).keys() == {Move(fist=3)}
    guesses = answers(last_decision("A1", "A1.guess", 20_000, seat=1))
    assert guesses.keys() == {Move(guess=2), Move(guess=3)}


def test_for_money_lucky_punch_has_its_usual_equilibrium():
    fists = advise(last_decision("A1", "A1.fist", 0), "money")
    guesses = advise(last_decision("A1", "A1.guess", 0, seat=1), "money")
    assert [13 * weight for weight in fists.mix.values()] == pytest.approx([6, 4, 3])
    assert [13 * weight for weight in guesses.mix.values()] == pytest.approx([1, 5, 7])


def test_the_black_box_is_split_so_that_the_picker_may_fall_short():
    # Both $40,000 and $60,000 would win for the picker, whereas $20,000 or nothing would not.
    view = last_decision("G1", "G1.split", 30_000, seat=1, dice=(1, 0))
    assert {sum(move["split"]) for move in answers(view)} in ({0, 100_000}, {20_000, 80_000})
    assert max(advise(view).values.values()) == pytest.approx(0.5)
    # Here the picker needs $80,000, so an even split wins for certain.
    view = last_decision("G1", "G1.split", 70_000, seat=1, dice=(1, 0))
    assert {sum(move["split"]) for move in answers(view)} == {40_000, 60_000}


def test_a_pile_that_alone_can_win_is_picked():
    view = last_decision("G1", "G1.pile", 70_000, dice=(1, 0), state={"sizes": [1, 5]})
    assert answers(view).keys() == {Move(pile=2)}


def spaces_of(view, tile):
    return [space for shown in view.tiles if shown.id == tile for space in shown.spaces]


def chance_of_winning(engine):
    """Seat 0's, by trying every roll and move in the engine."""
    due = engine.waiting
    if due is None:
        winners = engine.table.winners()
        return (0 in winners) / len(winners)
    if isinstance(due, Chance):
        faces = range(1, 7)
        black = [{"black": [one, other]} for one in faces for other in faces]
        lines = black if due.kind == "black" else [{"roll": [face]} for face in faces]
    else:
        lines = due.moves
    values = []
    for line in lines:
        after = engine.copy()
        after.apply({"seat": due.seat, **line})
        values.append(chance_of_winning(after))
    return sum(values) / len(values) if isinstance(due, Chance) else (max, min)[due.seat](values)


@pytest.mark.parametrize("tiles", ["A2 C2 D1", "C1 D1 F1", "D2 G2 H1", "A2 B1 E2"])
def test_a_games_last_decisions_agree_with_brute_force_on_the_engine(tiles):
    options = {"rounds": 1, "dice": 2, "big_die": False, "chips": False, "tiles": tiles.split()}
    checked = 0
    for seed in range(5):
        game, bot = Game("royale", 2, seed=seed, options=options), make_bot("random", seed)
        while not game.finished:
            view = view_of_position(json.loads(json.dumps(position_of(game.view()))))
            few = max(view.left) <= 1 and not any(space.stakes for space in spaces_of(view, "E2"))
            if few and (advice := advise(view)).exact:
                for move in view.moves:
                    after = game._engine.copy()
                    after.choose(move)
                    assert advice.chances[move][0] == pytest.approx(chance_of_winning(after))
                checked += 1
            game.play(bot.choose(view))
    assert checked > 2
