"""A page's arrival, and what its start page shows."""

from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from functools import partial
from typing import Annotated

from annotated_types import MaxLen

from ...parsing import Strict, to_json
from ...rules.tiles import TILES
from ...storage import keys
from ...storage.store import Store, Transaction, decode
from ...tables import inputs
from ...tables.home import Home, Reach, SoloBest, edition_cards
from ...tables.messages import Word
from ...tables.refusals import Damaged, NotFound, Refused
from ...tables.settings import Device
from .. import devices, limits
from ..moving import Belongings, belongings_of, move_in
from ..ports import Answer
from ..presets import list_presets
from ..routing import Call, Shared, route
from ..stored_tables import list_tables


@dataclass
class Hello(Strict):
    key: Word | None = None
    confirmed: bool = False
    """The person has agreed to join the key's household."""
    name: Annotated[str, MaxLen(40)] = ""
    """What the device calls itself in its household's list."""


@route("GET health", who="anyone")
async def health(call: Call) -> dict[str, str | int]:
    await call.app.store.get([keys.COUNTER])
    return {"status": "ok", "tables_in_memory": len(call.app.tables)}


@route("POST hello", who="anyone")
async def hello(call: Call, body: Hello) -> Answer:
    """Every page load starts here. A first visit makes a household, unless a key joins one."""
    app, before = call.app, call.known
    if body.key is not None:
        app.limiter.check(limits.WRONG_CODES, call.caller.address)
    elif before is None and app.network.members_only:
        # A stranger stores nothing, and is told how to be invited.
        return Answer(200, to_json(await _home(call, Device(0, 0))))
    if before is None:
        call.spend(limits.NEW_DEVICES)
    try:
        device, token, seats_of = await call.transact(partial(_arrive, call, body))
    except NotFound:
        call.spend(limits.WRONG_CODES)
        raise
    call.known = device
    if before and before != device:
        for household in (before.household, device.household):
            await app.tables.refresh(household)
        app.tables.reconnect(device.id)
        await app.tender.wake_all()
    if seats_of:
        await _bring_seats(app, seats_of, device)
    return Answer(200, to_json(await _home(call, device)), token=token)


async def _arrive(
    call: Call, body: Hello, rows: Transaction
) -> tuple[Device, str | None, int | None]:
    device, token, now = call.known, call.caller.token, call.app.clock.now()
    key = None if body.key is None else await _use_key(call, body, rows)
    if device is None:
        device, token = await devices.add_device(rows, key.household if key else None, now)
    elif key and key.household is None:
        rows.put(f"{keys.HOUSEHOLD}{device.household}", {})
    elif key and key.household and key.household != device.household:
        device = await move_in(rows, device, key.household)
    row = await devices.get_device(rows, device.id)
    if row and (row.seen < now - devices.DAY or body.name not in ("", row.name)):
        devices.put_device(rows, device.id, replace(row, name=body.name or row.name, seen=now))
    return device, token, key.seats_of if key else None


async def _use_key(call: Call, body: Hello, rows: Transaction) -> devices.KeyRow | None:
    """None, and not spent, if it has nothing to give this device, as after a reload."""
    key, device = await devices.find_key(rows, body.key or "", call.app.clock.now()), call.known
    if device and (
        key.household == device.household if key.household else await call.role() != "guest"
    ):
        if key.spent or key.seats_of in (None, device.id):
            return None
    elif key.spent:
        raise NotFound("key_spent")
    elif key.household and not body.confirmed:
        moving = await belongings_of(rows, device) if device else Belongings()
        # The owner can read it all anyway, so with nothing to move there is nothing to ask.
        if key.household != keys.OWNER or moving != Belongings():
            raise Refused("confirm_household", **asdict(moving))
    await devices.spend_key(rows, body.key or "")
    return key


async def _bring_seats(app: Shared, old: int, new: Device) -> None:
    for table, text in (await app.store.scan(keys.guest(old))).items():
        household, over = decode(text) or (None, True)
        with suppress(NotFound, Damaged):
            if household and not over:
                async with app.tables.use((household, table)) as opened:
                    await opened.handle(inputs.Moved(old, new))


async def _home(call: Call, device: Device) -> Home:
    app, household = call.app, device.household
    tables = await list_tables(app.store, household, device.id, limits.TABLES_LISTED)
    return Home(
        [
            table.listed(device, (table.household, table.id) in app.tables.damaged)
            for table in tables
        ],
        edition_cards(),
        list(TILES),
        list(app.bots.names),
        _reach(app, device),
        await list_presets(app.store, household),
        *await _solo_bests(app.store, household),
        await call.role(),
    )


async def _solo_bests(store: Store, household: int) -> tuple[list[SoloBest], list[SoloBest]]:
    """Against four rivals, and against five."""
    games = filter(None, map(decode, (await store.scan(keys.home(household, "solo"))).values()))
    bests: tuple[dict[int, SoloBest], dict[int, SoloBest]] = {}, {}
    for game in sorted(games, key=lambda game: (game["level"], -game["money"], game["played"])):
        levels, level = bests[game["rivals"] == 5], game["level"]
        best = levels.get(level) or SoloBest(level, 0, 0, game["money"], game["table"])
        levels[level] = replace(best, games=best.games + 1, wins=best.wins + game["won"])
    return [*bests[0].values()], [*bests[1].values()]


def _reach(app: Shared, device: Device) -> Reach:
    reach = app.network.reach()
    return replace(reach, can_share=reach.can_share and device.household == keys.OWNER)


@route("POST share")
async def share(call: Call) -> Reach:
    """Open the host to the home network."""
    if not _reach(call.app, call.device).can_share:
        raise Refused("owner_only")
    await call.app.network.share()
    return _reach(call.app, call.device)
