import pytest

from tools.harness.server import Device


@pytest.fixture
def device(shared_server):
    return Device(shared_server.url)


def gather(url, *names, tls=None, start=True, **table):
    """A table with a phone for each name, the first of them hosting. Seat 0 starts."""
    devices = [Device(url, tls=tls) for _ in names]
    first = {"name": names[0], "paint": "orange", "starts": True}
    pages = [devices[0].open(devices[0].new_table(seats=[first], invite=True, **table))]
    for guest, name in zip(devices[1:], names[1:], strict=True):
        page = guest.join(pages[0].table["code"])
        pages.append(page.do("sit", seat={"name": name, "paint": "orange"}))
    if start:
        pages[0].do("start").settle()
    return devices, synced(pages)


def synced(pages):
    for page in pages:
        page.sync()
    return pages


def play_shared(pages, until):
    while not until(synced(pages)[0].table):
        seat = pages[0].table["board"]["to_move"]
        next(page for page in pages if seat is None or seat in page.you["seats"]).step()
    return pages
