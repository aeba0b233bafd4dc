"""Saving and loading tables. A game is stored as its record, one row a line."""

import json
import time
from dataclasses import asdict, dataclass
from sqlite3 import Connection

from ..record import header_of, pledge_of, setup_of
from ..rules.engine import Engine
from ..sitting.plan import Plan, Seat
from ..sitting.sitting import Sitting
from .logs import log_game
from .solo import note_solo_game


@dataclass(frozen=True, slots=True)
class Listing:
    id: str
    household: int
    plan: Plan
    round: int
    winners: list[int] | None
    updated: int


@dataclass(frozen=True, slots=True)
class Stored:
    """A table's rows. Reading them is quick; `replay` is the slow part of loading."""

    id: str
    household: int
    secret: str
    plan: str
    header: str | None
    lines: list[str]

    def replay(self) -> Sitting:
        sitting = Sitting(self.household, _plan(self.plan), json.loads(self.secret), self.id)
        if self.header:
            header = json.loads(self.header)
            sitting.engine = Engine(setup_of(header), map(json.loads, self.lines))
            sitting.pledge = pledge_of(header)
        return sitting


def _plan(text: str) -> Plan:
    plan = json.loads(text)
    return Plan(**{**plan, "seats": [Seat(**seat) for seat in plan["seats"]]})


def save_table(db: Connection, sitting: Sitting) -> None:
    """Save everything about a table but its lines."""
    plan, engine = sitting.plan, sitting.engine
    db.execute(
        """INSERT INTO tables (id, household, code, secret, plan, header, updated)
            VALUES (?, ?, ?, ?, ?, ?, ?)
            ON CONFLICT (id) DO UPDATE SET code = excluded.code, plan = excluded.plan,
                header = coalesce(header, excluded.header), updated = excluded.updated""",
        (
            sitting.id,
            sitting.household,
            plan.code,
            json.dumps(sitting.secret),
            json.dumps(asdict(plan)),
            engine and json.dumps(header_of(engine.setup, sitting.pledge)),
            int(time.time()),
        ),
    )
    db.execute("DELETE FROM guests WHERE table_id = ?", (sitting.id,))
    db.executemany("INSERT INTO guests VALUES (?, ?)", [(sitting.id, one) for one in plan.guests])


def save_last_line(db: Connection, sitting: Sitting) -> None:
    """Save the line just played. The primary key stops two programs playing one game apart."""
    engine = sitting.game
    line = (sitting.id, len(engine.history), json.dumps(engine.history[-1]))
    db.execute("INSERT INTO lines VALUES (?, ?, ?)", line)
    winners = json.dumps(engine.table.winners()) if engine.finished else None
    db.execute(
        "UPDATE tables SET round = ?, winners = ?, updated = ? WHERE id = ?",
        (engine.table.round, winners, int(time.time()), sitting.id),
    )
    if engine.finished:
        log_game(db, sitting)
        note_solo_game(db, sitting)


def fetch_table(db: Connection, table: str) -> Stored | None:
    query = "SELECT household, secret, plan, header FROM tables WHERE id = ?"
    if not (row := db.execute(query, (table,)).fetchone()):
        return None
    household, secret, plan, header = row
    lines = db.execute("SELECT line FROM lines WHERE table_id = ? ORDER BY number", (table,))
    return Stored(table, household, secret, plan, header, [line for (line,) in lines])


def table_state(db: Connection, table: str) -> tuple[int, int] | None:
    """A table's household and number of lines, to tell whether a copy in memory is current."""
    query = """SELECT household, (SELECT count(*) FROM lines WHERE table_id = id)
        FROM tables WHERE id = ?"""
    row: tuple[int, int] | None = db.execute(query, (table,)).fetchone()
    return row


def table_of_code(db: Connection, code: str) -> str | None:
    row = db.execute("SELECT id FROM tables WHERE code = ?", (code,)).fetchone()
    return str(row[0]) if row else None


def list_tables(db: Connection, household: int, device: int | None, most: int) -> list[Listing]:
    """A household's tables and those where a device is a guest: unfinished first, then newest."""
    rows = db.execute(
        """SELECT id, household, plan, round, winners, updated FROM tables
            WHERE household = ? OR id IN (SELECT table_id FROM guests WHERE device = ?)
            ORDER BY winners IS NOT NULL, updated DESC, rowid DESC LIMIT ?""",
        (household, device, most),
    )
    return [
        Listing(table, owner, _plan(plan), reached, winners and json.loads(winners), updated)
        for table, owner, plan, reached, winners, updated in rows
    ]


def count_unfinished(db: Connection, household: int) -> int:
    query = "SELECT count(*) FROM tables WHERE household = ? AND winners IS NULL"
    return int(db.execute(query, (household,)).fetchone()[0])


def delete_table(db: Connection, table: str) -> None:
    db.execute("DELETE FROM tables WHERE id = ?", (table,))


def expire_tables(db: Connection, idle_since: float, forget_since: float | None) -> None:
    """Close idle tables to newcomers, and drop those that never started or are to be forgotten."""
    db.execute("DELETE FROM tables WHERE header IS NULL AND updated < ?", (idle_since,))
    db.execute(
        """UPDATE tables SET code = NULL, plan = json_set(plan, '$.code', NULL)
            WHERE code IS NOT NULL AND updated < ?""",
        (idle_since,),
    )
    if forget_since is not None:
        db.execute("DELETE FROM tables WHERE winners IS NULL AND updated < ?", (forget_since,))
