"""The option `pile`."""

from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from vegasdice import Game, SetupError
from vegasdice.bots import make_bot


def test_the_solo_game_has_the_2018_box_and_modules_add_to_a_pile():
    assert Game("solo", 1).view().options.pile == (5, 7, 7, 5, 6, 5, 5, 4, 4)
    game = Game("classic", 2, seed=1, options={"pile": [0, 0, 0, 0, 1], "hundreds": True})
    dealt = Counter(note for casino in game.view().casinos for note in casino.notes)
    assert dealt == {50_000: 1, 100_000: 5}


@pytest.mark.parametrize(
    ("edition", "options", "cause"),
    [
        ("classic", {"pile": 48}, "lists how many"),
        ("classic", {"pile": [1, True]}, "lists how many"),
        ("classic", {"pile": [91]}, "at most 90"),
        ("classic", {"pile": [0, 0, 11]}, "may run out"),
        ("classic", {"pile": [30], "slot_machine": True}, "before 7 casinos"),
        ("classic", {"pile": [30], "bonus_cards": True}, "2 different values"),
        ("royale", {"pile": [30]}, "pairs"),
        ("classic", {"rivals": 5}, "solo game"),
    ],
)
def test_a_pile_that_cannot_work_is_refused(edition, options, cause):
    with pytest.raises(SetupError, match=cause):
        Game(edition, 2, options=options)


@settings(max_examples=120)
@given(st.lists(st.integers(0, 4), min_size=4, max_size=10), st.booleans(), st.integers(0, 99))
def test_a_pile_that_is_accepted_never_runs_dry(pile, rainbow, seed):
    options = {"pile": pile, "rainbow": rainbow, "dice": 2, "rounds": 6}
    try:
        game = Game("classic", 2, seed=seed, options=options)
    except SetupError as error:
        refused = error.code
    else:
        result = game.play_out([make_bot("random", seed)] * 2)
        assert Game.from_record(game.record()).result == result
        return
    assert refused == "pile_small"
