"""The routes of the coach: a hint at a table, a position from a real one, and a review."""

from fastapi import APIRouter, Request, Response

from ..coach.answers import weigh
from ..coach.hints import Hint, hint_for
from ..coach.positions import view_of_position
from ..errors import VegasError
from ..rules.refusal import Refusal
from ..rules.view import view_of
from .house import address_of
from .limits import Refused
from .messages import Asked, Turn
from .seating import seats_of
from .visitors import TheHouse, Visitor

router = APIRouter()


@router.post("/tables/{table}/hint")
async def hint(table: str, body: Turn, house: TheHouse, device: Visitor, request: Request) -> Hint:
    """Only the asker gets it. The table sees the seat's count of hints go up."""
    async with house.rooms.visit(table, device) as room, room.lock:
        sitting, plan = room.sitting, room.draft()
        if not plan.hints:
            raise Refused("hints_off")
        if body.at != sitting.at or sitting.due != "choice":
            raise Refused("stale")
        seat = sitting.game.waiting.seat if sitting.game.waiting else None
        if seat is None or seat not in seats_of(plan, device):
            raise Refused("not_your_turn")
        house.analyses.spend(address_of(request))
        view = view_of(sitting.game, seat)
        if room.live.hinted_at != body.at:
            plan.seats[seat].hints += 1
            await room.adopt(plan)
            room.live.hinted_at = body.at
    return await house.analyst.ask(hint_for, view)


@router.post("/advice")
async def advice(body: Asked, house: TheHouse, _: Visitor, request: Request) -> Hint:
    try:
        view = view_of_position(body.position)
    except Refusal as refusal:
        raise VegasError.of(refusal) from None
    house.analyses.spend(address_of(request))
    return await house.analyst.ask(weigh, view)


@router.get("/tables/{table}/review", response_class=Response)
async def review(table: str, house: TheHouse, device: Visitor) -> Response:
    """The review or, with status 202, how far it has come. Ask again until it is there."""
    async with house.rooms.visit(table, device) as room, room.lock:
        if room.sitting.due != "nothing":
            raise Refused("review_early")
        progress = house.reviews.of(room.sitting)
    text = progress.text or b'{"done":%d,"total":%d}' % (progress.done, progress.total)
    return Response(text, 200 if progress.text else 202, media_type="application/json")
