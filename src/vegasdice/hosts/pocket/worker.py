"""What the worker's JavaScript offers to Python. Only text and numbers cross."""

from collections.abc import Awaitable
from typing import Literal, Protocol


class Worker(Protocol):
    def store(self, action: str, arguments: str) -> Awaitable[str]:
        """Call a method of `worker/store.ts`. Gives `{"result"}` or `{"refusal"}`, as JSON."""

    def install(self, library: Literal["numpy", "sheets"]) -> Awaitable[str]:
        """Fetch a library unless it is kept already. Gives the code of any failure."""

    def shared(self, code: str) -> None:
        """A table with guests is being shown. Its code may be empty."""

    def send(self, socket: int, text: str) -> None: ...

    def close(self, socket: int, for_good: bool) -> None: ...
