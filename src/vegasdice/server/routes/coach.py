"""The routes of the coach: a hint at a table, a position from a real one, and reviews."""

from functools import partial

from fastapi import APIRouter, Request, Response

from ...coach.draft_sheets import DraftSheet, fill_in
from ...coach.hints import Hint, hint_for, hint_for_typed
from ...coach.progress import Progress
from ...errors import VegasError
from ...position import view_of_position
from ...rules.refusal import Refusal
from ...storage.reviews import progress_of
from ...tables.inputs import HintGiven
from ...tables.machine import view_for_hint
from ...tables.parsing import to_json
from ..state import address_of
from .bodies import Asked, Drafted, Moment
from .dependencies import State, Visitor

router = APIRouter()


@router.post("/tables/{table}/hint")
async def hint(table: str, body: Moment, state: State, device: Visitor, request: Request) -> Hint:
    """Only the asker gets it. The table sees the seat's count of hints go up."""
    async with state.tables.visit(table, device) as host:
        view = view_for_hint(host.room, device, body.at)
        state.analyses.spend(address_of(request))
        answer = await state.coach.ask(partial(hint_for, wait=False), view)
        assert view.seat is not None
        await host.handle(HintGiven(view.seat, body.at))
    return answer


@router.post("/advice")
async def advice(body: Asked, state: State, _: Visitor, request: Request) -> Hint:
    try:
        view = view_of_position(body.position)
    except Refusal as refusal:
        raise VegasError.of(refusal) from None
    state.analyses.spend(address_of(request))
    return await state.coach.ask(partial(hint_for_typed, wait=False), view)


@router.post("/draft", responses={200: {"model": DraftSheet}})
async def draft(body: Drafted, _: Visitor) -> Response:
    try:
        # The answer repeats text as it came, and pydantic cannot write half of a character.
        return Response(to_json(fill_in(body.draft)), media_type="application/json")
    except Refusal as refusal:
        raise VegasError.of(refusal) from None


@router.get("/tables/{table}/review", response_class=Response)
async def review(table: str, state: State, device: Visitor) -> Response:
    """The review or, with status 202, how far it has come. Ask again until it is there."""
    async with state.tables.visit(table, device) as host:
        status, text = await state.reviews.answer(host.room.session)
    return Response(text, status, media_type="application/json")


@router.post("/tables/{table}/review", response_class=Response)
async def keep_review(table: str, state: State, device: Visitor) -> Response:
    """Likewise, but once the review is kept the answer is an empty 204."""
    async with state.tables.visit(table, device) as host:
        status, text = await state.reviews.answer(host.room.session, shown=False)
    return Response(text, status, media_type="application/json")


@router.get("/progress", responses={200: {"model": Progress}})
async def progress(state: State, device: Visitor) -> Response:
    text = await state.db.read(lambda db: progress_of(db, device.household))
    return Response(text, media_type="application/json")
