"""Starting a server, and saying where it is."""

import asyncio
import gc
import logging
import os
import sys
import threading
import time
import webbrowser
from contextlib import closing, suppress
from functools import partial
from sqlite3 import Connection

from ..errors import VegasError
from ..hosts.server.network import listen_somewhere, url_of
from ..hosts.server.settings import Settings
from ..service.devices import make_key
from ..storage.database import (
    claim_for_server,
    connect,
    remember,
    setting,
    transaction,
)
from ..storage.keys import OWNER
from ..storage.sqlite import SqliteStore
from ..storage.store import StorageError, Transaction
from ..words import say


def door_link(db: Connection, url: str, household: int | None) -> str:
    """The key is in the fragment, which reaches no proxy's log."""
    rows = Transaction(SqliteStore(db))
    key = make_key(rows, household, int(time.time()))
    asyncio.run(rows.commit())
    return f"{url}#/key/{key}"


def _owner_link(db: Connection, url: str) -> str:
    try:
        return door_link(db, url, OWNER)
    except StorageError:
        return url


def run_server(settings: Settings, *, for_owner: bool, open_browser: bool) -> None:
    # Start-up makes many objects and no garbage. The server turns collection on again.
    gc.disable()
    with closing(connect(settings.data)) as db:
        listener = None
        if settings.port is not None:
            listener = listen_somewhere(settings.host, settings.port, None)
        # Two servers would each show their own idea of a table.
        lock = claim_for_server(settings.data)
        if lock is None:
            url = setting(db, "url") or ""
            if listener or not for_owner:
                raise VegasError("already_running", url=url, folder=str(settings.data))
            _point_to(_owner_link(db, url), open_browser)
            return
        listener = listener or listen_somewhere(settings.host, None, int(setting(db, "port") or 0))
        url = _remember_address(db, settings, listener.getsockname()[1])
        link = _owner_link(db, url) if for_owner else url
    if open_browser:
        # The socket already listens, so the browser can start while the server is imported.
        threading.Thread(target=_open, args=[link], daemon=True).start()
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s", level=logging.WARNING)
    logging.getLogger("vegasdice").setLevel(logging.WARNING if for_owner else logging.INFO)

    from ..hosts.server.running import run

    with closing(lock), suppress(KeyboardInterrupt):
        run(settings, listener, partial(_announce, settings, link, for_owner))


def _remember_address(db: Connection, settings: Settings, port: int) -> str:
    url = url_of(settings.host, port)
    # On a full disk the server still starts, so that games can be seen and downloaded.
    with suppress(StorageError), transaction(db):
        remember(db, "port", port)
        remember(db, "url", settings.public_url or url)
    return url


def _point_to(running: str, open_browser: bool) -> None:
    print(say("cli.running", url=running), flush=True)
    if open_browser:
        _open(running)


def _announce(settings: Settings, link: str, for_owner: bool, shared: list[str]) -> None:
    print(say("cli.serving", url=link))
    for url in [settings.public_url] if settings.public_url else shared:
        print(say("cli.shared", url=url))
    print(say("cli.stop" if for_owner else "cli.stop.serve"), flush=True)


def _open(link: str) -> None:
    # With no screen, Python would start a text browser, which takes over the terminal.
    names = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER", "WSL_DISTRO_NAME")
    has_screen = sys.platform in ("darwin", "win32") or any(map(os.environ.get, names))
    with suppress(webbrowser.Error, OSError):
        if has_screen and webbrowser.open(link):
            return
    print(say("cli.no_browser"), flush=True)
