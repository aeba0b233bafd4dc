"""A real `vegas serve` on loopback, and a device that talks to it."""

import json
import os
import re
import ssl
import subprocess
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, Self

import httpx
from websockets.sync.client import connect

VEGAS = [sys.executable, "-m", "vegasdice"]
PAINTS = ["orange", "blue", "green", "pink", "yellow"]
Json = dict[str, Any]


def vegas(*arguments: object, stdin: str = "", **more: Any) -> subprocess.CompletedProcess[str]:
    command = [*VEGAS, *map(str, arguments)]
    return subprocess.run(
        command, input=stdin, capture_output=True, encoding="utf-8", timeout=120, **more
    )


class Server:
    def __init__(
        self,
        data: Path,
        *flags: str,
        command: Sequence[str] = VEGAS,
        environment: Mapping[str, str] | None = None,
        may_log_faults: bool = False,
    ) -> None:
        self.data = data
        self._environment = {**os.environ, **(environment or {})}
        self._may_log_faults = may_log_faults
        self.log = data.with_name(f"{data.name}.log")
        self._command = [*command, "serve", "--data", str(data), *flags]
        self.start(*([] if "--port" in flags else ["--port", "0"]))

    def start(self, *flags: str) -> None:
        """With no flags, a restart on the port that the server remembers."""
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [*self._command, *flags],
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
                env=self._environment,
            )
        assert self.process.stdout
        found = re.search(r"http://\S+:(\d+)/", self.process.stdout.readline())
        assert found, self.log.read_text()
        self.url, self.port = found[0], int(found[1])

    def kill(self) -> None:
        self.process.kill()
        self.process.communicate()

    def restart(self) -> None:
        self.kill()
        self.start()

    def owner_link(self) -> str:
        return vegas("household", "--data", self.data).stdout.split()[-1]

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self.process.returncode is None:
            self.kill()
        log = self.log.read_text()
        assert self._may_log_faults or "Traceback" not in log, log


def seats(*players: str) -> list[Json]:
    """Bots by their names, and people by any other."""
    return [
        {
            "name": name,
            "paint": paint,
            "bot": name if name in ("random", "easy", "greedy") else None,
        }
        for name, paint in zip(players, PAINTS, strict=False)
    ]


class Device:
    """One browser's cookie jar."""

    _made = 0

    def __init__(self, url: str, key: str | None = None, tls: ssl.SSLContext | None = None) -> None:
        # Each comes from an address of its own, as a proxy would report it, and so has own limits.
        Device._made += 1
        self.headers = {"X-Forwarded-For": f"127.1.{Device._made // 250}.{Device._made % 250 + 1}"}
        self.url, self.tls = url, tls
        self.http = httpx.Client(
            base_url=f"{url}api/",
            headers=self.headers,
            verify=tls or False,
            trust_env=False,
            timeout=30,
        )
        self.hello(key=key, confirmed=True)

    def hello(self, **body: object) -> Json:
        home: Json = self.http.post("hello", json=body).raise_for_status().json()
        return home

    def new_table(self, *players: str, **table: object) -> str:
        body = {"seats": seats(*players), "speed": "instant", **table}
        return str(self.http.post("tables", json=body).raise_for_status().json()["id"])

    def socket_to(self, table: str) -> tuple[str, dict[str, str]]:
        cookie = "; ".join(f"{name}={value}" for name, value in self.http.cookies.items())
        url = f"{self.url.replace('http', 'ws', 1)}api/tables/{table}/socket"
        return url, {**self.headers, "Cookie": cookie}

    def open(self, table: str, query: str = "", **headers: str) -> "Page":
        url, own = self.socket_to(table)
        options: Json = {"ssl": self.tls, "proxy": None, "max_queue": None, "ping_interval": None}
        return Page(connect(url + query, additional_headers=own | headers, **options).__enter__())

    def join(self, code: str) -> "Page":
        return self.open(
            self.http.post("join", json={"code": code}).raise_for_status().json()["id"]
        )

    def record(self, table: str) -> str:
        return self.http.get(f"tables/{table}/record").raise_for_status().text


class Page:
    """An open socket, with all that it was ever sent."""

    def __init__(self, socket: Any) -> None:
        self.socket = socket
        self.heard: list[Json] = []
        self.table: Json = {}
        self.you: Json = {}
        self.hear()

    def hear(self) -> Json:
        message: Json = json.loads(self.socket.recv(timeout=40))
        self.heard.append(message)
        if message["type"] == "update":
            self.table, self.you = message["table"], message["you"]
        return message

    def hear_error(self) -> str:
        while (message := self.hear())["type"] != "error":
            pass
        return str(message["code"])

    def until(self, holds: Callable[[Json], object]) -> Self:
        while not holds(self.table):
            self.hear()
        return self

    def send(self, type: str, **fields: object) -> str | None:
        """Send a message, and wait until it is handled. Gives the code of any refusal."""
        if type in ("roll", "deal", "move", "undo", "consent"):
            fields.setdefault("at", self.table["at"])
        return self.send_raw(json.dumps({"type": type, **fields}))

    def send_raw(self, text: str | bytes) -> str | None:
        self.socket.send(text)
        return self.sync()

    def sync(self) -> str | None:
        self.socket.send('{"type": "ping"}')
        code = None
        while (message := self.hear())["type"] != "pong":
            code = message.get("code", code)
        return code

    def do(self, type: str, **fields: object) -> Self:
        refusal = self.send(type, **fields)
        assert refusal is None, refusal
        return self

    def settle(self) -> Self:
        """Wait for bots and chance."""
        return self.until(lambda table: table["due"] not in ("bot", "chance"))

    def step(self) -> Self:
        """Do whatever the table waits for."""
        # No person is this quick, and the server limits the rate.
        time.sleep(getattr(self.socket, "pause", 0.03))
        if self.table["due"] == "choice":
            return self.do("move", move=self.you["options"][0]["move"]).settle()
        return self.do(self.table["due"]).settle()

    def play_until(self, holds: Callable[[Json], object]) -> Self:
        while not holds(self.table):
            self.step()
        return self

    def finish(self) -> Self:
        return self.play_until(lambda table: table["due"] == "nothing")

    def close(self) -> None:
        self.socket.close()
