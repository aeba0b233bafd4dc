"""A game at one keyboard. Each line is saved before it is shown."""

import time
from pathlib import Path
from sqlite3 import Connection

from ..errors import VegasError
from ..rules.moves import Line
from ..rules.undo import undo_for
from ..rules.view import board_of, view_of
from ..sitting.sitting import Sitting
from ..storage.database import transaction
from ..storage.tables import save_last_line
from ..words import say
from .asking import QUIT, Quit, ask_move
from .screen import Screen
from .setting_up import Wishes, confirm, sit_down
from .waiting import get_ready

BOT_SECONDS = 0.5
UNTOLD = ("rolled", "payout", "tile_set", "round_over", "game_over")


def play_in_terminal(db: Connection, wishes: Wishes, record: Path | None, records: Path) -> None:
    screen, sitting = Screen(), None
    try:
        sitting = sit_down(db, wishes, screen)
        screen.players = sitting.game.setup.players
        screen.paints = [seat.paint for seat in sitting.plan.seats]
        _Keyboard(db, sitting, screen).play()
    except (KeyboardInterrupt, EOFError, Quit):
        screen.write()
        if sitting is None:
            return
        screen.write(say("term.saved"))
    else:
        screen.show_standings(sitting.game)
        record = record or records / f"vegas-{sitting.id[:6]}.jsonl"
    if record:
        try:
            record.parent.mkdir(parents=True, exist_ok=True)
            record.write_text(sitting.record(), encoding="utf-8", newline="\n")
        except OSError as error:
            raise VegasError("unwritable", file=str(record), cause=error.strerror) from None
        screen.write_whole(say("term.record", file=str(record)))


class _Keyboard:
    def __init__(self, db: Connection, sitting: Sitting, screen: Screen) -> None:
        self.db = db
        self.sitting = sitting
        self.screen = screen
        self.people = [n for n, seat in enumerate(sitting.plan.seats) if not seat.bot]
        self.watched = bool(self.people) and screen.console.is_terminal

    def play(self) -> None:
        sitting = self.sitting
        sitting.warm_bots()
        while (due := sitting.due) != "nothing":
            if sitting.needs_kernel:
                get_ready()
            if due == "choice":
                self._choose()
            elif due not in ("roll", "deal") or not self._pause(due):
                self._play(sitting.next_line())

    def _play(self, line: Line) -> None:
        by_bot, paid_before = self.sitting.due == "bot", self.sitting.game.table.paid_out
        events = self.sitting.play(line)
        with transaction(self.db):
            save_last_line(self.db, self.sitting)
        for event in events:
            if event.kind == "payout" and event.casino == 1 and not paid_before:
                self.screen.show_board(board_of(self.sitting.game))
            # The board above has just shown who is tied.
            if event.kind not in (*UNTOLD, "tied", "unpaid"):
                self.screen.tell(event)
                time.sleep(BOT_SECONDS * (by_bot and self.watched))

    def _pause(self, due: str) -> bool:
        """Wait before showing something new, while an undo is still free. True if one was made."""
        undo = undo_for(self.sitting.game, self.people)
        if not self.watched or (
            due == "roll" and not (undo and undo.free and len(self.people) > 1)
        ):
            return False
        waiting = self.sitting.game.waiting
        assert waiting
        who = "" if waiting.seat is None else self.screen.players[waiting.seat]
        answer = self.screen.read(say(f"term.pause.{due}", who=who)).lower()
        if answer == QUIT:
            raise Quit
        if answer == "u":
            self._undo()
            return True
        if due == "deal" and not self.sitting.game.table.options.face_up:
            self.screen.console.clear()
        return False

    def _choose(self) -> None:
        engine = self.sitting.game
        assert engine.waiting
        secret = engine.waiting.secret and len(self.people) > 1
        view, alone = view_of(engine, engine.waiting.seat), len(self.people) == 1
        no_choice = alone and view.question == "before_roll" and len(view.moves) == 1
        move = view.moves[0] if no_choice else ask_move(self.screen, view, secret, alone)
        if move is None:
            self._undo()
        else:
            self._play(self.sitting.choice_line(move))

    def _undo(self) -> None:
        undo = undo_for(self.sitting.game, self.people)
        question = say("term.ask.undo" if len(self.people) > 1 else "term.ask.undo.alone")
        if undo is None:
            self.screen.write(say("error.nothing_to_undo"), "yellow")
        elif undo.free or confirm(self.screen, question, usual=False):
            self._play({"undo": undo.lines})
            self.screen.write(say("term.undone", who=self.screen.players[undo.seat]))
