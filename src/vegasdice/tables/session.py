"""What is saved of a table: its settings, its secret seed and its game."""

import secrets
from dataclasses import dataclass, field, replace
from typing import Literal, TypeAlias

from ..bots import COMPILED
from ..errors import IllegalMove
from ..record import Pledge, commit, write_record
from ..rules.engine import Engine
from ..rules.events import Event
from ..rules.luck import Seed
from ..rules.moves import Line
from ..rules.refusal import Refusal
from ..rules.setup import Setup
from ..rules.undo import public_lines
from ..rules.waiting import Chance, Choice, Offer
from ..starting import new_seed, set_up
from .settings import TableSettings

Due: TypeAlias = Literal["start", "deal", "roll", "choice", "bot", "chance", "nothing"]
"""What a table waits for. People do the first four; `bot` and `chance` happen by themselves."""


@dataclass(frozen=True)
class TableSession:
    """It never changes, so a host that fails to save a new one still has the old."""

    household: int
    settings: TableSettings
    secret: Seed = field(default_factory=new_seed)
    id: str = field(default_factory=lambda: secrets.token_hex(8))
    engine: Engine | None = None
    pledge: Pledge | None = None

    def check(self) -> None:
        """Refuse settings with which no game could start."""
        self._setup(self.secret)

    def started(self) -> "TableSession":
        client_seeds = tuple(self.settings.mix.values())
        pledge = Pledge(commit(self.secret), client_seeds, self.settings.first is None)
        engine = Engine(self._setup(pledge.dice_seed(self.secret)))
        seats = [replace(seat, open=False, taken_from=None) for seat in self.settings.seats]
        settings = replace(self.settings, seats=seats, changing=False)
        return replace(self, settings=settings, engine=engine, pledge=pledge)

    def after(self, line: Line) -> tuple["TableSession", list[Event]]:
        """The session once a line is played, and what happened."""
        engine = self.game.copy()
        try:
            events = engine.apply(line)
        except Refusal as refusal:
            raise IllegalMove.of(refusal) from None
        return replace(self, engine=engine), events

    def _setup(self, seed: Seed) -> Setup:
        settings = self.settings
        names = [seat.name for seat in settings.seats]
        return set_up(settings.edition, names, settings.first, settings.house_rules(), seed)

    @property
    def game(self) -> Engine:
        if self.engine is None:
            raise IllegalMove("not_started")
        return self.engine

    @property
    def at(self) -> int:
        """How many lines the record has. An undo adds one, so this only grows."""
        return len(self.engine.history) if self.engine else 0

    @property
    def to_move(self) -> int | None:
        waiting = self.engine.waiting if self.engine else None
        return waiting.seat if waiting else None

    @property
    def due(self) -> Due:
        if self.engine is None:
            return "start"
        waiting, steps = self.engine.waiting, self.engine.steps
        if waiting is None:
            return "nothing"
        if waiting.seat is None:
            return "deal" if self.engine.table.paid_out else "chance"
        last = steps[-1].outcome if steps else None
        if isinstance(waiting, Chance) and isinstance(last, Offer) and last.rolls:
            return "chance"
        if self.settings.seats[waiting.seat].played_by:
            return "bot"
        return "choice" if isinstance(waiting, Choice) else "roll"

    @property
    def needs_kernel(self) -> bool:
        """Whether the move that is due is a compiled bot's."""
        waiting = self.engine.waiting if self.engine else None
        return (
            isinstance(waiting, Choice) and self.settings.seats[waiting.seat].played_by in COMPILED
        )

    @property
    def dice_seed(self) -> Seed:
        assert self.pledge
        return [self.pledge.dice_seed(self.secret), *self.settings.later_seeds][-1]

    @property
    def bot_seed(self) -> str:
        """Tied to the occasion, like the dice, so that an undo cannot change a bot's mind."""
        table, choice = self.game.table, self.game.waiting
        assert isinstance(choice, Choice)
        return commit(f"{self.dice_seed}/{table.occasion(table.turn)}/{choice.question}")

    def chance_line(self) -> Line:
        chance = self.game.waiting
        assert isinstance(chance, Chance)
        return chance.draw(self.dice_seed)

    def choice_line(self, move: Line) -> Line:
        """The line of a move. Nothing but a legal move passes, not even an undo."""
        choice = self.game.waiting
        assert isinstance(choice, Choice)
        try:
            return {"seat": choice.seat, **choice.find(move).move}
        except Refusal as refusal:
            raise IllegalMove.of(refusal) from None

    def record(self) -> str:
        """The record that anyone at the table may have."""
        lines, pledge = public_lines(self.game), self.pledge
        if self.settings.taken_up or self.settings.seed_lost or not pledge:
            return write_record(self.game, lines, None, None)
        pledge = replace(pledge, later_seeds=tuple(self.settings.later_seeds))
        return write_record(self.game, lines, self.secret, pledge)
