"""What is kept when a table opens, changes, ends or goes."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from ..storage import keys
from ..storage.store import Transaction
from ..tables import limits as table_limits
from ..tables.backup import SoloGame, compare, on_one_screen, places_for
from ..tables.effects import Write
from ..tables.home import solo_result
from ..tables.refusals import TooMany
from ..tables.saved import SavedTable
from ..tables.session import TableSession
from ..tables.winnings import facts_of_table
from . import limits
from .stored_logs import StoredLog, drop_log, put_log
from .stored_tables import (
    delete_table,
    fetch_table,
    list_table,
    put_all_lines,
    put_last_line,
    put_table,
    settings_of,
)


async def save(rows: Transaction, writes: Sequence[Write], now: int) -> None:
    for write in writes:
        session = write.session
        match write.kind:
            case "open":
                await add_table(rows, session, now)
            case "settings":
                await put_table(rows, session, now)
            case "line" if session.game.finished:
                put_last_line(rows, session)
                await _put_whole(rows, session, now)
                await give_copies(rows, session, now)
            case "line":
                put_last_line(rows, session)
                list_table(rows, session, now)
            case "delete":
                await forget_table(rows, session.household, session.id)


async def add_table(rows: Transaction, session: TableSession, when: int) -> None:
    """A new one, with any lines that it has already."""
    household, most = session.household, table_limits.UNFINISHED_PER_HOUSEHOLD
    if session.due != "nothing" and len(await rows.scan(keys.home(household, "playing"))) >= most:
        raise TooMany("too_many_tables", most=most)
    await _put_whole(rows, session, when)


async def place_table(rows: Transaction, session: TableSession, when: int) -> tuple[str, bool]:
    """Keep a game from elsewhere unless it is here. Gives its id, and whether it was new."""
    new, household = SavedTable.whole(session), session.household
    for place in places_for(session):
        exists = await rows.text(keys.home(household, "table", place.id))
        there = await fetch_table(rows.store, household, place.id) if exists else None
        verdict = "known" if exists and not there else compare(new, there.saved if there else None)
        if verdict == "save":
            if there:
                await delete_table(rows, household, place.id)
            await add_table(rows, place, when)
        if verdict != "taken":
            break
    return place.id, verdict == "save"


async def check_room(rows: Transaction, household: int) -> None:
    """For games that are brought in. One that was played here is always kept."""
    if await rows.store.count(keys.home(household, "table")) >= limits.TABLES_PER_HOUSEHOLD:
        raise TooMany("too_many_logs", most=limits.TABLES_PER_HOUSEHOLD)


async def forget_table(rows: Transaction, household: int, table: str) -> None:
    """With its line in the history."""
    row, key = (
        await rows.get(keys.home(household, "table", table)),
        keys.home(household, "progress", table),
    )
    summary = await rows.get(key)
    await delete_table(rows, household, table)
    drop_log(rows, household, table)
    if summary and (summary["daily"] or summary.get("stop")):
        # A day's score and a stop's stars outlive their game, as its puzzles cannot.
        rows.put(
            key, summary | {"people": [played | {"puzzles": []} for played in summary["people"]]}
        )
    for device in settings_of(row).get("guests", ()):
        rows.put(keys.guest(device, table), [None, True])


async def _put_whole(rows: Transaction, session: TableSession, when: int) -> None:
    await put_table(rows, session, when)
    await put_all_lines(rows, session)
    if session.due == "nothing":
        note_result(rows, session, when)


def note_result(rows: Transaction, session: TableSession, when: int) -> None:
    """Put a finished game into its household's history, and among its solo results."""
    if session.settings.is_practice:
        return
    put_log(rows, session.household, session.id, StoredLog(1, True, facts_of_table(session, when)))
    if result := solo_result(session):
        game = SoloGame(session.id, *result, bool(session.game.table.winners()), played=when)
        rows.put(keys.home(session.household, "solo", session.id), game)


async def give_copies(rows: Transaction, session: TableSession, when: int) -> None:
    """Each player's household gets the finished game too, which nobody else can then delete."""
    own: defaultdict[int, set[int]] = defaultdict(set)
    for number, seat in enumerate(session.settings.seats):
        for device in {seat.device, seat.left, seat.taken_from} - {None}:
            if session.settings.shared and (row := await rows.get(f"{keys.DEVICE}{device}")):
                # A seat that someone looked after for its player is not their own.
                own[row["household"]] |= (
                    {number}
                    if seat.taken_from in (None, device) or _holds_one(session, device)
                    else set()
                )
    for household in own.keys() - {session.household}:
        settings = on_one_screen(session.settings)
        for number, seat in enumerate(settings.seats):
            seat.elsewhere = seat.is_someones and number not in own[household]
        await place_table(rows, replace(session, household=household, settings=settings), when)


def _holds_one(session: TableSession, device: int | None) -> bool:
    return sum(seat.device == device for seat in session.settings.seats) == 1
