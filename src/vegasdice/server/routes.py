"""The HTTP routes. A game itself is played over a socket."""

import logging
from dataclasses import asdict
from io import BytesIO
from sqlite3 import Connection
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from ..rules.options import EDITIONS, Options
from ..rules.tiles import TILES
from ..sitting.guests import bot_names
from ..sitting.sitting import Sitting
from ..storage import households, tables
from ..storage.households import OWNER, Device
from ..storage.mixes import list_mixes
from ..storage.solo import best_solo_games
from . import coaching, limits, mixes
from .house import House, address_of
from .limits import NotFound, Refused, TooMany
from .messages import Hello, Join, NewTable
from .seating import admit, sitting_for
from .showing import seat_cards
from .tutorial import lessons
from .updates import DoorKey, EditionCard, Home, Lesson, Listed, Reach, TableId
from .visitors import TheHouse, Visitor

log = logging.getLogger("vegasdice")
router = APIRouter(prefix="/api")
router.include_router(mixes.router)
router.include_router(coaching.router)

COOKIE_SECONDS = 400 * 24 * 3600
"""The longest that browsers allow. Every visit renews it."""


@router.get("/health")
async def health(house: TheHouse) -> dict[str, str | int]:
    house.ledger.reader.execute("SELECT 1 FROM settings").fetchone()
    return {"status": "ok", "tables_in_memory": len(house.rooms)}


@router.post("/hello")
async def hello(body: Hello, house: TheHouse, request: Request, response: Response) -> Home:
    """Every page load starts here. A first visit makes a household, unless a key joins one."""
    device, token = house.known_device(request), request.cookies.get(house.cookie, "")
    household = None
    if body.key is not None:
        house.wrong_codes.check(address_of(request))
        household = households.household_of_key(house.ledger.reader, body.key)
        if household is None:
            house.wrong_codes.spend(address_of(request))
            raise NotFound("no_key")
        # A stranger's link must not take someone's games unasked. The owner has them anyway.
        if household not in (OWNER, device and device.household) and not body.confirmed:
            raise Refused("confirm_household")
    if device is None:
        house.new_devices.spend(address_of(request))
        device, token = await house.ledger.write(lambda db: households.add_device(db, household))
    elif household and household != device.household:
        mover, home = device, household
        device = await house.ledger.write(lambda db: households.move_in(db, mover, home))
    # With no path, the cookie covers this `api` folder, under whatever sub-path a proxy serves it.
    response.set_cookie(
        house.cookie,
        token,
        max_age=COOKIE_SECONDS,
        path=None,
        httponly=True,
        samesite="strict",
        secure=request.headers.get("origin", request.url.scheme).startswith("https"),
    )
    return _home(house, device)


def _home(house: House, device: Device) -> Home:
    db = house.ledger.reader
    found = tables.list_tables(db, device.household, device.id, limits.TABLES_LISTED)
    listed = [
        Listed(
            one.id,
            one.plan.edition,
            seat_cards(one.plan, ()),
            one.round,
            one.winners,
            one.updated,
            yours=one.household == device.household,
        )
        for one in found
    ]
    usual = {**asdict(Options(dice=())), "tiles": False}
    editions = [
        EditionCard(name, e.fewest_players, e.most_players, {**usual, **e.options}, dict(e.for_two))
        for name, e in EDITIONS.items()
    ]
    return Home(
        listed,
        editions,
        list(TILES),
        bot_names(),
        _reach(house, device),
        list_mixes(db, device.household),
        best_solo_games(db, device.household),
    )


def _reach(house: House, device: Device) -> Reach:
    if house.settings.public_url:
        return Reach([house.settings.public_url], can_share=False)
    return Reach(house.network.urls, can_share=device.household == OWNER)


@router.post("/share")
async def share(house: TheHouse, device: Visitor) -> Reach:
    """Open the server to the home network."""
    if not _reach(house, device).can_share:
        raise Refused("owner_only")
    await house.network.share()
    log.info("open to the home network at %s", ", ".join(house.network.urls))
    return _reach(house, device)


@router.post("/keys")
async def make_key(house: TheHouse, device: Visitor, request: Request) -> DoorKey:
    """A key that lets another device join this household."""
    house.new_devices.spend(address_of(request))
    return DoorKey(await house.ledger.write(lambda db: households.make_key(db, device.household)))


@router.get("/qr", response_class=Response)
async def qr(
    _: Visitor, link: Annotated[str, Query(max_length=300, pattern="^https?://[!-~]+$")]
) -> Response:
    import segno

    image = BytesIO()
    segno.make_qr(link, error="m").save(image, kind="svg", light="#fff", border=3, omitsize=True)
    return Response(image.getvalue(), media_type="image/svg+xml")


@router.post("/tables", status_code=201)
async def new_table(body: NewTable, house: TheHouse, device: Visitor, request: Request) -> TableId:
    sitting = sitting_for(body, device)
    house.new_tables.spend(address_of(request))
    await house.ledger.write(lambda db: _open_table(db, sitting))
    log.info("table %s opened: %s", sitting.id[:6], body.edition)
    return TableId(sitting.id)


def _open_table(db: Connection, sitting: Sitting) -> None:
    if tables.count_unfinished(db, sitting.household) >= limits.UNFINISHED_PER_HOUSEHOLD:
        raise TooMany("too_many_tables", most=limits.UNFINISHED_PER_HOUSEHOLD)
    tables.save_table(db, sitting)


@router.get("/tutorial")
async def tutorial() -> list[Lesson]:
    return lessons()


@router.post("/join")
async def join(body: Join, house: TheHouse, device: Visitor, request: Request) -> TableId:
    house.wrong_codes.check(address_of(request))
    code = "".join(letter for letter in body.code if letter.isalnum()).upper()
    table = tables.table_of_code(house.ledger.reader, code)
    if table is None:
        house.wrong_codes.spend(address_of(request))
        raise NotFound("no_code")
    async with house.rooms.use(table) as room, room.lock:
        plan = room.draft()
        admit(plan, device)
        await room.adopt(plan)
    return TableId(table)


@router.get("/tables/{table}/record", response_class=Response)
async def record(table: str, house: TheHouse, device: Visitor) -> Response:
    async with house.rooms.visit(table, device) as room, room.lock:
        text, name = room.sitting.record(), f"vegas-{room.sitting.id[:6]}.jsonl"
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(text, media_type="application/jsonl; charset=utf-8", headers=headers)


@router.delete("/tables/{table}", status_code=204)
async def delete_table(table: str, house: TheHouse, device: Visitor) -> None:
    async with house.rooms.visit(table, device) as room, room.lock:
        if room.sitting.household != device.household:
            raise Refused("household_only")
        await house.ledger.write(lambda db: tables.delete_table(db, table))
        room.close()
        while room.live.watchers:
            room.live.watchers.pop().dismiss(NotFound("no_table"))
