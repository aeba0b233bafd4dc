"""The machine's state: a session, and what a table knows only while pages are open on it."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from ..rules.undo import Undo
from .session import TableSession
from .settings import Device, Paint, Vote


@dataclass(frozen=True, slots=True)
class Connection:
    """One open page."""

    id: int
    device: Device
    screen: bool = False
    """A TV view: it is shown no seat's side of the game, and can do nothing."""


@dataclass(frozen=True, slots=True)
class UndoRequest:
    wish: Undo
    awaited: frozenset[int]
    """The devices that have yet to agree."""

    @classmethod
    def of(cls, vote: Vote | None) -> "UndoRequest | None":
        return cls(Undo(vote.seat, vote.lines), frozenset(vote.awaited)) if vote else None

    @property
    def vote(self) -> Vote:
        return Vote(self.wish.seat, self.wish.lines, sorted(self.awaited))


@dataclass(frozen=True, slots=True)
class TurnClock:
    """One allowance covers a seat's whole turn: its roll, its move and its tile."""

    turn: object = None
    deadline: float | None = None
    held: float | None = None
    """The seconds that were left when it was last stopped."""

    def seconds_left(self, now: float) -> float | None:
        return None if self.deadline is None else max(0, self.deadline - now)

    def stopped(self, now: float) -> "TurnClock":
        return self if self.deadline is None else TurnClock(self.turn, None, self.seconds_left(now))

    def started(self, turn: object, allowance: float, now: float) -> "TurnClock":
        seconds = self.held if turn == self.turn and self.held is not None else allowance
        return TurnClock(turn, now + seconds)


@dataclass
class Room:
    """No field's value is ever changed in place, so a shallow copy is a whole one.

    Times are seconds on any clock of the host's that never goes back.
    """

    session: TableSession
    bots: tuple[str, ...] = ()
    """The names of those that the host offers."""
    bots_ready: bool = False
    connections: tuple[Connection, ...] = ()
    claims: Mapping[int, Paint] = field(default_factory=dict)
    undo: UndoRequest | None = None
    hinted_at: int | None = None
    deleted: bool = False
    clock: TurnClock = field(default_factory=TurnClock)
    step_for: object = None
    """The situation for which `step_at` was set. While it lasts, that timer is left alone."""
    step_at: float | None = None
    """When chance, a bot or the turn timer moves next."""
    hand_over_at: float | None = None
    """When another device becomes the host."""
    decide_at: float | None = None
    """When a request is granted because all who could refuse it are away."""
    timed_out: object = None
    """The last turn that the timer played."""
    questions: int = 0
    awaited_question: int | None = None
    """Which question a bot is thinking about. Answers to any other come too late."""
    out_of_view: frozenset[int] = frozenset()
    """The connections whose pages are hidden."""
    woken: bool = False
    overdue: str | None = None
    """The turn that a bot is to play, because its limit in days has passed."""

    def __post_init__(self) -> None:
        self.undo = UndoRequest.of(self.session.settings.vote)

    @property
    def devices(self) -> list[Device]:
        """The devices that can act, which a TV view cannot."""
        return [connection.device for connection in self.connections if not connection.screen]

    @property
    def present(self) -> set[int]:
        """Those that are here to be asked. At one's own pace that is everyone, sooner or later."""
        settings, here = self.session.settings, {device.id for device in self.devices}
        return here | set(settings.guests if settings.own_pace else ())

    @property
    def looking(self) -> set[int]:
        return {page.device.id for page in self.connections if page.id not in self.out_of_view}

    @property
    def is_at_rest(self) -> bool:
        """Nothing more will happen until a person acts."""
        return self.step_at is None and self.awaited_question is None and not self.getting_ready

    @property
    def undo_awaits_nobody(self) -> bool:
        return bool(self.undo and self.connections and not self.undo.awaited & self.present)

    @property
    def host_awaits_nobody(self) -> bool:
        """The host has claimed a seat, and there is no holder here to ask."""
        settings = self.session.settings
        paint = self.claims.get(settings.host or 0)
        return any(
            seat.paint == paint and seat.device not in self.present for seat in settings.seats
        )

    @property
    def getting_ready(self) -> bool:
        return not self.bots_ready and self.session.needs_kernel

    @property
    def wake_at(self) -> float | None:
        times = (self.step_at, self.hand_over_at, self.decide_at)
        return min((at for at in times if at is not None), default=None)
