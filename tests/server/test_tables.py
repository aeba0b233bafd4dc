"""What only the server does with its tables. `tests/hosts/` has the rest."""

from tools.harness.server import Device

from ..hosts.test_tables import started


def test_a_killed_server_goes_on_where_it_was_on_the_same_port(own_server):
    device = Device(own_server.url)
    page = started(device, "Mina", "greedy", edition="royale")
    before = page.play_until(lambda table: table["at"] > 30).table
    own_server.restart()
    assert own_server.url == device.url
    assert [table["id"] for table in device.hello()["tables"]] == [before["id"]]
    page = device.open(before["id"])
    assert page.table == before
    assert page.finish().table["ending"]
