"""All that a table does by itself: the turn timer, bots' steps and handing over the host's role."""

import pytest

from vegasdice.tables import inputs
from vegasdice.tables.settings import Device

from .host import gather, phone, play


def test_the_timer_plays_a_whole_turn_for_someone_who_does_not():
    host, (mina, _) = gather("Mina", "Joon")
    assert mina.do("pace", speed="instant", timer=15).table.seconds_left == 15
    host.wait(14.9)
    assert (mina.table.due, mina.table.board.to_move) == ("roll", 0)
    host.wait(0.1)
    assert (mina.table.board.to_move, mina.table.seconds_left) == (1, 15)
    assert any(casino.stakes for casino in mina.table.board.casinos)


def test_one_allowance_covers_the_roll_and_the_move():
    host, (mina, _) = gather("Mina", "Joon")
    mina.do("pace", speed="instant", timer=30)
    host.wait(20)
    assert mina.do("roll").table.seconds_left == 10


def test_the_timer_stands_still_with_nobody_there_and_during_a_vote():
    host, pages = gather("Mina", "Joon")
    mina, joon = pages
    play(pages, lambda table: table.at == 4)
    mina.do("pace", speed="instant", timer=60)
    host.wait(10)
    mina.do("undo", assisted=True)
    host.wait(5)
    assert joon.do("consent", agree=False).table.seconds_left == 50
    mina.close()
    joon.close()
    host.wait(500)
    back = host.open(phone(0))
    assert (back.table.at, back.table.seconds_left) == (4, 50)


def test_an_undo_refills_the_timer():
    host, (mina, _) = gather("Mina", "Joon")
    mina.do("pace", speed="instant", timer=30).step()
    host.wait(25)
    assert mina.step().do("undo").table.seconds_left == 30


@pytest.mark.parametrize(
    ("speed", "children", "seconds"),
    [("slow", False, 1.4), ("normal", False, 0.3), ("fast", False, 0.15), ("normal", True, 1.1)],
)
def test_a_bot_takes_each_step_at_the_tables_speed(speed, children, seconds):
    host, (mina,) = gather("Mina", "greedy", speed=speed, children=children)
    at = mina.step().step().table.at
    host.wait(seconds - 0.01)
    assert mina.table.at == at
    host.wait(seconds + 0.02)
    assert (mina.table.at, mina.table.due) == (at + 2, "roll")


def test_a_bots_late_answer_is_dropped():
    host, (mina,) = gather("Mina", "greedy")
    host.bots_answer = False
    mina.step().step().do("undo", assisted=True)
    at, host.bots_answer = mina.table.at, True
    assert host.questions
    host.wait(10)
    assert (mina.table.at, mina.table.due, mina.errors) == (at, "choice", [])


@pytest.mark.parametrize("answer", [None, {"place": 9}, {"undo": 1}])
def test_play_goes_on_when_a_bot_fails_and_its_stand_in_too(answer):
    host, (mina,) = gather("Mina", "easy")
    host.bots_answer = False
    mina.step().step()
    for bot in ("easy", "greedy"):
        question = host.questions.pop()
        assert question.bot == bot
        host.handle(inputs.BotAnswered(question, answer))
    assert (mina.errors, mina.table.board.to_move) == (["bot_failed"] * 2, 0)
    assert host.room.session.settings.seats[1].counted_as == "greedy"
    assert [(seat.bot, seat.replaced) for seat in mina.table.seats] == [
        (None, False),
        ("greedy", True),
    ]


def test_a_step_that_cannot_be_saved_is_told_and_tried_again():
    host, (mina,) = gather("Mina", "greedy", speed="slow")
    at, host.disk_full = mina.step().step().table.at, True
    host.wait(6)
    assert (mina.table.at, mina.errors) == (at, ["storage"] * 2)
    host.disk_full = False
    host.wait(6)
    assert mina.table.at == at + 2


def test_the_hosts_role_survives_a_reload_passes_on_and_comes_back():
    host, (mina, joon) = gather("Mina", "Joon")
    mina.close()
    host.wait(14)
    mina = host.open(phone(0))
    host.wait(60)
    assert (mina.you.host, joon.you.host) == (True, False)
    mina.close()
    host.wait(14.9)
    assert not joon.you.host
    host.wait(0.1)
    assert joon.you.host
    assert (host.open(phone(0)).you.host, joon.you.host) == (True, False)


def test_a_guest_who_stands_in_as_host_gives_way_to_the_household():
    host, (mina, joon) = gather("Mina", "Joon")
    mina.close()
    host.wait(15)
    tablet = host.open(Device(99, phone(0).household))
    assert (tablet.you.host, joon.you.host) == (True, False)


def test_an_onlooker_never_inherits_the_role():
    host, pages = gather("Mina", "Joon")
    onlooker = host.join(phone(7))
    for page in pages:
        page.close()
    host.wait(600)
    assert not onlooker.you.host


def test_a_host_whose_device_becomes_the_tv_hands_over_at_once():
    host, (mina, joon) = gather("Mina", "Joon", start=False)
    mina.close()
    host.open(phone(0), screen=True)
    assert joon.you.host


def test_the_log_says_once_a_turn_that_time_ran_out_until_that_is_undone():
    host, (mina, joon) = gather("Mina", "Joon")
    mina.do("pace", speed="instant", timer=15)
    host.wait(30)
    told = [
        event.who for update in joon.heard for event in update.events if event.kind == "time_up"
    ]
    assert told == joon.logged("time_up") == [0, 1]
    mina.do("undo", assisted=True)
    joon.do("consent", agree=True)
    assert joon.logged("time_up") == [0]


def test_a_stand_in_that_a_player_called_stays_until_they_send_it_away():
    host, (_, joon) = gather("Mina", "Joon")
    joon.do("stand_in", paint="blue").close()
    back = host.open(phone(1))
    assert back.table.seats[1].stand_in
    assert not back.do("resume", paint="blue").table.seats[1].stand_in
