"""Serving the browser client."""

import re
from base64 import b64encode
from hashlib import sha256
from pathlib import Path

from starlette.responses import RedirectResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import Receive, Scope, Send

CLIENT = Path(__file__).parent / "client"
DAY = 24 * 3600
YEAR = 365 * DAY
# Python would ask Windows' registry, which may call a script plain text. A browser refuses that.
TYPES = {
    "": "text/html; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".json": "application/json",
    ".txt": "text/plain; charset=utf-8",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".woff2": "font/woff2",
}


def inline_scripts() -> str:
    """Those of the start page, as a content security policy names them."""
    scripts = re.findall(rb"<script>(.*?)</script>", (CLIENT / "index.html").read_bytes())
    return " ".join(f"'sha256-{b64encode(sha256(script).digest()).decode()}'" for script in scripts)


def client_protocol() -> str:
    """The build's hash of the messages' types."""
    (protocol,) = re.findall(r'data-protocol="(\w+)"', (CLIENT / "index.html").read_text("utf-8"))
    return str(protocol)


def _caching(path: tuple[str, ...]) -> str:
    # Only the assets have their content's hash in their names.
    if "assets" in path:
        return f"max-age={YEAR}, immutable"
    # Plain http allows no service worker. This lets the scorepad open while the laptop sleeps,
    # and the page renews its own copy whenever it can.
    return f"private, max-age={30 * DAY}" if path == ("scorepad",) else "no-cache"


class ClientFiles(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        parts = Path(path).parts
        if parts == ("scorepad",) and not scope["path"].endswith("/"):
            # Relative, as only the browser knows of a proxy's sub-path.
            return RedirectResponse("scorepad/")
        response = await super().get_response(path, scope)
        response.headers["Cache-Control"] = _caching(parts)
        if "Content-Type" in response.headers:
            response.headers["Content-Type"] = TYPES[Path(path).suffix]
        return response

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket":
            await send({"type": "websocket.close", "code": 1008})
        elif "\0" in scope["path"]:
            await Response(status_code=404)(scope, receive, send)
        else:
            await super().__call__(scope, receive, send)
