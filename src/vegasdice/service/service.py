"""What a host calls."""

import pkgutil
from importlib import import_module
from urllib.parse import parse_qs

from ..errors import VegasError
from ..parsing import from_json, parse, to_json
from ..storage.store import Store
from ..tables.refusals import NotFound, TooLarge
from ..tables.settings import Device
from ..tables.updates import error_message
from . import limits, routes
from .bots import Bots
from .devices import find_device
from .faults import reported
from .open_table import Parts
from .ports import Answer, Caller, Clock, Network, Pusher, Socket, Thinker
from .routing import ROUTES, Call, Route, Shared
from .sockets import attend
from .sweeping import settle, sweep

for _module in pkgutil.iter_modules(routes.__path__):
    import_module(f"{routes.__name__}.{_module.name}")


def refusal(error: VegasError) -> Answer:
    return Answer(getattr(error, "status", 400), to_json(error_message(error)))


def most_bytes(path: str) -> int:
    """So that a host need not take in a body that would be refused."""
    sizes = (route.most_bytes for route in ROUTES if route.pattern.fullmatch(path))
    return max(sizes, default=limits.BODY_BYTES)


class Service:
    def __init__(
        self,
        store: Store,
        clock: Clock,
        thinker: Thinker,
        bots: Bots | None = None,
        network: Network | None = None,
        pusher: Pusher | None = None,
    ) -> None:
        self.app = Shared(
            Parts(store, clock, thinker, bots or Bots(thinker)), network or Network(), pusher
        )

    async def answer(self, caller: Caller, method: str, address: str, body: bytes = b"") -> Answer:
        """`address` is what follows `api/`, with any query. Every failure is an answer too."""
        path, _, query = address.partition("?")
        try:
            route, parts = _find(method, path)
            call = Call(self.app, caller, await self._device(caller), parse_qs(query))
            await call.require(route.who)
            if len(body) > route.most_bytes:
                raise TooLarge("too_large", most=route.most_bytes)
            if route.rate:
                call.spend(route.rate)
            if route.body and len(body) > limits.BODY_BYTES:
                call.json, parts["body"] = await self.app.thinker.run(
                    "chores", _read, route.body, body
                )
            elif route.body:
                call.json, parts["body"] = _read(route.body, body)
            result = await route.handler(call, **parts)
            if result is None:
                return Answer(204)
            return result if isinstance(result, Answer) else Answer(route.status, to_json(result))
        except Exception as error:
            return refusal(reported(error, f"a {method} request"))

    async def attend(self, caller: Caller, table: str, screen: bool, socket: Socket) -> None:
        """Serve a page's socket to a table, until it closes."""
        try:
            await attend(Call(self.app, caller, await self._device(caller)), table, screen, socket)
        except Exception as error:
            socket.dismiss(reported(error, "a socket"))

    async def settle(self) -> None:
        """Call it before the first request, to finish what a migration has left."""
        try:
            await settle(self.app)
        except Exception as error:
            reported(error, "settling finished games")

    async def sweep(self, forget_after_days: int | None = None) -> None:
        """Call it at the start, and then about once an hour."""
        try:
            await sweep(self.app, forget_after_days)
        except Exception as error:
            reported(error, "the sweep")

    async def _device(self, caller: Caller) -> Device | None:
        return await find_device(self.app.store, caller.token) if caller.token else caller.device


def _find(method: str, path: str) -> tuple[Route, dict[str, object]]:
    for route in ROUTES:
        if route.method == method and (found := route.pattern.fullmatch(path)):
            return route, {**found.groupdict()}
    # Only a page of another version asks for what is not here.
    raise NotFound("outdated")


def _read(kind: type, body: bytes) -> tuple[object, object]:
    data = from_json(body or b"{}")
    return data, parse(kind, data)
