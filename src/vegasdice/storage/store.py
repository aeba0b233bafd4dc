"""All that the service asks of a place to keep things. A store decides nothing."""

import json
from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import Any, Protocol, TypeAlias, TypeVar

from ..errors import VegasError
from ..parsing import to_json

T = TypeVar("T")
Texts: TypeAlias = Mapping[str, str | None]
"""By key. None stands for no row."""

LAST = "\x7f"
"""Keys are ASCII, so this sorts after any."""


class StorageError(VegasError):
    """Nothing was saved."""

    status = 507


class Conflict(Exception):
    """A row was not as expected, because something else wrote first."""


class Store(Protocol):
    async def get(self, keys: Sequence[str]) -> list[str | None]: ...

    async def scan(self, prefix: str, after: str = "", most: int | None = None) -> dict[str, str]:
        """The rows whose keys start so, in order, by the rest of their keys."""

    async def count(self, prefix: str) -> int: ...

    async def commit(self, writes: Texts, expected: Texts) -> None:
        """Returns once all is on the disk. On `Conflict` or any other error, none of it is."""


class Transaction:
    """Gathers writes, which hold only if no row that was got has changed meanwhile."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self.writes: dict[str, str | None] = {}
        self.expected: dict[str, str | None] = {}

    async def load(self, keys: Sequence[str]) -> None:
        """Read many at once, ahead of asking for each."""
        if wanted := [key for key in keys if key not in self.writes and key not in self.expected]:
            self.expected |= zip(wanted, await self.store.get(wanted), strict=True)

    async def text(self, key: str) -> str | None:
        await self.load([key])
        return self.writes[key] if key in self.writes else self.expected[key]

    async def get(self, key: str) -> Any:
        return decode(await self.text(key))

    async def scan(self, prefix: str) -> dict[str, str]:
        rows: dict[str, str | None] = {**await self.store.scan(prefix)}
        for key, text in self.writes.items():
            if key.startswith(prefix):
                rows[key.removeprefix(prefix)] = text
        return {key: text for key, text in rows.items() if text is not None}

    def put(self, key: str, value: object) -> None:
        self.writes[key] = to_json(value)

    def delete(self, key: str) -> None:
        self.writes[key] = None

    async def delete_all(self, prefix: str) -> None:
        self.writes |= dict.fromkeys(prefix + key for key in await self.scan(prefix))

    async def commit(self) -> None:
        if self.writes:
            await self.store.commit(self.writes, self.expected)


async def transact(store: Store, work: Callable[[Transaction], Awaitable[T]]) -> T:
    """Do the work and commit it. It is done again whenever something else wrote first."""
    while True:
        rows = Transaction(store)
        result = await work(rows)
        try:
            await rows.commit()
        except Conflict:
            continue
        return result


def decode(text: str | None) -> Any:
    """A row that is not JSON counts as missing, so that it takes no neighbour with it."""
    try:
        return json.loads(text or "null")
    except (ValueError, RecursionError):
        return None
