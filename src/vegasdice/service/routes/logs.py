"""Winnings logs: who may see and edit one. Pages merge and score them."""

import secrets
from functools import partial
from typing import Any, Literal

from ...parsing import Malformed
from ...storage import keys
from ...storage.store import Transaction, decode
from ...tables.refusals import Gone, NotFound, Refused
from .. import limits
from ..facts import HEAD, LOG_FORMAT, LogSync
from ..routing import Call, route
from ..stored_logs import StoredLog, drop_log, get_log, put_log, with_facts

Role = Literal["own", "edit", "view"]


@route("POST logs/{log}", who="anyone")
async def sync(call: Call, log: str, body: LogSync) -> dict[str, Any]:
    """`LogAnswer`: hand in new facts, and get all if any changed. A first head makes a log."""
    if not 16 <= len(log) <= 32 or log.strip("0123456789abcdef"):
        raise Malformed.at("log", "16 to 32 hexadecimal digits")
    if body.format != LOG_FORMAT:
        raise Refused("outdated")
    return await call.transact(partial(_sync, call, log, body))


async def _sync(call: Call, name: str, body: LogSync, rows: Transaction) -> dict[str, Any]:
    household, role = await _whose(call, rows, name, body.key)
    log = await get_log(rows, household, name) or await _open(call, rows, name, body)
    if body.marks:
        if role == "view" or log.on_screen:
            raise Refused("log_read_only")
        # A log's first head stands.
        sent = [fact for fact in call.json["marks"] if fact["id"] != HEAD or not log.facts]
        if len(facts := with_facts(log.facts, sent)) > limits.FACTS_PER_LOG:
            raise Refused("log_full", most=limits.FACTS_PER_LOG)
        if len(facts) > len(log.facts):
            log = StoredLog(log.version + 1, False, facts)
            put_log(rows, household, name, log)
    links = await rows.get(keys.links(name, household))
    if not links:
        links = {"edit": secrets.token_hex(12), "view": secrets.token_hex(12)}
        rows.put(keys.links(name, household), links)
    return {
        "version": log.version,
        "role": role,
        "on_screen": log.on_screen,
        "view_key": links["view"],
        "edit_key": None if role == "view" or log.on_screen else links["edit"],
        "marks": log.facts if log.version != body.version or body.marks else [],
    }


async def _whose(call: Call, rows: Transaction, log: str, key: str | None) -> tuple[int, Role]:
    """A key from a link leads to another household's log. Without one, an id means one's own."""
    given = (key or "").encode()
    roles: tuple[Role, ...] = ("edit", "view")
    for household, text in (await rows.scan(keys.links(log))).items() if key else ():
        links = decode(text) or {}
        for role in roles:
            if secrets.compare_digest(given, links.get(role, "").encode()):
                own = call.known and int(household) == call.household
                return int(household), "own" if own else role
    # A link admits even a stranger, but to that log alone.
    await call.require("guests")
    return call.household, "own"


async def _open(call: Call, rows: Transaction, name: str, body: LogSync) -> StoredLog:
    """A phone that still has a deleted log must not bring it back. A restore may."""
    links = [decode(text) or {} for text in (await rows.scan(keys.links(name))).values()]
    deleted = await rows.text(keys.home(call.household, "deleted", name))
    seen_before = body.version or body.key is not None
    if (deleted and not body.restored) or (
        seen_before and any(link.get("deleted") for link in links)
    ):
        raise Gone("log_deleted")
    # With a version, these facts are not the whole log: the page must start again from 0.
    if seen_before or all(fact.id != HEAD for fact in body.marks):
        raise NotFound("no_log")
    if await rows.text(keys.home(call.household, "table", name)):
        raise NotFound("no_log")
    if await rows.store.count(keys.home(call.household, "log")) >= limits.LOGS_PER_HOUSEHOLD:
        raise Refused("too_many_logs", most=limits.LOGS_PER_HOUSEHOLD)
    await call.require("members")
    call.spend(limits.NEW_LOGS)
    rows.delete(keys.home(call.household, "deleted", name))
    rows.delete(keys.links(name, call.household))
    # Versions go on from where they were, so that no device takes the new log for the one it has.
    return StoredLog(int(decode(deleted) or 0), False, [])


@route("DELETE logs/{log}", who="guests")
async def delete(call: Call, log: str) -> None:
    """That of a game on the screen goes with its table."""

    async def drop(rows: Transaction) -> None:
        if await rows.text(keys.home(call.household, "deleted", log)):
            raise Gone("log_deleted")
        found, table = [
            await rows.text(keys.home(call.household, kind, log)) for kind in ("log", "table")
        ]
        if not found or table:
            raise NotFound("no_log")
        drop_log(rows, call.household, log)
        row = decode(found)
        version = row["version"] if isinstance(row, dict) else 1
        rows.put(keys.home(call.household, "deleted", log), version)
        rows.put(keys.links(log, call.household), {"deleted": True})

    await call.transact(drop)
