"""The web application: routes, the client's files, and the housekeeping between games."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from sqlite3 import Connection

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.middleware.gzip import GZipMiddleware
from starlette.responses import RedirectResponse
from starlette.staticfiles import StaticFiles
from starlette.types import Receive, Scope, Send

from ..errors import VegasError
from ..storage.households import forget_visitors
from ..storage.tables import expire_tables
from . import log_routes, routes, sockets
from .guards import Guards, refusal_response
from .house import House
from .messages import malformed

log = logging.getLogger("vegasdice")

CLIENT = Path(__file__).parent / "client"
DAY = 24 * 3600
YEAR = 365 * DAY
IDLE_DAYS = 7
SWEEP_SECONDS = 3600


def _caching(path: tuple[str, ...]) -> str:
    # Only the assets have their content's hash in their names.
    if "assets" in path:
        return f"max-age={YEAR}, immutable"
    # Plain http allows no service worker. This lets the scorepad open while the laptop sleeps,
    # and the page renews its own copy whenever it can.
    return f"private, max-age={30 * DAY}" if path == ("scorepad",) else "no-cache"


class _ClientFiles(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        parts = Path(path).parts
        if parts == ("scorepad",) and not scope["path"].endswith("/"):
            # Relative, as only the browser knows of a proxy's sub-path.
            return RedirectResponse("scorepad/")
        response = await super().get_response(path, scope)
        response.headers["Cache-Control"] = _caching(parts)
        return response

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket":
            await send({"type": "websocket.close", "code": 1008})
        elif "\0" in scope["path"]:
            await Response(status_code=404)(scope, receive, send)
        else:
            await super().__call__(scope, receive, send)


def make_app(house: House) -> FastAPI:
    if not (CLIENT / "index.html").exists():
        raise VegasError("no_client")

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        sweeper = asyncio.create_task(_keep_sweeping(house))
        yield
        sweeper.cancel()
        house.analyst.close()
        await house.ledger.close()

    app = FastAPI(
        title="Vegas Dice",
        lifespan=lifespan,
        openapi_url="/api/openapi.json",
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
    )
    app.state.house = house
    app.include_router(routes.router)
    app.include_router(log_routes.router)
    app.include_router(sockets.router)
    app.mount("/", _ClientFiles(directory=CLIENT, html=True))
    app.add_middleware(GZipMiddleware, compresslevel=6)
    app.add_middleware(Guards, settings=house.settings)

    @app.exception_handler(VegasError)
    async def refuse(_: Request, error: VegasError) -> Response:
        return refusal_response(error)

    @app.exception_handler(RequestValidationError)
    async def refuse_malformed(_: Request, error: RequestValidationError) -> Response:
        response = refusal_response(malformed(error.errors()))
        response.status_code = 422
        return response

    return app


async def _keep_sweeping(house: House) -> None:
    def sweep(db: Connection) -> None:
        now, days = time.time(), house.settings.forget_after_days
        expire_tables(db, now - IDLE_DAYS * DAY, now - days * DAY if days else None)
        forget_visitors(db, now - IDLE_DAYS * DAY)

    while True:
        try:
            await house.ledger.write(sweep)
        except VegasError as error:
            log.warning("%s", error)
        await asyncio.sleep(SWEEP_SECONDS)
