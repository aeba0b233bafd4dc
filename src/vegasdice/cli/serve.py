from typing import Annotated
from urllib.parse import urlsplit

from typer import Option

from ..errors import VegasError
from ..words import say
from .options import Data, Port, Share, ShareOn


def serve(
    host: Annotated[str, Option(metavar="H", help=say("help.host"))] = "127.0.0.1",
    port: Port = None,
    data: Data = None,
    share: Share = False,
    share_on: ShareOn = None,
    public_url: Annotated[str | None, Option(metavar="URL", help=say("help.public_url"))] = None,
    allow_host: Annotated[
        list[str] | None, Option(metavar="NAME", help=say("help.allow_host"))
    ] = None,
    forget_after: Annotated[
        int | None, Option(min=1, metavar="DAYS", help=say("help.forget_after"))
    ] = None,
    bot: Annotated[list[str] | None, Option(metavar="NAME=BOT", help=say("help.serve.bot"))] = None,
    open_to_all: Annotated[bool, Option("--open", help=say("help.open"))] = False,
    push_service: Annotated[
        list[str] | None, Option(metavar="URL", help=say("help.push_service"))
    ] = None,
) -> None:
    from ..hosts.server.settings import Settings
    from ..storage.database import data_folder
    from .external_bots import start_bots
    from .serving import run_server

    settings = Settings(
        data_folder(data),
        host,
        port,
        share,
        share_on or [],
        public_url and _folder_url(public_url),
        allow_host or [],
        forget_after,
        start_bots(bot) if bot else {},
        open_to_all,
        [_folder_url(url) for url in push_service or ()],
    )
    run_server(settings, for_owner=False, open_browser=False)


def _folder_url(given: str) -> str:
    try:
        url = urlsplit(given)
        if url.scheme in ("http", "https") and url.hostname and not (url.query or url.fragment):
            return given.rstrip("/") + "/"
    except ValueError:
        pass
    raise VegasError("public_url", given=given)
