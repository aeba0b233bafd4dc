"""Having a spreadsheet read."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from annotated_types import MaxLen

from ...parsing import Strict, from_base64, to_json
from ...tables.messages import Word
from .. import limits
from ..facts import LogEntry
from ..ports import Answer
from ..routing import Call, route


@dataclass
class SheetFile(Strict):
    data: str
    """In base 64, which makes a sheet of 2 MiB a third larger."""
    language: Word = "en"
    answers: Annotated[dict[str, str], MaxLen(500)] = field(default_factory=dict)


@dataclass
class SheetGame:
    edition: str
    tie_break: Literal["notes", "notes_and_chips", "together"]
    players: list[str]
    entries: list[LogEntry]
    date: str
    finished: bool | None
    whole_fines: bool | None
    resigned: list[int]


@dataclass
class SheetQuestion:
    id: str
    choices: list[list[str]]


@dataclass
class SheetAnswer:
    games: list[SheetGame]
    remarks: list[str]
    problem: str | None
    question: SheetQuestion | None
    exported: list[list[str]]
    """The rows of a file that the scorepad wrote, whose ids the page reads."""


@route("POST sheets", rate=limits.SHEETS, most_bytes=3 * 2**20)
async def read(call: Call, body: SheetFile) -> Answer:
    """`SheetAnswer`: the games in a CSV, TSV, XLSX or JSON file, or its fault. Nothing is kept."""
    return Answer(200, await call.app.sheets.run(call.household, _read, body))


def _read(sheet: SheetFile) -> str:
    """It is written out here too, since a long answer would hold up every table."""
    from ...sheets.reading import read_sheet

    return to_json(read_sheet(from_base64(sheet.data), sheet.language, sheet.answers))
