"""Opening, joining and deleting tables. A game itself is played over a socket."""

import logging
from contextlib import suppress
from dataclasses import dataclass

from ...parsing import Malformed, Strict, to_json
from ...storage import keys
from ...storage.store import Transaction
from ...tables import inputs
from ...tables.home import TableId, check_table
from ...tables.messages import NewTable, Word
from ...tables.refusals import Damaged, NotFound, Refused
from ...tables.saved import SavedTable
from ...tables.seating import new_session
from ...tables.tutorial import lessons
from ...tables.updates import Lesson
from .. import limits
from ..devices import add_device
from ..ports import Answer
from ..routing import Call, route
from ..saving import add_table, forget_table
from ..stored_tables import fetch_table, settings_of

log = logging.getLogger("vegasdice")


@dataclass
class Join(Strict):
    code: Word


@route("POST tables", status=201)
async def new_table(call: Call, body: NewTable) -> TableId:
    session = new_session(body, call.device, call.app.bots.names)
    call.spend(limits.NEW_TABLES)
    await call.transact(lambda rows: add_table(rows, session, call.app.clock.now()))
    log.info("table %s opened: %s", session.id[:6], body.edition)
    return TableId(session.id)


@route("POST check")
async def check(call: Call, body: NewTable) -> dict[str, object]:
    """Why this table could not open, as an error's `code` and `facts`; or nothing."""
    return check_table(body, call.device, call.app.bots.names)


@route("GET tutorial", who="anyone")
async def tutorial(call: Call) -> list[Lesson]:
    name, answers = call.query.get("name", ["basics"])[0], call.query.get("answer", [])
    if len(answers) > 100 or not all(text.isdecimal() and len(text) < 9 for text in answers):
        raise Malformed.at("answer", "at most 100 numbers")
    return await call.app.thinker.run("chores", lessons, name, [*map(int, answers)])


@route("POST join", who="anyone")
async def join(call: Call, body: Join) -> Answer:
    """`TableId`. A stranger who has the code becomes a guest."""
    call.app.limiter.check(limits.WRONG_CODES, call.caller.address)
    code = "".join(letter for letter in body.code if letter.isalnum()).upper()
    place = await Transaction(call.app.store).get(keys.CODE + code)
    if place is None:
        call.spend(limits.WRONG_CODES)
        raise NotFound("no_code")
    token, guest = None, call.app.network.members_only
    if call.known is None:
        call.spend(limits.NEW_DEVICES)
        call.known, token = await call.transact(
            lambda rows: add_device(rows, None, call.app.clock.now(), guest)
        )
    async with call.app.tables.use((place[0], place[1])) as opened:
        await opened.handle(inputs.Joined(call.device))
    return Answer(200, to_json(TableId(place[1])), token=token)


@route("GET tables/{table}/next", who="guests")
async def next_game(call: Call, table: str) -> TableId:
    """The group's latest table, however many games it has played since this one."""
    household, _ = await call.app.tables.find(table, call.device, together=True)
    rows = Transaction(call.app.store)
    while later := settings_of(await rows.get(keys.home(household, "table", table))).get("rematch"):
        invited = household == call.household or await rows.get(keys.guest(call.device.id, later))
        if not (invited and await rows.text(keys.home(household, "table", later))):
            break
        table = later
    return TableId(table)


@route("GET tables/{table}/record", who="guests")
async def record(call: Call, table: str) -> Answer:
    try:
        async with call.app.tables.visit(table, call.device) as opened:
            text = opened.room.session.record()
    except Damaged:
        text = (await _own_damaged(call, table)).salvage()
    return Answer(200, text, "application/jsonl; charset=utf-8", f"vegas-{table[:6]}.jsonl")


@route("DELETE tables/{table}", who="guests")
async def delete(call: Call, table: str) -> None:
    try:
        async with call.app.tables.visit(table, call.device) as opened:
            if opened.room.session.settings.is_scored and opened.room.session.due == "nothing":
                await call.app.reviews.wait_for(opened.room.session)
            await opened.handle(inputs.Deleted(call.device))
    except Damaged:
        await _own_damaged(call, table)
        await call.transact(lambda rows: forget_table(rows, call.household, table))
    await _forget_invitation(call, table)


@route("POST tables/{table}/leave", who="guests")
async def leave(call: Call, table: str) -> None:
    """Give up any seats, and take another household's table off the start page."""
    with suppress(Damaged):
        async with call.app.tables.visit(table, call.device, together=True) as opened:
            await opened.handle(inputs.Left(call.device))
    await _forget_invitation(call, table)


async def _forget_invitation(call: Call, table: str) -> None:
    await call.app.store.commit({keys.guest(call.device.id, table): None}, {})


async def _own_damaged(call: Call, table: str) -> SavedTable:
    """With no game to say what is still secret, only the household may have its rows."""
    if (stored := await fetch_table(call.app.store, call.household, table)) is None:
        raise Refused("household_only")
    return stored.saved
