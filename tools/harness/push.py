"""A push service on loopback, which decrypts what it gets as a browser would."""

import json
import os
from base64 import urlsafe_b64encode
from collections import defaultdict
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from queue import Queue
from threading import Thread
from typing import Any

import http_ece
from cryptography.hazmat.primitives.asymmetric.ec import SECP256R1, generate_private_key
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid01


def _text(data: bytes) -> str:
    return urlsafe_b64encode(data).decode().rstrip("=")


class _Handler(BaseHTTPRequestHandler):
    server: "PushService"

    def do_POST(self) -> None:
        service, name = self.server, self.path.strip("/")
        body = self.rfile.read(int(self.headers["Content-Length"]))
        token, key = (part.split("=", 1)[1] for part in self.headers["Authorization"].split(","))
        signed, _, signature = token.rpartition(".")
        assert Vapid01.from_raw_public(key.encode()).verify_token(signed.encode(), signature)
        plain = http_ece.decrypt(body, private_key=service.key, auth_secret=service.auth)
        self.send_response(service.statuses.get(name, 201))
        self.send_header("Location", "/elsewhere")
        self.send_header("Content-Length", "0")
        self.end_headers()
        service.inboxes[name].put(json.loads(plain) | {"signed_by": key})

    def log_message(self, *_: object) -> None:
        pass


class PushService(ThreadingHTTPServer):
    """`statuses` are its answers by subscriber, where they are not to be 201."""

    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/"
        self.key, self.auth = generate_private_key(SECP256R1()), os.urandom(16)
        self.inboxes: defaultdict[str, Queue[Any]] = defaultdict(Queue)
        self.statuses: dict[str, int] = {}
        Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def subscription(self, name: str) -> dict[str, str]:
        point = self.key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.inboxes.setdefault(name, Queue())
        return {"endpoint": self.url + name, "p256dh": _text(point), "auth": _text(self.auth)}

    def next(self, name: str) -> Any:
        return self.inboxes[name].get(timeout=60)

    def __exit__(self, *_: object) -> None:
        self.shutdown()
        self.server_close()
