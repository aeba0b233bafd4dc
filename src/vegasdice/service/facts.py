"""The shapes of the facts that pages keep here: of logs, of people and of practice.

In a request and in a backup, a list of them goes under the key `marks`.
"""

from dataclasses import dataclass, field
from typing import Annotated, Literal, TypeAlias

from annotated_types import Ge, Le, Lt, MaxLen, MinLen, MultipleOf, Predicate

from ..parsing import Strict, matches
from ..rules.money import UNIT
from ..rules.options import EDITIONS
from ..rules.setup import LONGEST_NAME, ROUNDS
from ..sheets.spelling import name_key
from ..sheets.winnings import MOST_AMOUNT
from ..tables.messages import PersonId, Word
from ..tables.settings import PAINTS, Paint
from ..tables.winnings import CASINOS

HEAD = "head"
LOG_FORMAT = 3

Name: TypeAlias = Annotated[str, MaxLen(LONGEST_NAME), Predicate(lambda name: bool(name_key(name)))]
Round: TypeAlias = Annotated[int, Ge(1), Le(ROUNDS[-1])]
Casino: TypeAlias = Annotated[int, Ge(1), Le(CASINOS)]
Seat: TypeAlias = Annotated[int, Ge(0), Lt(2**33)]
Amount: TypeAlias = Annotated[int, Ge(UNIT), Le(MOST_AMOUNT), MultipleOf(UNIT)]
Count: TypeAlias = Annotated[int, Ge(0), Le(99)]
Time: TypeAlias = Annotated[int, Ge(0), Lt(2**36)]
Tile: TypeAlias = Annotated[str, matches("[A-Z][12]")]
ExtraDice: TypeAlias = Annotated[int, Ge(0), Le(4)]
Tag: TypeAlias = Annotated[str, matches("[0-9a-f]{0,16}")]


@dataclass
class LogPlayer(Strict):
    name: Name
    paint: Paint
    bot: bool
    person: PersonId = ""
    mostly_bot: bool = False
    """A bot made most of this person's moves, in a game on the screen."""
    replaced: bool = False
    """The stand-in moved for this bot."""
    resigned: bool = False
    seat: Seat | None = None
    """Where it is left out, the player's place in the head."""
    extra_dice: ExtraDice = 0


@dataclass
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
    players: Annotated[list[LogPlayer], MinLen(1), MaxLen(2 * len(PAINTS))]
    """Phones that are apart may each add a last player."""
    steps: bool = False
    on_screen: bool = False
    children: bool = False
    whole_fines: bool | None = None
    """A fine may be more than a player has. None where nobody has said."""

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.edition not in EDITIONS:
            raise ValueError("the edition is unknown")
        if len({name_key(player.name) for player in self.players}) < len(self.players):
            raise ValueError("two players have one name")


@dataclass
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
    children: bool | None = None
    whole_fines: bool | None = None


@dataclass
class LogSeat(Strict):
    """A player who joins, or a change to one."""

    kind: Literal["player"]
    seat: Seat
    name: Name | None = None
    paint: Paint | None = None
    bot: bool | None = None
    person: PersonId | None = None
    removed: bool | None = None
    extra_dice: ExtraDice | None = None
    same_as: Seat | None = None


@dataclass
class LogTile(Strict):
    kind: Literal["tile"]
    round: Round
    casino: Casino
    tile: Tile | None


@dataclass
class LogStarter(Strict):
    kind: Literal["starter"]
    round: Round
    seat: Seat


@dataclass
class LogEntry(Strict):
    kind: Literal["note", "award", "bonus", "chips", "fine", "tie"]
    round: Round | None
    casino: Casino | None
    seat: Seat
    amount: Amount
    tile: Tile | None = None
    notes: Annotated[int, Ge(0), Le(9999)] | None = None


@dataclass
class LogDice(Strict):
    colour: Seat | Literal["white", "neutral", "grey"]
    face: Annotated[int, Ge(1), Le(6)]
    small: Count
    big: Count


@dataclass
class LogCount(Strict):
    """What the referee was told about one casino."""

    kind: Literal["dice"]
    round: Round
    casino: Casino
    notes: Annotated[list[Amount], MaxLen(15)]
    dice: Annotated[list[LogDice], MaxLen(66)]


@dataclass
class AnyFact(Strict):
    id: Annotated[str, matches("[0-9a-z-]{1,24}")]
    at: Annotated[int, Ge(1), Lt(2**52)]
    tag: Tag = field(default="", kw_only=True)
    """Of the edit that wrote it."""
    saw: Annotated[list[Tag], MaxLen(500)] = field(default_factory=list, kw_only=True)
    """The edits that it replaces, or stands beside."""


@dataclass
class LogFact(AnyFact):
    value: LogHead | LogSetting | LogSeat | LogTile | LogStarter | LogEntry | LogCount | None

    def __post_init__(self) -> None:
        super().__post_init__()
        if (self.id == HEAD) != isinstance(self.value, LogHead):
            raise ValueError("the fact called head holds the head, and no other does")


@dataclass
class LogSync(Strict):
    key: Word | None = None
    """From a link. The log's household needs none."""
    version: int = 0
    """The last that this device saw, or 0 if the server has never answered it about this log."""
    marks: list[LogFact] = field(default_factory=list)
    format: int = 0
    """A page of any other is told to reload."""
    restored: bool = False
    """It comes from a backup, so it may bring back a log that was deleted."""


@dataclass
class LogAnswer(Strict):
    version: int
    role: Literal["own", "edit", "view"]
    on_screen: bool
    view_key: str
    edit_key: str | None
    marks: list[LogFact]
    """All of them, or none if the log has not changed."""


@dataclass
class PersonChange(Strict):
    person: PersonId
    name: Name | None = None
    paint: Paint | None = None
    character: Word | None = None
    child: bool | None = None
    removed: bool | None = None
    same_as: PersonId | None = None


@dataclass
class PersonFact(AnyFact):
    value: PersonChange


@dataclass
class PeopleSync(Strict):
    marks: list[PersonFact]


@dataclass
class Twins(Strict):
    same_as: Annotated[str, matches("[0-9A-Za-z]{0,64}")]
    """The game that this one is a second copy of, or none if it only looks like another."""


@dataclass
class TwinsFact(AnyFact):
    value: Twins


@dataclass
class TwinsSync(Strict):
    marks: list[TwinsFact]


@dataclass
class PuzzleResult(Strict):
    kind: Literal["puzzle"]
    owed: Annotated[int, Ge(0), Le(9)]
    """How many more times it has to be solved."""


@dataclass
class DailyResult(Strict):
    kind: Literal["daily"]
    date: Annotated[str, matches(r"\d{4}-\d\d-\d\d")]
    person: PersonId
    scores: Annotated[list[Annotated[int, Ge(0), Le(100)]], MaxLen(200)]


@dataclass
class PracticeFact(AnyFact):
    value: PuzzleResult | DailyResult


@dataclass
class PracticeSync(Strict):
    marks: list[PracticeFact]
