"""Tables in a backup file, and how one is merged into a household's own."""

import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from hashlib import sha256
from typing import Annotated, Literal

from annotated_types import Ge, Lt, MaxLen

from ..errors import VegasError
from ..parsing import Strict, matches
from ..rules.undo import public_lines
from ..starting import new_seed
from .home import Preset
from .messages import Word
from .refusals import Damaged
from .saved import SavedTable, as_damage, settings_from
from .session import TableSession
from .settings import TableSettings

TABLES_AT_ONCE = 20
MOST_COPIES = 20
LONGEST_SETTINGS = 65_536

Whole = Annotated[int, Ge(0), Lt(2**36)]
Id = Annotated[str, matches("[0-9A-Za-z]{1,64}")]


@dataclass
class KeptTable(Strict):
    """As `SavedTable`. It holds the seed, since an unfinished game goes on from that.

    A running game with guests has no `secret`, and only the lines that anyone may see.
    """

    id: Word
    updated: Whole
    secret: Annotated[str, MaxLen(200)]
    settings: Annotated[str, MaxLen(LONGEST_SETTINGS)]
    header: str
    lines: list[str]
    review: str | None = None
    summary: str | None = None
    """Of the review."""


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
    presets: Annotated[list[Preset], MaxLen(200)] = field(default_factory=list)
    solo: list[SoloGame] = field(default_factory=list)
    dailies: list[str] = field(default_factory=list)
    """The summaries of daily challenges, and of stops of the tour, whose tables were deleted."""
    format: Literal["vegas-backup/1", "vegas-backup/2"] = "vegas-backup/2"


@dataclass
class Restored:
    ids: dict[str, str]
    """Where each table now is. One that went on differently from the game here gets another id."""
    added: int = 0
    known: int = 0
    damaged: int = 0
    refused: dict[str, int] = field(default_factory=dict)
    """How many games, presets and results could not be saved, by the code of the error."""


def sound_tables(games: KeptGames, household: int) -> list[tuple[TableSession, KeptTable]]:
    """Those that replay."""
    if len(games.tables) > TABLES_AT_ONCE:
        raise VegasError("malformed", where="tables", cause=f"at most {TABLES_AT_ONCE} at once")
    sound = []
    for kept in games.tables:
        with suppress(Damaged):
            sound.append((_session_from(kept, household), kept))
    return sound


def without_secrets(saved: SavedTable) -> SavedTable:
    session = saved.replay()
    settings = replace(on_one_screen(session.settings), later_seeds=[], seed_lost=True)
    lines = [*map(json.dumps, public_lines(session.game))]
    return replace(SavedTable.of(replace(session, settings=settings)), secret="", lines=lines)


def _session_from(kept: KeptTable, household: int) -> TableSession:
    """The devices that it was played on mean nothing here."""
    secret = kept.secret or json.dumps(new_seed())
    saved = SavedTable(kept.id, household, secret, kept.settings, kept.header, kept.lines)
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
        seed_lost=settings.seed_lost,
        stop=settings.stop,
        from_position=settings.from_position,
        advised=settings.advised,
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
    with suppress(Damaged), as_damage():
        if not (new.header and there.header) or _rules(new.header) != _rules(there.header):
            return "taken"
        ours, theirs = list(new.lines), list(there.lines)
        settings = settings_from(there.settings)
        if settings.seed_lost or settings_from(new.settings).seed_lost:
            ours, theirs = _in_force(ours), _in_force(theirs)
        if theirs[: len(ours)] == ours:
            return "known"
        if ours[: len(theirs)] == theirs and not settings.shared:
            return "save"
    return "taken"


def _rules(header: str) -> object:
    """A record that is opened twice gets a seed each time, and is still one game."""
    return json.loads(header) | {"fair": None}


def _in_force(lines: Sequence[str]) -> list[str]:
    """A backup that held its secrets back may lack what was undone, or dealt again."""
    kept: list[str] = []
    for line in map(json.loads, lines):
        if "undo" in line:
            del kept[-line["undo"] :]
        elif not line.keys() & {"commitment", "redeal", "bonus", "action"}:
            kept.append(json.dumps(line))
    return kept
