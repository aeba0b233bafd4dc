"""What a page may send to its table."""

import re
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal, TypeAlias, get_args

from annotated_types import Ge, Le, MaxLen

from ..parsing import Malformed, Strict, matches, parse
from ..rules.options import DICE
from ..rules.setup import LONGEST_NAME
from .settings import PAINTS, Paint, Speed

Emoji: TypeAlias = Literal["clap", "laugh", "wow", "cry", "think", "luck"]
Timer: TypeAlias = Literal[0, 15, 30, 60, 120]
Name: TypeAlias = Annotated[str, MaxLen(LONGEST_NAME)]
PersonId: TypeAlias = Annotated[str, matches("([0-9a-f]{8})?")]
Word: TypeAlias = Annotated[str, MaxLen(64)]


@dataclass
class NewSeat(Strict):
    name: Name
    paint: Paint
    bot: Word | None = None
    dice: Annotated[int, Ge(DICE[0]), Le(DICE[-1])] | None = None
    starts: bool = False
    child: bool = False
    person: PersonId | None = None
    character: Word | None = None


@dataclass
class NewTable(Strict):
    seats: Annotated[list[NewSeat], MaxLen(len(PAINTS))]
    edition: Word = "classic"
    options: dict[str, Any] = field(default_factory=dict)
    speed: Speed = "normal"
    invite: bool = False
    """Wait for others to join, rather than start with these seats."""
    children: bool = False
    hints: bool = False
    timer: Timer = 0
    friends: Annotated[int, Ge(0), Le(len(PAINTS) - 1)] | None = None
    """Given for a game at one's own pace: how many more will sit down."""
    days: Annotated[int, Ge(0), Le(30)] = 0


@dataclass
class InView(Strict):
    """Whether anyone can see this page, which they can until it says otherwise."""

    type: Literal["in_view"]
    seen: bool


@dataclass
class Ping(Strict):
    type: Literal["ping"]


@dataclass
class Turn(Strict):
    """A step of the game. `at` is the last `at` seen, so a repeated or stale one is refused."""

    at: int


@dataclass
class Go(Turn):
    """Roll, or deal the next round."""

    type: Literal["roll", "deal"]


@dataclass
class Choose(Turn):
    type: Literal["move"]
    move: dict[str, Any]


@dataclass
class AskUndo(Turn):
    type: Literal["undo"]
    assisted: bool = False
    """This device's people accept that the undo is not free."""


@dataclass
class Consent(Turn):
    type: Literal["consent"]
    agree: bool


@dataclass
class ClientSeed(Strict):
    """A device's share of the seed for the dice."""

    type: Literal["client_seed"]
    number: str

    def __post_init__(self) -> None:
        if not re.fullmatch("[0-9a-f]{8,64}", self.number):
            raise ValueError("the number must be 8 to 64 hexadecimal digits")


@dataclass
class Plain(Strict):
    type: Literal["start", "resign", "invite", "clear_onlookers", "rematch", "change_game"]


@dataclass
class Sit(Strict):
    type: Literal["sit"]
    seat: NewSeat


@dataclass
class AboutSeat(Strict):
    type: Literal["remove", "move_up", "make_host", "stand_in", "resume", "claim", "child", "adult"]
    paint: Paint


@dataclass
class Look(Strict):
    """A seat's colour and face, before the game starts."""

    type: Literal["look"]
    paint: Paint
    new_paint: Paint
    character: Word | None = None


@dataclass
class ChangeRules(Strict):
    type: Literal["rules"]
    edition: Word
    options: dict[str, Any]


@dataclass
class AnswerClaim(Strict):
    type: Literal["approve", "deny"]
    claim: int


@dataclass
class Pace(Strict):
    type: Literal["pace"]
    speed: Speed
    timer: Timer
    hints: bool | None = None


@dataclass
class React(Strict):
    type: Literal["react"]
    emoji: Emoji


Seating: TypeAlias = ClientSeed | Plain | Sit | AboutSeat | Look | ChangeRules | Pace
Message: TypeAlias = Ping | InView | Go | Choose | AskUndo | Consent | Seating | AnswerClaim | React

_KINDS: dict[str, type[Message]] = {
    name: kind for kind in get_args(Message) for name in get_args(kind.__annotations__["type"])
}


def parse_message(data: object) -> Message:
    name = data.get("type") if isinstance(data, dict) else None
    if not isinstance(name, str) or name not in _KINDS:
        raise Malformed.at("type", "no such message")
    return parse(_KINDS[name], data)
