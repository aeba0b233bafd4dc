"""The errors that users meet. Each names its cause in words."""

from typing import Any, Self

from .rules.refusal import Refusal
from .words import say


class VegasError(ValueError):
    """Bad input. `code` and `facts` are the cause as data, for a page to word by itself."""

    def __init__(self, code: str, /, **facts: object) -> None:
        super().__init__(code)
        self.code = code
        self.facts = facts

    @classmethod
    def of(cls, refusal: Refusal) -> Self:
        return cls(refusal.code, **refusal.facts)

    def __str__(self) -> str:
        return say(f"error.{self.code}", **self.facts)


class SetupError(VegasError):
    """A game cannot be set up with these players or options."""


class IllegalMove(VegasError):
    """The rules do not allow this move now. The game is unchanged."""


class RecordError(VegasError):
    """A record is broken or impossible. `line` counts from 1, and is None for the whole file."""

    line: int | None = None
    file: str | None = None

    @classmethod
    def at(cls, line: int | None, code: str, /, **facts: Any) -> Self:
        error = cls(code, **facts)
        error.line = line
        return error

    def __str__(self) -> str:
        text = super().__str__()
        if self.line is not None:
            text = say("error.on_line", line=self.line, cause=text)
        return say("error.in_file", file=self.file, cause=text) if self.file else text
