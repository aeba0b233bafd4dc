"""The mixes of rules that a household has saved under a name."""

import json
from dataclasses import dataclass
from sqlite3 import Connection
from typing import Any


@dataclass(frozen=True, slots=True)
class SavedMix:
    name: str
    edition: str
    options: dict[str, Any]


def list_mixes(db: Connection, household: int) -> list[SavedMix]:
    rows = db.execute("SELECT name, edition, options FROM mixes WHERE household = ?", (household,))
    return [SavedMix(name, edition, json.loads(options)) for name, edition, options in rows]


def save_mix(db: Connection, household: int, mix: SavedMix) -> None:
    row = (household, mix.name, mix.edition, json.dumps(mix.options))
    db.execute("REPLACE INTO mixes VALUES (?, ?, ?, ?)", row)


def forget_mix(db: Connection, household: int, name: str) -> None:
    db.execute("DELETE FROM mixes WHERE household = ? AND name = ?", (household, name))
