"""The store on the browser's IndexedDB."""

import json
from collections.abc import Sequence
from typing import Any

from ...storage.store import Conflict, StorageError, Texts
from .worker import Worker


class IndexedStore:
    def __init__(self, worker: Worker) -> None:
        self._worker = worker

    async def get(self, keys: Sequence[str]) -> list[str | None]:
        return list(await self.call("get", keys))

    async def scan(self, prefix: str, after: str = "", most: int | None = None) -> dict[str, str]:
        return dict(await self.call("scan", prefix, after, most))

    async def count(self, prefix: str) -> int:
        return int(await self.call("count", prefix))

    async def commit(self, writes: Texts, expected: Texts) -> None:
        if not await self.call("commit", writes, expected):
            raise Conflict

    async def call(self, action: str, *arguments: object) -> Any:
        answer = json.loads(await self._worker.store(action, json.dumps(arguments)))
        if "refusal" in answer:
            raise StorageError(answer["refusal"])
        return answer.get("result")
