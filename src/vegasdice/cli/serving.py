"""Starting a server, and saying where it is."""

import gc
import logging
import os
import sys
import threading
import webbrowser
from contextlib import closing, suppress

from ..server.network import listen_somewhere, url_of
from ..server.settings import Settings
from ..storage.database import StorageError, connect, remember, setting, transaction
from ..storage.households import OWNER, make_key
from ..words import say


def door_link(url: str, key: str) -> str:
    """The key is in the fragment, which reaches no proxy's log."""
    return f"{url}#/key/{key}"


def run_server(settings: Settings, *, for_owner: bool, open_browser: bool) -> None:
    # Start-up makes many objects and no garbage. The server turns collection on again.
    gc.disable()
    with closing(connect(settings.data)) as db:
        last_port = setting(db, "port")
        listener = listen_somewhere(settings.host, settings.port, int(last_port or 0))
        port = listener.getsockname()[1]
        link = local = url_of(settings.host, port)
        # On a full disk the server still starts, so that games can be seen and downloaded.
        with suppress(StorageError):
            with transaction(db):
                remember(db, "port", port)
                remember(db, "url", settings.public_url or local)
                key = make_key(db, OWNER) if for_owner else None
            link = door_link(local, key) if key else local
    if open_browser:
        # The socket already listens, so the browser can start while the server is imported.
        threading.Thread(target=_open, args=[link], daemon=True).start()

    def ready(urls: list[str]) -> None:
        print(say("cli.serving", url=link))
        for url in [settings.public_url] if settings.public_url else urls:
            print(say("cli.shared", url=url))
        print(say("cli.stop" if for_owner else "cli.stop.serve"), flush=True)

    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s", level=logging.WARNING)
    logging.getLogger("vegasdice").setLevel(logging.WARNING if for_owner else logging.INFO)

    from ..server.running import run

    with suppress(KeyboardInterrupt):
        run(settings, listener, ready)


def _open(link: str) -> None:
    # With no screen, Python would start a text browser, which takes over the terminal.
    names = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER", "WSL_DISTRO_NAME")
    has_screen = sys.platform in ("darwin", "win32") or any(map(os.environ.get, names))
    with suppress(webbrowser.Error, OSError):
        if has_screen and webbrowser.open(link):
            return
    print(say("cli.no_browser"), flush=True)
