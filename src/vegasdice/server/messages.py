"""What a page may send."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Literal, TypeAlias

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

from ..errors import VegasError
from ..rules.options import DICE
from ..rules.setup import LONGEST_NAME
from ..sitting.plan import PAINTS, Paint, Speed
from ..words import plain

Emoji: TypeAlias = Literal["clap", "laugh", "wow", "cry", "think", "luck"]
Timer: TypeAlias = Literal[0, 15, 30, 60, 120]
Name: TypeAlias = Annotated[str, Field(max_length=LONGEST_NAME)]
Word: TypeAlias = Annotated[str, Field(max_length=64)]


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class NewSeat(Strict):
    name: Name
    paint: Paint
    bot: Word | None = None
    dice: int | None = Field(None, ge=DICE[0], le=DICE[-1])
    starts: bool = False
    child: bool = False


class NewTable(Strict):
    edition: Word = "classic"
    seats: list[NewSeat] = Field(max_length=len(PAINTS))
    options: dict[str, Any] = {}
    speed: Speed = "normal"
    invite: bool = False
    """Wait for others to join, rather than start with these seats."""
    children: bool = False
    hints: bool = False


class MixName(Strict):
    name: str = Field(max_length=40, pattern=r"\S")


class NamedMix(MixName):
    edition: Word
    options: dict[str, Any]


class Hello(Strict):
    key: Word | None = None
    confirmed: bool = False
    """The user has agreed to join the key's household."""


class Asked(Strict):
    position: dict[str, Any]


class Join(Strict):
    code: Word


class Ping(Strict):
    type: Literal["ping"]


class Turn(Strict):
    """A step of the game. `at` is the last `at` seen, so a repeated or stale one is refused."""

    at: int


class Go(Turn):
    """Roll, or deal the next round."""

    type: Literal["roll", "deal"]


class Choose(Turn):
    type: Literal["move"]
    move: dict[str, Any]


class AskUndo(Turn):
    type: Literal["undo"]
    assisted: bool = False
    """This device's people accept that the undo is not free."""


class Consent(Turn):
    type: Literal["consent"]
    agree: bool


class Mix(Strict):
    type: Literal["mix"]
    number: str = Field(pattern="^[0-9a-f]{8,64}$")


class Plain(Strict):
    type: Literal["start", "invite", "clear_onlookers", "leave", "rematch"]


class Sit(Strict):
    type: Literal["sit"]
    seat: NewSeat


class AboutSeat(Strict):
    type: Literal["remove", "move_up", "make_host", "stand_in", "resume", "claim", "child", "adult"]
    paint: Paint


class AnswerClaim(Strict):
    type: Literal["approve", "deny"]
    claim: int


class Pace(Strict):
    type: Literal["pace"]
    speed: Speed
    timer: Timer
    hints: bool | None = None


class React(Strict):
    type: Literal["react"]
    emoji: Emoji


Seating: TypeAlias = Mix | Plain | Sit | AboutSeat | Pace
Message: TypeAlias = Annotated[
    Ping | Go | Choose | AskUndo | Consent | Seating | AnswerClaim | React,
    Field(discriminator="type"),
]
MESSAGE: TypeAdapter[Message] = TypeAdapter(Message)


def malformed(errors: Sequence[Mapping[str, Any]]) -> VegasError:
    """Name the first thing that pydantic found wrong."""
    where = ".".join(map(str, errors[0]["loc"])) or "message"
    return VegasError("malformed", where=plain(where[:80]), cause=plain(errors[0]["msg"][:200]))
