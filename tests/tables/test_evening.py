"""From one game to the next."""

from vegasdice.tables import inputs

from .host import gather, next_game, phone, play

SHORT = {"rounds": 1, "dice": 2}


def finished(*names):
    host, pages = gather(*names, options=SHORT)
    play(pages, lambda table: table.ending)
    return host, pages


def test_a_guest_asks_for_another_game_and_the_host_chooses_it():
    old, (_, joon) = finished("Mina", "Joon", "easy")
    code = joon.table.code
    joon.do("change_game")
    new = next_game(old)
    mina, joon = new.open(phone(0)), new.open(phone(1))
    assert (mina.table.changing, mina.table.code, joon.table.options) == (True, code, SHORT)
    royale = {"edition": "royale", "options": {"rounds": 2}}
    assert joon.send("rules", **royale) == "host_only"
    assert mina.send("rules", edition="solo", options={}) in ("player_count", "solo_crowded")
    mina.do("rules", **royale)
    assert (joon.table.edition, joon.table.options, joon.table.changing) == (
        *royale.values(),
        False,
    )
    assert mina.do("start").table.board.tiles
    assert mina.send("rules", **royale) == "already_started"


def test_the_tally_adds_up_the_evening():
    host, pages = finished("Mina", "Joon")
    wins = dict.fromkeys(pages[0].names, 0)
    for games in (1, 2, 3):
        for seat in pages[0].table.ending.winners:
            wins[pages[0].names[seat]] += 1
        tally = pages[1].table.tally
        assert {score.name: (score.wins, score.games) for score in tally} == {
            name: (won, games) for name, won in wins.items()
        }
        pages[1].do("rematch")
        host = next_game(host)
        pages = [host.open(phone(number)) for number in range(2)]
        assert pages[0].do("start").table.tally == tally
        play(pages, lambda table: table.ending)


def test_who_left_or_was_removed_has_no_seat_in_the_next_game():
    old, (mina, joon, _) = gather("Mina", "Joon", "Sora", "easy", options=SHORT)
    old.handle(inputs.Left(joon.device))
    assert ("left", {"who": "Joon"}) in mina.notices
    play([mina.do("remove", paint="green")], lambda table: table.ending)
    mina.do("rematch")
    joon = next_game(old).join(phone(1))
    assert joon.names == ["Mina", "easy"]
    assert joon.do("sit", seat={"name": "Joon", "paint": "blue"}).you.seats == [2]


def test_a_bot_that_one_called_ends_with_the_game():
    old, (mina, joon) = gather("Mina", "Joon", options=SHORT)
    joon.do("stand_in", paint="blue")
    play([mina], lambda table: table.ending)
    mina.do("rematch")
    assert not next_game(old).open(phone(1)).table.seats[1].stand_in


def test_a_seat_that_moved_to_a_new_phone_forgets_the_old_one():
    old, (mina, joon) = gather("Mina", "Joon", options=SHORT)
    joon.close()
    new_phone = old.join(phone(7)).do("claim", paint="blue")
    mina.do("approve", claim=new_phone.device.id)
    play([mina, new_phone], lambda table: table.ending)
    mina.do("rematch")
    new = next_game(old)
    assert new.open(phone(1)).dismissed == "no_table"
    assert new.join(phone(1)).you.can_take_back == []


def test_every_seat_that_the_tv_named_stays_open():
    host, (laptop,) = gather("Joon", start=False)
    laptop.do("sit", seat={"name": "Sora", "paint": "blue"}).close()
    tv = host.open(phone(0), screen=True)
    joon = host.join(phone(1)).do("claim", paint="orange")
    assert [seat.open for seat in tv.table.seats] == [False, True]
    assert tv.notices == joon.notices == [("new_host", {"who": "Joon"})]
    assert host.join(phone(2)).do("claim", paint="blue").you.seats == [1]


def test_the_tv_is_told_of_an_undo_vote():
    host, (mina, joon) = gather("Mina", "Joon")
    tv = host.open(phone(0), screen=True)
    play([mina, joon], lambda table: table.at > 4)
    mina.do("undo", assisted=True)
    assert tv.notices == [("undo_asked", {"who": "Mina"})]


def test_the_lobby_gives_rainbow_notes_the_worth_that_set_up_does():
    rules = {"edition": "boulevard", "options": {"rainbow": True}}
    _, (changed, _) = gather("Mina", "Joon", start=False)
    _, (set_up, _) = gather("Mina", "Joon", start=False, **rules)
    assert changed.do("rules", **rules).table.options == set_up.table.options


def test_who_leaves_after_the_end_is_not_shown_as_a_bot():
    _, (mina, joon) = finished("Mina", "Joon")
    joon.host.handle(inputs.Left(joon.device))
    assert [seat.bot for seat in mina.table.seats] == [None, None]
