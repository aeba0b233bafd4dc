"""Listening: on loopback from the start, and on the home network when asked."""

import errno
import logging
import os
import re
import socket
from collections.abc import Awaitable, Callable, Sequence
from ipaddress import IPv4Interface

import ifaddr

from ...errors import VegasError
from ...service.ports import Network
from ...tables.home import Reach

log = logging.getLogger("vegasdice")

USUAL_PORT = 7777
# Linux and macOS give an interface's name, and Windows its driver's description. A VPN can have
# any name, so an adapter counts only if it is named as Wi-Fi or a cable is.
_WIRELESS = re.compile(r"^wl(an|[opsx])\w+$|wi-?fi|wireless|\bwlan\b|802\.11", re.IGNORECASE)
_WIRED = re.compile(
    r"^(en[opsxd]?|eth|em|bond|br)\d|^enx[\da-f]{12}$|ethernet|gbe|gigabit|family controller",
    re.IGNORECASE,
)
_VIRTUAL = re.compile(r"virtual|vethernet|vmware|hyper-v|vpn|\btap\b|tunnel", re.IGNORECASE)


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listener = socket.create_server((host, port), family=family, backlog=2048)
    # Accepted sockets inherit this. Without it a small update can wait 40 ms for an ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def listen_somewhere(host: str, asked: int | None, remembered: int | None) -> socket.socket:
    """Listen on the port asked for or, with none, on the first free one of the usual ports."""
    usual = [remembered or USUAL_PORT, *range(USUAL_PORT, USUAL_PORT + 20), 0]
    for port in usual if asked is None else [asked]:
        try:
            return listen(host, port)
        except (OSError, UnicodeError, TypeError) as error:
            number = getattr(error, "errno", None)
            if asked is None and port and number in (errno.EADDRINUSE, errno.EACCES):
                continue
            if number == errno.EADDRINUSE:
                raise VegasError("port_busy", port=port) from None
            cause = os.strerror(number) if number and number > 0 else str(error)
            raise VegasError("cannot_listen", host=host, port=port, cause=cause) from None
    raise AssertionError("port 0 ends the loop")


def url_of(host: str, port: int) -> str:
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def home_addresses(adapters: Sequence[tuple[str, str]]) -> list[str]:
    """Of these (adapter, address/prefix) pairs, the addresses on the one likeliest home network.

    The default route is no guide, since a VPN often holds it. Phones are on Wi-Fi, so that wins.
    """
    found = sorted(
        (not _WIRELESS.search(name), not address.startswith("192.168."), ip)
        for name, address in adapters
        if (_WIRELESS.search(name) or _WIRED.search(name)) and not _VIRTUAL.search(name)
        if (ip := IPv4Interface(address)).is_private and not (ip.is_loopback or ip.is_link_local)
        # A tunnel's end has no room for neighbours.
        if ip.network.prefixlen < 30
    )
    addresses = [ip for *_, ip in found]
    return [str(ip.ip) for ip in addresses if ip.network == addresses[0].network]


def _adapters() -> list[tuple[str, str]]:
    """Read from the machine's interfaces, so nothing is contacted."""
    return [
        (adapter.nice_name, f"{ip.ip}/{ip.network_prefix}")
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]


class HomeNetwork(Network):
    """The addresses at which other devices can reach the server."""

    serve: Callable[[socket.socket], Awaitable[None]]

    def __init__(
        self, host: str, port: int, share_on: Sequence[str], public_url: str | None = None
    ) -> None:
        self._public_url = public_url
        self._host = host
        self._port = port
        self._share_on = share_on
        self._listening = {host}
        self._shared: list[str] = []

    @property
    def urls(self) -> list[str]:
        hosts = self._shared
        if self._host in ("0.0.0.0", "::"):
            hosts = self._candidates()
        elif not hosts and self._host not in ("127.0.0.1", "::1", "localhost"):
            hosts = [self._host]
        return [url_of(host, self._port) for host in hosts]

    def reach(self) -> Reach:
        return Reach([self._public_url], False) if self._public_url else Reach(self.urls, True)

    def _candidates(self) -> list[str]:
        return list(self._share_on) or home_addresses(_adapters())

    async def share(self) -> None:
        """Also listen on the home network. Calling it again follows a change of network."""
        hosts, cause = self._candidates(), None
        for host in hosts if self._host not in ("0.0.0.0", "::") else ():
            if host not in self._listening:
                try:
                    await self.serve(listen_somewhere(host, self._port, None))
                    self._listening.add(host)
                except VegasError as error:
                    cause = error
        self._shared = [host for host in hosts if host in self._listening]
        if not self.urls:
            raise cause or VegasError("no_network")
        log.info("open to the home network at %s", ", ".join(self.urls))
