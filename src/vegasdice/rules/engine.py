"""Runs the rules on record lines, wherever those come from."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

from .cards import CardDeal
from .events import Event
from .luck import Seed
from .moves import SKIP, Line
from .redeal import check_redeal, draw_redeal
from .refusal import Refusal
from .rounds import next_stage, open_game
from .setup import Setup
from .snapshot import Snapshot, restore, take_snapshot
from .table import Table
from .waiting import Chance, Choice, Flow, Waiting, spell

MOST_UNDOS = 500
"""In a record. Each undo replays a few turns at most, but adds a line for good."""
SNAPSHOT_LINES = 24
"""Between two snapshots, until a game is first copied or undone. From then on each turn has one."""


@dataclass(slots=True)
class Step:
    """A line in force, and what it answered."""

    line: Line
    waiting: Waiting
    outcome: Any
    revealed: bool
    """It showed what was secret."""
    snapshot: Snapshot
    """The table at the start of its turn, deal or payout, or of one shortly before."""


class Engine:
    waiting: Waiting | None

    def __init__(
        self, setup: Setup, history: Iterable[Line] = (), start: Snapshot | None = None
    ) -> None:
        """A game from its beginning or, given a `start`, from a table that was laid out."""
        start = start or setup.start
        self.setup, self.start = setup, start
        self.history: list[Line] = []
        """Every line applied, with those that undo and those undone."""
        self.undos = 0
        self.assisted = False
        """An undo took back more than the very last line."""
        self.secret_undone = False
        self.resigned: int | None = None
        self.steps: list[Step] = []
        self._spacing = SNAPSHOT_LINES
        if start:
            self.table = restore(start)
        else:
            self.table = Table(len(setup.players), setup.first, setup.options)
            open_game(self.table)
        self._snapshot = start or take_snapshot(self.table, 0)
        self._begin_stage()
        for line in history:
            self.apply(line)

    @property
    def finished(self) -> bool:
        return self.waiting is None

    def copy(self) -> "Engine":
        """An independent engine in the same state. It replays what followed the last snapshot."""
        twin = Engine.__new__(Engine)
        vars(twin).update(vars(self), history=self.history[:], steps=self.steps[:])
        twin._rewind(self._snapshot)
        if self.resigned is not None:
            twin._end_by(self.resigned)
        self._snapshot, self._spacing = twin._snapshot, twin._spacing
        return twin

    def apply(self, line: Line) -> list[Event]:
        """Play a line, and give what happened. A refused line changes nothing."""
        if "undo" in line:
            self._undo(self._check_undo(line))
        elif "redeal" in line:
            self._redeal(line)
        elif "resign" in line:
            return self._resign(line)
        elif "commitment" in line:
            self._note_commitment(line)
        else:
            return self._read(line)
        return []

    def redeal_line(self, seat: int, seed: Seed) -> Line:
        deals = (step.waiting for step in self.steps if isinstance(step.waiting, CardDeal))
        return draw_redeal(self.table, deals, seat, seed, len(self.history))

    def _redeal(self, line: Line) -> None:
        """Lay the round out again with the new cards. An unplayed card changes nothing."""
        check_redeal(self.table, line)
        steps = self.steps[:]
        # Later rounds' deals overwrite those of earlier ones.
        places = {
            step.waiting.kind: place
            for place, step in enumerate(steps)
            if isinstance(step.waiting, CardDeal) and step.waiting.kind in line
        }
        for kind, place in places.items():
            faces = steps[place].line[kind][:]
            faces[line["redeal"]] = line[kind]
            dealt, cards = steps[place].waiting.read({kind: faces})
            steps[place] = replace(steps[place], line=dealt, outcome=cards)
        first, history = min(places.values()), self.history[:]
        self.steps = steps[:first]
        self._rewind(steps[first].snapshot)
        for step in steps[first:]:
            self._read(step.line)
        self.history = [*history, dict(line)]

    def _resign(self, line: Line) -> list[Event]:
        self._due()
        seat = line["resign"]
        if len(line) > 1 or type(seat) is not int or seat not in self.table.seats:
            raise Refusal("resign_shape", given=spell(line))
        self.history.append(dict(line))
        self._end_by(seat)
        return self.table.events[-2:]

    def _end_by(self, seat: int) -> None:
        self.waiting, self.resigned, self.table.resigned = None, seat, seat
        self.table.tell(Event("resigned", who=seat))
        self.table.tell(Event("game_over"))

    def _note_commitment(self, line: Line) -> None:
        """Chance comes from a new seed after it. That changes nothing in the game itself."""
        self._due()
        digest = line["commitment"]
        if len(line) > 1 or not isinstance(digest, str) or not re.fullmatch("[0-9a-f]{64}", digest):
            raise Refusal("commitment_shape", given=spell(line))
        self.history.append(dict(line))

    def _read(self, line: Line) -> list[Event]:
        due = self._due()
        if not isinstance(due, Choice) or not due.bluff or line.keys() & {"skip", "card"}:
            return self._answer(*due.read(line))
        # Nobody at a real table says that they play no card, so a roll may stand for that too.
        self._send(due.find(SKIP))
        try:
            return self._answer(*self._due().read(line))
        except Refusal:
            self._rewind(self._snapshot)
            raise

    def choose(self, move: Line) -> list[Event]:
        """Play a move for the seat that has the choice."""
        choice = self.waiting or self._due()
        assert isinstance(choice, Choice)
        offer = choice.find(move)
        return self._answer({"seat": choice.seat, **offer.move}, offer)

    def let_chance_play(self, seed: Seed) -> list[Event]:
        """Deal and roll from a seed until a seat must choose."""
        events: list[Event] = []
        while isinstance(self.waiting, Chance):
            line, outcome = self.waiting.fall(seed)
            events += self._answer(line, outcome)
        return events

    def _due(self) -> Waiting:
        if self.waiting is None:
            raise Refusal("game_over")
        return self.waiting

    def _answer(self, line: Line, outcome: object) -> list[Event]:
        table, waiting = self.table, self.waiting
        assert waiting is not None
        events, reveals = table.events, table.reveals
        told = len(events)
        self.history.append(line)
        step = Step(line, waiting, outcome, waiting.reveals, self._snapshot)
        self.steps.append(step)
        self._send(outcome)
        if table.reveals != reveals:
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

    def take_back(self, count: int) -> None:
        """Undo without limit. Whenever the history is full of undos, it forgets what they undid."""
        if self.undos >= MOST_UNDOS:
            self.history, self.undos = [step.line for step in self.steps], 0
        self.apply({"undo": count})

    def _undo(self, line: Line) -> None:
        count, self.resigned = line["undo"], None
        undone = self.steps[-count:]
        del self.steps[-count:]
        self.history.append(line)
        self.undos += 1
        self.assisted |= count > 1
        self.secret_undone |= any(step.waiting.secret for step in undone)
        self._rewind(undone[0].snapshot)

    def _rewind(self, snapshot: Snapshot) -> None:
        """Lay a new table as it was then, and replay the steps that are in force since."""
        self.table, self._snapshot = restore(snapshot, self.table), snapshot
        self.steps, since = self.steps[: snapshot.steps], self.steps[snapshot.steps :]
        self._spacing = 0
        self._begin_stage()
        for step in since:
            if isinstance(self.waiting, Choice) and isinstance(step.waiting, Chance):
                self._send(self.waiting.find(SKIP))
            self.steps.append(step)
            self._send(step.outcome)

    def _send(self, outcome: object) -> None:
        assert self._flow is not None
        try:
            self.waiting = self._flow.send(outcome)
        except StopIteration:
            self._end_stage()

    def _begin_stage(self) -> None:
        self._flow: Flow[None] | None = next_stage(self.table)
        self.waiting = next(self._flow, None) if self._flow else None
        if self._flow and not self.waiting:
            self._end_stage()

    def _end_stage(self) -> None:
        if len(self.steps) - self._snapshot.steps >= self._spacing:
            self._snapshot = take_snapshot(self.table, len(self.steps), self._snapshot)
        self._begin_stage()

    def __del__(self) -> None:
        # A table and its plug-ins point at each other. A server drops a copy at every move, and
        # those should not wait for a full garbage collection.
        if "table" in vars(self):
            self.table.plugins = []

    def __deepcopy__(self, _: object) -> "Engine":
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        # A running flow cannot be pickled, but its lines can.
        return Engine, (self.setup, self.history, None if self.setup.start else self.start)
