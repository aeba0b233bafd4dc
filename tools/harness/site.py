"""The static site on a plain file server, and a device whose host is the site's worker."""

import shutil
import subprocess
import sys
from collections.abc import Callable
from functools import partial
from gzip import compress
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from typing import Any
from urllib.parse import urlsplit

import httpx
from playwright.sync_api import BrowserContext
from playwright.sync_api import Page as Tab

from .server import Device, Page

ROOT = Path(__file__).parents[2]
FOLDER = "games/vegas"
TEXT = (".html", ".js", ".css", ".json", ".svg")


def build_site(root: Path) -> Path:
    """Gives the site's folder, which is on a sub-path of `root`."""
    command = [sys.executable, "-m", "tools.site", str(root / FOLDER)]
    subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.DEVNULL)
    return root / FOLDER


def with_relay(built: Path, root: Path, relay: str) -> Path:
    """A copy of a built site's root that names this relay, which saves building it again."""
    shutil.copytree(built, root)
    for page in root.rglob("*.html"):
        text = page.read_text("utf-8")
        page.write_text(text.replace('data-relay=""', f'data-relay="{relay}"'), "utf-8")
    return root


def wait_until_offline(tab: Tab) -> None:
    """Until the whole site is on the device."""
    tab.wait_for_function("navigator.serviceWorker.controller", timeout=120_000)


class _Files(SimpleHTTPRequestHandler):
    server: "StaticServer"

    def do_GET(self) -> None:
        file = Path(self.translate_path(self.path))
        file = file / "index.html" if urlsplit(self.path).path.endswith("/") else file
        if not file.is_file():
            self.send_error(404)
            return
        body, zipped = file.read_bytes(), self.server.gzip and file.suffix in TEXT
        body = compress(body, 6) if zipped else body
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(file))
        self.send_header("Content-Length", str(len(body)))
        if zipped:
            self.send_header("Content-Encoding", "gzip")
        self.end_headers()
        self.server.sent.append((file.name, len(body)))
        self.wfile.write(body[: len(body) // 2] if self.server.cut(file.name) else body)

    def log_message(self, *_: object) -> None:
        pass


class StaticServer(ThreadingHTTPServer):
    """It sends files and no special header. `cut` names those to break off halfway."""

    def __init__(self, root: Path, port: int = 0, gzip: bool = False) -> None:
        super().__init__(("127.0.0.1", port), partial(_Files, directory=str(root)))
        self.url = f"http://127.0.0.1:{self.server_port}/{FOLDER}/"
        self.gzip = gzip
        self.cut: Callable[[str], bool] = lambda _: False
        self.sent: list[tuple[str, int]] = []
        Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def handle_error(self, *_: object) -> None:
        """A browser may hang up at any moment."""

    def stop(self) -> None:
        self.shutdown()
        self.server_close()

    def __exit__(self, *_: object) -> None:
        self.stop()


_DRIVER = """async () => {
  const html = new DOMParser().parseFromString(await (await fetch("./")).text(), "text/html");
  const script = html.querySelector("meta[name=vegas-pocket]").content;
  const worker = new Worker(script, { type: "module" });
  const heard = new Map();
  const queue = (id) => heard.get(id) ?? heard.set(id, { items: [], wake() {} }).get(id);
  worker.onmessage = ({ data }) => {
    if (data.text === undefined) return;
    queue(data.id).items.push(data);
    queue(data.id).wake();
  };
  window.tell = (message) => worker.postMessage(message);
  window.next = async (id) => {
    if (!queue(id).items.length) await new Promise((wake, fail) => {
      queue(id).wake = wake;
      setTimeout(() => fail(new Error("the worker is silent")), 60000);
    });
    return queue(id).items.shift();
  };
}"""


class PocketDevice(Device):
    """One tab's worker, spoken to as a `Device` speaks to a server."""

    def __init__(self, context: BrowserContext, url: str) -> None:
        self.tab, self.url, self._serial = context.new_page(), url, 0
        self.restart()
        self.http = httpx.Client(base_url=f"{url}api/", transport=httpx.MockTransport(self._ask))

    def restart(self) -> None:
        # Any file of the site will do that starts no worker of its own.
        self.tab.goto(f"{self.url}licences.txt")
        self.tab.evaluate(_DRIVER)

    def tell(self, **message: object) -> None:
        self.tab.evaluate("(message) => tell(message)", message)

    def _ask(self, request: httpx.Request) -> httpx.Response:
        self._serial += 1
        path, body = str(request.url).split("/api/")[1], request.content.decode()
        self.tell(type="request", id=self._serial, method=request.method, path=path, body=body)
        answer = self.tab.evaluate("(id) => next(id)", self._serial)
        return httpx.Response(answer["status"], text=answer["text"])

    def open(self, table: str, query: str = "", **_: str) -> Page:
        self._serial += 1
        self.tell(type="open", id=self._serial, table=table, screen=bool(query))
        return Page(_WorkerSocket(self, self._serial))


class _WorkerSocket:
    def __init__(self, device: PocketDevice, number: int) -> None:
        self._device, self._id = device, number

    def send(self, text: str | bytes) -> None:
        self._device.tell(type="send", id=self._id, text=text)

    def recv(self, timeout: float) -> Any:
        return self._device.tab.evaluate("(id) => next(id)", self._id)["text"]

    def close(self) -> None:
        self._device.tell(type="close", id=self._id)
