"""Running the server until it is told to stop."""

import asyncio
import logging
import socket
import sys
from collections.abc import Callable
from typing import Any

import uvicorn

from ...errors import VegasError
from ...service import limits
from .app import make_app
from .network import HomeNetwork
from .settings import Settings

log = logging.getLogger("vegasdice")

Ready = Callable[[list[str]], None]
"""Called once the server answers, with the addresses that other devices can use."""


class _Server(uvicorn.Server):
    """Can take on another listening socket while it runs."""

    def __init__(
        self, config: uvicorn.Config, network: HomeNetwork, share: bool, ready: Ready
    ) -> None:
        super().__init__(config)
        self._network = network
        self._share = share
        self._ready = ready
        network.serve = self._serve_too

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        if self._share:
            try:
                await self._network.share()
            except VegasError as error:
                log.warning("%s", error)
        self._ready(self._network.urls)

    async def _serve_too(self, listener: socket.socket) -> None:
        def protocol() -> asyncio.Protocol:
            return self.config.http_protocol_class(  # type: ignore[call-arg]
                config=self.config, server_state=self.server_state, app_state=self.lifespan.state
            )

        self.servers.append(await asyncio.get_running_loop().create_server(protocol, sock=listener))


def loop_options(platform: str) -> dict[str, Any]:
    """Windows' usual loop stops listening for good after one failed accept.

    The selector loop does not, but it can watch only 512 sockets there.
    """
    return (
        {"loop": "asyncio:SelectorEventLoop", "limit_concurrency": 450}
        if platform == "win32"
        else {}
    )


def run(settings: Settings, listener: socket.socket, ready: Ready) -> None:
    port = listener.getsockname()[1]
    network = HomeNetwork(settings.host, port, settings.share_on, settings.public_url)
    # The database's threads need Python's lock between statements, and a busy loop rarely lets go.
    sys.setswitchinterval(0.001)
    config = uvicorn.Config(
        make_app(settings, network),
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
        **loop_options(sys.platform),
    )
    _Server(config, network, settings.share, ready).run([listener])
