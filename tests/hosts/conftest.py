import pytest

from tools.harness.server import Device
from tools.harness.site import PocketDevice, StaticServer


@pytest.fixture(scope="module")
def pocket(browser, site_root):
    with StaticServer(site_root) as server, browser.new_context() as context:
        yield PocketDevice(context, server.url)


@pytest.fixture(params=["server", "site"])
def device(request):
    """A device with no games, on each host in turn."""
    if request.param == "server":
        return Device(request.getfixturevalue("shared_server").url)
    pocket = request.getfixturevalue("pocket")
    for table in pocket.hello()["tables"]:
        pocket.http.delete(f"tables/{table['id']}")
    return pocket
