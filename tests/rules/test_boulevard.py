"""A worked example of each Boulevard module, and of each ruling."""

import pytest

from vegasdice import Game, SetupError
from vegasdice.rules.undo import public_lines, undo_for
from vegasdice.rules.view import board_of, view_of

from .script import K, Script

NOTES = [[90], [30, 20], [50], [60], [70], [40, 10]]
SLOT = [*NOTES, [20, 80]]


def boulevard(*dice, notes=NOTES, **options):
    """With only the modules given, and the base game's minimum."""
    plain = {"big_die": False, "minimum": 50 * K, "dice": list(dice)}
    return Script("boulevard", len(dice), **{**plain, **options}).deal(notes)


@pytest.mark.parametrize("seats", range(2, 9))
def test_the_edition_has_biggies_and_a_minimum_that_rises_with_the_players(seats):
    view = Game("boulevard", seats, seed=1).view()
    assert view.options.minimum == (seats + 1) * 10 * K
    assert all(sum(casino.notes) >= view.options.minimum for casino in view.casinos)
    assert [hand.count(seat) for seat, hand in enumerate(view.hands)] == [9] * seats
    assert view.left == (8,) * seats


@pytest.mark.parametrize(
    ("edition", "seats", "options", "minimum"),
    [
        ("boulevard", 5, {"scaled_minimum": False}, 50),
        ("boulevard", 6, {"scaled_minimum": False}, 70),
        ("classic", 7, {"more_players": True}, 80),
        ("classic", 2, {"scaled_minimum": True}, 30),
        ("boulevard", 8, {"minimum": 20 * K}, 20),
        ("solo", 1, {"scaled_minimum": True}, 60),
    ],
)
def test_six_players_always_scale_and_a_minimum_set_by_hand_overrides(
    edition, seats, options, minimum
):
    assert Game(edition, seats, options=options).view().options.minimum == minimum * K


@pytest.mark.parametrize(
    ("edition", "seats", "options", "reason"),
    [
        ("boulevard", 9, {}, "2 to 8"),
        ("boulevard", 6, {"more_players": False}, "2 to 5"),
        ("boulevard", 6, {"phantom": True}, "at most 5"),
        ("boulevard", 5, {"phantom": True, "five_phantom": False}, "at most 4"),
        ("boulevard", 8, {"kickers": True}, "violet"),
        ("boulevard", 3, {"kickers": True, "dice": [8, 2, 8]}, "at least 3 dice"),
        ("boulevard", 6, {"kickers": True, "dice": 1}, "at least 2 dice"),
        ("boulevard", 2, {"kickers": True, "neutral": True}, "neutral dice"),
        ("boulevard", 2, {"tiles": True, "slot_machine": True}, "tiles cannot be mixed with Slot"),
        ("boulevard", 2, {"solo": True}, "one player"),
        ("boulevard", 2, {"level": 2}, "solo game"),
        ("royale", 2, {"rainbow": True}, "pairs"),
        ("solo", 2, {}, "one player"),
        ("solo", 1, {"kickers": True}, "Kickers"),
        ("solo", 1, {"bonus_cards": True}, "Bonus cards"),
        ("solo", 1, {"action_cards": True}, "Action cards"),
    ],
)
def test_a_mix_that_cannot_work_is_refused_with_the_reason(edition, seats, options, reason):
    with pytest.raises(SetupError, match=reason):
        Game(edition, seats, options=options)


def test_five_players_get_two_white_dice_each():
    view = Game("boulevard", 5, options={"phantom": True}).view()
    assert [hand.count("white") for hand in view.hands] == [2] * 5


def test_a_biggie_counts_as_two():
    game = boulevard(1, 2, big_die=True).turn(0, "B1").turn(1, "1B2").turn(1, "B2")
    assert game.money == [90, 30]


def test_there_are_five_hundreds():
    script = Script("boulevard", 2)
    script.refuses("note_gone", deal=[[100 * K]] * 6).deal([[100]] * 5 + [[30]])
    Script("boulevard", 2, hundreds=False).refuses("not_a_note", deal=[[100 * K]] * 6)


class TestKickers:
    @pytest.mark.parametrize(("seats", "kickers"), [(5, 2), (6, 1), (7, 1)])
    def test_they_replace_two_dice_or_with_six_players_one(self, seats, kickers):
        hand = Game("boulevard", seats, options={"kickers": True}).view().hands[0]
        assert {stake.colour: len(stake.dice) for stake in hand.stakes} == {
            0: 8 - kickers,
            "kicker": kickers,
        }

    def test_the_other_dice_land_first_and_the_placer_picks_one_die_a_kicker(self):
        game = boulevard(5, 3, kickers=True).turn(0, "111", kickers="22")
        game.turn(1, "1", kickers="11")
        assert game.dice(1) == {0: 3, 1: 1, "kicker": 0}
        assert game.moves == [{"kick": 0}, {"kick": 1}]
        game.refuses("not_a_move", seat=1, kick="kicker").refuses("not_a_move", seat=1, skip=True)
        game.do(1, kick=0).do(1, kick=0)
        assert game.dice(1) == {0: 1, 1: 1}
        assert game.left == [4, 0]

    def test_one_can_be_forced_to_hit_your_own_and_is_spent_on_an_empty_casino(self):
        game = boulevard(3, 3, kickers=True).turn(0, "1", kickers="11")
        assert (game.dice(1), game.left) == ({}, [1, 3])
        assert len(game.told("kicked.own")) == len(game.told("kicked.nothing")) == 1

    def test_a_preview_counts_the_kicks_that_must_hit_your_own(self):
        view = boulevard(4, 3, kickers=True).roll(0, "12", kickers="13").view
        assert [view.gain(move) for move in view.moves] == [0, 30 * K, 0]

    def test_whoever_gets_a_die_back_takes_turns_again(self):
        game = boulevard(3, 3, kickers=True).turn(0, "1", 2, kickers="22")
        game.turn(1, "3", kickers="44").turn(0, "1")
        assert game.left == [0, 2]
        game.turn(1, "", kickers="15").turn(0, "6").turn(1, "", kickers="5")
        assert game.money == [40, 50]

    def test_a_kicked_white_die_goes_to_the_placer(self):
        game = boulevard(3, 3, kickers=True, phantom=True).turn(0, "2", 1, "1333", "44")
        game.turn(1, "2", 1, "3333", "14")
        assert [hand.count("white") for hand in game.view.hands] == [3, 5]

    def test_a_big_die_goes_back_whole(self):
        game = boulevard(4, 3, kickers=True, big_die=True).turn(0, "1B1", kickers="22")
        game.turn(1, "B2", 1, kickers="13").do(1, kick=0, big=True)
        assert (game.dice(1), game.view.hands[0].count(0)) == ({0: 1}, 2)


class TestRainbowNotes:
    DEAL = ([0, 90], [30, 20], [0, 0, 50], [60], [70], [40, 10])

    def played(self):
        return (
            boulevard(1, 1, rainbow=True, rainbow_worth=0, notes=self.DEAL)
            .turn(0, "3")
            .turn(1, "1")
        )

    def test_one_can_count_nothing_toward_the_minimum(self):
        script = Script("boulevard", 2, rainbow=True, rainbow_worth=0, minimum=50 * K)
        script.refuses("deal_short", deal=[[0, 40 * K], *[[60 * K]] * 5])
        script.refuses("rainbow_gone", deal=[[0] * 7 + [50 * K], *[[60 * K]] * 5])

    def test_each_is_swapped_in_casino_order_and_ranks_by_its_value(self):
        game = self.played()
        assert not game.view.paid_out
        game.line(rainbow=[10 * K, 100 * K, 20 * K])
        assert [casino.notes for casino in game.view.casinos[:3:2]] == [
            (90 * K, 10 * K),
            (100 * K, 50 * K, 20 * K),
        ]
        assert game.money == [100, 90]

    def test_rainbows_met_on_the_way_leave_the_game_too(self):
        game = self.played().line(rainbow=[0, 0, 10 * K, 10 * K, 10 * K])
        later = [[n * K] for n in (50, 60, 70, 80, 90)]
        game.refuses("rainbow_gone", deal=[[0, 0, 50 * K], *later])
        game.line(deal=[[0, 50 * K], *later])

    def test_the_line_holds_just_the_notes_turned(self):
        game = self.played().refuses("rainbow_count", rainbow=[10 * K, 0, 10 * K])
        game.refuses("rainbow_count", rainbow=[10 * K] * 4).refuses("not_a_note", rainbow=[5])

    def test_undo_stops_at_the_swap(self):
        assert undo_for(self.played().line(rainbow=[10 * K] * 3).engine, [0, 1]) is None


class TestBonusCards:
    def dealt(self, *cards, dice=(2, 2), **more):
        return boulevard(*dice, bonus_cards=True, **more).line(bonus=[n * K for n in cards])

    def test_one_pays_once_a_round_as_money_but_no_note(self):
        game = self.dealt(90, 50, notes=[[90], [90], [50], [60], [70], [80]])
        game.turn(0, "12").turn(1, "44").turn(0, "2")
        assert (game.money, game.view.notes) == ([230, 60], (2, 1))

    def test_a_swapped_rainbow_counts_as_the_note_that_it_became(self):
        game = self.dealt(100, 10, dice=(1, 1), rainbow=True, notes=[[0, 50], *NOTES[1:]])
        assert game.turn(0, "1").turn(1, "2").line(rainbow=[100 * K]).money == [150, 30]

    def test_there_is_one_of_each_value_and_a_hundred_only_with_those_notes(self):
        boulevard(1, 1, bonus_cards=True).refuses("card_too_often", bonus=[10 * K, 10 * K])
        game = boulevard(1, 1, bonus_cards=True, hundreds=False)
        game.refuses("not_a_card", bonus=[100 * K, 10 * K]).refuses("cards_count", bonus=[10 * K])

    def test_it_is_secret_until_the_payout_and_reshuffled_after(self):
        game = self.dealt(90, 50).turn(0, "11")
        assert [card.face for card in view_of(game.engine, 1).cards] == [None, 50 * K]
        assert [card.face for card in board_of(game.engine).cards] == [None, None]
        assert [list(line) for line in public_lines(game.engine)] == [["deal"]]
        game.turn(1, "22")
        assert [card.face for card in board_of(game.engine).cards] == [90 * K, 50 * K]
        assert public_lines(game.engine) == game.engine.history
        assert undo_for(game.engine, [0, 1]) is None
        game.deal(NOTES).line(bonus=[90 * K, 50 * K])


class TestActionCards:
    def dealt(self, card, dice=3, **more):
        return boulevard(dice, 2, action_cards=True, **more).line(action=[card, "rest"])

    def test_there_are_two_of_each(self):
        game = boulevard(1, 1, 1, action_cards=True).refuses("card_too_often", action=["turn"] * 3)
        game.line(action=["turn", "turn", "again"])

    def test_roll_again(self):
        game = self.dealt("again").roll(0, "111").do(0, card="again").roll(0, "234")
        assert game.moves == [{"place": 2}, {"place": 3}, {"place": 4}]

    def test_place_nothing_and_only_once(self):
        game = self.dealt("rest").roll(0, "111").do(0, card="rest").turn(1, "22").roll(0, "111")
        assert (game.left, game.moves) == ([3, 0], [{"place": 1}])

    def test_place_one_die_of_your_pick(self):
        game = self.dealt("single", big_die=True).roll(0, "11B1").do(0, card="single")
        assert game.moves == [{"place": 1, "die": "small"}, {"place": 1, "die": "big"}]
        assert (game.do(0, place=1, die="big").dice(1), game.left) == ({0: 2}, [2, 2])

    def test_that_one_die_may_go_to_the_slot_machine(self):
        game = self.dealt("single", slot_machine=True, notes=SLOT).roll(0, "444")
        game.do(0, card="single").do(0, slot=4, die="small")
        assert (game.dice(7), game.view.casinos[6].closed) == ({0: 1}, (4,))

    def test_turn_one_die_to_any_number(self):
        game = self.dealt("turn").roll(0, "112").do(0, card="turn")
        game.refuses("not_a_move", seat=0, turn=3, to=1, die="small")
        assert game.do(0, turn=2, to=1, die="small").do(0, place=1).dice(1) == {0: 3}
        assert game.engine.history[2]["roll"] == [1, 1, 2]

    def test_take_back_your_colour_from_one_casino_before_rolling(self):
        game = self.dealt("gather", 4).turn(0, "1123").turn(1, "11")
        game.do(0, skip=True).turn(0, "23").do(0, card="gather")
        assert game.moves == [{"gather": 1}, {"gather": 2}]
        assert (game.do(0, gather=1).dice(1), game.left) == ({1: 2}, [3, 0])
        assert game.roll(0, "555").moves == [{"place": 5}]

    def test_a_record_may_go_straight_to_the_roll(self):
        game = (
            self.dealt("turn").turn(0, "123").turn(1, "11").refuses("dice_count", seat=0, roll=[1])
        )
        assert game.turn(0, "23").dice(2) == {0: 1}
        assert game.line(undo=2).view.question == "before_roll"

    def test_nothing_that_others_see_tells_which_card_is_held(self):
        one, other = (self.dealt(card).turn(0, "123").turn(1, "11") for card in ("gather", "turn"))
        for step in (lambda game: game, lambda game: game.do(0, skip=True).roll(0, "23")):
            assert view_of(step(one).engine, 1) == view_of(step(other).engine, 1)
            assert one.engine.table.events == other.engine.table.events
            assert public_lines(one.engine) == public_lines(other.engine)

    def test_undo_stops_at_a_played_card(self):
        game = self.dealt("rest").roll(0, "111").do(0, card="rest")
        assert undo_for(game.engine, [0]) is None
        assert board_of(game.engine).cards[0].face == "rest"


class TestSlotMachine:
    def dealt(self, *dice, **more):
        return boulevard(*dice, slot_machine=True, notes=SLOT, **more)

    def slot(self, game, seat, faces, **more):
        return game.roll(seat, faces, **more).do(seat, slot=int(faces.lstrip("B")[0]))

    def test_it_is_dealt_like_the_others_and_paid_last(self):
        Script("boulevard", 2, slot_machine=True).refuses("deal_shape", deal=[[50 * K]] * 6)
        game = self.slot(self.dealt(1, 1), 0, "2").turn(1, "6")
        assert [(e.casino, e.amount // K) for e in game.told("paid")] == [(6, 40), (7, 80)]

    def test_a_number_goes_there_once(self):
        game = self.slot(self.dealt(1, 2), 0, "2").roll(1, "23")
        assert game.moves == [{"place": 2}, {"place": 3}, {"slot": 3}]
        game.refuses("slot_closed", seat=1, slot=2).refuses("not_rolled", seat=1, slot=5)

    def test_more_dice_beat_more_pips(self):
        assert self.slot(self.slot(self.dealt(2, 1), 0, "11"), 1, "6").money == [80, 20]

    def test_equal_counts_go_by_pips(self):
        assert self.slot(self.slot(self.dealt(2, 2), 0, "22"), 1, "33").money == [20, 80]

    def test_equal_pips_go_by_the_highest_number(self):
        game = self.dealt(2, 2)
        for seat, faces in ((0, "34"), (1, "16"), (0, "4"), (1, "6")):
            self.slot(game, seat, faces)
        assert game.money == [20, 80]

    def test_a_big_die_doubles_its_count_and_its_pips(self):
        game = self.dealt(1, 3, big_die=True)
        self.slot(self.slot(game, 0, "B4"), 1, "33B1").turn(1, "B3")
        assert game.money == [80, 20 + 50]

    def test_only_a_complete_tie_cancels(self):
        game = self.slot(self.dealt(1, 1, phantom=True), 0, "5", white="5111")
        assert [stake.tied for stake in game.view.casinos[6].stakes] == [True, True]

    def test_a_number_stays_closed_after_its_dice_have_gone(self):
        game = self.slot(self.dealt(3, 3, kickers=True), 0, "2", kickers="11")
        game.roll(1, "1", kickers="34").do(1, slot=3)
        assert (game.dice(7), game.view.casinos[6].closed) == ({}, (2, 3))


def test_a_rainbow_counts_toward_the_minimum_unless_the_option_says_otherwise():
    deal = [[0, 10], [0, 0], [50], [50], [60], [60]]
    rules = {"minimum": 50 * K, "rainbow": True}
    Script("boulevard", **rules).deal(deal)
    notes = [[note * K for note in casino] for casino in deal]
    Script("boulevard", rainbow_worth=0, **rules).refuses("deal_short", deal=notes)
    too_long = [[0, 0, 10 * K], *notes[1:]]
    Script("boulevard", **rules).refuses("deal_long", deal=too_long)
