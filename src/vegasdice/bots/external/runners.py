"""Bots named on the command line: a built-in one, a Python class or any program.

`start_bot` runs whatever it is given, so its text must never come from a request or a record.
"""

import atexit
import json
import os
import pickle
import shlex
import shutil
import sys
from base64 import b64encode
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from hashlib import sha256
from itertools import count
from pathlib import Path
from secrets import token_hex
from threading import Lock
from typing import Any

from ...errors import SetupError, VegasError
from ...position import position_of
from ...rules.moves import Move
from ...rules.result import Result
from ...rules.view import View
from ...rules.waiting import spell
from .. import BOTS, Bot, make_bot
from .answers import move_in
from .process import Child

TIME_LIMIT = 5.0
LOADING_LIMIT = 120.0
"""Seconds for importing a Python class, which may bring a large library with it."""


class BotFailure(VegasError):
    """A bot crashed, hung or answered nonsense. Its next move starts a new process."""

    last_words: Sequence[str] = ()


class CannotStart(BotFailure):
    """It failed before it had looked at any position, so it will fail every time."""

    def of_bot(self, spec: str) -> SetupError:
        cause = " ".join([str(self), *self.last_words[-3:]])
        return SetupError("bot_no_start", bot=spec, cause=cause)


class BotSource:
    """Makes bots of one kind: `source(seed)`. This base is for those built in."""

    def __init__(self, spec: str) -> None:
        self.spec = spec

    def __call__(self, seed: int | str | None = None) -> Bot:
        return make_bot(self.spec, seed)

    def game_over(self, result: Result, seat: int) -> None:
        """Pass on how a game ended."""

    def close(self) -> None:
        """End its process, if it has one. Safe from any thread, and more than once."""


def start_bot(spec: str, time_limit: float = TIME_LIMIT) -> BotSource:
    """Start a built-in bot, `FILE.py:CLASS`, `MODULE:CLASS` or `cmd:COMMAND`.

    Raises `SetupError` if it cannot start. Its bots give a legal move or raise `BotFailure`
    within `time_limit` seconds, and may be used from several threads, which take turns.
    """
    if spec.startswith("cmd:"):
        source: _Process = _Program(spec, _split(spec), time_limit)
    elif ":" in spec:
        file = spec.rpartition(":")[0]
        if file.endswith(".py") and not os.path.isfile(file):
            raise SetupError("bot_no_file", file=file)
        source = _Class(
            spec, [sys.executable, "-P", "-m", "vegasdice.class_host", spec], time_limit
        )
    elif spec in BOTS:
        return BotSource(spec)
    else:
        raise SetupError("bot_spec", given=spell(spec), legal=", ".join(BOTS))
    try:
        source.start()
    except BotFailure as failure:
        source.close()
        raise SetupError("bot_no_start", bot=spec, cause=str(failure)) from None
    return source


def _split(spec: str) -> list[str]:
    try:
        # No shell runs it. On Windows a backslash is part of a path.
        words = shlex.split(spec[4:].replace("\\", "\\\\") if os.name == "nt" else spec[4:])
    except ValueError:
        words = []
    if not words:
        raise SetupError("bot_command", given=spell(spec))
    program = shutil.which(Path(words[0]).expanduser() if words[0][:1] == "~" else words[0])
    if program is None:
        raise SetupError("bot_no_program", program=spell(words[0]))
    return [str(program), *words[1:]]


@dataclass
class _Seated:
    source: "_Process"
    token: int
    seed: int

    def choose(self, view: View) -> Move:
        return self.source.choose(self, view)


class _Process(BotSource):
    def __init__(self, spec: str, command: list[str], time_limit: float) -> None:
        super().__init__(spec)
        self._command, self._time_limit = command, time_limit
        self._child: Child | None = None
        self._tokens, self._turn = count(), Lock()
        self._closed = self._fresh = self._has_moved = False
        atexit.register(self.close)

    def __call__(self, seed: int | str | None = None) -> Bot:
        # Hashed, so that a bot learns nothing of the seed that its own was made from.
        digest = sha256(str(token_hex() if seed is None else seed).encode()).digest()
        return _Seated(self, next(self._tokens), int.from_bytes(digest[:4]) >> 1)

    def start(self) -> None:
        if self._closed:
            raise BotFailure("bot_closed")
        try:
            self._child, self._fresh = Child(self._command), True
        except OSError as error:
            raise BotFailure("bot_unrunnable", cause=error.strerror) from None

    def choose(self, bot: _Seated, view: View) -> Move:
        with self._turn:
            if self._child is None:
                self.start()
            seconds = self._time_limit + self._fresh * max(3, 2 * self._time_limit)
            answer = self._ask(self._question(bot, view), seconds)
            move = move_in(answer, view.moves)
            if move is None:
                legal = ", ".join(map(spell, view.moves))
                raise self._failure("bot_illegal", given=spell(answer), legal=legal)
            self._has_moved = True
            return move

    def close(self) -> None:
        self._closed = True
        atexit.unregister(self.close)
        child, self._child = self._child, None
        if child:
            child.end(grace=0 if self._turn.locked() else 1)

    def _question(self, bot: _Seated, view: View) -> object:
        raise NotImplementedError

    def _ask(self, question: object, seconds: float) -> Any:
        child, self._fresh = self._child, False
        if child is None:
            raise BotFailure("bot_closed")
        try:
            line = child.ask(json.dumps(question), seconds)
        except TimeoutError:
            raise self._failure("bot_slow", seconds=f"{seconds:g}") from None
        if not line:
            status = child.end(grace=1)
            raise self._failure("bot_exited", at_start=not child.has_read, status=status)
        try:
            return json.loads(line)
        except (ValueError, RecursionError):
            text = line.decode(errors="replace").strip()
            raise self._failure("bot_not_json", given=spell(text)) from None

    def _failure(self, code: str, *, at_start: bool = False, **facts: object) -> BotFailure:
        """A process that has failed may be a line out of step, so it is not asked again."""
        failure = (CannotStart if at_start and not self._has_moved else BotFailure)(code, **facts)
        child, self._child = self._child, None
        if child:
            child.end()
            failure.last_words = child.last_words()
        return failure


class _Program(_Process):
    _between_games = False

    def choose(self, bot: _Seated, view: View) -> Move:
        may_have_left, self._between_games = self._between_games, False
        try:
            return super().choose(bot, view)
        except BotFailure as failure:
            # A program may play one game and leave.
            if may_have_left and failure.facts == {"status": 0}:
                return super().choose(bot, view)
            raise

    def game_over(self, result: Result, seat: int) -> None:
        if child := self._child:
            self._between_games = True
            child.tell(json.dumps({"result": asdict(result), "seat": seat}))

    def _question(self, bot: _Seated, view: View) -> object:
        return position_of(view) | {"seed": bot.seed}


class _Class(_Process):
    def start(self) -> None:
        super().start()
        if self._ask("load", LOADING_LIMIT) != {"loaded": True}:
            raise self._failure("bot_no_class", name=self.spec.rpartition(":")[2])
        # Its constructor may load a model, so its first move gets the longer time.
        self._fresh = True

    def _question(self, bot: _Seated, view: View) -> object:
        return {"bot": bot.token, "seed": bot.seed, "view": b64encode(pickle.dumps(view)).decode()}

    def _ask(self, question: object, seconds: float) -> Any:
        answer = super()._ask(question, seconds)
        if isinstance(answer, dict) and answer.keys() == {"raised", "starting"}:
            raise self._failure("bot_raised", at_start=answer["starting"], cause=answer["raised"])
        return answer
