"""One open page."""

import asyncio

from pydantic_core import to_json

from ..errors import VegasError
from ..storage.households import Device
from ..words import plain
from . import limits
from .updates import Trouble


def trouble(error: VegasError) -> Trouble:
    facts = {key: plain(one) if isinstance(one, str) else one for key, one in error.facts.items()}
    return Trouble("error", error.code, facts, str(error))


class Watcher:
    """Messages wait in its own outbox, so a slow reader holds up nobody else."""

    FOR_GOOD, TO_RETRY = 1, 2
    """What ends an outbox: a dismissal, or a cut after which the page starts afresh."""

    device: Device

    def __init__(self, screen: bool) -> None:
        self.screen = screen
        """A TV view: it is shown no seat's side of the game, and can do nothing."""
        self.outbox: asyncio.Queue[str | int] = asyncio.Queue()
        self._ended = False

    def send(self, text: str) -> None:
        if self.outbox.qsize() >= limits.BACKLOG:
            while not self.outbox.empty():
                self.outbox.get_nowait()
            self._end(self.TO_RETRY)
        elif not self._ended:
            self.outbox.put_nowait(text)

    def tell(self, message: object) -> None:
        self.send(to_json(message).decode())

    def dismiss(self, why: VegasError) -> None:
        self.tell(trouble(why))
        self._end(self.FOR_GOOD)

    def _end(self, how: int) -> None:
        self._ended = True
        self.outbox.put_nowait(how)
