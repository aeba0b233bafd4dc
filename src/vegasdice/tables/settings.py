"""Who sits where, and how the table is run: all that is not in the game's record."""

from copy import deepcopy
from dataclasses import dataclass, field, replace
from typing import Any, Literal, TypeAlias, get_args

from ..rules.setup import most_seats

Paint: TypeAlias = Literal["orange", "blue", "green", "pink", "yellow", "violet", "red", "teal"]
"""A player's colour on screen. It is unique at a table, so it also names a seat that may move."""
Speed: TypeAlias = Literal["slow", "normal", "fast", "instant"]

PAINTS: tuple[Paint, ...] = get_args(Paint)
STAND_IN = "greedy"
"""The bot that plays for someone who is away or out of time."""


@dataclass(frozen=True, slots=True)
class Device:
    """A browser or a terminal."""

    id: int
    household: int


@dataclass
class Seat:
    name: str
    paint: Paint
    bot: str | None = None
    dice: int | None = None
    """A handicap. It stays with the player when seats are reordered."""
    starts: bool = False
    device: int | None = None
    stand_in: bool = False
    child: bool = False
    """The children's mode: pictures on its screen, no timer, and undo without asking."""
    hints: int = 0
    """How many it has been given."""
    person: str | None = None
    """The id of one of the household's people, whose history the game joins."""
    character: str | None = None
    """The face that it chose. Pages know which there are, and give one to a seat that has none."""
    open: bool = False
    """The host named it, perhaps for a guest, and the game has not started."""
    stand_in_asked: bool = False
    """Its own player called the stand-in, so coming back does not send that away."""
    left: int | None = None
    """The device that left it to a bot, and gets it back on returning."""
    taken_from: int | None = None
    """The device that lost it unasked, and may take it back."""
    seen_by: int | None = None
    """The device that saw this round's cards before it gave the seat up."""
    former: list[int] = field(default_factory=list)
    """The devices that have had it in this game."""
    held_back: bool = False
    """Its device plays another seat too, so a bot keeps this one's cards until the payout."""
    bot_moves: int = 0
    """The choices that a bot made for its player."""
    mostly_bot: bool = False
    """Set when the game ends."""
    replaced: bool = False
    """Its bot failed or was missing, so the stand-in has moved for it."""
    elsewhere: bool = False
    """In a guest's copy of a game: someone of another household played it."""

    @property
    def is_someones(self) -> bool:
        return not self.bot or self.left is not None

    def for_next_game(self) -> "Seat":
        return replace(
            self,
            hints=0,
            stand_in=False,
            stand_in_asked=False,
            elsewhere=False,
            seen_by=None,
            former=[],
            held_back=False,
            bot_moves=0,
            mostly_bot=False,
            replaced=False,
        )

    def with_no_device(self) -> "Seat":
        return replace(
            self,
            bot=None if self.is_someones else self.bot,
            device=None,
            stand_in=False,
            left=None,
            taken_from=None,
            seen_by=None,
            former=[],
            held_back=False,
        )

    @property
    def is_stood_in_for(self) -> bool:
        """It has a bot's name, and another bot has played it. A person may since have taken it."""
        return self.replaced and not self.is_someones

    @property
    def counted_as(self) -> str | None:
        """The bot that a result is credited to, so that nobody beats one that did not play."""
        return STAND_IN if self.is_stood_in_for else self.bot

    @property
    def played_by(self) -> str | None:
        """The bot that moves for this seat now, if any."""
        return self.bot or (STAND_IN if self.stand_in or self.held_back else None)


@dataclass(frozen=True, slots=True)
class Remark:
    """A line of the table's log that is no event of the game."""

    place: int
    """How many of the game's events came before it."""
    round: int
    kind: Literal["time_up", "taken_over"]
    seat: int
    by: int | None


@dataclass(frozen=True, slots=True)
class Score:
    name: str
    paint: Paint
    wins: int
    games: int
    character: str | None = None


@dataclass(frozen=True, slots=True)
class OwnPace:
    """A game over days, in which nobody counts as away."""

    seats: int
    """It starts when so many are taken."""
    days: int = 0
    """After so many a bot moves for someone who does not answer, or never with 0."""


@dataclass(frozen=True, slots=True)
class Vote:
    """An undo that waits for some devices to agree."""

    seat: int
    lines: int
    awaited: list[int]


@dataclass
class TableSettings:
    """Its fields are stored by name. A new one needs a default, so that old tables open."""

    edition: str
    options: dict[str, Any]
    seats: list[Seat]
    speed: Speed = "normal"
    timer: int = 0
    """Seconds for a turn, or 0 for no limit."""
    shared: bool = False
    """Guests were invited. Until then every device of the household plays every person's seat."""
    code: str | None = None
    host: int | None = None
    absent_host: int | None = None
    """The device for which `host` is only standing in."""
    tv: int | None = None
    """The device whose seats are all for guests, since it now only shows the table."""
    guests: list[int] = field(default_factory=list)
    mix: dict[str, str] = field(default_factory=dict)
    """Each device's client seed, by the device's id."""
    later_seeds: list[str] = field(default_factory=list)
    """Those that took the place of the first, as guests came to a running game."""
    rematch: str | None = None
    children: bool = False
    """The children's mode is on for every seat."""
    hints: bool = False
    remarks: list[Remark] = field(default_factory=list)
    tally: list[Score] = field(default_factory=list)
    """Of the games of which this one is a rematch."""
    changing: bool = False
    """Someone has asked for other rules, which the host has yet to choose."""
    taken_up: bool = False
    """Its first lines came from a record file or another game, and not from its own seed."""
    seed_lost: bool = False
    """It was backed up while it had guests, so the seed of its first lines is not here."""
    own_pace: OwnPace | None = None
    vote: Vote | None = None
    """At one's own pace it has to outlast its pages."""
    stop: str | None = None
    """Of the tour."""
    from_position: bool = False
    advised: dict[str, dict[str, Any]] = field(default_factory=dict)
    """The move that a hint called best, by its place among the lines in force."""
    daily: str | None = None
    """The date whose challenge it is."""

    @property
    def is_practice(self) -> bool:
        """Such a game stays out of the history and the solo results."""
        return self.taken_up or self.is_scored

    @property
    def is_scored(self) -> bool:
        """It has no hints and no undo, and is played and judged alike on every host."""
        return bool(self.daily or self.stop)

    def copy(self) -> "TableSettings":
        return deepcopy(self)

    @property
    def only_bots(self) -> bool:
        return all(seat.played_by for seat in self.seats)

    def is_open(self, seat: Seat) -> bool:
        """The host's last seat is their own, unless their device has become the TV."""
        held = sum(other.device == seat.device for other in self.seats)
        return seat.open and (held > 1 or seat.device == self.tv)

    def for_child(self, seat: int | None) -> bool:
        return self.children or (seat is not None and self.seats[seat].child)

    @property
    def first(self) -> int | None:
        return next((number for number, seat in enumerate(self.seats) if seat.starts), None)

    @property
    def most_seats(self) -> int:
        return most_seats(self.edition, self.options)

    def house_rules(self) -> dict[str, Any]:
        """The options of the game's record."""
        if all(seat.dice is None for seat in self.seats):
            return self.options
        usual = self.options.get("dice", 8)
        dice = [usual if seat.dice is None else seat.dice for seat in self.seats]
        return {**self.options, "dice": dice}
