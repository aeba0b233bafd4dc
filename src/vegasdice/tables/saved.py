"""A table as hosts store it, and back."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict, dataclass, replace

from ..parsing import parse
from ..record import header_of, pledge_of, setup_of
from ..rules.engine import Engine
from ..rules.options import EDITIONS
from .refusals import Damaged
from .session import TableSession
from .settings import TableSettings


@contextmanager
def as_damage() -> Iterator[None]:
    """Stored text can be wrong in any way at all, and each way means the same to a user."""
    try:
        yield
    except Exception as error:
        raise Damaged("table_damaged") from error


def settings_from(text: str) -> TableSettings:
    with as_damage():
        settings = parse(TableSettings, json.loads(text))
        if settings.edition not in EDITIONS or not settings.most_seats:
            raise ValueError("no game has these settings")
        return settings


@dataclass(frozen=True, slots=True)
class SavedTable:
    """Each text is JSON. Reading them is quick; `replay` is the slow part of loading."""

    id: str
    household: int
    secret: str
    settings: str
    header: str | None
    lines: Sequence[str] = ()

    @classmethod
    def of(cls, session: TableSession) -> "SavedTable":
        """All but the lines, which are saved one at a time."""
        engine = session.engine
        header = json.dumps(header_of(engine.setup, session.pledge)) if engine else None
        secret, settings = json.dumps(session.secret), json.dumps(asdict(session.settings))
        return cls(session.id, session.household, secret, settings, header)

    @classmethod
    def whole(cls, session: TableSession) -> "SavedTable":
        lines = session.engine.history if session.engine else ()
        return replace(cls.of(session), lines=[*map(json.dumps, lines)])

    def replay(self) -> TableSession:
        """Raises `Damaged` unless the parts make one game."""
        settings, engine, pledge = settings_from(self.settings), None, None
        with as_damage():
            secret = json.loads(self.secret)
            if not isinstance(secret, int | str):
                raise ValueError("this is no seed")
            if self.header or self.lines:
                header = json.loads(self.header or "")
                engine = Engine(setup_of(header), map(json.loads, self.lines))
                pledge = pledge_of(header)
                if not pledge or len(engine.setup.players) != len(settings.seats):
                    raise ValueError("the header is not this table's")
        return TableSession(self.household, settings, secret, self.id, engine, pledge)

    def salvage(self) -> str:
        """The record just as it is stored, for mending a damaged one by hand."""
        return "".join(f"{line}\n" for line in (self.header or self.settings, *self.lines))
