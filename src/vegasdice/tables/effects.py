"""All that a table asks of its host."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from ..bots import Bot, make_bot
from ..bots.expert import ExpertBot
from ..errors import VegasError
from ..rules.moves import Line
from ..rules.view import View
from .session import TableSession
from .updates import Sent


@dataclass(frozen=True, slots=True)
class Write:
    """Store a new table, its settings or last line; or delete it."""

    kind: Literal["open", "settings", "line", "delete"]
    session: TableSession


@dataclass(frozen=True, slots=True)
class Send:
    connection: int
    message: Sent


@dataclass(frozen=True, slots=True)
class Dismiss:
    """Tell a page why, and close its connection for good. With no reason, it is to open another."""

    connection: int
    why: VegasError | None


@dataclass(frozen=True, slots=True)
class WakeAt:
    """Replaces the table's one timer. None cancels it."""

    time: float | None


@dataclass(frozen=True, slots=True)
class AskBot:
    number: int
    bot: str
    seed: str
    view: View
    alike: bool = False
    """The move must be the same on every host, so the compiled search is not used."""

    def answer(self, bot: Bot | None = None) -> Line:
        """The move of this bot or, with none given, of the built-in one that is asked."""
        if self.alike and self.bot == "expert":
            bot = ExpertBot(self.seed, compiled=False)
        move = (bot or make_bot(self.bot, self.seed)).choose(self.view)
        return {"place": move} if isinstance(move, int) else dict(move)


@dataclass(frozen=True, slots=True)
class PrepareBots:
    """A strong bot has a seat, so load what it needs."""


@dataclass(frozen=True, slots=True)
class Milestone:
    kind: Literal["started", "finished"]


Effect: TypeAlias = Send | Dismiss | WakeAt | AskBot | PrepareBots | Milestone
