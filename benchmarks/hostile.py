"""100,000 malformed or out-of-turn messages and requests. Fails on a crash, a 5xx or a change."""

import tempfile
from pathlib import Path

from tools.harness.hostile import bombard
from tools.harness.server import Server

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder, "data")) as server:
        tally = bombard(server, messages=70_000, requests=30_000)
    print(f"{tally.total()} answered, nothing changed:", dict(tally.most_common()))
