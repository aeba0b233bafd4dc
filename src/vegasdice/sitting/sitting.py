"""A table from its set-up to its last payout."""

import secrets
from dataclasses import dataclass, field, replace
from typing import Literal, TypeAlias

from .. import kernel
from ..bots import COMPILED, Bot, make_bot
from ..errors import IllegalMove
from ..record import Pledge, commit, write_record
from ..rules.engine import Engine
from ..rules.events import Event
from ..rules.luck import Seed
from ..rules.moves import Line
from ..rules.refusal import Refusal
from ..rules.result import result_of
from ..rules.setup import Setup
from ..rules.undo import public_lines
from ..rules.view import view_of
from ..rules.waiting import Chance, Choice, Offer
from ..starting import new_seed, set_up
from .guests import GUESTS, bot_names, check_bot
from .plan import STAND_IN, Plan

Due: TypeAlias = Literal["start", "deal", "roll", "choice", "bot", "chance", "nothing"]
"""What a table waits for. People do the first four; `bot` and `chance` happen by themselves."""


@dataclass
class Sitting:
    household: int
    plan: Plan
    secret: Seed = field(default_factory=new_seed)
    id: str = field(default_factory=lambda: secrets.token_hex(8))
    engine: Engine | None = None
    pledge: Pledge | None = None
    guest_bots: dict[int, Bot] = field(default_factory=dict, compare=False)
    """Unlike our own bots, these may remember the game from one move to the next."""

    def check(self) -> None:
        """Refuse a plan that could not start."""
        self._setup(self.secret)
        for seat in self.plan.seats:
            if seat.bot is not None:
                check_bot(seat.bot)

    def started(self) -> "Sitting":
        pledge = Pledge(commit(self.secret), tuple(self.plan.mix.values()), self.plan.first is None)
        engine = Engine(self._setup(pledge.dice_seed(self.secret)))
        return replace(self, engine=engine, pledge=pledge)

    def _setup(self, seed: Seed) -> Setup:
        plan = self.plan
        names = [seat.name for seat in plan.seats]
        return set_up(plan.edition, names, plan.first, plan.house_rules(), seed)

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
    def due(self) -> Due:
        if self.engine is None:
            return "start"
        waiting, steps = self.engine.waiting, self.engine.steps
        if waiting is None:
            return "nothing"
        if waiting.seat is None:
            return "deal" if self.engine.table.paid_out else "chance"
        last = steps[-1].outcome
        if isinstance(waiting, Chance) and isinstance(last, Offer) and last.rolls:
            return "chance"
        if self.plan.seats[waiting.seat].played_by:
            return "bot"
        return "choice" if isinstance(waiting, Choice) else "roll"

    @property
    def needs_kernel(self) -> bool:
        """Whether the move that is due is a compiled bot's."""
        waiting = self.engine.waiting if self.engine else None
        return isinstance(waiting, Choice) and self.plan.seats[waiting.seat].played_by in COMPILED

    def warm_bots(self) -> None:
        """Start compiling in the background, if any seat will need that."""
        if any(seat.bot in COMPILED for seat in self.plan.seats):
            kernel.warm_up()

    def next_line(self, stand_in: bool = False) -> Line:
        """What chance gives next, or what its bot or a stand-in would do in the seat to choose."""
        assert self.pledge
        engine, seed = self.game, self.pledge.dice_seed(self.secret)
        waiting = engine.waiting
        if isinstance(waiting, Chance):
            return waiting.draw(seed)
        assert isinstance(waiting, Choice)
        # Tied to the occasion, like the dice, so that undoing cannot shake a bot's mind.
        whim = commit(f"{seed}/{engine.table.occasion(engine.table.turn)}/{waiting.question}")
        name = None if stand_in else self.plan.seats[waiting.seat].played_by
        bot: Bot | None
        if name is None or name not in GUESTS:
            # A saved table may name a guest that this server was not started with.
            bot = make_bot(name if name and name in bot_names() else STAND_IN, whim)
        elif (bot := self.guest_bots.get(waiting.seat)) is None:
            bot = self.guest_bots[waiting.seat] = GUESTS[name](whim)
        move = bot.choose(view_of(engine, waiting.seat))
        return {"seat": waiting.seat, **({"place": move} if isinstance(move, int) else move)}

    def choice_line(self, move: Line) -> Line:
        """The line of a person's move. Nothing but a legal move passes, not even an undo."""
        choice = self.game.waiting
        assert isinstance(choice, Choice)
        try:
            return {"seat": choice.seat, **choice.find(move).move}
        except Refusal as refusal:
            raise IllegalMove.of(refusal) from None

    def play(self, line: Line) -> list[Event]:
        try:
            events = self.game.apply(line)
        except Refusal as refusal:
            raise IllegalMove.of(refusal) from None
        for seat in self.guest_bots if self.game.finished else ():
            if guest := GUESTS.get(self.plan.seats[seat].bot or ""):
                guest.game_over(result_of(self.game), seat)
        return events

    def forget_last(self) -> None:
        """Drop the last line as if it had never been played, because it could not be saved."""
        self.engine = Engine(self.game.setup, self.game.history[:-1])

    def record(self) -> str:
        """The record that anyone at the table may have."""
        return write_record(self.game, public_lines(self.game), self.secret, self.pledge)
