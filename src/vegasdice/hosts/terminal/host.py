"""The terminal as a host of one table, with one keyboard at it."""

import logging
from collections.abc import Callable
from sqlite3 import Connection as Database

from ... import kernel
from ...bots import BOTS
from ...tables import effects, inputs
from ...tables.machine import step
from ...tables.messages import Message
from ...tables.room import Connection, Room
from ...tables.session import TableSession
from ...tables.settings import Device
from ...tables.updates import Sent
from .saved_games import save_game
from .waiting import get_ready

log = logging.getLogger("vegasdice")


class TerminalHost:
    """Its clock stands still while a person thinks, so no turn timer runs out."""

    def __init__(self, db: Database, session: TableSession, show: Callable[[Sent], None]) -> None:
        self.room = Room(session, tuple(BOTS))
        self._db = db
        self._show = show
        self._now = 0.0
        self._keyboard = Connection(0, Device(0, session.household))

    def connect(self) -> None:
        self._handle(inputs.Connected(self._keyboard))

    def send(self, message: Message) -> None:
        self._handle(inputs.Received(self._keyboard, message))

    def let_table_move(self) -> None:
        """Skip ahead to the step that chance or a bot is due to make."""
        if self.room.getting_ready:
            get_ready()
            self._handle(inputs.BotsReady())
        self._now = self.room.wake_at or self._now
        self._handle(inputs.TimerFired())

    def _handle(self, event: inputs.Input) -> None:
        change = step(self.room, event, self._now)
        if change.writes:
            save_game(self._db, change.writes)
        self.room = change.room
        for effect in change.effects:
            match effect:
                case effects.Send(message=message):
                    self._show(message)
                case effects.AskBot():
                    self._ask(effect)
                case effects.PrepareBots():
                    kernel.warm_up()

    def _ask(self, question: effects.AskBot) -> None:
        try:
            move = question.answer()
        except Exception as error:
            log.error("%s: %r", question.bot, error)
            move = None
        self._handle(inputs.BotAnswered(question, move))
