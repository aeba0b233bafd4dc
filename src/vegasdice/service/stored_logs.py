"""Winnings logs as rows. The service keeps their facts, and pages merge and score them."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, TypeAlias

from ..errors import VegasError
from ..storage import keys
from ..storage.store import Transaction, decode

Fact: TypeAlias = dict[str, Any]
"""`{id, at, value}` and perhaps `tag` and `saw`, as a page sent it."""


@dataclass
class StoredLog:
    version: int
    on_screen: bool
    """It is a table's, and nobody edits it."""
    facts: list[Fact]


def with_facts(kept: list[Fact], sent: Iterable[Fact]) -> list[Fact]:
    """Each fact once, in order of time. Which of them hold is for a page to say."""
    facts = {(fact["id"], fact["at"], fact.get("tag")): fact for fact in (*sent, *kept)}
    return sorted(facts.values(), key=lambda fact: fact["at"])


async def get_log(rows: Transaction, household: int, log: str) -> StoredLog | None:
    if (text := await rows.text(keys.home(household, "log", log))) is None:
        return None
    if not isinstance(row := decode(text), dict):
        raise VegasError("log_damaged")
    return StoredLog(**row)


def put_log(rows: Transaction, household: int, name: str, log: StoredLog) -> None:
    """It has no summary until a page has scored it."""
    rows.put(keys.home(household, "log", name), log)
    rows.put(keys.home(household, "summary", name), None)


def drop_log(rows: Transaction, household: int, log: str) -> None:
    for key in (keys.home(household, "log", log), keys.home(household, "summary", log)):
        rows.delete(key)
    rows.delete(keys.links(log, household))
