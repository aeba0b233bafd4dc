"""The result of one input, and the basic changes that build it up."""

from dataclasses import dataclass, field, replace

from ..errors import VegasError
from ..rules.events import Event
from ..rules.moves import Line
from ..rules.waiting import Choice
from .effects import Dismiss, Effect, Milestone, Send, Write
from .history import after_payout, after_undo, remark, whole_log
from .own_pace import is_forced, is_full, set_own_timers
from .presenters import show_table, show_you
from .refusals import Refused
from .room import Connection, Room, TurnClock
from .seating import is_invited
from .secrets import keep_secrets
from .session import TableSession
from .settings import TableSettings
from .timers import set_timers
from .updates import Notice, Sent, Update


@dataclass
class Transition:
    """A host stores all of `writes` or none. Only then does it keep `room` and do `effects`."""

    room: Room
    now: float
    writes: list[Write] = field(default_factory=list)
    effects: list[Effect] = field(default_factory=list)
    news: list[Event] = field(default_factory=list)
    """What the next update is to tell."""

    def play(self, line: Line, by_itself: bool = False) -> None:
        """`by_itself` is for a line that chance, a bot or the timer gave."""
        room, before = self.room, self.room.session
        settings = self._note_stand_in(before) if by_itself else before.settings
        room.session, events = before.after(line)
        game = room.session.game
        if "undo" in line:
            room.clock, room.timed_out, settings = TurnClock(), None, settings.copy()
            after_undo(settings, game)
        elif game.finished or (game.table.paid_out and not before.game.table.paid_out):
            settings = settings.copy()
            after_payout(settings, game)
        if settings is not before.settings and settings != before.settings:
            room.session = replace(room.session, settings=settings)
            self.writes.append(Write("settings", room.session))
        self.writes.append(Write("line", room.session))
        if game.finished:
            self.effects.append(Milestone("finished"))
        room.undo = None
        self.news += events
        self.show(fresh="undo" in line)

    def _note_stand_in(self, session: TableSession) -> TableSettings:
        room, settings, number = self.room, session.settings, session.to_move
        if number is None or not settings.seats[number].is_someones or session.due == "chance":
            return settings
        if settings.own_pace and is_forced(session):
            return settings
        settings = settings.copy()
        settings.seats[number].bot_moves += isinstance(session.game.waiting, Choice)
        if session.due != "bot" and room.timed_out != room.clock.turn:
            room.timed_out = room.clock.turn
            self.news.append(remark(settings, session.game, "time_up", number))
        return settings

    def save_settings(self, settings: TableSettings, newcomer: Connection | None = None) -> None:
        before = session = self.room.session
        if before.due not in ("start", "nothing"):
            for session, notice in [*keep_secrets(before, settings)]:
                self.writes.append(Write("line", session))
                if notice:
                    self.tell_all(notice)
        self.save_session(replace(session, settings=settings), newcomer)

    def save_session(self, session: TableSession, newcomer: Connection | None = None) -> None:
        room = self.room
        if session.engine is None and is_full(session):
            session = session.started()
            self.effects.append(Milestone("started"))
        if session != room.session:
            self.writes.append(Write("settings", session))
        if session.settings.host != room.session.settings.host and room.session.settings.shared:
            for seat in [s for s in session.settings.seats if s.device == session.settings.host][
                :1
            ]:
                self.tell_all(Notice("notice", "new_host", {"who": seat.name}))
        amended = session.at != room.session.at
        if amended or session.settings.seats != room.session.settings.seats:
            # Those who were asked may no longer be the people at the table.
            room.undo = None
            paints = [seat.paint for seat in session.settings.seats]
            room.claims = {who: paint for who, paint in room.claims.items() if paint in paints}
        room.session = session
        self.dismiss_strangers()
        self.show(fresh=amended, newcomer=newcomer)

    def dismiss_strangers(self) -> None:
        for connection in self.room.connections:
            if not is_invited(self.room.session, connection.device):
                self.dismiss(connection, Refused("removed"))

    def dismiss(self, connection: Connection, why: VegasError | None) -> None:
        self.disconnect(connection)
        self.effects.append(Dismiss(connection.id, why))

    def disconnect(self, connection: Connection) -> None:
        room = self.room
        room.connections = tuple(other for other in room.connections if other != connection)
        room.claims = {who: paint for who, paint in room.claims.items() if who in room.present}

    def show(self, fresh: bool = False, newcomer: Connection | None = None) -> None:
        """Set the timers, and send everyone the table as it now stands."""
        room, engine = self.room, self.room.session.engine
        settings, vote = room.session.settings, room.undo.vote if room.undo else None
        if settings.own_pace and vote != settings.vote and not room.deleted:
            room.session = replace(room.session, settings=replace(settings, vote=vote))
            self.writes.append(Write("settings", room.session))
        (set_own_timers if room.session.settings.own_pace else set_timers)(room, self.now)
        news, self.news = self.news, []
        if not room.connections:
            return
        table = show_table(room, self.now)
        for connection in room.connections:
            whole = fresh or connection is newcomer
            told = whole_log(room.session) if whole and engine else news
            you = show_you(room, connection, table.board)
            self.effects.append(Send(connection.id, Update("update", table, you, told, whole)))

    def tell(self, device: int, message: Sent) -> None:
        own = (
            connection
            for connection in self.room.connections
            if connection.device.id == device and not connection.screen
        )
        self.effects += [Send(connection.id, message) for connection in own]

    def tell_screens(self, message: Sent) -> None:
        self.effects += [Send(page.id, message) for page in self.room.connections if page.screen]

    def tell_all(self, message: Sent) -> None:
        self.effects += [Send(connection.id, message) for connection in self.room.connections]
