"""What the start page and the set-up are told."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Annotated, Any, Literal, TypeAlias

from annotated_types import MaxLen

from ..errors import SetupError
from ..parsing import Strict
from ..rules.options import EDITIONS, Options
from ..rules.setup import make_setup, most_seats
from ..starting import set_up
from .messages import NewTable, Word
from .presenters import seat_cards
from .seating import new_session
from .session import TableSession
from .settings import Device, TableSettings
from .updates import SeatCard


@dataclass
class Listed:
    id: str
    edition: str
    seats: list[SeatCard]
    round: int
    winners: list[int] | None
    updated: int
    yours: bool
    damaged: bool
    shared: bool
    """It has guests, or had."""
    your_turn: bool
    deadline: int | None
    """When a bot will move for this device, once it has been reminded."""


@dataclass
class EditionCard:
    name: str
    fewest: int
    most: int
    defaults: dict[str, Any]
    for_two: dict[str, Any]


@dataclass
class Reach:
    """How other devices can get to this server."""

    addresses: list[str]
    can_share: bool


@dataclass
class Preset(Strict):
    """Rules that a household has saved under a name."""

    name: Annotated[str, MaxLen(40)]
    edition: Word
    options: dict[str, Any]

    def check(self) -> None:
        """Refuse rules that no number of players can use."""
        seats = most_seats(self.edition, self.options)
        players = ["?"] * (seats if self.edition == "solo" else max(seats, 2))
        set_up(self.edition, players, 0, self.options, 0)


@dataclass(frozen=True, slots=True)
class SoloBest:
    level: int
    games: int
    wins: int
    money: int
    table: str = ""
    """The game that first won that much, which may since have been deleted."""


Role: TypeAlias = Literal["owner", "member", "guest"]
"""A guest can reach only what they were invited to, and their own copies of it."""


@dataclass
class Home:
    tables: list[Listed]
    editions: list[EditionCard]
    tiles: list[str]
    bots: list[str]
    reach: Reach
    presets: list[Preset]
    solo: list[SoloBest]
    solo_of_five: list[SoloBest]
    """Of the game against five rivals."""
    role: Role


@dataclass
class TableId:
    id: str


@dataclass(frozen=True, slots=True)
class Summary:
    """What is known of a stored table without replaying it."""

    id: str
    household: int
    settings: TableSettings | None
    """None if they are damaged."""
    round: int
    winners: list[int] | None
    updated: int
    awaited: Sequence[int] = ()
    """The devices that it waits for."""
    deadline: int | None = None

    def listed(self, device: Device, damaged: bool = False) -> Listed:
        settings, yours = self.settings, self.household == device.household
        your_turn = device.id in self.awaited
        edition = settings.edition if settings else ""
        seats = seat_cards(settings, (), over=self.winners is not None) if settings else []
        damaged = damaged or not settings
        return Listed(
            self.id,
            edition,
            seats,
            self.round,
            self.winners,
            self.updated,
            yours,
            damaged,
            bool(settings and settings.shared),
            your_turn,
            self.deadline if your_turn else None,
        )


def edition_cards() -> list[EditionCard]:
    usual = {**asdict(Options(dice=())), "tiles": False}
    return [
        EditionCard(name, e.fewest_players, e.most_players, {**usual, **e.options}, dict(e.for_two))
        for name, e in EDITIONS.items()
    ]


def check_table(wanted: NewTable, device: Device, bots: tuple[str, ...]) -> dict[str, object]:
    """Why this table could not open, as an error's `code` and `facts`; or nothing."""
    try:
        new_session(wanted, device, bots)
    except SetupError as error:
        return {"code": error.code, "facts": error.facts}
    return {}


def solo_result(session: TableSession) -> tuple[int, int] | None:
    """A finished game's level and money, if a person played it unassisted by that level's rules."""
    game = session.game
    options, seat = game.setup.options, session.settings.seats[0]
    if not options.solo or game.assisted or seat.played_by or seat.hints:
        return None
    plain = {"level": options.level, "face_up": options.face_up}
    if options != make_setup("solo", game.setup.players, 0, plain).options:
        return None
    return options.level, game.table.totals()[0] if game.resigned is None else 0
