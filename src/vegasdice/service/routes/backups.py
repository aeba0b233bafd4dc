"""A household's games in a backup file, a part at a time. The page puts the file together."""

import json
from functools import partial

from ...parsing import to_json
from ...storage import keys
from ...storage.migrations.backup_1 import upgrade_backup
from ...storage.store import Transaction, decode
from ...tables.backup import KeptGames, KeptTable, Restored, SoloGame, sound_tables
from ...tables.limits import PRESETS_PER_HOUSEHOLD
from ...tables.refusals import TooMany
from ...tables.session import TableSession
from .. import limits
from ..ports import Answer
from ..presets import keep_preset, list_presets
from ..routing import Call, route
from ..saving import check_room, place_table
from ..stored_tables import fetch_table, settings_of

TABLES_A_PAGE = 100


@route("GET backup", rate=limits.RESTORES)
async def back_up(call: Call) -> Answer:
    """`KeptGames`. Ask again, `after` the last table's id, until no table comes."""
    store, household, after = call.app.store, call.household, call.query.get("after", [""])[0]
    games = KeptGames()
    if not after:
        results = map(decode, (await store.scan(keys.home(household, "solo"))).values())
        games.solo = [SoloGame(**result) for result in results if result]
        games.presets = await list_presets(store, household)
    while not games.tables and (
        page := await store.scan(keys.home(household, "table"), after, TABLES_A_PAGE)
    ):
        games.tables = [kept for after in page if (kept := await _kept(call, after))]
        after = max(page)
    return Answer(200, await call.app.thinker.run("chores", to_json, games))


async def _kept(call: Call, table: str) -> KeptTable | None:
    stored = await fetch_table(call.app.store, call.household, table)
    if not stored or not stored.saved.header or not (settings := settings_of(decode(stored.row))):
        return None
    # Its seed would give away the other players' dice.
    if stored.ended is None and settings.get("shared"):
        return None
    listing = await Transaction(call.app.store).get(keys.home(call.household, "playing", table))
    saved, updated = stored.saved, stored.ended or (listing or {}).get("updated", 0)
    plan = json.dumps(settings | {"code": None})
    return KeptTable(table, updated, saved.secret, plan, stored.saved.header, [*saved.lines])


@route("POST backup", rate=limits.RESTORES, most_bytes=2**20)
async def restore(call: Call, body: KeptGames) -> Restored:
    """Merges, so that the same games a second time add nothing."""
    games = await call.app.thinker.run("chores", upgrade_backup, body)
    sound = await call.app.thinker.run("chores", sound_tables, games, call.household)
    done = await call.transact(partial(_restore, call.household, games, sound))
    await call.app.tables.refresh(call.household)
    return done


async def _restore(
    household: int, games: KeptGames, sound: list[tuple[TableSession, int]], rows: Transaction
) -> Restored:
    done = Restored({}, 0, len(games.tables) - len(sound))
    if sound:
        await check_room(rows, household)
    for session, updated in sound:
        done.ids[session.id], added = await place_table(rows, session, updated or 1)
        done.added += added
    for preset in games.presets:
        new = await keep_preset(rows, household, preset)
        if new and len(await rows.scan(keys.home(household, "preset"))) > PRESETS_PER_HOUSEHOLD:
            raise TooMany("too_many_mixes", most=PRESETS_PER_HOUSEHOLD)
    if games.solo:
        kept = await rows.scan(keys.home(household, "solo"))
        results = {result.table: result for result in games.solo if result.table not in kept}
        if len(kept) + len(results) > limits.TABLES_PER_HOUSEHOLD:
            raise TooMany("too_many_logs", most=limits.TABLES_PER_HOUSEHOLD)
        for table, result in results.items():
            rows.put(keys.home(household, "solo", table), result)
    return done
