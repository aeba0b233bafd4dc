"""Malformed input through a relay of our own, for a phone that hosts. None may do any harm."""

import json
from collections import Counter
from itertools import islice
from random import Random
from urllib.parse import parse_qs, urlsplit

from vegasdice.words import say

from .browser import Person
from .hostile import LOG, bad_messages, bad_requests, garble, spoil
from .relay import RelayDevice, relay_guest

BATCH = 100
"""Within what the relay lets one connection send at once."""
_ROWS = """async () => {
  const ask = (asking) => new Promise((done) => (asking.onsuccess = () => done(asking.result)));
  const db = await ask(indexedDB.open(`vegas ${location.pathname}`));
  return ask(db.transaction("rows").objectStore("rows").getAll());
}"""


def bombard_phone(host: Person, site: str, relay: str, count: int, seed: int = 0) -> Counter[str]:
    """So many messages from an onlooker, and as many requests and frames from strangers."""
    random, tally = Random(seed), Counter[str]()
    host.context.set_default_timeout(120_000)
    host.visit(f"{site}#/new").tap(say("invite.button"))
    link = urlsplit(host.page.get_by_label(say("invite.link")).input_value())
    (room,), code = parse_qs(link.query)["room"], link.fragment.split("/")[-1]
    onlooker = RelayDevice(relay, room)
    table = onlooker.join(code).table["id"]
    before = host.page.evaluate(_ROWS)
    # Any guest may add to the table's seed, or sit down, before the game starts.
    texts = (
        text
        for text in bad_messages(0, random, 100)
        if isinstance(text, str) and not any(kind in text for kind in ('"sit"', '"client_seed"'))
    )
    calls = bad_requests(table, LOG, random, 4)
    frame = {"type": "request", "id": 1, "method": "GET", "path": "backup", "body": "", "token": ""}

    for _ in range(0, count, BATCH):
        guest, stranger, junk = (RelayDevice(relay, room) for _ in range(3))
        guest.token = onlooker.token
        page = guest.open(table)
        for text in islice(texts, BATCH):
            page.socket.send(text)
            tally[page.hear_error()] += 1
        for request in islice(calls, BATCH):
            status = stranger.http.request(**request).status_code
            assert status < 500, request
            tally[str(status)] += 1
        for _ in range(BATCH):
            junk.line.send(f"to host {json.dumps(spoil(frame, random))}")
        rude = relay_guest(relay, room)
        rude.send(garble(f"to host {frame}", random))
        tally["frames"] += BATCH + 1
        for line in (guest.line, stranger.line, junk.line, rude):
            line.close()

    assert host.page.evaluate(_ROWS) == before, "the phone's rows changed"
    assert RelayDevice(relay, room).join(code).table["id"] == table
    return tally
