"""The socket that a page keeps open to its table."""

import asyncio
from contextlib import suppress
from itertools import count

from ..parsing import from_json
from ..tables import inputs
from ..tables.messages import Message, Plain, React, parse_message
from ..tables.refusals import NotFound, TooLarge, TooMany
from ..tables.room import Connection
from ..tables.updates import error_message
from . import limits
from .faults import reported
from .limits import Limiter
from .open_table import OpenTable
from .ports import Socket
from .routing import Call

_ids = count()


async def attend(call: Call, name: str, screen: bool, socket: Socket) -> None:
    if call.known is None and call.app.network.members_only:
        raise NotFound("no_table")
    connection = Connection(next(_ids), call.device, screen)
    async with call.app.tables.visit(name, call.device, together=True) as table:
        table.sockets[connection.id] = socket
        try:
            await table.handle(inputs.Connected(connection))
            # In a task of its own, waking does not pass through every layer of the host.
            await asyncio.create_task(_listen(call, table, connection, socket))
        finally:
            del table.sockets[connection.id]
            with suppress(NotFound):
                await table.handle(inputs.Disconnected(connection))


async def _listen(call: Call, table: OpenTable, connection: Connection, socket: Socket) -> None:
    limiter, address = Limiter(call.app.clock), call.caller.address
    while (text := await socket.receive()) is not None:
        at = table.room.session.at
        try:
            limiter.spend(limits.MESSAGES, address)
        except TooMany as error:
            socket.send(error_message(error))
            # Not reading for a moment makes a flood wait in the sender's own buffers.
            await asyncio.sleep(limits.MESSAGES.seconds)
            continue
        try:
            message = _read(text)
            if isinstance(message, React):
                limiter.spend(limits.REACTIONS, address)
            if isinstance(message, Plain) and message.type in ("rematch", "change_game"):
                await _may_open_tables(call, table)
                call.spend(limits.NEW_TABLES)
            if message == Plain("invite"):
                await _may_open_tables(call, table)
            await table.handle(inputs.Received(connection, message))
        except Exception as error:
            socket.send(error_message(reported(error, table.name)))
        if table.room.session.at == at:
            # With no wait for the disk, buffered frames would follow at once and starve others.
            await asyncio.sleep(0)


async def _may_open_tables(call: Call, table: OpenTable) -> None:
    """A guest may ask for the group's next game, but for none of their own from their copy."""
    if table.room.session.household == call.household:
        await call.require("members")


def _read(text: str) -> Message:
    if len(text.encode(errors="replace")) > limits.MESSAGE_BYTES:
        raise TooLarge("too_large", most=limits.MESSAGE_BYTES)
    return parse_message(from_json(text))
