"""Runs the rules on record lines, wherever those come from."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from .events import Event
from .luck import Seed
from .moves import SKIP, Line
from .refusal import Refusal
from .rounds import play_game
from .setup import Setup
from .table import Table
from .waiting import Chance, Choice, Waiting, spell

MOST_UNDOS = 500
"""Each undo replays the game, so this bounds the work that a record can ask for."""


@dataclass(slots=True)
class Step:
    """A line in force, and what it answered."""

    line: Line
    waiting: Waiting
    outcome: Any
    revealed: bool
    """It showed what was secret."""


class Engine:
    waiting: Waiting | None

    def __init__(self, setup: Setup, history: Iterable[Line] = ()) -> None:
        self.setup = setup
        self.history: list[Line] = []
        """Every line applied, with those that undo and those undone."""
        self.undos = 0
        self.assisted = False
        """An undo took back more than the very last line."""
        self.secret_undone = False
        self._replay([])
        for line in history:
            self.apply(line)

    @property
    def finished(self) -> bool:
        return self.waiting is None

    def apply(self, line: Line) -> list[Event]:
        """Play a line, and give what happened. A refused line changes nothing."""
        if "undo" in line:
            self._undo(self._check_undo(line))
            return []
        return self._read(line)

    def _read(self, line: Line) -> list[Event]:
        due = self._due()
        if not isinstance(due, Choice) or not due.bluff or line.keys() & {"skip", "card"}:
            return self._answer(*due.read(line))
        # Nobody at a real table says that they play no card, so a roll may stand for that too.
        history, lines = self.history[:], [step.line for step in self.steps]
        self._answer(*due.read({"seat": due.seat, **SKIP}))
        del self.steps[-1], self.history[-1]
        try:
            return self._answer(*self._due().read(line))
        except Refusal:
            self._replay(lines)
            self.history = history
            raise

    def choose(self, move: Line) -> list[Event]:
        """Play a move for the seat that has the choice."""
        choice = self._due()
        assert isinstance(choice, Choice)
        offer = choice.find(move)
        return self._answer({"seat": choice.seat, **offer.move}, offer)

    def let_chance_play(self, seed: Seed) -> list[Event]:
        """Deal and roll from a seed until a seat must choose."""
        events: list[Event] = []
        while isinstance(self.waiting, Chance):
            events += self._answer(*self.waiting.fall(seed))
        return events

    def _due(self) -> Waiting:
        if self.waiting is None:
            raise Refusal("game_over")
        return self.waiting

    def _answer(self, line: Line, outcome: object) -> list[Event]:
        assert self.waiting is not None
        events = self.table.events
        told, reveals = len(events), self.table.reveals
        self.history.append(line)
        step = Step(line, self.waiting, outcome, self.waiting.reveals)
        self.steps.append(step)
        try:
            self.waiting = self._flow.send(outcome)
        except StopIteration:
            self.waiting = None
        if self.table.reveals != reveals:
            step.revealed = True
        return events[told:]

    def _check_undo(self, line: Line) -> Line:
        count = line["undo"]
        if len(line) > 1 or type(count) is not int or count < 1:
            raise Refusal("undo_shape", given=spell(line))
        if count > len(self.steps):
            raise Refusal("undo_far", given=spell(count), count=len(self.steps))
        if self.undos >= MOST_UNDOS:
            raise Refusal("undo_many", most=MOST_UNDOS)
        return {"undo": count}

    def _undo(self, line: Line) -> None:
        count = line["undo"]
        history = [*self.history, line]
        self.undos += 1
        self.assisted |= count > 1
        self.secret_undone |= any(step.waiting.secret for step in self.steps[-count:])
        self._replay([step.line for step in self.steps[:-count]])
        self.history = history

    def _replay(self, lines: list[Line]) -> None:
        self.table = Table(len(self.setup.players), self.setup.first, self.setup.options)
        self.steps: list[Step] = []
        self._flow = play_game(self.table)
        self.waiting = next(self._flow)
        for line in lines:
            self._read(line)

    def __reduce__(self) -> tuple[Any, ...]:
        # A running flow cannot be copied or pickled, but its lines can.
        return Engine, (self.setup, self.history)
