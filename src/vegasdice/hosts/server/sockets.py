"""A WebSocket as the service sees it."""

import asyncio
from contextlib import suppress

import orjson
from starlette.websockets import WebSocket, WebSocketDisconnect

from ...errors import VegasError
from ...parsing import to_json
from ...tables.updates import Sent, Update, error_message

DISMISSED, TRY_AGAIN = 4000, 1013
"""The close codes that tell a page whether to reconnect."""
BACKLOG = 128
"""Messages that may wait for one slow reader before it is cut off to reconnect."""


class _Encoder:
    """All of a table's pages are sent the same state, which is encoded only once."""

    def __init__(self) -> None:
        self._table: tuple[object, orjson.Fragment] = None, orjson.Fragment(b"")

    def encode(self, message: Sent) -> str:
        if not isinstance(message, Update):
            return to_json(message)
        if self._table[0] is not message.table:
            self._table = message.table, orjson.Fragment(_dumps(message.table))
        return _dumps(vars(message) | {"table": self._table[1]}).decode()


def _dumps(value: object) -> bytes:
    return orjson.dumps(value, default=list, option=orjson.OPT_NON_STR_KEYS)


_encoder = _Encoder()


class PageSocket:
    """Each page has its own queue, so a slow reader holds up nobody else."""

    def __init__(self, socket: WebSocket) -> None:
        self._socket = socket
        self._queue: asyncio.Queue[str | int] = asyncio.Queue()
        self._ended = False

    async def receive(self) -> str | None:
        frame = await self._socket.receive()
        return (frame.get("text") or "") if frame["type"] == "websocket.receive" else None

    def send(self, message: Sent) -> None:
        if self._queue.qsize() >= BACKLOG:
            while not self._queue.empty():
                self._queue.get_nowait()
            self.reconnect()
        elif not self._ended:
            self._queue.put_nowait(_encoder.encode(message))

    def dismiss(self, why: VegasError) -> None:
        self.send(error_message(why))
        self._end(DISMISSED)

    def reconnect(self) -> None:
        self._end(TRY_AGAIN)

    def _end(self, code: int) -> None:
        self._ended = True
        self._queue.put_nowait(code)

    async def keep_sending(self) -> None:
        with suppress(WebSocketDisconnect, RuntimeError, OSError):
            while isinstance(item := await self._queue.get(), str):
                await self._socket.send_text(item)
            await self._socket.close(item)
