"""Serving under a proxy that keeps its sub-path, as well as under one that strips it."""

from starlette.responses import RedirectResponse
from starlette.types import ASGIApp, Receive, Scope, Send


class SubPath:
    def __init__(self, app: ASGIApp, prefix: str) -> None:
        self.app = app
        self.prefix = prefix

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        path = scope.get("path", "")
        if path == self.prefix and scope["type"] == "http":
            await RedirectResponse(f"{self.prefix}/")(scope, receive, send)
            return
        if path.startswith(f"{self.prefix}/"):
            scope = {**scope, "path": path.removeprefix(self.prefix)}
        await self.app(scope, receive, send)
