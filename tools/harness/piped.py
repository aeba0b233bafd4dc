"""The server's service for the client's own tests, a line of JSON at a time on standard input."""

import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from .service import LocalDevice, LocalHost


def tell(**message: object) -> None:
    print(json.dumps(message), flush=True)


def main(host: LocalHost) -> None:
    devices: dict[str, LocalDevice] = {}
    while line := sys.stdin.readline():
        asked = json.loads(line)
        name, request = asked["device"], asked.get("request")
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
