"""How a module says what a page may ask of it."""

import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias, TypeVar, get_type_hints

from ..storage import keys
from ..storage.store import Transaction, transact
from ..tables.home import Role
from ..tables.refusals import Refused, Unknown
from ..tables.settings import Device
from . import limits
from .fair_queue import FairQueue
from .limits import Limiter, Rate
from .open_table import Parts
from .open_tables import OpenTables
from .ports import Caller, Network, Pusher
from .reviews import Reviews
from .tending import Tender

T = TypeVar("T")
Who: TypeAlias = Literal["anyone", "guests", "members", "owner"]
Handler = TypeVar("Handler", bound=Callable[..., Awaitable[Any]])


class Shared:
    """What all requests to one service share."""

    def __init__(self, parts: Parts, network: Network, pusher: Pusher | None) -> None:
        self.store, self.clock, self.thinker, self.bots = (
            parts.store,
            parts.clock,
            parts.thinker,
            parts.bots,
        )
        self.network = network
        self.tables = OpenTables(parts)
        self.coach = FairQueue("coach", parts.thinker, parts.clock)
        self.sheets = FairQueue("sheets", parts.thinker, parts.clock)
        self.reviews = Reviews(parts, self.coach)
        self.pusher = pusher
        self.tender = Tender(parts, self.tables, pusher)
        self.limiter = Limiter(parts.clock)


@dataclass
class Call:
    """One request, as its route sees it."""

    app: Shared
    caller: Caller
    known: Device | None
    query: dict[str, list[str]] = field(default_factory=dict)
    json: Any = None
    """The body as it came, once it has been checked."""

    @property
    def device(self) -> Device:
        if self.known is None:
            raise Unknown("unknown_device")
        return self.known

    @property
    def household(self) -> int:
        return self.device.household

    async def role(self) -> Role:
        if self.known and self.household == keys.OWNER:
            return "owner"
        if not self.app.network.members_only:
            return "member"
        row = self.known and await Transaction(self.app.store).get(
            f"{keys.HOUSEHOLD}{self.household}"
        )
        return "member" if isinstance(row, dict) and not row.get("guest") else "guest"

    async def require(self, who: Who) -> None:
        if who != "anyone" and self.known is None:
            raise Unknown("members_only" if self.app.network.members_only else "unknown_device")
        if who == "members" and await self.role() == "guest":
            raise Refused("members_only")
        if who == "owner" and await self.role() != "owner":
            raise Refused("owner_only")

    def spend(self, rate: Rate) -> None:
        self.app.limiter.spend(rate, self.caller.address)

    async def transact(self, work: Callable[[Transaction], Awaitable[T]]) -> T:
        return await transact(self.app.store, work)


@dataclass(frozen=True, slots=True)
class Route:
    method: str
    path: str
    pattern: re.Pattern[str]
    handler: Callable[..., Awaitable[Any]]
    body: type | None
    status: int
    rate: Rate | None
    most_bytes: int
    who: Who


ROUTES: list[Route] = []


def route(
    name: str,
    *,
    status: int = 200,
    rate: Rate | None = None,
    most_bytes: int = limits.BODY_BYTES,
    who: Who = "members",
) -> Callable[[Handler], Handler]:
    """Answer `METHOD path/{part}` with a function of a `Call`, the parts, and perhaps a `body`.

    The body is checked against its annotation. What is returned goes as JSON, unless it is an
    `Answer` or None. `who` is the least that a caller must be.
    """
    method, path = name.split()
    pattern = re.compile(re.sub(r"\{(\w+)\}", r"(?P<\1>[0-9A-Za-z]{1,64})", path))

    def add(handler: Handler) -> Handler:
        body = get_type_hints(handler).get("body")
        ROUTES.append(Route(method, path, pattern, handler, body, status, rate, most_bytes, who))
        return handler

    return add
