"""Asking the table for an undo or a seat."""

from vegasdice.tables import inputs

from .host import gather, phone, play


def asked_for_undo(*names):
    host, pages = gather(*names)
    play(pages, lambda table: table.at == 4)
    pages[0].do("undo", assisted=True)
    return host, pages


def test_an_undo_waits_for_everyone_and_counts_each_once():
    _, (mina, joon, sora) = asked_for_undo("Mina", "Joon", "Sora")
    assert [page.you.must_consent for page in (mina, joon, sora)] == [False, True, True]
    assert joon.send("move", move={"place": 1}) == "undo_pending"
    mina.do("consent", agree=True)
    joon.do("consent", agree=True).do("consent", agree=True)
    assert mina.table.at == 4
    sora.do("consent", agree=True)
    assert (mina.table.at, mina.table.board.to_move, mina.table.undo_asker) == (5, 0, None)


def test_one_refusal_ends_the_vote():
    _, (mina, joon, sora) = asked_for_undo("Mina", "Joon", "Sora")
    sora.do("consent", agree=False)
    assert (mina.table.at, mina.table.undo_asker) == (4, None)
    assert joon.send("consent", agree=True) == "stale"


def test_an_onlooker_has_no_vote():
    host, (mina, _) = asked_for_undo("Mina", "Joon")
    assert host.join(phone(7)).send("consent", agree=False) == "watching_only"
    assert mina.table.undo_asker == 0


def test_a_vote_does_not_outlive_its_players():
    _, (_, joon) = asked_for_undo("Mina", "Joon")
    assert joon.do("stand_in", paint="blue").table.undo_asker is None


def test_a_vote_that_cannot_be_saved_can_be_given_again():
    host, (mina, joon) = asked_for_undo("Mina", "Joon")
    host.disk_full = True
    assert joon.send("consent", agree=True) == "storage"
    host.disk_full = False
    joon.do("consent", agree=True)
    assert mina.table.at == 5


def test_a_claim_goes_with_its_seat():
    host, (mina, _) = gather("Mina", "Joon", start=False)
    host.join(phone(7)).do("claim", paint="blue")
    assert mina.you.claims
    assert not mina.do("remove", paint="blue").you.claims


def test_nothing_brings_a_deleted_table_back():
    host, (mina, joon) = gather("Mina", "Joon")
    assert host.offer(inputs.Deleted(phone(1))) == "household_only"
    host.handle(inputs.Deleted(phone(0)))
    assert host.offer(inputs.Joined(phone(7))) == "no_table"
    host.handle(inputs.HintGiven(0, 1, {}))
    assert (mina.dismissed, joon.dismissed, host.saved) == ("no_table", "no_table", {})


def test_an_undo_names_who_is_awaited_and_does_not_wait_for_the_absent():
    host, pages = gather("Mina", "Joon", "Sora", "Hana")
    mina, joon, sora, hana = pages
    play(pages, lambda table: table.at == 4)
    hana.close()
    assert mina.do("undo", assisted=True).table.undo_awaited == [1, 2]
    joon.do("consent", agree=True)
    sora.close()
    sora = host.open(phone(2))
    host.wait(60)
    assert (mina.table.at, sora.you.must_consent) == (4, True)
    sora.close()
    host.wait(4)
    assert (mina.table.at, mina.table.undo_asker) == (5, None)


def test_a_refused_undo_or_claim_is_told():
    host, (mina, joon) = asked_for_undo("Mina", "Joon")
    joon.do("consent", agree=False)
    assert mina.notices == [("undo_refused", {"who": "Joon"})]
    guest = host.join(phone(7)).do("claim", paint="blue")
    joon.do("deny", claim=guest.device.id)
    assert (guest.notices, guest.you.claims) == ([("claim_refused", {"who": "Joon"})], [])


def test_only_the_onlookers_that_are_counted_are_sent_away():
    host, (mina, _) = gather("Mina", "Joon")
    onlooker = host.join(phone(7))
    host.handle(inputs.Joined(phone(8)))
    tv = host.open(phone(8), screen=True)
    assert mina.table.onlookers == 1
    mina.do("clear_onlookers")
    assert (onlooker.dismissed, tv.dismissed) == ("removed", None)
