"""The socket that a page keeps open to its table."""

import asyncio
import logging
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import ValidationError

from ..errors import VegasError
from ..storage.database import StorageError
from . import limits
from .house import house_of
from .limits import Limiter, Refused, TooMany
from .messages import MESSAGE, Message, Ping, React, malformed
from .requests import Request
from .room import Room
from .updates import Pong
from .watcher import Watcher, trouble

router = APIRouter(prefix="/api")

DISMISSED = 4000
"""The close code that tells a page not to reconnect."""
FAREWELL_SECONDS = 2


@router.websocket("/tables/{table}/socket")
async def table_socket(socket: WebSocket, table: str, screen: str = "") -> None:
    house = house_of(socket)
    await socket.accept()
    watcher = Watcher(screen=bool(screen))
    sender = asyncio.create_task(_send(socket, watcher))
    try:
        watcher.device = house.device(socket)
        async with house.rooms.watch(table, watcher) as room:
            await _receive(socket, room, watcher)
    except VegasError as error:
        watcher.dismiss(error)
        await asyncio.wait([sender], timeout=FAREWELL_SECONDS)
    finally:
        sender.cancel()


async def _send(socket: WebSocket, watcher: Watcher) -> None:
    with suppress(WebSocketDisconnect, RuntimeError, OSError):
        while isinstance(item := await watcher.outbox.get(), str):
            await socket.send_text(item)
        await socket.close(DISMISSED if item == Watcher.FOR_GOOD else 1013)


async def _receive(socket: WebSocket, room: Room, watcher: Watcher) -> None:
    messages, reactions = Limiter(limits.MESSAGES), Limiter(limits.REACTIONS)
    while (frame := await socket.receive())["type"] == "websocket.receive":
        # Frames that are already buffered arrive with no pause, which would starve other tables.
        await asyncio.sleep(0)
        try:
            messages.spend()
        except TooMany as error:
            watcher.tell(trouble(error))
            # Not reading for a moment makes a flood wait in the sender's own buffers.
            await asyncio.sleep(limits.MESSAGES.seconds)
            continue
        try:
            message = _read(frame.get("text"))
            if isinstance(message, Ping):
                watcher.tell(Pong("pong"))
                continue
            if isinstance(message, React):
                reactions.spend()
            async with room.lock:
                await Request(room, watcher).handle(message)
        except VegasError as error:
            if isinstance(error, StorageError):
                room.note(error, logging.WARNING)
            watcher.tell(trouble(error))


def _read(text: str | None) -> Message:
    if text is not None and len(text.encode()) > limits.MESSAGE_BYTES:
        raise Refused("too_large", most=limits.MESSAGE_BYTES)
    try:
        return MESSAGE.validate_json(text or "")
    except ValidationError as error:
        raise malformed(error.errors()) from None
