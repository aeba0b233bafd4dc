"""A household's history: a line for each log, which a page has scored."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Any

from annotated_types import MaxLen

from ...parsing import Strict, to_json
from ...storage import keys
from ...storage.store import Transaction, decode
from ...tables.backup import Id
from .. import limits
from ..ports import Answer
from ..routing import Call, route

SCORED_AT_ONCE = 500


@dataclass
class Scored(Strict):
    id: Id
    version: int
    """Of the log that was scored."""
    summary: list[Any]


@dataclass
class Scores(Strict):
    logs: Annotated[list[Scored], MaxLen(SCORED_AT_ONCE)]


@route("GET history", who="guests")
async def history(call: Call) -> Answer:
    """The `games` that are scored, some `unscored` logs, and how many more are `waiting`."""
    store, household = call.app.store, call.household
    summaries = await store.scan(keys.home(household, "summary"))
    unscored = [log for log, text in summaries.items() if not text.endswith("]")]
    some = unscored[:SCORED_AT_ONCE]
    logs = dict(
        zip(some, await store.get([keys.home(household, "log", log) for log in some]), strict=True)
    )

    def write() -> str:
        games = [*filter(None, map(decode, summaries.values()))]
        return to_json(
            {"games": games, "unscored": _logs(logs), "waiting": len(unscored) - len(some)}
        )

    return Answer(200, await call.app.thinker.run("chores", write))


@route("POST history", who="guests", most_bytes=2**20)
async def keep_scores(call: Call, body: Scores) -> None:
    async def keep(rows: Transaction) -> None:
        await rows.load([keys.home(call.household, "log", scored.id) for scored in body.logs])
        for scored in body.logs:
            log = await rows.get(keys.home(call.household, "log", scored.id))
            if log and log["version"] == scored.version and len(to_json(scored.summary)) < 16_000:
                rows.put(keys.home(call.household, "summary", scored.id), scored.summary)

    await call.transact(keep)


@route("GET logs", who="guests", rate=limits.BACKUPS)
async def all_logs(call: Call) -> Answer:
    """Every log of the household with all its facts, for a backup."""
    logs = await call.app.store.scan(keys.home(call.household, "log"))
    # One call would hold Python's lock until it had written them all.
    parts = (to_json(log) for name in logs for log in _logs({name: logs[name]}))
    return Answer(200, f"[{await call.app.thinker.run('chores', ','.join, parts)}]")


def _logs(rows: Mapping[str, str | None]) -> list[dict[str, Any]]:
    return [
        {
            "id": name,
            "version": log["version"],
            "on_screen": log["on_screen"],
            "marks": log["facts"],
        }
        for name, text in rows.items()
        if (log := decode(text))
    ]
