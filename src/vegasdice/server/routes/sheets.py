"""The route by which the scorepad has a file read."""

import asyncio
import json
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from typing import Annotated

from fastapi import APIRouter, Request, Response
from pydantic import Field

from ...errors import VegasError
from ..state import address_of
from .bodies import Strict
from .dependencies import State, Visitor
from .log_bodies import SheetAnswer, SheetFile

router = APIRouter()
Short = Annotated[str, Field(max_length=40)]


class AnsweredSheet(SheetFile):
    answers: dict[Short, Short] = Field(default={}, max_length=500)


class SheetQuestion(Strict):
    id: str
    choices: list[tuple[str, str]]


class SheetReading(SheetAnswer):
    question: SheetQuestion | None


def _as_json(data: bytes, language: str, answers: dict[str, str]) -> str:
    """Written out in the other process too, since a long answer would hold up every table."""
    from ...scorepad.sheets.reading import read_sheet

    return json.dumps(read_sheet(data, language, answers))


@router.post("/sheets", response_model=None, responses={200: {"model": SheetReading}})
async def read(body: AnsweredSheet, state: State, _: Visitor, request: Request) -> Response:
    """The games in a CSV, TSV, XLSX or JSON file, or what is wrong with it. Nothing is kept."""
    state.sheets.spend(address_of(request))
    if state.reading_sheet.locked():
        raise VegasError("too_fast")
    # A long workbook takes seconds, which a thread would take from every table.
    async with state.reading_sheet:
        pool = ProcessPoolExecutor(1, get_context("spawn"))
        try:
            reading = pool.submit(_as_json, body.data, body.language, body.answers)
            return Response(await asyncio.wrap_future(reading), media_type="application/json")
        finally:
            pool.shutdown(wait=False)
