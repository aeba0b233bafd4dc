"""Running the server until it is told to stop."""

import asyncio
import gc
import logging
import socket
from collections.abc import Callable

import uvicorn

from ..errors import VegasError
from . import limits
from .app import make_app
from .house import House
from .network import Network
from .settings import Settings

log = logging.getLogger("vegasdice")

Ready = Callable[[list[str]], None]
"""Called once the server answers, with the addresses that other devices can use."""


class _Server(uvicorn.Server):
    """Can take on another listening socket while it runs."""

    def __init__(self, config: uvicorn.Config, house: House, ready: Ready) -> None:
        super().__init__(config)
        self._house = house
        self._ready = ready
        house.network.serve = self._serve_too

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        if self._house.settings.share:
            try:
                await self._house.network.share()
            except VegasError as error:
                log.warning("%s", error)
        # A full collection stops every table, so make it rare and leave the libraries out of it.
        gc.freeze()
        gc.set_threshold(2_000, 5, 100)
        gc.enable()
        self._ready(self._house.network.urls)

    async def _serve_too(self, listener: socket.socket) -> None:
        def protocol() -> asyncio.Protocol:
            return self.config.http_protocol_class(  # type: ignore[call-arg]
                config=self.config, server_state=self.server_state, app_state=self.lifespan.state
            )

        self.servers.append(await asyncio.get_running_loop().create_server(protocol, sock=listener))


def run(settings: Settings, listener: socket.socket, ready: Ready) -> None:
    house = House(settings, Network(settings.host, listener.getsockname()[1], settings.share_on))
    config = uvicorn.Config(
        make_app(house),
        ws="websockets-sansio",
        # Larger frames are cut off unread. Those between the two sizes get a worded refusal.
        ws_max_size=8 * limits.MESSAGE_BYTES,
        ws_per_message_deflate=False,
        ws_ping_interval=10,
        ws_ping_timeout=10,
        # Paths hold table ids, and nothing else in an access log is of use here.
        access_log=False,
        log_config=None,
        log_level="warning",
        server_header=False,
        timeout_graceful_shutdown=5,
    )
    _Server(config, house, ready).run([listener])
