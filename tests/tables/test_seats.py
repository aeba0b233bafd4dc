"""Taking a seat, and taking one over."""

import pytest

from vegasdice.tables.settings import Device

from .host import gather, next_game, phone, play

CARDS = {"edition": "boulevard", "options": {"rounds": 2, "dice": 2, "bonus_cards": True}}


def test_a_guest_takes_the_seat_that_was_named_for_them_and_picks_a_colour():
    host, (laptop,) = gather("Mina", start=False)
    laptop.do("sit", seat={"name": "Joon", "paint": "blue"})
    guest = host.join(phone(1))
    assert [seat.open for seat in guest.table.seats] == [True, True]
    assert guest.do("claim", paint="blue").you.seats == [1]
    assert guest.send("look", paint="blue", new_paint="orange") == "colour_taken"
    assert guest.send("look", paint="orange", new_paint="red") == "host_only"
    guest.do("look", paint="blue", new_paint="teal", character="fox")
    assert [(seat.paint, seat.character, seat.open) for seat in laptop.table.seats] == [
        ("orange", None, False),
        ("teal", "fox", False),
    ]
    assert host.join(phone(2)).do("claim", paint="teal").you.seats == []
    assert host.join(phone(3)).do("claim", paint="orange").you.seats == []


@pytest.mark.parametrize("name", ["Mina", "mina ", "Ｍｉｎａ", "Mi\u200bna"])
def test_two_players_never_show_the_same_name(name):
    _, (mina, _, third) = gather("Mina", name, name, start=False)
    third.do("sit", seat={"name": name, "paint": "green"})
    assert [shown[-2:] for shown in mina.names] == ["na", " 2", " 3"]


def test_a_takeover_is_told_to_all_and_its_holder_can_take_the_seat_back():
    host, (mina, joon, sora) = gather("Mina", "Joon", "Sora")
    joon.close()
    assert mina.do("claim", paint="blue").you.seats == [0, 1]
    assert sora.notices == [("taken_over_by", {"who": "Joon", "by": "Mina"})]
    joon = host.open(phone(1))
    assert (joon.you.seats, joon.you.can_take_back) == ([], ["blue"])
    joon.do("claim", paint="blue")
    assert (joon.you.seats, mina.you.seats, mina.you.can_take_back) == ([1], [0], [])
    assert sora.logged("taken_over") == [1, 1]


def test_a_holder_who_is_here_is_asked_even_by_the_host():
    host, (mina, joon) = gather("Mina", "Joon")
    mina.do("claim", paint="blue")
    host.wait(60)
    assert [page.you.claims[0].asked for page in (mina, joon)] == ["holder", "you"]
    assert mina.send("approve", claim=mina.device.id) == "still_here"
    joon.do("approve", claim=mina.device.id)
    assert (mina.you.seats, joon.you.can_take_back) == ([0, 1], [])


@pytest.mark.parametrize("other", ["Joon", "greedy"])
def test_a_player_who_takes_a_seat_sees_its_cards_only_from_the_next_deal(other):
    _, (mina, *guests) = gather("Mina", other, **CARDS)
    for guest in guests:
        guest.close()
    mina.do("claim", paint="blue")
    assert mina.table.seats[1].held_back
    mina.do("resume", paint="blue")
    while not mina.table.board.paid_out:
        assert {card.seat for card in mina.you.cards} == {0}
        assert mina.table.board.to_move != 1
        mina.step()
    mina.step()
    assert {card.seat for card in mina.you.cards} == {0, 1}


def test_giving_up_ones_own_seat_first_is_no_way_round():
    _, (mina, _) = gather("Mina", "Joon", "greedy", **CARDS)
    mina.do("remove", paint="orange").do("claim", paint="green")
    assert (mina.you.seats, mina.you.cards) == ([2], [])


def test_a_new_phone_of_the_same_player_gets_cards_at_once():
    host, (mina, joon) = gather("Mina", "Joon", **CARDS)
    joon.close()
    new_phone = host.join(phone(7)).do("claim", paint="blue")
    mina.do("approve", claim=new_phone.device.id)
    assert [card.seat for card in new_phone.you.cards] == [1]
    assert ("dealt_again", {"who": "Joon"}) in new_phone.notices


@pytest.mark.parametrize("household", [phone(0).household, 77])
def test_the_only_person_at_a_table_can_move_to_a_new_phone(household):
    host, (mina,) = gather("Mina", "greedy")
    mina.close()
    new_phone = host.join(Device(77, household)).do("claim", paint="orange")
    assert new_phone.you.claims[0].asked == "clock"
    host.wait(19)
    assert (new_phone.you.seats, new_phone.you.claims) == ([0], [])


def test_with_several_people_away_a_stranger_is_told_that_nobody_can_answer():
    host, pages = gather("Mina", "Joon")
    for page in pages:
        page.close()
    stranger = host.join(phone(7)).do("claim", paint="blue")
    host.wait(600)
    assert (stranger.you.seats, stranger.you.claims[0].asked) == ([], "nobody")


def test_a_game_is_marked_for_whom_a_bot_mostly_played():
    _, pages = gather("Mina", "Joon", "easy", options={"rounds": 2})
    pages[1].do("stand_in", paint="blue")
    play(pages, lambda table: table.ending)
    assert [seat.mostly_bot for seat in pages[0].table.seats] == [False, True, False]


def test_whose_seat_was_taken_is_not_sent_away_and_can_have_it_in_the_next_game():
    host, (mina, joon) = gather("Mina", "Joon", options={"rounds": 1, "dice": 1})
    joon.close()
    mina.do("claim", paint="blue")
    joon = host.open(phone(1))
    assert (mina.do("clear_onlookers").table.onlookers, joon.dismissed) == (0, None)
    play([mina], lambda table: table.ending)
    mina.do("rematch")
    assert next_game(host).open(phone(1)).do("claim", paint="blue").you.seats == [1]


def test_taking_back_a_seat_whose_cards_one_has_seen_needs_no_bot():
    host, (mina, joon) = gather("Mina", "Joon", start=False, **CARDS)
    joon.do("sit", seat={"name": "Kid", "paint": "green"})
    mina.do("start")
    cards = joon.you.cards
    joon.close()
    mina.do("claim", paint="blue")
    assert host.open(phone(1)).do("claim", paint="blue").you.cards == cards
