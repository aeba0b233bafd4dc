"""The coach: a hint at a table, a position from a real one, and reviews."""

from dataclasses import dataclass
from functools import partial
from typing import Any, Literal

from ...coach.draft_sheets import DraftSheet, fill_in
from ...coach.hints import Hint, hint_for, hint_for_typed
from ...parsing import Strict, to_json
from ...position import view_of_position
from ...storage import keys
from ...storage.migrations.old_defaults import upgrade_rules
from ...storage.store import decode
from ...tables.inputs import HintGiven
from ...tables.machine import view_for_hint
from .. import limits
from ..ports import Answer
from ..reviews import is_summed_up
from ..routing import Call, route


@dataclass
class Moment(Strict):
    at: int


@dataclass
class Asked(Strict):
    position: dict[str, Any]


@dataclass
class Drafted(Strict):
    draft: dict[str, Any]
    version: Literal[1, 2] = 2
    """Of the link or the storage that it came from. The answer's draft is of version 2."""


@route("POST tables/{table}/hint", who="guests")
async def hint(call: Call, table: str, body: Moment) -> Hint:
    """Only the asker gets it. The table sees the seat's count of hints go up."""
    async with call.app.tables.visit(table, call.device) as opened:
        view = view_for_hint(opened.room, call.device, body.at)
        call.spend(limits.ANALYSES)
        answer = await call.app.coach.run(call.household, partial(hint_for, wait=False), view)
        assert view.seat is not None
        await opened.handle(HintGiven(view.seat, body.at, answer.moves[0].move))
    return answer


@route("POST advice")
async def advice(call: Call, body: Asked) -> Hint:
    view = view_of_position(body.position)
    call.spend(limits.ANALYSES)
    return await call.app.coach.run(call.household, partial(hint_for_typed, wait=False), view)


@route("POST draft")
async def draft(_: Call, body: Drafted) -> DraftSheet:
    return fill_in(upgrade_rules(body.draft) if body.version == 1 else body.draft)


@route("GET tables/{table}/review", who="guests")
async def review(call: Call, table: str) -> Answer:
    """The review or, with status 202, how far it has come. Ask again until it is there."""
    async with call.app.tables.visit(table, call.device) as opened:
        return await call.app.reviews.answer(opened.room.session, shown=True)


@route("POST tables/{table}/review", who="guests")
async def keep_review(call: Call, table: str) -> Answer:
    """Likewise, but once the review is kept the answer is an empty 204."""
    async with call.app.tables.visit(table, call.device) as opened:
        return await call.app.reviews.answer(opened.room.session, shown=False)


@route("GET tables/{table}/summary", who="guests")
async def summary(call: Call, table: str) -> Answer:
    """`GameSummary`, with every accuracy; or, with status 202, how far the review has come."""
    async with call.app.tables.visit(table, call.device) as opened:
        session = opened.room.session
        if (working := await call.app.reviews.answer(session, shown=False)).status == 202:
            return working
    (text,) = await call.app.store.get([keys.home(session.household, "progress", table)])
    return Answer(200, text or "null")


@route("GET progress", who="guests")
async def progress(call: Call) -> Answer:
    """`coach.progress.Progress`."""
    store, household = call.app.store, call.household
    rows = [await store.scan(keys.home(household, kind)) for kind in ("progress", "finished")]
    return Answer(200, await call.app.thinker.run("chores", _progress, *rows))


def _progress(reviewed: dict[str, str], finished: dict[str, str]) -> str:
    tables = filter(None, map(decode, finished.values()))
    waiting = [
        table["id"]
        for table in tables
        if table["people"] and not is_summed_up(reviewed.get(table["id"], ""))
    ]
    return to_json({"games": [*filter(None, map(decode, reviewed.values()))], "waiting": waiting})
