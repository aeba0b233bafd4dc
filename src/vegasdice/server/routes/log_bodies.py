"""What a scorepad may send, and what it is answered. `scorepad/marks.py` says what marks are."""

from collections.abc import Iterable
from typing import Annotated, Any, Literal, Self, TypeAlias

from pydantic import AfterValidator, Base64Bytes, Field, model_validator

from ...rules.money import UNIT
from ...rules.options import EDITIONS
from ...rules.setup import LONGEST_NAME, ROUNDS
from ...scorepad.marks import CASINOS, HEAD, Mark
from ...scorepad.spelling import name_key
from ...scorepad.winnings import MOST_AMOUNT
from ...tables.messages import Word
from ...tables.settings import PAINTS, Paint
from .bodies import Strict


def _visible(name: str) -> str:
    if not name_key(name):
        raise ValueError("a name is needed")
    return name


Name: TypeAlias = Annotated[str, Field(max_length=LONGEST_NAME), AfterValidator(_visible)]
Round: TypeAlias = Annotated[int, Field(ge=1, le=ROUNDS[-1])]
Casino: TypeAlias = Annotated[int, Field(ge=1, le=CASINOS)]
Seat: TypeAlias = Annotated[int, Field(ge=0, lt=2**33)]
Amount: TypeAlias = Annotated[int, Field(gt=0, le=MOST_AMOUNT, multiple_of=UNIT)]
Count: TypeAlias = Annotated[int, Field(ge=0, le=99)]
Time: TypeAlias = Annotated[int, Field(ge=0, lt=2**36)]
Tile: TypeAlias = Annotated[str, Field(pattern="^[A-Z][12]$")]
PersonId: TypeAlias = Annotated[str, Field(pattern="^([0-9a-f]{8})?$")]


class LogPlayer(Strict):
    name: Name
    paint: Paint
    bot: bool
    person: PersonId = ""
    mostly_bot: bool = False
    """A bot made most of this person's moves, in a game on the screen."""


class LogHead(Strict):
    kind: Literal["head"]
    edition: Word
    tie_break: Literal["notes", "notes_and_chips", "together"]
    rounds: Round
    slot: bool
    bonus: bool
    face_up: bool
    finished: bool
    played: Time
    steps: bool = False
    on_screen: bool = False
    players: list[LogPlayer] = Field(min_length=1, max_length=2 * len(PAINTS))
    """Phones that are apart may each add a last player."""

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        if self.edition not in EDITIONS:
            raise ValueError("the edition is unknown")
        if len({name_key(player.name) for player in self.players}) < len(self.players):
            raise ValueError("two players have one name")
        return self


class LogSetting(Strict):
    """A change to the head."""

    kind: Literal["setting"]
    rounds: Round | None = None
    slot: bool | None = None
    bonus: bool | None = None
    face_up: bool | None = None
    finished: bool | None = None
    played: Time | None = None
    steps: bool | None = None


class LogSeat(Strict):
    """A player who joins, or a change to one."""

    kind: Literal["player"]
    seat: Seat
    name: Name | None = None
    paint: Paint | None = None
    bot: bool | None = None
    person: PersonId | None = None
    removed: bool | None = None


class LogTile(Strict):
    kind: Literal["tile"]
    round: Round
    casino: Casino
    tile: Tile | None


class LogStarter(Strict):
    kind: Literal["starter"]
    round: Round
    seat: Seat


class LogEntry(Strict):
    kind: Literal["note", "award", "bonus", "chips", "fine", "tie"]
    round: Round | None
    casino: Casino | None
    seat: Seat
    amount: Amount
    tile: Tile | None = None
    notes: Annotated[int, Field(ge=0, le=9999)] | None = None


class LogDice(Strict):
    colour: Seat | Literal["white", "neutral", "grey"]
    face: int = Field(ge=1, le=6)
    small: Count
    big: Count


class LogCount(Strict):
    """What the referee was told about one casino."""

    kind: Literal["dice"]
    round: Round
    casino: Casino
    notes: list[Amount] = Field(max_length=15)
    dice: list[LogDice] = Field(max_length=66)


class AnyMark(Strict):
    id: str = Field(pattern="^[0-9a-z-]{1,24}$")
    at: int = Field(ge=1, lt=2**52)


class LogMark(AnyMark):
    value: (
        Annotated[
            LogHead | LogSetting | LogSeat | LogTile | LogStarter | LogEntry | LogCount,
            Field(discriminator="kind"),
        ]
        | None
    )

    @model_validator(mode="after")
    def _one_head(self) -> Self:
        if (self.id == HEAD) != isinstance(self.value, LogHead):
            raise ValueError("the mark called head holds the head, and no other does")
        return self


class LogSync(Strict):
    key: Word | None = None
    """From a link. The log's household needs none."""
    version: int = 0
    """The last that this device saw, or 0 if the server has never answered it about this log."""
    marks: list[LogMark] = Field(default_factory=list)
    format: Literal[1, 2] = 1
    """1 is how the first release numbers seats: see `scorepad/released.py`."""


class LogAnswer(Strict):
    version: int
    role: Literal["own", "edit", "view"]
    on_screen: bool
    view_key: str
    edit_key: str | None
    marks: list[LogMark]
    """All of them, or none if the log has not changed."""


class PersonFacts(Strict):
    person: PersonId
    name: Name | None = None
    paint: Paint | None = None
    character: Word | None = None
    child: bool | None = None
    removed: bool | None = None
    same_as: PersonId | None = None


class PersonMark(AnyMark):
    value: PersonFacts


class PeopleSync(Strict):
    marks: list[PersonMark]


class PuzzleResult(Strict):
    kind: Literal["puzzle"]
    owed: int = Field(ge=0, le=9)
    """How many more times it has to be solved."""


class DailyResult(Strict):
    kind: Literal["daily"]
    date: str = Field(pattern=r"^\d{4}-\d\d-\d\d$")
    person: PersonId
    scores: list[Annotated[int, Field(ge=0, le=100)]] = Field(max_length=200)


class PracticeMark(AnyMark):
    value: Annotated[PuzzleResult | DailyResult, Field(discriminator="kind")]


class PracticeSync(Strict):
    marks: list[PracticeMark]


class SheetFile(Strict):
    data: Base64Bytes = Field(strict=False)
    language: Word = "en"


class SheetGame(Strict):
    edition: str
    tie_break: Literal["notes", "notes_and_chips", "together"]
    players: list[str]
    entries: list[LogEntry]
    date: str
    finished: bool | None


class SheetAnswer(Strict):
    games: list[SheetGame]
    remarks: list[str]
    problem: str | None


class Rename(Strict):
    old: Name
    new: Name


def plain_marks(marks: Iterable[LogMark | PersonMark | PracticeMark]) -> list[Mark]:
    return [
        (one.id, one.at, one.value.model_dump(exclude_defaults=True) if one.value else None)
        for one in marks
    ]


def wire_marks(marks: Iterable[Mark]) -> list[dict[str, Any]]:
    return [{"id": mark, "at": at, "value": value} for mark, at, value in marks]
