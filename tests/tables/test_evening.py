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
        assert {one.name: (one.wins, one.games) for one in tally} == {
            name: (won, games) for name, won in wins.items()
        }
        pages[1].do("rematch")
        host = next_game(host)
        pages = [host.open(phone(number)) for number in range(2)]
        assert pages[0].do("start").table.tally == tally
        play(pages, lambda table: table.ending)


def test_who_left_gets_their_seat_back_in_the_rematch_but_who_was_removed_does_not():
    old, (mina, joon, _) = gather("Mina", "Joon", "Sora", options=SHORT)
    joon.host.handle(inputs.Left(joon.device))
    play([mina.do("remove", paint="green")], lambda table: table.ending)
    mina.do("rematch")
    new = next_game(old)
    joon, sora = new.join(phone(1)), new.join(phone(2))
    assert (joon.you.seats, sora.you.seats) == ([1], [])
    assert [seat.bot for seat in sora.table.seats] == [None, None, "greedy"]


def test_the_lobby_gives_rainbow_notes_the_worth_that_set_up_does():
    rules = {"edition": "boulevard", "options": {"rainbow": True}}
    _, (changed, _) = gather("Mina", "Joon", start=False)
    _, (set_up, _) = gather("Mina", "Joon", start=False, **rules)
    assert changed.do("rules", **rules).table.options == set_up.table.options


def test_who_leaves_after_the_end_is_not_shown_as_a_bot():
    _, (mina, joon) = finished("Mina", "Joon")
    joon.host.handle(inputs.Left(joon.device))
    assert [seat.bot for seat in mina.table.seats] == [None, None]
