"""From database 6, which had an SQL table for each kind of thing."""

import json
from collections.abc import Iterable
from sqlite3 import Connection
from typing import Any

from ...sheets.spelling import name_hash, name_key
from ...tables.backup import derived_id
from ...tables.settings import PAINTS
from ...words import languages, read_catalogue
from .. import keys
from ..store import decode
from .database_1 import STEPS
from .rows_of_old import Json, Rows, log_rows, preset_rows, review_rows, solo_rows, table_rows

MOST_ADOPTED = 100


def move_to_rows(db: Connection, version: int) -> None:
    for statement in (statement for step in STEPS[version - 1 :] for statement in step):
        db.execute(statement)
    for part in (_households, _tables, _logs, _households_own):
        db.executemany("REPLACE INTO rows VALUES (?, ?)", part(db))
    query = """SELECT name FROM sqlite_master
        WHERE type = 'table' AND name NOT IN ('rows', 'settings', 'sqlite_sequence')"""
    for (name,) in db.execute(query).fetchall():
        db.execute(f'DROP TABLE "{name}"')


def _households(db: Connection) -> Rows:
    for name, last in db.execute("SELECT name, seq FROM sqlite_sequence").fetchall():
        yield keys.COUNTER + name.removesuffix("s"), str(last)
    for (household,) in db.execute("SELECT id FROM households"):
        yield f"{keys.HOUSEHOLD}{household}", "{}"
    for device, token, household, created in db.execute("SELECT * FROM devices"):
        row = {
            "household": household,
            "token": token,
            "name": "",
            "added": created,
            "seen": created,
        }
        yield f"{keys.DEVICE}{device}", json.dumps(row)
        yield keys.TOKEN + token, str(device)
        yield keys.home(household, "member", device), "{}"
    for key, household, expires in db.execute("SELECT * FROM door_keys"):
        yield keys.DOOR_KEY + key, json.dumps({"household": household, "expires": expires})


def _tables(db: Connection) -> Rows:
    query = """SELECT household, code, id, secret, plan, header, CAST(round AS INT), winners,
        CAST(updated AS INT) FROM tables"""
    names = ("id", "secret", "settings", "header", "round", "winners", "updated")
    strangers = _strangers_in_copies(db)
    for household, code, *cells in db.execute(query):
        table = dict(zip(names, cells, strict=True))
        if table["id"] in strangers and isinstance(plan := decode(table["settings"]), dict):
            for seat in plan["seats"]:
                seat["elsewhere"] = seat["name"] in strangers[table["id"]]
            table["settings"] = json.dumps(plan)
        name, over = table["id"], table["winners"] is not None
        table["winners"] = (decode(table["winners"]) or []) if over else None
        lines = dict(db.execute("SELECT number, line FROM lines WHERE table_id = ?", (name,)))
        # What is left around a lost row might still replay, as another game.
        gap = [""] * (max(lines, default=0) != len(lines))
        yield from table_rows(household, table, [*(lines[n] for n in sorted(lines)), *gap])
        if code:
            yield keys.CODE + code, json.dumps([household, name])
        query = "SELECT device FROM guests WHERE table_id = ?"
        waiting = [device for (device,) in db.execute(query, (name,))]
        settings = decode(table["settings"])
        invited = settings.get("guests") if isinstance(settings, dict) else None
        for device in invited if isinstance(invited, list) else waiting:
            yield keys.guest(device, name), json.dumps([household, over])
        unlogged = db.execute(
            "SELECT 1 FROM unlogged_tables WHERE table_id = ?", (name,)
        ).fetchone()
        if over and (waiting or unlogged):
            yield f"{keys.UNSETTLED}{household}/{name}", json.dumps(bool(waiting))
    query = """SELECT household, id, review, summary, CAST(updated AS INT) FROM tables
        JOIN reviews ON reviews.table_id = id JOIN review_summaries USING (table_id)
        WHERE json_valid(summary)"""
    for household, name, review, summary, played in db.execute(query):
        brief = json.loads(summary)
        brief["people"] = [
            who for who in brief["people"] if who["name"] not in strangers.get(name, ())
        ]
        yield from review_rows(household, name, review, brief, played)


def _strangers_in_copies(db: Connection) -> dict[str, set[str]]:
    """By the id of a guest's copy, which followed from the original's: who was not that guest."""
    homes, found = dict(db.execute("SELECT id, household FROM devices")), {}
    query = """SELECT id, json_extract(plan, '$.seats') FROM tables
        WHERE winners IS NOT NULL
        AND CASE WHEN json_valid(plan) THEN json_extract(plan, '$.shared') END"""
    for table, seats in db.execute(query):
        players = {
            seat["name"]: {homes.get(seat.get(how)) for how in ("device", "left", "taken_from")}
            for seat in json.loads(seats)
            if not seat["bot"] or seat.get("left")
        }
        for household in set().union(*players.values()):
            others = {name for name, theirs in players.items() if household not in theirs}
            found[derived_id(table, household, 0)] = others
    return found


def _logs(db: Connection) -> Rows:
    query = "SELECT id, household, table_id, edit_key, view_key, version FROM logs"
    for log, household, table, edit, view, version in db.execute(query):
        facts = _facts(db, "SELECT id, at, value FROM marks WHERE log = ?", log)
        yield from log_rows(household, log, version, table is not None, facts)
        yield keys.links(log, household), json.dumps({"edit": edit, "view": view})
    # Whose they were is not known, so they are deleted for all who keep logs.
    for (log,) in db.execute("SELECT id FROM deleted_logs"):
        yield keys.links(log, keys.OWNER), '{"deleted": true}'
        for (household,) in db.execute("SELECT household FROM logs UNION SELECT ?", (keys.OWNER,)):
            yield keys.home(household, "deleted", log), "true"


def _households_own(db: Connection) -> Rows:
    unlisted = {household for (household,) in db.execute("SELECT * FROM unlisted_households")}
    for (household,) in db.execute("SELECT id FROM households"):
        for name in ("people", "practice"):
            facts = _facts(db, f"SELECT id, at, value FROM {name} WHERE household = ?", household)
            if name == "people" and household in unlisted:
                query = """SELECT summary FROM logs WHERE household = ? AND json_valid(summary)
                    ORDER BY json_extract(summary, '$[1]') DESC"""
                games = (json.loads(summary) for (summary,) in db.execute(query, (household,)))
                listed = {fact["id"] for fact in facts}
                facts += [fact for fact in _people_in(games) if fact["id"] not in listed]
            if facts:
                yield keys.home(household, "facts", name), json.dumps(facts)
    query = "SELECT household, name, edition, options FROM mixes WHERE json_valid(options)"
    for household, name, edition, options in db.execute(query):
        preset = {"name": name, "edition": edition, "options": json.loads(options)}
        yield from preset_rows(household, preset)
    query = "SELECT household, table_id, level, money, won, rowid FROM solo_results"
    for household, *cells in db.execute(query):
        names = ("table", "level", "money", "won", "played")
        yield from solo_rows(household, dict(zip(names, cells, strict=True)))


def _facts(db: Connection, query: str, whose: object) -> list[Json]:
    rows = db.execute(f"{query} AND json_valid(value) ORDER BY at", (whose,))
    return [{"id": name, "at": at, "value": json.loads(value)} for name, at, value in rows]


def _people_in(games: Iterable[list[Any]]) -> list[Json]:
    """Database 3 had no list of people, so it starts from those who played."""
    unnamed = {name_key(f"#{n}") for n in range(1, 9)}
    for words in map(read_catalogue, languages()):
        unnamed |= {name_key(words[f"pad.colour.{paint}"]) for paint in PAINTS}
        unnamed |= {name_key(words["player.numbered"].format(number=n)) for n in range(1, 9)}
    found: dict[str, Json] = {}
    for name, paint, bot, *_ in (line for game in games for line in game[5]):
        if not bot and name_key(name) not in unnamed:
            person = f"{name_hash(name):08x}"
            value = {"person": person, "name": name, "paint": paint}
            found.setdefault(person, {"id": person, "at": 1, "value": value})
    return list(found.values())[:MOST_ADOPTED]
