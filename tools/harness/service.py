"""The service in this process, on real SQLite, with a clock that moves only when told."""

import asyncio
import json
from collections import defaultdict
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self, TypeVar

import httpx

from vegasdice.errors import VegasError
from vegasdice.parsing import to_json
from vegasdice.service.ports import Caller, Clock, Lane, Network
from vegasdice.service.service import Service
from vegasdice.storage.database import connect
from vegasdice.storage.sqlite import SqliteStore
from vegasdice.tables.updates import Sent, error_message

from .server import Device, Page

T = TypeVar("T")
IDLE_TURNS = 40


@dataclass
class _Timer:
    at: float
    call: Callable[[], object] | None

    def cancel(self) -> None:
        self.call = None


class StillClock(Clock):
    def __init__(self) -> None:
        self.seconds = 1_800_000_000.0
        self.timers: list[_Timer] = []

    def now(self) -> int:
        return int(self.seconds)

    def steady(self) -> float:
        return self.seconds

    def call_later(self, seconds: float, call: Callable[[], object]) -> _Timer:
        self.timers.append(_Timer(self.seconds + seconds, call))
        return self.timers[-1]


class InlineThinker:
    async def prepare(self, lane: Lane) -> None:
        pass

    async def run(self, lane: Lane, job: Callable[..., T], *arguments: object) -> T:
        await asyncio.sleep(0)
        return job(*arguments)


class Inbox:
    """In a push service's place: what was sent, by endpoint."""

    def __init__(self) -> None:
        self.sent: defaultdict[str, list[Any]] = defaultdict(list)

    async def public_key(self) -> str:
        return ""

    def check(self, endpoint: str, keys: dict[str, str]) -> None:
        pass

    async def send(self, endpoint: str, keys: dict[str, str], text: str) -> bool:
        self.sent[endpoint].append(json.loads(text))
        return True


class LocalHost:
    def __init__(self, data: Path) -> None:
        self.inbox, self.network = Inbox(), Network()
        self.data, self.clock, self.loop = data, StillClock(), asyncio.new_event_loop()
        self.db = connect(data)
        self.db.execute("PRAGMA synchronous = OFF")
        self.restart()

    def restart(self) -> None:
        """As after a kill: whatever was under way is dropped."""
        self._drop_tasks()
        self.clock.timers = []
        self.service = Service(
            SqliteStore(self.db), self.clock, InlineThinker(), None, self.network, self.inbox
        )
        self.run(self.service.settle())
        self.sweep()

    def _drop_tasks(self) -> None:
        for task in asyncio.all_tasks(self.loop):
            task.cancel()
        self.run(self._until_idle())

    def run(self, work: Awaitable[T]) -> T:
        return self.loop.run_until_complete(work)

    def wait(self, seconds: float = 0) -> None:
        """Let time pass, with all that happens in it."""
        clock = self.clock
        until = clock.seconds + seconds
        while True:
            self.run(self._until_idle())
            clock.timers = [timer for timer in clock.timers if timer.call]
            timer = min(clock.timers, key=lambda timer: timer.at, default=None)
            if not timer or not timer.call or timer.at > until:
                clock.seconds = until
                return
            clock.seconds = max(clock.seconds, timer.at)
            self.loop.call_soon(timer.call)
            timer.cancel()

    async def _until_idle(self) -> None:
        for _ in range(IDLE_TURNS):
            await asyncio.sleep(0)

    def sweep(self, forget_after_days: int | None = None) -> None:
        self.run(self.service.sweep(forget_after_days))
        self.wait()

    def device(self, key: str | None = None) -> "LocalDevice":
        return LocalDevice(self, key)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._drop_tasks()
        self.loop.close()
        self.db.close()


class LocalDevice(Device):
    def __init__(self, host: LocalHost, key: str | None = None) -> None:
        self.host, self.caller = host, Caller()
        self.http = httpx.Client(
            base_url="http://127.0.0.1/api/", transport=httpx.MockTransport(self._ask)
        )
        self.hello(key=key, confirmed=True)

    def _ask(self, request: httpx.Request) -> httpx.Response:
        address = str(request.url).split("/api/")[1]
        answer = self.host.run(
            self.host.service.answer(self.caller, request.method, address, request.content)
        )
        self.caller = Caller(answer.token or self.caller.token)
        self.host.wait()
        return httpx.Response(answer.status, text=answer.text)

    def open(self, table: str, query: str = "", **_: str) -> Page:
        page = _PageEnd(self.host)
        page.task = self.host.loop.create_task(
            self.host.service.attend(self.caller, table, bool(query), page.far)
        )
        return Page(page)


class _HostEnd:
    def __init__(self) -> None:
        self.heard: asyncio.Queue[str | None] = asyncio.Queue()
        self.sent: list[str] = []
        self.closed = False

    async def receive(self) -> str | None:
        return await self.heard.get()

    def send(self, message: Sent) -> None:
        self.sent.append(to_json(message))

    def dismiss(self, why: VegasError) -> None:
        self.send(error_message(why))
        self.reconnect()

    def reconnect(self) -> None:
        self.closed = True
        self.heard.put_nowait(None)


class _PageEnd:
    task: asyncio.Task[None]
    pause = 0

    def __init__(self, host: LocalHost) -> None:
        self._host, self.far = host, _HostEnd()

    def send(self, text: str) -> None:
        self.far.heard.put_nowait(text)
        self._host.wait()

    def recv(self, timeout: float) -> Any:
        self._host.wait()
        if not self.far.sent:
            raise ConnectionError("closed" if self.far.closed else "nothing was sent")
        return self.far.sent.pop(0)

    def close(self) -> None:
        self.far.heard.put_nowait(None)
        self._host.wait()
