"""What every request must pass before it reaches a route."""

import socket
from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ...service import limits
from ...service.limits import Limiter
from ...service.ports import Clock
from ...service.service import refusal
from ...tables.refusals import Refused
from .client_files import inline_scripts
from .settings import Settings

# Safari 16 is given the socket's host by name, as older WebKit leaves it out of 'self'.
POLICY = (
    "default-src 'none'; script-src 'self' {scripts}; style-src 'self'; "
    "img-src 'self' blob:; "
    "font-src 'self'; manifest-src 'self'; connect-src 'self' ws://{host} wss://{host}; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
HEADERS = {
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
}


def address_of(connection: HTTPConnection) -> str:
    return connection.client.host if connection.client else ""


class Guards:
    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self.app = app
        self.public_origin = settings.public_origin
        machine = socket.gethostname().lower()
        public = urlsplit(settings.public_url or "").hostname
        named = (settings.host, *settings.allowed_hosts)
        self.names = {"localhost", machine, f"{machine}.local", public, *map(str.lower, named)}
        self.scripts = inline_scripts()
        self.requests = Limiter(Clock())

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self.app(scope, receive, send)
            return
        connection = HTTPConnection(scope)
        host = connection.headers.get("host", "").lower()
        try:
            self.requests.spend(limits.REQUESTS, address_of(connection))
            self._check_host(host)
            self._check_origin(connection, host)
        except Refused as error:
            if scope["type"] == "websocket":
                await send({"type": "websocket.close", "code": 1008})
            else:
                answer = refusal(error)
                await Response(answer.text, answer.status, media_type=answer.type)(
                    scope, receive, send
                )
            return

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                policy = POLICY.format(host=host, scripts=self.scripts)
                headers.update({**HEADERS, "Content-Security-Policy": policy})
                headers.setdefault("Cache-Control", "no-store")
            await send(message)

        await self.app(scope, receive, send_guarded if scope["type"] == "http" else send)

    def _check_host(self, host: str) -> None:
        """A strange name is how another site would reach us by pointing its DNS at this machine."""
        try:
            url = urlsplit(f"//{host}")
            if url.netloc == host and "@" not in host and url.port != 0:
                if url.hostname not in self.names - {None}:
                    ip_address(url.hostname or "")
                return
        except ValueError:
            pass
        raise Refused("strange_host", host=host[:80])

    def _check_origin(self, connection: HTTPConnection, host: str) -> None:
        # Browsers name the origin of every socket and of every request that can change anything.
        origin = connection.headers.get("origin")
        ours = (None, f"http://{host}", f"https://{host}", self.public_origin)
        if origin not in ours:
            raise Refused("strange_origin")
