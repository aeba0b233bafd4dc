"""Malformed and out-of-turn messages, requests and files. Fails on a crash, a 5xx or a change."""

import tempfile
from pathlib import Path

from tools.harness.browser import Person, chromium
from tools.harness.hostile import bombard, send_spoilt_files
from tools.harness.hostile_guests import bombard_phone
from tools.harness.server import Server
from tools.harness.site import StaticServer, build_site, with_relay
from tools.relay import Relay

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder, "data")) as server:
        tally = bombard(server, messages=70_000, requests=30_000)
        print(f"{tally.total()} answered, nothing changed:", dict(tally.most_common()), flush=True)
        tally = send_spoilt_files(server, 3_000)
        print(f"{tally.total()} spoilt files answered:", dict(sorted(tally.items())))
    with tempfile.TemporaryDirectory() as folder, Relay() as relay, chromium() as browser:
        build_site(built := Path(folder, "built"))
        with StaticServer(with_relay(built, Path(folder, "www"), relay.url)) as site:
            tally = bombard_phone(Person(browser), site.url, relay.url, 3_000)
        print(f"{tally.total()} through the relay, nothing changed:", dict(tally.most_common()))
