"""The smallest host of a table: memory for a disk, and a clock that moves only when told."""

import json
from dataclasses import replace
from itertools import count

from vegasdice.errors import VegasError
from vegasdice.tables import effects, inputs
from vegasdice.tables import messages as m
from vegasdice.tables.machine import step
from vegasdice.tables.messages import parse_message
from vegasdice.tables.room import Connection, Room
from vegasdice.tables.saved import SavedTable
from vegasdice.tables.seating import new_session
from vegasdice.tables.settings import PAINTS, Device
from vegasdice.tables.updates import ErrorMessage, Notice, Update

BOTS = ("random", "easy", "greedy")


class Page:
    def __init__(self, host, connection):
        self.host, self.connection, self.device = host, connection, connection.device
        self.heard, self.dismissed = [], None

    @property
    def update(self):
        return next(message for message in reversed(self.heard) if isinstance(message, Update))

    @property
    def table(self):
        return self.update.table

    @property
    def you(self):
        return self.update.you

    @property
    def errors(self):
        return [message.code for message in self.heard if isinstance(message, ErrorMessage)]

    @property
    def notices(self):
        return [
            (message.kind, message.facts) for message in self.heard if isinstance(message, Notice)
        ]

    @property
    def names(self):
        return [seat.name for seat in self.table.seats]

    def logged(self, kind):
        """The seats of such events, as a page that opens now is told them."""
        page = self.host.open(self.device)
        page.close()
        return [event.who for event in page.heard[0].events if event.kind == kind]

    def send(self, type, **fields):
        """Gives the code of any refusal."""
        if type in ("roll", "deal", "move", "undo", "consent"):
            fields.setdefault("at", self.table.at)
        message = parse_message({"type": type, **fields})
        return self.host.offer(inputs.Received(self.connection, message))

    def do(self, type, **fields):
        refusal = self.send(type, **fields)
        assert refusal is None, refusal
        self.host.wait(0)
        return self

    def step(self):
        if self.table.due == "choice":
            return self.do("move", move=self.you.options[0].move)
        return self.do(self.table.due)

    def close(self):
        self.host.handle(inputs.Disconnected(self.connection))
        del self.host.pages[self.connection.id]
        self.host.wait(0)


class Host:
    def __init__(self, session):
        self.room = Room(session, BOTS, bots_ready=True)
        self.now, self.wake_at = 0.0, None
        self.pages, self.questions = {}, []
        self.saved = {session.id: SavedTable.of(session)}
        self.disk_full = False
        self.bots_answer = True
        self._ids = count()

    def handle(self, event):
        change = step(self.room, event, self.now)
        if change.writes and self.disk_full:
            raise VegasError("storage", cause="full")
        for write in change.writes:
            self._store(write)
        self.room = change.room
        for effect in change.effects:
            match effect:
                case effects.Send(connection, message):
                    self.pages[connection].heard.append(message)
                case effects.Dismiss(connection, why):
                    self.pages[connection].dismissed = why.code if why else "reconnect"
                case effects.WakeAt(time):
                    self.wake_at = time
                case effects.AskBot():
                    self.questions.append(effect)

    def _store(self, write):
        session = write.session
        if write.kind == "delete":
            del self.saved[session.id]
        elif write.kind == "open":
            self.saved[session.id] = SavedTable.of(session)
        elif write.kind == "settings":
            lines = self.saved[session.id].lines
            self.saved[session.id] = replace(SavedTable.of(session), lines=lines)
        else:
            old = self.saved[session.id]
            lines = [*old.lines, json.dumps(session.game.history[-1])]
            self.saved[session.id] = replace(old, lines=lines)

    def offer(self, event):
        try:
            self.handle(event)
        except VegasError as error:
            return error.code
        return None

    def _own(self, event):
        if code := self.offer(event):
            self.handle(inputs.Failed(VegasError(code, cause="full")))

    def wait(self, seconds):
        """Let time pass, with all that happens in it."""
        until = self.now + seconds
        while True:
            if self.questions and self.bots_answer:
                question = self.questions.pop(0)
                self._own(inputs.BotAnswered(question, question.answer()))
            elif self.wake_at is not None and self.wake_at <= until:
                self.now, self.wake_at = max(self.now, self.wake_at), None
                self._own(inputs.TimerFired())
            else:
                self.now = until
                return

    def open(self, device, screen=False):
        page = Page(self, Connection(next(self._ids), device, screen))
        self.pages[page.connection.id] = page
        page.dismissed = self.offer(inputs.Connected(page.connection))
        self.wait(0)
        return page

    def join(self, device):
        self.handle(inputs.Joined(device))
        return self.open(device)


def next_game(host):
    """The host of the rematch."""
    return Host(host.saved[host.room.session.settings.rematch].replay())


def phone(number):
    """Each is in a household of its own. The first opens the table."""
    return Device(number + 1, number + 1)


def gather(*names, start=True, secret=0, **table):
    """A table with a phone for each person and the first of them hosting. Seat 0 starts."""
    first = m.NewSeat(names[0], PAINTS[0], starts=True)
    wanted = m.NewTable([first], **{"speed": "instant", "invite": True, **table})
    host = Host(replace(new_session(wanted, phone(0), BOTS), secret=secret))
    pages = [host.open(phone(0))]
    for number, name in enumerate(names[1:], 1):
        seat = {"name": name, "paint": PAINTS[number]}
        if name in BOTS:
            pages[0].do("sit", seat={**seat, "bot": name})
        else:
            pages.append(host.join(phone(number)).do("sit", seat=seat))
    if start:
        pages[0].do("start")
    return host, pages


def play(pages, until):
    while not until(pages[0].table):
        seat = pages[0].table.board.to_move
        next(page for page in pages if seat is None or seat in page.you.seats).step()
