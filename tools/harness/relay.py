"""Sockets to a relay of our own, and a guest who speaks through it with no browser."""

import json
import secrets
from itertools import count
from typing import Any

import httpx
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from .server import Device, Json, Page

_addresses = (f"127.3.{n // 250 % 250}.{n % 250 + 1}" for n in count())


class RelaySocket:
    """Each comes from an address of its own, unless one is given."""

    def __init__(self, relay: str, path: str, address: str | None = None) -> None:
        headers = {"CF-Connecting-IP": address or next(_addresses)}
        url = f"{relay.replace('http', 'ws', 1)}/{path}"
        options: Json = {"proxy": None, "max_queue": None, "max_size": None, "close_timeout": 1}
        self.socket = connect(url, additional_headers=headers, **options).__enter__()
        self.send, self.close = self.socket.send, self.socket.close

    def hear(self) -> str:
        """The next message, or `closed` and the relay's reason."""
        try:
            return str(self.socket.recv(timeout=60))
        except ConnectionClosed as closed:
            return f"closed {closed.rcvd.reason if closed.rcvd else ''}"


class RelayHost(RelaySocket):
    def __init__(self, relay: str, secret: str = "", address: str | None = None) -> None:
        self.secret = secret or secrets.token_hex(24)
        super().__init__(relay, f"host/{self.secret}", address)
        self.room = self.hear().removeprefix("room ")


def relay_guest(relay: str, room: str, address: str | None = None) -> RelaySocket:
    return RelaySocket(relay, f"guest/{room}", address)


class RelayDevice(Device):
    """It asks a phone that hosts whatever a `Device` would ask a server."""

    def __init__(self, relay: str, room: str) -> None:
        self.line, self.token, self._ids = relay_guest(relay, room), "", count()
        assert self.line.hear() == "came host"
        self._heard: dict[int, list[Json]] = {}
        self.http = httpx.Client(
            base_url="http://127.0.0.1/api/", transport=httpx.MockTransport(self._ask)
        )

    def tell(self, **frame: object) -> None:
        self.line.send(f"to host {json.dumps({'token': self.token, **frame})}")

    def next_for(self, number: int) -> Json:
        while not self._heard.get(number):
            frame = json.loads(self.line.hear().removeprefix("from host "))
            self._heard.setdefault(frame["id"], []).append(frame)
        return self._heard[number].pop(0)

    def _ask(self, request: httpx.Request) -> httpx.Response:
        number, path = next(self._ids), str(request.url).split("/api/", 1)[1]
        body = request.content.decode(errors="replace")
        self.tell(type="request", id=number, method=request.method, path=path, body=body)
        answer = self.next_for(number)
        self.token = answer.get("token", self.token)
        return httpx.Response(answer["status"], text=answer["text"])

    def open(self, table: str, query: str = "", **_: str) -> Page:
        number = next(self._ids)
        self.tell(type="open", id=number, table=table, screen=bool(query))
        # A host's page greets each socket, as its service may be slow to.
        self.next_for(number)
        return Page(_TableSocket(self, number))


class _TableSocket:
    def __init__(self, device: RelayDevice, number: int) -> None:
        self._device, self._id = device, number

    def send(self, text: str) -> None:
        self._device.tell(type="send", id=self._id, text=text)

    def recv(self, timeout: float) -> Any:
        frame = self._device.next_for(self._id)
        if frame["type"] == "closed":
            raise ConnectionError("closed")
        return frame["text"]

    def close(self) -> None:
        self._device.tell(type="close", id=self._id)
