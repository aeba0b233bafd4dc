"""A game at one keyboard. Each line is saved before it is shown."""

import time
from sqlite3 import Connection

from ...rules.undo import undo_for
from ...rules.view import view_of
from ...tables.messages import AskUndo, Choose, Go
from ...tables.session import TableSession
from ...tables.updates import ErrorMessage, Sent, Update
from ...words import say
from .asking import QUIT, Quit, ask_move
from .host import TerminalHost
from .screen import Screen
from .setting_up import SetupDraft, confirm, sit_down

BOT_SECONDS = 0.5
UNTOLD = ("rolled", "payout", "tile_set", "round_over", "game_over")


def play_in_terminal(db: Connection, draft: SetupDraft) -> TableSession | None:
    """Gives the game as it was left, or None if the set-up was."""
    screen = Screen()
    try:
        keyboard = _Keyboard(db, sit_down(db, draft, screen), screen)
    except (KeyboardInterrupt, EOFError):
        screen.write()
        return None
    try:
        keyboard.play()
    except (KeyboardInterrupt, EOFError, Quit):
        screen.write()
        screen.write(say("term.saved"))
    else:
        screen.show_standings(keyboard.session.game)
    return keyboard.session


class _Keyboard:
    def __init__(self, db: Connection, session: TableSession, screen: Screen) -> None:
        self.host = TerminalHost(db, session, self._show)
        self.screen = screen
        screen.players = session.game.setup.players
        screen.paints = [seat.paint for seat in session.settings.seats]
        self.people = [n for n, seat in enumerate(session.settings.seats) if not seat.played_by]
        self.watched = bool(self.people) and screen.console.is_terminal
        self._before = session

    @property
    def session(self) -> TableSession:
        return self.host.room.session

    def play(self) -> None:
        self.host.connect()
        while (due := self.session.due) != "nothing":
            self._before = self.session
            if due == "choice":
                self._choose()
            elif due != "roll" and due != "deal":
                self.host.let_table_move()
            elif not self._pause(due):
                self.host.send(Go(self.session.at, due))

    def _show(self, message: Sent) -> None:
        if isinstance(message, ErrorMessage):
            self.screen.write(message.message, "yellow")
        if not isinstance(message, Update) or message.fresh or not message.table.board:
            return
        by_bot, paid_before = self._before.due == "bot", self._before.game.table.paid_out
        for event in message.events:
            if event.kind == "payout" and event.casino == 1 and not paid_before:
                self.screen.show_board(message.table.board)
            # The board above has just shown who is tied.
            if event.kind not in (*UNTOLD, "tied", "unpaid"):
                self.screen.tell(event)
                time.sleep(BOT_SECONDS * (by_bot and self.watched))

    def _pause(self, due: str) -> bool:
        """Wait before showing something new, while an undo is still free. True if one was made."""
        undo = undo_for(self.session.game, self.people)
        if not self.watched or (
            due == "roll" and not (undo and undo.free and len(self.people) > 1)
        ):
            return False
        waiting = self.session.game.waiting
        assert waiting
        who = "" if waiting.seat is None else self.screen.players[waiting.seat]
        answer = self.screen.read(say(f"term.pause.{due}", who=who)).lower()
        if answer == QUIT:
            raise Quit
        if answer == "u":
            self._undo()
            return True
        if due == "deal" and not self.session.game.table.options.face_up:
            self.screen.console.clear()
        return False

    def _choose(self) -> None:
        engine = self.session.game
        assert engine.waiting
        secret = engine.waiting.secret and len(self.people) > 1
        view, alone = view_of(engine, engine.waiting.seat), len(self.people) == 1
        no_choice = alone and view.question == "before_roll" and len(view.moves) == 1
        move = view.moves[0] if no_choice else ask_move(self.screen, view, secret, alone)
        if move is None:
            self._undo()
        else:
            self.host.send(Choose(self.session.at, "move", dict(move)))

    def _undo(self) -> None:
        undo = undo_for(self.session.game, self.people)
        question = say("term.ask.undo" if len(self.people) > 1 else "term.ask.undo.alone")
        if undo is None:
            self.screen.write(say("error.nothing_to_undo"), "yellow")
        elif undo.free or confirm(self.screen, question, usual=False):
            self.host.send(AskUndo(self.session.at, "undo", assisted=True))
            self.screen.write(say("term.undone", who=self.screen.players[undo.seat]))
