"""Tables in a backup file, and how one is merged into a household's own."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from hashlib import sha256
from typing import Annotated, Literal

from annotated_types import Ge, Lt, MaxLen

from ..errors import VegasError
from ..parsing import Strict, matches
from .home import Preset
from .messages import Word
from .refusals import Damaged
from .saved import SavedTable, settings_from
from .session import TableSession
from .settings import TableSettings

TABLES_AT_ONCE = 20
MOST_COPIES = 20
LONGEST_SETTINGS = 65_536

Whole = Annotated[int, Ge(0), Lt(2**36)]
Id = Annotated[str, matches("[0-9A-Za-z]{1,64}")]


@dataclass
class KeptTable(Strict):
    """As `SavedTable`. It holds the seed, since an unfinished game goes on from that."""

    id: Word
    updated: Whole
    secret: Annotated[str, MaxLen(200)]
    settings: Annotated[str, MaxLen(LONGEST_SETTINGS)]
    header: str
    lines: list[str]


@dataclass
class SoloGame(Strict):
    table: Id
    level: Whole
    money: Whole
    won: bool
    rivals: Whole = 4
    """Five is another game, with best scores of its own."""
    played: Whole = 0


@dataclass
class KeptGames(Strict):
    """A backup's games, or a few of them."""

    tables: list[KeptTable] = field(default_factory=list)
    presets: list[Preset] = field(default_factory=list)
    solo: list[SoloGame] = field(default_factory=list)
    format: Literal["vegas-backup/1", "vegas-backup/2"] = "vegas-backup/2"


@dataclass
class Restored:
    ids: dict[str, str]
    """Where each table now is. One that went on differently from the game here gets another id."""
    added: int
    damaged: int


def sound_tables(games: KeptGames, household: int) -> list[tuple[TableSession, int]]:
    """Those that replay, each with the time it was last played. All else is checked too."""
    if len(games.tables) > TABLES_AT_ONCE:
        raise VegasError("malformed", where="tables", cause=f"at most {TABLES_AT_ONCE} at once")
    for preset in games.presets:
        preset.check()
    sound = []
    for kept in games.tables:
        with suppress(Damaged):
            sound.append((_session_from(kept, household), kept.updated))
    return sound


def _session_from(kept: KeptTable, household: int) -> TableSession:
    """The devices that it was played on mean nothing here."""
    saved = SavedTable(kept.id, household, kept.secret, kept.settings, kept.header, kept.lines)
    session = saved.replay()
    seats = session.settings.seats
    if not (kept.id.isascii() and kept.id.isalnum() and session.engine):
        raise Damaged("table_damaged")
    if len({seat.paint for seat in seats}) < len(seats):
        raise Damaged("table_damaged")
    return replace(session, settings=on_one_screen(session.settings))


def on_one_screen(settings: TableSettings) -> TableSettings:
    seats = [seat.with_no_device() for seat in settings.seats]
    return TableSettings(
        settings.edition,
        settings.options,
        seats,
        settings.speed,
        mix=settings.mix,
        later_seeds=settings.later_seeds,
        children=settings.children,
        hints=settings.hints,
        taken_up=settings.taken_up,
        daily=settings.daily,
    )


def derived_id(*parts: object) -> str:
    return sha256("/".join(map(str, parts)).encode()).hexdigest()[:16]


def places_for(session: TableSession) -> Iterator[TableSession]:
    """The session under its own id, and then under those that other ways of going on take."""
    yield session
    for number in range(MOST_COPIES):
        yield replace(session, id=derived_id(session.id, number))
    raise VegasError("too_many_copies", most=MOST_COPIES)


def compare(new: SavedTable, there: SavedTable | None) -> Literal["save", "known", "taken"]:
    """What to do at one of those ids. A game that was played on in two ways is kept both ways."""
    if there is None:
        return "save"
    if (there.secret, there.header) != (new.secret, new.header):
        return "taken"
    if list(there.lines[: len(new.lines)]) == list(new.lines):
        return "known"
    with suppress(Damaged):
        if list(new.lines[: len(there.lines)]) == list(there.lines):
            return "taken" if settings_from(there.settings).shared else "save"
    return "taken"
