"""The owner invites, lists and removes a server's households."""

from functools import partial

from ...storage.store import Transaction
from ...tables.refusals import NotFound
from ..devices import make_key
from ..members import HouseholdCard, list_households, remove_household
from ..routing import Call, route
from .devices import DoorKey


@route("POST households", who="owner")
async def invite(call: Call) -> DoorKey:
    async def make(rows: Transaction) -> DoorKey:
        return DoorKey(make_key(rows, None, call.app.clock.now()))

    return await call.transact(make)


@route("GET households", who="owner")
async def households(call: Call) -> list[HouseholdCard]:
    return await list_households(call.app.store)


@route("DELETE households/{household}", who="owner")
async def remove(call: Call, household: str) -> list[HouseholdCard]:
    if not household.isdecimal():
        raise NotFound("no_household", given=household)
    removed = await call.transact(partial(remove_household, int(household), call.app.clock.now()))
    await call.app.tables.refresh(int(household))
    for device in removed:
        call.app.tables.reconnect(device)
    return await list_households(call.app.store)
