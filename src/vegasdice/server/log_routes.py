"""The routes of the scorepad and the history."""

import asyncio
import gzip
import time
from secrets import compare_digest
from sqlite3 import Connection
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Path, Request, Response

from ..scorepad.marks import HEAD
from ..scorepad.spelling import tidy
from ..sitting.sitting import Sitting
from ..storage import logs
from ..storage.households import Device
from ..storage.tables import fetch_table
from . import limits
from .house import House, address_of
from .limits import NotFound, Refused
from .log_messages import LogSync, Rename
from .visitors import TheHouse, Visitor

router = APIRouter(prefix="/api")

CATCH_UP_SECONDS = 1
LogId = Annotated[str, Path(pattern="^[0-9a-f]{16,32}$")]


class Gone(Refused):
    status = 410


def _role(log: logs.Log, device: Device, key: str | None) -> Literal["own", "edit", "view"]:
    given = (key or "").encode(errors="replace")
    if log.household == device.household:
        return "own"
    if compare_digest(given, log.edit_key.encode()):
        return "edit"
    if compare_digest(given, log.view_key.encode()):
        return "view"
    raise NotFound("no_log")


def _find(db: Connection, log: str) -> logs.Log:
    if found := logs.find_log(db, log):
        return found
    raise Gone("log_deleted") if logs.was_deleted(db, log) else NotFound("no_log")


@router.post("/logs/{log}")
async def sync(
    log: LogId, body: LogSync, house: TheHouse, device: Visitor, request: Request
) -> dict[str, Any]:
    """Hand in new marks, and get the log back if it has changed. A first head makes a log."""
    db = house.ledger.reader
    if body.marks:
        if logs.find_log(db, log) is None:
            house.new_logs.spend(address_of(request))
        await house.ledger.write(lambda db: _hand_in(db, log, body, device))
    found = _find(db, log)
    role = _role(found, device, body.key)
    changed = found.version != body.version or body.marks
    marks = logs.marks_of(db, log) if changed else []
    return {
        "version": found.version,
        "role": role,
        "on_screen": found.table is not None,
        "view_key": found.view_key,
        "edit_key": None if role == "view" or found.table else found.edit_key,
        "marks": [{"id": mark, "at": at, "value": value} for mark, at, value in marks],
    }


def _hand_in(db: Connection, log: str, body: LogSync, device: Device) -> None:
    # With a version, these marks are not the whole log: the page must start again from 0.
    is_new = not body.version and body.key is None and any(one.id == HEAD for one in body.marks)
    if is_new and not (logs.find_log(db, log) or logs.was_deleted(db, log)):
        if db.execute("SELECT 1 FROM tables WHERE id = ?", (log,)).fetchone():
            raise NotFound("no_log")
        if logs.count_logs(db, device.household) >= limits.LOGS_PER_HOUSEHOLD:
            raise Refused("too_many_logs", most=limits.LOGS_PER_HOUSEHOLD)
        logs.open_log(db, log, device.household)
    found = _find(db, log)
    if _role(found, device, body.key) == "view" or found.table:
        raise Refused("log_read_only")
    marks = [(one.id, one.at, one.value.model_dump() if one.value else None) for one in body.marks]
    if logs.add_marks(db, found, marks) > limits.MARKS_PER_LOG:
        raise Refused("log_full", most=limits.MARKS_PER_LOG)


@router.delete("/logs/{log}", status_code=204)
async def delete_log(log: LogId, house: TheHouse, device: Visitor) -> None:
    """Delete a scorepad's log. That of a game on the screen goes with its table."""
    found = _find(house.ledger.reader, log)
    if found.household != device.household or found.table:
        raise NotFound("no_log")
    await house.ledger.write(lambda db: logs.delete_log(db, log))


@router.get("/history", response_class=Response)
async def history(house: TheHouse, device: Visitor, request: Request) -> Response:
    """A line for each of the household's games, and how many old ones are still to be added."""
    waiting = await _catch_up(house, device.household)
    games = logs.history_of(house.ledger.reader, device.household)
    body, headers = b'{"waiting":%d,"games":%b}' % (waiting, games), {}
    if "gzip" in request.headers.get("accept-encoding", ""):
        # The usual compression would hold up every table while it worked on a long history.
        body = await asyncio.to_thread(gzip.compress, body, 1)
        headers = {"Content-Encoding": "gzip"}
    return Response(body, headers=headers, media_type="application/json")


async def _catch_up(house: House, household: int) -> int:
    """Log some of the games that an older version finished, and give how many are left."""
    tables = logs.unlogged_tables(house.ledger.reader, household)
    until = time.monotonic() + CATCH_UP_SECONDS
    writes = []
    while tables and time.monotonic() < until:
        if stored := fetch_table(house.ledger.reader, tables.pop(0)):
            writes.append(asyncio.create_task(_log(house, await asyncio.to_thread(stored.replay))))
    await asyncio.gather(*writes)
    return len(tables)


async def _log(house: House, sitting: Sitting) -> None:
    await house.ledger.write(lambda db: logs.log_game(db, sitting))


@router.post("/history/rename", status_code=204)
async def rename(body: Rename, house: TheHouse, device: Visitor, request: Request) -> None:
    house.renames.spend(address_of(request))
    new = tidy(body.new)
    await house.ledger.write(lambda db: logs.rename_player(db, device.household, body.old, new))
