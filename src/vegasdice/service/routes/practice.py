"""Opening a table to learn at. One that is there already is only named."""

from dataclasses import dataclass

from ...parsing import Strict, from_base64
from ...storage import keys
from ...storage.store import Transaction
from ...tables.home import TableId
from ...tables.practice import (
    Branch,
    Daily,
    FromPosition,
    daily_challenge,
    from_moment,
    from_position,
    from_record,
)
from ...tables.refusals import Refused
from ...tables.session import TableSession
from ...tables.tour import StopCard, Visit, stops, visit
from .. import limits
from ..routing import Call, route
from ..saving import add_table, check_room
from ..stored_tables import list_tables


@dataclass
class RecordFile(Strict):
    data: str
    """In base 64."""


@route("POST records", status=201, rate=limits.NEW_TABLES, most_bytes=3 * 2**19)
async def open_record(call: Call, body: RecordFile) -> TableId:
    data = from_base64(body.data)
    return await _keep(
        call, await call.app.thinker.run("chores", from_record, data, call.household)
    )


@route("POST tables/{table}/branch", status=201, rate=limits.NEW_TABLES)
async def play_on(call: Call, table: str, body: Branch) -> TableId:
    async with call.app.tables.visit(table, call.device) as opened:
        old = opened.room.session
    return await _keep(
        call, await call.app.thinker.run("chores", from_moment, old, body.step, call.household)
    )


@route("POST positions", status=201, rate=limits.NEW_TABLES)
async def play_position(call: Call, body: FromPosition) -> TableId:
    return await _keep(call, from_position(body, call.household))


@route("GET tour", who="anyone")
async def tour(_: Call) -> list[StopCard]:
    return [stop.card for stop in stops().values()]


@route("POST tour", status=201, rate=limits.NEW_TABLES)
async def play_stop(call: Call, body: Visit) -> TableId:
    """A person has one running game at a stop."""
    session = visit(body, call.device)
    for table in await list_tables(
        call.app.store, call.household, None, limits.TABLES_LISTED, finished=False
    ):
        if table.settings and (table.settings.stop, table.settings.seats[0].person) == (
            body.stop,
            body.seat.person,
        ):
            return TableId(table.id)
    return await _keep(call, session)


@route("POST daily", status=201, rate=limits.NEW_TABLES)
async def daily(call: Call, body: Daily) -> TableId:
    session = daily_challenge(body, call.device)
    seat = session.settings.seats[0]
    for table in await list_tables(call.app.store, call.household, None, limits.TABLES_LISTED):
        if table.settings and table.settings.daily == session.settings.daily:
            first = table.settings.seats[0]
            if (first.person or first.name) == (seat.person or seat.name):
                return TableId(table.id)
    return await _keep(call, session)


async def _keep(call: Call, session: TableSession) -> TableId:
    async def keep(rows: Transaction) -> None:
        if not await rows.text(keys.home(call.household, "table", session.id)):
            if await rows.text(keys.home(call.household, "progress", session.id)):
                raise Refused("daily_played")
            await check_room(rows, call.household)
            await add_table(rows, session, call.app.clock.now())

    await call.transact(keep)
    return TableId(session.id)
