"""What the worker's JavaScript calls."""

import asyncio
import json
from collections.abc import Callable
from typing import TypeVar

from ...errors import VegasError
from ...parsing import to_json
from ...service.open_table import spawn
from ...service.ports import Caller, Clock, Lane
from ...service.service import Service
from ...storage.keys import OWNER
from ...storage.migrations.site_1 import rows_of_site
from ...tables.settings import Device
from ...tables.updates import Sent, error_message
from .store import IndexedStore
from .worker import Worker

T = TypeVar("T")
THIS_DEVICE = Caller(device=Device(1, OWNER))


class _Thinker:
    def __init__(self, worker: Worker) -> None:
        self._worker = worker

    async def prepare(self, lane: Lane) -> None:
        if failure := await self._worker.install("sheets" if lane == "sheets" else "numpy"):
            raise VegasError(failure)

    async def run(self, lane: Lane, job: Callable[..., T], *arguments: object) -> T:
        if lane != "chores":
            # There is one thread, so let what is waiting go first.
            await asyncio.sleep(0.001)
        return job(*arguments)


class _Socket:
    def __init__(self, worker: Worker, number: int) -> None:
        self.heard: asyncio.Queue[str | None] = asyncio.Queue()
        self._worker = worker
        self._number = number

    async def receive(self) -> str | None:
        return await self.heard.get()

    def send(self, message: Sent) -> None:
        self._worker.send(self._number, to_json(message))

    def dismiss(self, why: VegasError) -> None:
        self.send(error_message(why))
        self._worker.close(self._number, True)

    def reconnect(self) -> None:
        self._worker.close(self._number, False)


class Pocket:
    def __init__(self, worker: Worker) -> None:
        self._worker = worker
        self._service = Service(IndexedStore(worker), Clock(), _Thinker(worker))
        self._sockets: dict[int, _Socket] = {}

    async def request(self, method: str, address: str, body: str) -> str:
        """The status, a space, and the answer."""
        answer = await self._service.answer(
            THIS_DEVICE, method, address, body.encode(errors="replace")
        )
        return f"{answer.status} {answer.text}"

    def open(self, number: int, table: str, screen: bool) -> None:
        self._sockets[number] = socket = _Socket(self._worker, number)
        spawn(self._service.attend(THIS_DEVICE, table, screen, socket))

    def receive(self, number: int, text: str) -> None:
        if socket := self._sockets.get(number):
            socket.heard.put_nowait(text)

    def close(self, number: int) -> None:
        if socket := self._sockets.pop(number, None):
            socket.heard.put_nowait(None)

    def upgrade(self, stores: str) -> str:
        """The rows for what IndexedDB 1 held."""
        return json.dumps(dict(rows_of_site(json.loads(stores))))
