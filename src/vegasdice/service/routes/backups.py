"""A household's games on their way elsewhere: in a backup file, or as a guest's copy."""

import json
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import TypeVar

from ...coach.progress import GameSummary
from ...errors import VegasError
from ...parsing import from_json, parse, to_json
from ...storage import keys
from ...storage.migrations.backup_1 import upgrade_backup
from ...storage.store import Transaction, decode
from ...tables.backup import KeptGames, KeptTable, Restored, SoloGame, sound_tables, without_secrets
from ...tables.home import Preset
from ...tables.limits import PRESETS_PER_HOUSEHOLD
from ...tables.refusals import Damaged, NotFound, TooMany
from ...tables.session import TableSession
from .. import limits
from ..ports import Answer
from ..presets import keep_preset, list_presets
from ..reviews import keep_review
from ..routing import Call, route
from ..saving import check_room, place_table
from ..stored_tables import fetch_table, settings_of

T = TypeVar("T")
TABLES_A_PAGE = 50


@route("GET backup", who="guests", rate=limits.RESTORES)
async def back_up(call: Call) -> Answer:
    """`KeptGames`. Ask again, `after` the last table's id, until no table comes."""
    store, household, after = call.app.store, call.household, call.query.get("after", [""])[0]
    games, tables = KeptGames(), keys.home(household, "table")
    if not after:
        results = map(decode, (await store.scan(keys.home(household, "solo"))).values())
        games.solo = [SoloGame(**result) for result in results if result]
        games.presets = await list_presets(store, household)
        summaries = await store.scan(keys.home(household, "progress"))
        rows = await store.get([tables + table for table in summaries])
        games.dailies = [
            text for text, row in zip(summaries.values(), rows, strict=True) if not row
        ]
    while not games.tables and (page := await store.scan(tables, after, TABLES_A_PAGE)):
        games.tables = [kept for table in page if (kept := await _kept(call, table))]
        after = max(page)
    return Answer(200, await call.app.thinker.run("chores", to_json, games))


@route("GET tables/{table}/copy", who="guests")
async def give_copy(call: Call, table: str) -> KeptTable:
    """For a guest of a phone, whose history is on their own."""
    if kept := await _kept(call, table):
        return replace(kept, review=None, summary=None)
    raise NotFound("no_table")


@route("POST copies", most_bytes=2**20)
async def take_copy(call: Call, body: KeptTable) -> None:
    """Another's phone wrote it, so it may be nothing but one more finished game."""
    sound = await call.app.thinker.run("chores", sound_tables, KeptGames([body]), call.household)
    session = sound[0][0] if sound else None
    if not (session and session.game.finished) or session.settings.is_scored:
        raise Damaged("table_damaged")
    ended = min(body.updated or 1, call.app.clock.now())
    await call.transact(lambda rows: place_table(rows, session, ended))


async def _kept(call: Call, table: str) -> KeptTable | None:
    """A damaged one goes as it is, so that the restore can say so."""
    stored = await fetch_table(call.app.store, call.household, table)
    if not stored or not (stored.saved.header or stored.saved.lines):
        return None
    wanted = [keys.home(call.household, kind, table) for kind in ("playing", "review", "progress")]
    listing, review, summary = await call.app.store.get(wanted)
    saved, settings = stored.saved, settings_of(decode(stored.row))
    updated = stored.ended or (decode(listing) or {}).get("updated", 0)
    plan = json.dumps(settings | {"code": None})
    if stored.ended is None and settings.get("shared", True):
        # Its seed would give away the other players' dice.
        try:
            saved = await call.app.thinker.run("chores", without_secrets, saved)
        except Damaged:
            return KeptTable(table, updated, "", "", "", [])
        plan = saved.settings
    return KeptTable(
        table, updated, saved.secret, plan, saved.header or "", [*saved.lines], review, summary
    )


@route("POST backup", rate=limits.RESTORES, most_bytes=8 * 2**20)
async def restore(call: Call, body: KeptGames) -> Restored:
    """Merges, so that the same games a second time add nothing. One refusal stops no other."""
    household, games = call.household, await call.app.thinker.run("chores", upgrade_backup, body)
    sound = await call.app.thinker.run("chores", sound_tables, games, household)
    done = Restored({}, damaged=len(games.tables) - len(sound))

    async def attempt(work: Callable[[Transaction], Awaitable[T]], count: int = 1) -> T | None:
        try:
            return await call.transact(work)
        except VegasError as error:
            done.refused[error.code] = done.refused.get(error.code, 0) + count
            return None

    for session, kept in sound:
        if placed := await attempt(partial(_restore_table, session, kept)):
            done.ids[session.id], added = placed
            done.added, done.known = done.added + added, done.known + (not added)
    for preset in games.presets:
        await attempt(partial(_restore_preset, household, preset))
    if games.solo or games.dailies:
        await attempt(
            partial(_restore_results, household, games), len(games.solo) + len(games.dailies)
        )
    await call.app.tables.refresh(household)
    return done


async def _restore_table(
    session: TableSession, kept: KeptTable, rows: Transaction
) -> tuple[str, bool]:
    household = session.household
    table, added = await place_table(rows, session, kept.updated or 1)
    if added:
        await check_room(rows, household)
    reviewed = await rows.text(keys.home(household, "review", table))
    if kept.review and kept.summary and session.game.finished and not reviewed:
        # A review that is spoilt can be made again.
        with suppress(VegasError):
            summary = parse(GameSummary, from_json(kept.summary))
            await keep_review((household, table), kept.review, summary, rows)
    return table, added


async def _restore_preset(household: int, preset: Preset, rows: Transaction) -> None:
    preset.check()
    new = await keep_preset(rows, household, preset)
    if new and len(await rows.scan(keys.home(household, "preset"))) > PRESETS_PER_HOUSEHOLD:
        raise TooMany("too_many_presets", most=PRESETS_PER_HOUSEHOLD)


async def _restore_results(household: int, games: KeptGames, rows: Transaction) -> None:
    """Those that outlive their tables."""
    dailies = [parse(GameSummary, from_json(text)) for text in games.dailies]
    lists: dict[str, list[SoloGame] | list[GameSummary]] = {"solo": games.solo, "progress": dailies}
    for kind, results in lists.items():
        kept = await rows.scan(keys.home(household, kind)) if results else {}
        new = {
            r.table: r
            for r in results
            if r.table not in kept and r.table.isascii() and r.table.isalnum()
        }
        if len(kept) + len(new) > limits.TABLES_PER_HOUSEHOLD:
            raise TooMany("too_many_logs", most=limits.TABLES_PER_HOUSEHOLD)
        for table, result in new.items():
            rows.put(keys.home(household, kind, table), result)
