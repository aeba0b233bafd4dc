"""What a host hands to the service, beside a store."""

import asyncio
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, Protocol, TypeAlias, TypeVar

from ..errors import VegasError
from ..tables.home import Reach
from ..tables.settings import Device
from ..tables.updates import Sent

T = TypeVar("T")
Lane: TypeAlias = Literal["bots", "coach", "sheets", "chores"]
"""Work in one lane need not wait for another's. Chores are short, and need no library."""


class Timer(Protocol):
    def cancel(self) -> None: ...


class Clock:
    """The real one. A test hands in one that moves only when told."""

    def now(self) -> int:
        """Seconds since 1970, for what is stored."""
        return int(time.time())

    def steady(self) -> float:
        """Seconds on a clock that never goes back, for timers and limits."""
        return time.monotonic()

    def call_later(self, seconds: float, call: Callable[[], object]) -> Timer:
        return asyncio.get_running_loop().call_later(seconds, call)


class Thinker(Protocol):
    async def prepare(self, lane: Lane) -> None:
        """Fetch or compile what the lane's jobs need, however long that takes."""

    async def run(self, lane: Lane, job: Callable[..., T], *arguments: object) -> T:
        """Cancelling it ends the job, where the host can."""


class Network:
    """How other devices get here. This one has no address of its own, as behind a relay."""

    members_only = False

    def reach(self) -> Reach:
        return Reach([], can_share=False)

    async def share(self) -> None:
        """Called only if `reach` says that it can."""


class Pusher(Protocol):
    """Sends notifications to devices that have no page open."""

    async def public_key(self) -> str: ...

    def check(self, endpoint: str, keys: dict[str, str]) -> None:
        """Refuse a subscription that this host will not send to."""

    async def send(self, endpoint: str, keys: dict[str, str], text: str) -> bool:
        """False if the subscription has lapsed."""


@dataclass(frozen=True, slots=True)
class Caller:
    token: str | None = None
    address: str | None = None
    """Only limits go by it, and rights never. The host's own pages have none, and no limits."""
    device: Device | None = None
    """For the host's own pages, which need no token."""


@dataclass(frozen=True, slots=True)
class Answer:
    status: int = 200
    text: str = ""
    type: str = "application/json"
    filename: str | None = None
    token: str | None = None
    """The caller is to send this one from now on."""


class Socket(Protocol):
    """One page's open connection to a table."""

    async def receive(self) -> str | None:
        """None once it is closed."""

    def send(self, message: Sent) -> None: ...

    def dismiss(self, why: VegasError) -> None:
        """Tell the page why, and close it for good."""

    def reconnect(self) -> None:
        """Close it so that the page opens another."""
