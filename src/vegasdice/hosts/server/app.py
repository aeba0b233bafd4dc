"""The web application. It carries `api/` to the service, and serves the client's files."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from importlib.util import find_spec
from urllib.parse import unquote, urlsplit

from starlette.applications import Starlette
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.responses import Response
from starlette.routing import Mount, Route, WebSocketRoute, request_response
from starlette.types import Receive, Scope, Send
from starlette.websockets import WebSocket

from ...errors import VegasError
from ...service.ports import Caller, Clock
from ...service.service import Service, most_bytes, refusal
from ...storage.database import connect, setting
from .bots import ServerBots
from .client_files import CLIENT, ClientFiles, client_protocol
from .database import ThreadedStore
from .garbage import keep_collecting
from .guards import Guards, address_of
from .network import HomeNetwork
from .outdated import outdated
from .push import WebPush
from .settings import Settings
from .sockets import PageSocket
from .sub_path import SubPath
from .workers import Workers

COOKIE_SECONDS = 400 * 24 * 3600
"""The longest that browsers allow. Every visit renews it."""
FAREWELL_SECONDS = 2
SWEEP_SECONDS = 3600


class _Api:
    def __init__(self, service: Service, cookie: str) -> None:
        self._service = service
        self._cookie = cookie
        self._protocol = client_protocol()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        most = most_bytes(scope["path_params"]["path"])
        await RequestBodyLimitMiddleware(request_response(self._answer), most)(scope, receive, send)

    def _caller(self, connection: HTTPConnection) -> Caller:
        return Caller(connection.cookies.get(self._cookie), address_of(connection))

    async def _answer(self, request: Request) -> Response:
        address = f"{request.path_params['path']}?{request.scope['query_string'].decode('latin-1')}"
        try:
            body = await request.body()
        except ClientDisconnect:
            return Response(status_code=400)
        if why := outdated(request, self._protocol):
            answer = refusal(why)
        else:
            caller = self._caller(request)
            answer = await self._service.answer(caller, request.method, address, body)
        response = Response(answer.text, answer.status, media_type=answer.type)
        if answer.filename:
            response.headers["Content-Disposition"] = f'attachment; filename="{answer.filename}"'
        if answer.token:
            secure = request.headers.get("origin", request.url.scheme).startswith("https")
            # With no path, it covers this `api` folder, under whatever sub-path a proxy serves it.
            response.set_cookie(
                self._cookie,
                answer.token,
                COOKIE_SECONDS,
                path=None,
                secure=secure,
                httponly=True,
                samesite="strict",
            )
        return response

    async def socket(self, websocket: WebSocket) -> None:
        await websocket.accept()
        socket, screen = PageSocket(websocket), bool(websocket.query_params.get("screen"))
        sender = asyncio.create_task(socket.keep_sending())
        try:
            if why := outdated(websocket, self._protocol):
                socket.dismiss(why)
            else:
                table = websocket.path_params["table"]
                await self._service.attend(self._caller(websocket), table, screen, socket)
            socket.reconnect()
            await asyncio.wait([sender], timeout=FAREWELL_SECONDS)
        finally:
            sender.cancel()


def make_app(settings: Settings, network: HomeNetwork) -> Starlette:
    if not (CLIENT / "index.html").exists():
        raise VegasError("no_client")
    with closing(connect(settings.data)) as db:
        # Cookies ignore ports, so two servers on one machine need different names for theirs.
        cookie = f"vegas_{setting(db, 'instance')}"
    store, workers = ThreadedStore(settings.data), Workers()
    bots = ServerBots(workers, settings.bots)
    network.members_only = bool(settings.public_url) and not settings.open_to_all
    # Push services want to know whom they could complain to, and take a name with no port.
    contact = f"https://{urlsplit(settings.public_url or '').hostname or 'localhost'}"
    pusher = WebPush(settings.data, contact, settings.push_services)
    service = Service(
        store, Clock(), workers, bots, network, pusher if find_spec("pywebpush") else None
    )

    async def keep_sweeping() -> None:
        while True:
            await service.sweep(settings.forget_after_days)
            await asyncio.sleep(SWEEP_SECONDS)

    @asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[None]:
        await service.settle()
        chores = [*map(asyncio.create_task, (keep_sweeping(), keep_collecting(service.app.tables)))]
        yield
        for chore in chores:
            chore.cancel()
        workers.close()
        bots.close()
        pusher.close()
        await store.close()

    api = _Api(service, cookie)
    app = Starlette(
        routes=[
            WebSocketRoute("/api/tables/{table}/socket", api.socket),
            Route("/api/{path:path}", api),
            Mount("/", ClientFiles(directory=CLIENT, html=True)),
        ],
        lifespan=lifespan,
    )
    app.add_middleware(GZipMiddleware, compresslevel=6)
    app.add_middleware(Guards, settings=settings)
    if prefix := unquote(urlsplit(settings.public_url or "").path).rstrip("/"):
        app.add_middleware(SubPath, prefix=prefix)
    return app
