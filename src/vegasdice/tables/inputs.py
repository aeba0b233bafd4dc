"""All that can happen to a table."""

from dataclasses import dataclass
from typing import TypeAlias

from ..errors import VegasError
from ..rules.moves import Line
from .effects import AskBot
from .messages import Message
from .room import Connection
from .session import TableSession
from .settings import Device


@dataclass(frozen=True, slots=True)
class Connected:
    connection: Connection


@dataclass(frozen=True, slots=True)
class Disconnected:
    connection: Connection


@dataclass(frozen=True, slots=True)
class Received:
    connection: Connection
    message: Message


@dataclass(frozen=True, slots=True)
class Joined:
    """A device gave the table's code."""

    device: Device


@dataclass(frozen=True, slots=True)
class Left:
    """A guest took the table off their start page."""

    device: Device


@dataclass(frozen=True, slots=True)
class Moved:
    """A player has brought their seats to another device of theirs."""

    old: int
    new: Device


@dataclass(frozen=True, slots=True)
class Woken:
    """A table at its own pace is to do what it can with no page open."""


@dataclass(frozen=True, slots=True)
class Overdue:
    """Its limit in days has passed for this turn or vote."""

    turn: str


@dataclass(frozen=True, slots=True)
class Deleted:
    device: Device


@dataclass(frozen=True, slots=True)
class HintGiven:
    seat: int
    at: int
    best: Line


@dataclass(frozen=True, slots=True)
class TimerFired:
    """The time of a `WakeAt` has come. Early or twice does no harm."""


@dataclass(frozen=True, slots=True)
class BotAnswered:
    question: AskBot
    move: Line | None
    """None if the bot failed."""


@dataclass(frozen=True, slots=True)
class BotsReady:
    """The answer to `PrepareBots`."""

    missing: bool = False
    """The strong ones could not be downloaded."""


@dataclass(frozen=True, slots=True)
class Reloaded:
    """What is stored has changed behind this room's back."""

    session: TableSession


@dataclass(frozen=True, slots=True)
class Failed:
    """A timer's step or a bot's move could not be made or saved."""

    error: VegasError


Input: TypeAlias = (
    Connected
    | Disconnected
    | Received
    | Joined
    | Left
    | Moved
    | Woken
    | Overdue
    | Deleted
    | HintGiven
    | TimerFired
    | BotAnswered
    | BotsReady
    | Reloaded
    | Failed
)
