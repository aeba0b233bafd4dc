"""The households of a server, as its owner sees them."""

from dataclasses import dataclass

from ..storage import keys
from ..storage.store import Store, Transaction, decode
from ..tables.refusals import NotFound
from .devices import devices_of, drop_device, drop_keys
from .saving import forget_table
from .stored_logs import drop_log
from .stored_tables import list_tables


@dataclass
class HouseholdCard:
    id: int
    guest: bool
    names: list[str]
    """The players of its first listed table."""
    games: int
    seen: int


async def list_households(store: Store) -> list[HouseholdCard]:
    """The one that was here last comes first."""
    rows, cards = {str(keys.OWNER): "{}"} | await store.scan(keys.HOUSEHOLD), []
    for name, text in rows.items():
        household, guest = int(name), bool((decode(text) or {}).get("guest"))
        tables = await list_tables(store, household, None, 1)
        names = [seat.name for table in tables if table.settings for seat in table.settings.seats]
        games = sum([await store.count(keys.home(household, kind)) for kind in ("playing", "log")])
        visits = [row.seen for row in (await devices_of(Transaction(store), household)).values()]
        seen = max([0, *visits, *(table.updated for table in tables)])
        cards.append(HouseholdCard(household, guest, names, games, seen))
    return sorted(cards, key=lambda card: -card.seen)


async def remove_household(household: int, now: int, rows: Transaction) -> list[int]:
    """With all that it owns. Others keep their copies of its games. Gives its devices."""
    if household == keys.OWNER or not await rows.text(f"{keys.HOUSEHOLD}{household}"):
        raise NotFound("no_household", given=household)
    members = await devices_of(rows, household)
    for table in await rows.scan(keys.home(household, "table")):
        await forget_table(rows, household, table)
    for kind in ("log", "deleted"):
        for log in await rows.scan(keys.home(household, kind)):
            drop_log(rows, household, log)
    for device, row in members.items():
        await drop_device(rows, device, row)
    await drop_keys(rows, household, now)
    await rows.delete_all(keys.home(household))
    rows.delete(f"{keys.HOUSEHOLD}{household}")
    return list(members)
