"""Reviews of finished games, made a decision at a time so that hints can go between."""

import asyncio
import pickle
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from ..coach.accuracy import accuracy_of
from ..coach.hints import advice_on
from ..coach.progress import GameSummary, summary_of
from ..coach.review import Review, decisions_in, review_of
from ..coach.table_review import reviewed
from ..errors import VegasError
from ..parsing import to_json
from ..rules.engine import Engine
from ..rules.view import View
from ..storage import keys
from ..storage.store import Transaction, decode, transact
from ..tables.presenters import show_table
from ..tables.refusals import NotFound, Refused
from ..tables.room import Room
from ..tables.session import TableSession
from .fair_queue import FairQueue
from .faults import reported
from .open_table import Parts
from .open_tables import Place
from .ports import Answer
from .stored_tables import ended_of

AT_ONCE = 2
"""For a household. Its others wait, and their pages go on asking."""
FAILURES_KEPT = 16


@dataclass
class Working:
    """How far a review has come."""

    done: int = 0
    total: int = 0


class Reviews:
    def __init__(self, parts: Parts, coach: FairQueue) -> None:
        self._parts = parts
        self._coach = coach
        self._making: dict[Place, tuple[Working, asyncio.Task[None]]] = {}
        self._failures: dict[Place, VegasError] = {}

    async def answer(self, session: TableSession, shown: bool) -> Answer:
        """200 and the review, or 202 and how far it has come. The first call starts it.

        One that is not to be `shown` is only kept, and then the answer is 204.
        """
        household, table = place = session.household, session.id
        if session.due != "nothing":
            raise Refused("review_early")
        if failure := self._failures.pop(place, None):
            raise failure
        if place not in self._making:
            wanted = [keys.home(household, kind, table) for kind in ("review", "progress")]
            kept, summary = await self._parts.store.get(wanted)
            if kept and summary and not shown:
                if is_summed_up(summary):
                    return Answer(204)
                if brief := await self._coach.run(
                    household, _sum_up_kept, session, kept, urgent=False
                ):
                    await transact(self._parts.store, partial(keep_review, place, kept, brief))
                    return Answer(204)
                kept = None
            if (
                kept
                and summary
                and (text := await self._coach.run(household, _show, session, kept))
            ):
                return Answer(200, text)
            busy = sum(whose == household for whose, _ in self._making) >= AT_ONCE
            if not busy and place not in self._making:
                working = Working()
                self._making[place] = working, asyncio.create_task(self._make(session, working))
        return Answer(202, to_json(self._making[place][0] if place in self._making else Working()))

    async def wait_for(self, session: TableSession) -> None:
        """Until its review is kept."""
        while (await self.answer(session, shown=False)).status == 202:
            await asyncio.wait(
                [task for _, task in self._making.values()], return_when="FIRST_COMPLETED"
            )

    async def _make(self, session: TableSession, working: Working) -> None:
        place = session.household, session.id
        ask = partial(self._coach.run, session.household, urgent=False)
        compiled = not session.settings.is_scored
        try:
            if compiled:
                # No job is then held up by the compiler, or takes the blame for it.
                await self._parts.bots.prepare()
            views = await ask(_views, session.game)
            working.total, packed = len(views), []
            for view in views:
                packed.append(await ask(_weigh, view, compiled))
                working.done = len(packed)
            review, summary = await ask(_sum_up, session, packed)
            await transact(self._parts.store, partial(keep_review, place, review, summary))
        except Exception as error:
            self._failures[place] = reported(error, "a review")
            self._failures = dict([*self._failures.items()][-FAILURES_KEPT:])
        finally:
            del self._making[place]


def is_summed_up(summary: str) -> bool:
    """One that was kept before there was accuracy is summed up again from its review."""
    return (decode(summary) or {}).get("accuracies") is not None


async def keep_review(place: Place, review: str, summary: GameSummary, rows: Transaction) -> None:
    household, table = place
    if not (ended := ended_of(await rows.get(keys.home(household, "table", table)))):
        raise NotFound("no_table")
    rows.writes[keys.home(household, "review", table)] = review
    # A score that is stored never changes.
    before = await rows.get(keys.home(household, "progress", table)) or {}
    for played, old in zip(summary.people, before.get("people", ()), strict=False):
        played.scores, played.stars = old["scores"], old.get("stars") or played.stars
        played.accuracy = accuracy_of(played.scores) if played.scores else played.accuracy
    rows.put(keys.home(household, "progress", table), replace(summary, table=table, played=ended))


# The jobs import `coach.kept` themselves, since it needs NumPy.


def _views(game: Engine) -> list[bytes]:
    """Packed, so that the server need not spend time on what it only passes back."""
    return [pickle.dumps(view) for _, view in decisions_in(game)]


def _weigh(view: bytes, compiled: bool) -> dict[str, Any]:
    from ..coach.kept import pack

    return pack(advice_on(pickle.loads(view), compiled=compiled))


def _sum_up(session: TableSession, packed: list[dict[str, Any]]) -> tuple[str, GameSummary]:
    """From the text, so that the summary has the rounded numbers that the review will show."""
    from ..coach.kept import write_review

    summary = _sum_up_kept(session, text := write_review(packed))
    assert summary
    return text, summary


def _read(session: TableSession, kept: str) -> tuple[list[tuple[int, View]], Review] | None:
    """None if it is spoilt, or not this game's."""
    from ..coach.kept import read_review

    views = [*decisions_in(session.game)]
    if (advice := read_review(kept, views)) is None:
        return None
    return views, review_of(session.game, views, advice, session.settings.advised)


def _sum_up_kept(session: TableSession, kept: str) -> GameSummary | None:
    read = _read(session, kept)
    return summary_of(session, read[1]) if read else None


def _show(session: TableSession, kept: str) -> str | None:
    read = _read(session, kept)
    return to_json(reviewed(show_table(Room(session)), *read)) if read else None
