"""Routes for a mix of rules: checking one before a game, and saving one under a name."""

from sqlite3 import Connection

from fastapi import APIRouter

from ..errors import SetupError
from ..rules.setup import most_seats
from ..starting import set_up
from ..storage.mixes import SavedMix, forget_mix, list_mixes, save_mix
from .limits import TooMany
from .messages import MixName, NamedMix, NewTable
from .seating import sitting_for
from .visitors import TheHouse, Visitor

router = APIRouter()

MIXES_PER_HOUSEHOLD = 30


@router.post("/check")
async def check(body: NewTable, device: Visitor) -> dict[str, object]:
    """Why this table could not open, as an error's `code` and `facts`; or nothing."""
    try:
        sitting_for(body, device)
    except SetupError as error:
        return {"code": error.code, "facts": error.facts}
    return {}


@router.post("/mixes")
async def save(body: NamedMix, house: TheHouse, device: Visitor) -> list[SavedMix]:
    """A mix is saved if some number of players can use it."""
    mix = SavedMix(body.name.strip(), body.edition, body.options)
    seats = most_seats(mix.edition, mix.options)
    set_up(
        mix.edition, ["?"] * (seats if mix.edition == "solo" else max(seats, 2)), 0, mix.options, 0
    )

    def write(db: Connection) -> list[SavedMix]:
        others = [one for one in list_mixes(db, device.household) if one.name != mix.name]
        if len(others) >= MIXES_PER_HOUSEHOLD:
            raise TooMany("too_many_mixes", most=MIXES_PER_HOUSEHOLD)
        save_mix(db, device.household, mix)
        return list_mixes(db, device.household)

    return await house.ledger.write(write)


@router.delete("/mixes")
async def forget(body: MixName, house: TheHouse, device: Visitor) -> list[SavedMix]:
    await house.ledger.write(lambda db: forget_mix(db, device.household, body.name))
    return list_mixes(house.ledger.reader, device.household)
