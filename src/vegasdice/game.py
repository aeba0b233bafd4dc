"""A game for programs to play."""

from collections.abc import Mapping, Sequence
from copy import copy
from os import PathLike
from pathlib import Path
from typing import Any, Protocol, Self, runtime_checkable

from .bots import make_bot
from .describe import describe_view
from .errors import IllegalMove, RecordError, SetupError
from .notebook import html_of
from .record import Pledge, Record, read_record, read_record_file, write_record
from .rules import view as views
from .rules.engine import Engine
from .rules.events import Event
from .rules.luck import Seed
from .rules.moves import PLACE, Move
from .rules.refusal import Refusal
from .rules.result import Result, result_of
from .rules.resume import engine_at
from .rules.undo import way_back
from .rules.waiting import Choice, spell
from .starting import new_seed, set_up
from .words import say


class View(views.View):
    """The game as one seat sees it, with what a program can do with that."""

    @classmethod
    def of(cls, view: views.View) -> Self:
        return cls(**vars(view))

    def sample(self, seed: int | str | None = None) -> "Game":
        """A game that agrees with all that this seat knows. Secrets and chance are drawn anew."""
        seed = new_seed() if seed is None else f"sample/{seed}"
        return Game._resume(Record(engine_at(self, seed, self.moves, self.secret), None), seed)

    def _repr_html_(self) -> str:
        return html_of(self)


@runtime_checkable
class Bot(Protocol):
    def choose(self, view: View) -> Mapping[str, Any] | int:
        """One of `view.moves`."""


class Game:
    """A game that deals and rolls by itself, so it is always over or waiting for a move.

    The same seed and the same moves give the same game, on any machine.
    """

    def __init__(
        self,
        edition: str = "classic",
        players: Sequence[str] | int = 2,
        *,
        seed: int | str | None = None,
        first: int | None = None,
        options: Mapping[str, Any] | None = None,
    ) -> None:
        if isinstance(players, int):
            players = [say("player.numbered", number=n + 1) for n in range(min(players, 99))]
        self._seed = new_seed() if seed is None else seed
        self._seed_shown: Seed | None = self._seed
        self._pledge: Pledge | None = None
        house_rules = {} if options is None else options
        self._engine = Engine(set_up(edition, players, first, house_rules, self._seed))
        self._engine.let_chance_play(self._seed)

    @classmethod
    def from_record(cls, record: str | bytes, *, seed: int | str | None = None) -> Self:
        """Go on from the text of a record. `seed` decides the chance that is still to come."""
        return cls._resume(read_record(record), seed)

    @classmethod
    def load(cls, path: str | PathLike[str], *, seed: int | str | None = None) -> Self:
        """Like `from_record`, from a file."""
        return cls._resume(read_record_file(path), seed)

    @classmethod
    def _resume(cls, record: Record, seed: Seed | None) -> Self:
        game = cls.__new__(cls)
        game._engine = record.engine
        game._seed = new_seed() if seed is None else seed
        game._seed_shown = record.seed
        # Chance from another seed would break the pledge of an unfinished record.
        game._pledge = record.pledge if record.engine.finished else None
        game._engine.let_chance_play(game._seed)
        return game

    @property
    def players(self) -> tuple[str, ...]:
        return self._engine.setup.players

    @property
    def finished(self) -> bool:
        return self._engine.waiting is None

    @property
    def to_move(self) -> int | None:
        """The seat that must choose, or None when the game is over."""
        return self._engine.waiting.seat if self._engine.waiting else None

    @property
    def legal_moves(self) -> list[Move]:
        choice = self._engine.waiting
        return list(choice.moves) if isinstance(choice, Choice) else []

    @property
    def result(self) -> Result:
        """The money so far and, once the game is over, the winners."""
        return result_of(self._engine)

    def view(self, seat: int | None = None) -> View:
        """What a seat can know; by default the seat to move."""
        if seat is not None and seat not in range(len(self.players)):
            raise SetupError("no_such_seat", given=spell(seat), most=len(self.players) - 1)
        return View.of(views.view_of(self._engine, self.to_move if seat is None else seat))

    def play(self, move: Mapping[str, Any] | int) -> list[Event]:
        """Make a move, and give all that happened up to the next one. `3` is `Move(place=3)`."""
        if type(move) is int:
            move = PLACE.get(move) or Move(place=move)
        if not isinstance(move, dict):
            if not isinstance(move, Mapping):
                raise IllegalMove("move_shape", given=spell(move))
            move = dict(move)
        try:
            events = self._engine.choose(move)
        except Refusal as refusal:
            raise IllegalMove.of(refusal) from None
        return events + self._engine.let_chance_play(self._seed)

    def play_out(self, bots: Sequence[Bot]) -> Result:
        """Let one bot a seat finish the game."""
        if len(bots) != len(self.players):
            raise SetupError("bot_count", count=len(self.players), given=len(bots))
        while (seat := self.to_move) is not None:
            self.play(bots[seat].choose(self.view(seat)))
        return self.result

    def undo(self, *, past_reveals: bool = False) -> None:
        """Take back the last move. The dice will fall as they did.

        It stops at a deal, a revealed secret and the end, unless a search asks to go past them.
        """
        undo = way_back(self._engine, range(len(self.players)), past_reveals=past_reveals)
        if undo is None:
            raise IllegalMove("nothing_to_undo")
        self._engine.take_back(undo.lines)

    def copy(self, *, seed: int | str | None = None) -> Self:
        """An independent game with the same dice to come or, given a seed, with other dice."""
        twin = copy(self)
        twin._engine = self._engine.copy()
        if seed is not None:
            # No one seed gives this whole game, so its record reveals none.
            twin._seed, twin._seed_shown, twin._pledge = f"copy/{seed}", None, None
        return twin

    def record(self) -> str:
        """The whole game so far as JSON Lines, secret choices included."""
        if self._engine.start:
            raise RecordError("sample_record")
        return write_record(self._engine, self._engine.history, self._seed_shown, self._pledge)

    def save(self, path: str | PathLike[str]) -> None:
        Path(path).write_text(self.record(), encoding="utf-8", newline="\n")

    def __str__(self) -> str:
        return describe_view(self.view())

    def _repr_html_(self) -> str:
        return html_of(self.view())

    def __repr__(self) -> str:
        state = "finished" if self.finished else f"round {self._engine.table.round}"
        return f"<Game {self._engine.setup.edition} {list(self.players)!r}, {state}>"


def bot_from(bot: str | Bot, seed: int | str | None = None) -> Bot:
    """A new built-in bot for a name. An object plays as it is."""
    if isinstance(bot, type) or not isinstance(bot, str | Bot):
        raise SetupError("bot_object", given=spell(bot))
    return make_bot(bot, seed) if isinstance(bot, str) else bot


def name_of_bot(bot: str | Bot) -> str:
    return bot if isinstance(bot, str) else str(getattr(bot, "name", type(bot).__name__))
