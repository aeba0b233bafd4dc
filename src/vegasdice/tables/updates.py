"""What a page is sent."""

from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias

from ..errors import VegasError
from ..rules.dice import Transfer
from ..rules.events import Event, Taking
from ..rules.view import Board, CardView, Standing
from ..words import plain
from .messages import Emoji
from .session import Due
from .settings import OwnPace, Paint, Score, Speed


@dataclass
class SeatCard:
    name: str
    paint: Paint
    bot: str | None
    stand_in: bool
    present: bool
    hosts: bool
    child: bool
    hints: int
    character: str | None
    open: bool
    """Any guest may take it."""
    held_back: bool
    """A bot plays it until the payout, as its new holder must not see its cards."""
    mostly_bot: bool
    elsewhere: bool
    person: str | None
    dice: int | None
    replaced: bool
    """The bot that its name stands for failed or was missing, and `bot` has moved for it."""


@dataclass
class Claim:
    """A device asks for a seat that belongs to another."""

    id: int
    paint: Paint
    mine: bool
    asked: Literal["you", "holder", "host", "nobody", "clock"]
    """Who must answer. With `clock` nobody can, and it is granted in a moment."""


@dataclass
class Ending:
    winners: list[int]
    takings: list[Taking]
    rolls: list[list[int]]
    """How often each seat rolled each number."""
    assisted: bool
    seed: str
    resigned: int | None


@dataclass
class TableState:
    """What everyone at a table sees."""

    id: str
    edition: str
    most_seats: int
    seats: list[SeatCard]
    onlookers: int
    speed: Speed
    timer: int
    children: bool
    hints: bool
    getting_ready: bool
    """The bot that is to move waits for the kernel."""
    shared: bool
    code: str | None
    commitment: str
    later_commitments: list[str]
    """Of the seeds that took over, as guests came to a running game."""
    client_seeds: list[str]
    rematch: str | None
    at: int
    due: Due
    tile: str | None
    """The tile whose question or black dice the table waits for."""
    seconds_left: float | None
    undo_asker: int | None
    board: Board | None
    ending: Ending | None
    options: dict[str, Any]
    """Those that differ from the edition's."""
    changing: bool
    tally: list[Score]
    undo_awaited: list[int]
    """The seats that have yet to agree to the undo."""
    daily: str | None = None
    own_pace: OwnPace | None = None
    stop: str | None = None
    owner: str | None = None
    """The player here whose household keeps the table."""


@dataclass
class Option:
    """A legal move, with the standings that it would lead to."""

    move: dict[str, Any]
    transfers: list[Transfer]
    award: int
    preview: list[Standing]


@dataclass
class You:
    """What only this device sees."""

    seats: list[int]
    host: bool
    gave_seed: bool
    options: list[Option]
    secret: bool
    undo: Literal["free", "assisted"] | None
    must_consent: bool
    claims: list[Claim]
    """For the host, everyone's. For anyone else, their own and those on their seats."""
    cards: list[CardView]
    """The cards of this device's seats, face up."""
    can_resign: bool = False
    can_take_back: list[Paint] = field(default_factory=list)


@dataclass
class Update:
    """The whole state, so that no page depends on having seen the one before."""

    type: Literal["update"]
    table: TableState
    you: You
    events: list[Event]
    fresh: bool
    """`events` is the log from its start, not what just happened."""


@dataclass
class Lesson:
    """One step of the tutorial."""

    update: Update
    words: str | None
    pick: int | None
    """The number that the learner must place to go on, or 0 to pass. None leaves them free."""


@dataclass
class ErrorMessage:
    type: Literal["error"]
    code: str
    facts: dict[str, Any]
    message: str


@dataclass
class Reaction:
    type: Literal["reaction"]
    seat: int | None
    emoji: Emoji


@dataclass
class Notice:
    """News that is no error. Its words are `notice.KIND`."""

    type: Literal["notice"]
    kind: str
    facts: dict[str, str]


@dataclass
class Pong:
    type: Literal["pong"]


Sent: TypeAlias = Update | ErrorMessage | Reaction | Notice | Pong


def error_message(error: VegasError) -> ErrorMessage:
    facts = {
        key: plain(value) if isinstance(value, str) else value for key, value in error.facts.items()
    }
    return ErrorMessage("error", error.code, facts, str(error))
