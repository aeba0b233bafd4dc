"""What a table knows only while pages are open on it. A restart may forget all of it."""

import time
from dataclasses import dataclass, field

from ..rules.undo import Undo
from ..sitting.plan import Paint
from ..storage.households import Device
from .watcher import Watcher


@dataclass
class UndoRequest:
    wish: Undo
    awaited: set[int]
    """The devices that have yet to agree."""


@dataclass
class Live:
    watchers: list[Watcher] = field(default_factory=list)
    claims: dict[int, Paint] = field(default_factory=dict)
    undo: UndoRequest | None = None
    hinted_at: int | None = None
    getting_ready: bool = False
    deadline: float | None = None
    """When the turn timer runs out."""

    @property
    def devices(self) -> list[Device]:
        """The devices that can act, which a TV view cannot."""
        return [watcher.device for watcher in self.watchers if not watcher.screen]

    @property
    def present(self) -> set[int]:
        return {device.id for device in self.devices}

    @property
    def seconds_left(self) -> float | None:
        return None if self.deadline is None else max(0, self.deadline - time.monotonic())
