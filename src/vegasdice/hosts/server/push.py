"""Web Push. A subscription's address comes from a visitor, so only known services are sent to."""

import asyncio
import logging
import re
from base64 import urlsafe_b64encode
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from typing import Any

from ...storage.database import connect, remember, setting, transaction
from ...tables.refusals import Refused

log = logging.getLogger("vegasdice")

# Those of Chrome, Firefox, Safari and Edge. A path must follow, so no parser can find another host.
BROWSERS = re.compile(
    r"https://(fcm\.googleapis\.com|jmt17\.google\.com|updates\.push\.services\.mozilla\.com"
    r"|[a-z0-9-]+\.push\.apple\.com|[a-z0-9-]+\.notify\.windows\.com)/"
)
KEPT_SECONDS, WAIT_SECONDS = 4 * 24 * 3600, 10


class WebPush:
    def __init__(self, data: Path, contact: str, more_services: Sequence[str]) -> None:
        self._data = data
        self._contact = contact
        self._more = tuple(more_services)
        self._threads = ThreadPoolExecutor(2, "push")
        self._vapid: Any = None

    def check(self, endpoint: str, keys: dict[str, str]) -> None:
        known = BROWSERS.match(endpoint) or endpoint.startswith(self._more)
        if not (known and re.fullmatch("[!-~]+", endpoint)):
            raise Refused("push_service")
        if not (
            re.fullmatch(r"B[\w-]{86}=?", keys["p256dh"], re.A)
            and re.fullmatch(r"[\w-]{22}=*", keys["auth"], re.A)
        ):
            raise Refused("push_keys")

    async def public_key(self) -> str:
        from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

        vapid = await asyncio.wrap_future(self._threads.submit(self._own_key))
        point = vapid.public_key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        return urlsafe_b64encode(point).decode().rstrip("=")

    async def send(self, endpoint: str, keys: dict[str, str], text: str) -> bool:
        try:
            # The owner may since have withdrawn a service.
            self.check(endpoint, keys)
        except Refused:
            return False
        return await asyncio.wrap_future(self._threads.submit(self._send, endpoint, keys, text))

    def _own_key(self) -> Any:
        """It is kept with the data, since subscriptions are tied to it."""
        from py_vapid import Vapid

        if self._vapid is None:
            with closing(connect(self._data)) as db, transaction(db):
                if (pem := setting(db, "push key")) is None:
                    (made := Vapid()).generate_keys()
                    remember(db, "push key", pem := made.private_pem().decode())
            self._vapid = Vapid.from_pem(pem.encode())
        return self._vapid

    def _send(self, endpoint: str, keys: dict[str, str], text: str) -> bool:
        import requests
        from pywebpush import WebPushException, webpush

        with requests.Session() as session:
            session.max_redirects = 0
            try:
                webpush(
                    {"endpoint": endpoint, "keys": keys},
                    text,
                    self._own_key(),
                    {"sub": self._contact},
                    timeout=WAIT_SECONDS,
                    ttl=KEPT_SECONDS,
                    requests_session=session,
                )
            except WebPushException as error:
                status = getattr(error.response, "status_code", None)
                if status in (404, 410):
                    return False
                log.warning("a push service answered %s", status)
            except requests.RequestException as error:
                # Its text would name the subscription.
                log.warning("a push service was not reached: %s", type(error).__name__)
            except ValueError:
                # Its key is no point on the curve.
                return False
        return True

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
