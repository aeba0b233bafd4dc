"""What the worker's JavaScript calls."""

import asyncio
import json
from collections.abc import Callable
from typing import TypeVar

from ...errors import VegasError
from ...parsing import to_json
from ...service.open_table import spawn
from ...service.ports import Caller, Lane, Network
from ...service.service import Service
from ...storage.keys import OWNER
from ...storage.migrations.site_1 import rows_of_site
from ...tables.settings import Device
from ...tables.updates import Sent, Update, error_message
from .clock import WakingClock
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
    def __init__(self, worker: Worker, number: int, on_shared: Callable[[str], None]) -> None:
        self.heard: asyncio.Queue[str | None] = asyncio.Queue()
        self._worker = worker
        self._number = number
        self._on_shared = on_shared

    async def receive(self) -> str | None:
        return await self.heard.get()

    def send(self, message: Sent) -> None:
        if isinstance(message, Update) and message.table.shared:
            self._on_shared(message.table.code or "")
        self._worker.send(self._number, to_json(message))

    def dismiss(self, why: VegasError) -> None:
        self.send(error_message(why))
        self._worker.close(self._number, True)

    def reconnect(self) -> None:
        self._worker.close(self._number, False)


class _Relay(Network):
    """Whoever comes through it is a guest, and never more."""

    members_only = True


class Pocket:
    """A call with an `address` is a guest's. The device's own pages give none."""

    def __init__(self, worker: Worker) -> None:
        self._worker = worker
        store, thinker = IndexedStore(worker), _Thinker(worker)
        self._service = Service(store, WakingClock(), thinker, network=_Relay())
        self._sockets: dict[int, _Socket] = {}
        self._code: str | None = None
        self._sweeping: asyncio.Task[None] | None = None

    async def request(
        self, method: str, path: str, body: str, address: str = "", token: str = ""
    ) -> str:
        """The status with any new token, a space, and the answer."""
        caller = await self._caller(address, token)
        answer = await self._service.answer(caller, method, path, body.encode(errors="replace"))
        return f"{answer.status}{answer.token or ''} {answer.text}"

    def open(
        self, number: int, table: str, screen: bool, address: str = "", token: str = ""
    ) -> None:
        async def attend() -> None:
            await self._service.attend(await self._caller(address, token), table, screen, socket)

        self._sockets[number] = socket = _Socket(self._worker, number, self._shared)
        spawn(attend())

    async def _caller(self, address: str, token: str) -> Caller:
        if not address:
            return THIS_DEVICE
        await self._sweep_once()
        return Caller(token, address)

    def _shared(self, code: str) -> None:
        if code != self._code:
            self._code = code
            self._sweep_once()
            self._worker.shared(code)

    def _sweep_once(self) -> asyncio.Task[None]:
        """Only a phone that has guests has anything to sweep, such as a code that has lapsed."""

        async def sweep() -> None:
            await self._service.sweep()
            await self._service.app.tables.refresh(OWNER)

        self._sweeping = self._sweeping or asyncio.create_task(sweep())
        return self._sweeping

    def receive(self, number: int, text: str) -> None:
        if socket := self._sockets.get(number):
            socket.heard.put_nowait(text)

    def close(self, number: int) -> None:
        if socket := self._sockets.pop(number, None):
            socket.heard.put_nowait(None)

    def upgrade(self, stores: str) -> str:
        """The rows for what IndexedDB 1 held."""
        return json.dumps(dict(rows_of_site(json.loads(stores))))
