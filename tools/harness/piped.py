"""Both hosts' services for the client's own tests, a line of JSON at a time on standard input.

The server's is on SQLite. The site's asks the test for its rows, which are in the worker's store.
"""

import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from vegasdice.hosts.pocket.pocket import Pocket

from .service import LocalDevice, LocalHost


def tell(**message: object) -> None:
    print(json.dumps(message), flush=True)


class _Worker:
    async def store(self, action: str, given: str) -> str:
        tell(action=action, given=given)
        return sys.stdin.readline()

    async def install(self, library: str) -> str:
        return ""


def main(host: LocalHost) -> None:
    sites: dict[str, Pocket] = {}
    devices: dict[str, LocalDevice] = {}
    worker: Any = _Worker()
    while line := sys.stdin.readline():
        asked = json.loads(line)
        name, request = asked["device"], asked.get("request")
        if asked.get("site"):
            site = sites.get(name) or sites.setdefault(name, Pocket(worker))
            status, text = host.run(site.request(*request)).split(" ", 1)
            tell(status=int(status), text=text)
            continue
        device = devices.get(name) or devices.setdefault(name, host.device())
        if request:
            answer = device.http.request(request[0], request[1], content=request[2])
            tell(status=answer.status_code, text=answer.text)
        else:
            table = device.new_table(seats=asked["seats"], options={"rounds": 1, "dice": 3})
            ended = device.open(table).do("start").settle().finish().table
            tell(status=200, text=json.dumps([table, ended["board"]["money"]]))


if __name__ == "__main__":
    with TemporaryDirectory() as data, LocalHost(Path(data)) as local:
        main(local)
