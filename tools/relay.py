"""Runs the site with its relay, on loopback: `relay [--port PORT]`."""

import subprocess
import tempfile
from argparse import ArgumentParser
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Self

from .client import WEB, node_command
from .site import write_site


class Relay:
    """`relay/` on the real workerd. `settings` are the Worker's variables."""

    def __init__(self, port: int = 0, **settings: object) -> None:
        self.port = port
        self._settings = [f"{name}={value}" for name, value in settings.items()]
        self.start()

    def start(self) -> None:
        """On the same port again, with nothing that it had stored."""
        node, environment = node_command("node")
        self._process = subprocess.Popen(
            [*node, "relay.mjs", str(self.port), *self._settings],
            cwd=WEB,
            env=environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )
        assert self._process.stdout
        self.url = self._process.stdout.readline().strip().rstrip("/")
        if not self.url:
            raise OSError("The relay did not start.")
        self.port = int(self.url.rpartition(":")[2])

    def stop(self) -> None:
        if self._process.returncode is None:
            self._process.communicate()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()


if __name__ == "__main__":
    parser = ArgumentParser("run.py relay", description="Run the site with its relay.")
    parser.add_argument("--port", type=int, default=8780, help="the site's; 0 takes a free one")
    port = parser.parse_args().port
    with tempfile.TemporaryDirectory() as folder, suppress(KeyboardInterrupt):
        files = partial(SimpleHTTPRequestHandler, directory=folder)
        try:
            site = ThreadingHTTPServer(("127.0.0.1", port), files)
        except (OSError, OverflowError) as error:
            parser.error(f"port {port} cannot be used: {error}")
        with site, Relay() as relay:
            write_site(Path(folder), False, relay.url)
            address = f"http://127.0.0.1:{site.server_port}/"
            print(f"Open {address}, and its invitation in a private window.", flush=True)
            site.serve_forever()
