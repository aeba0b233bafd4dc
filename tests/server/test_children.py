from .conftest import gather, synced


def test_a_child_has_no_timer_and_undoes_without_asking(shared_server):
    _, (host, guest) = gather(shared_server.url, "Mina", "Joon")
    assert guest.send("child", paint="orange") == "host_only"
    host.do("pace", speed="instant", timer=120)
    assert host.table["seconds_left"] > 0
    assert host.do("child", paint="orange").table["seconds_left"] is None
    host.step().step()
    synced([guest])[0].step()
    assert guest.table["seconds_left"] > 0
    synced([host])[0].do("undo", assisted=True)
    assert (host.table["undo_asker"], host.table["board"]["to_move"]) == (None, 0)


def test_at_a_childrens_table_every_seat_is_in_that_mode(shared_server):
    _, (_, guest) = gather(shared_server.url, "Mina", "Joon", children=True)
    assert [seat["child"] for seat in guest.table["seats"]] == [True, True]
