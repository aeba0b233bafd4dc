"""A household's devices keep its people and its practice results the same."""

from typing import Any

from ...storage import keys
from ...storage.store import Transaction
from ...tables.refusals import Refused
from .. import limits
from ..facts import PeopleSync, PracticeSync, TwinsSync
from ..routing import Call, route
from ..stored_logs import with_facts


@route("POST people", who="guests")
async def sync_people(call: Call, body: PeopleSync) -> dict[str, Any]:
    """Hand in new facts, and get all of the household's."""
    return await _sync(call, "people")


@route("POST practice", who="guests")
async def sync_practice(call: Call, body: PracticeSync) -> dict[str, Any]:
    """Likewise, for puzzles and daily challenges."""
    return await _sync(call, "practice")


@route("POST twins")
async def sync_twins(call: Call, body: TwinsSync) -> dict[str, Any]:
    """Likewise, for what people have said of games that may be one game twice."""
    return await _sync(call, "twins")


async def _sync(call: Call, name: str) -> dict[str, Any]:
    if call.json["marks"]:
        await call.require("members")

    async def hand_in(rows: Transaction) -> dict[str, Any]:
        key = keys.home(call.household, "facts", name)
        kept = await rows.get(key) or []
        if len(facts := with_facts(kept, call.json["marks"])) > len(kept):
            if len(facts) > limits.HOUSEHOLD_FACTS.get(name, limits.LOGS_PER_HOUSEHOLD):
                raise Refused(f"{name}_full")
            rows.put(key, facts)
        return {"marks": facts}

    return await call.transact(hand_in)
