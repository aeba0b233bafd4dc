"""Which network "Invite phones" opens. The adapters are made up, and nothing is contacted."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import ifaddr
import pytest

from vegasdice.errors import VegasError
from vegasdice.hosts.server import network
from vegasdice.hosts.server.network import HomeNetwork, home_addresses

HOMES = [
    *["wlan0", "wlp3s0", "wlo1", "wlx00c0ca123456", "eth0", "enp0s31f6", "eno1", "en0", "br0"],
    "enx00e04c680001",
    "Intel(R) Wi-Fi 6 AX201 160MHz",
    "Realtek RTL8821CE 802.11ac PCIe Adapter",
    "Realtek PCIe GbE Family Controller",
    "Intel(R) Ethernet Connection (7) I219-V",
]
OTHERS = [
    *["docker0", "br-5f2a90c1d3e4", "veth12ab", "virbr0", "podman0", "cni0", "lxdbr0", "bridge100"],
    *["tun0", "utun4", "ppp0", "wg0", "ipsec0", "nordlynx", "cscotun0", "ztks5abcde", "enterprise"],
    "Hyper-V Virtual Ethernet Adapter",
    "VirtualBox Host-Only Ethernet Adapter",
    "VMware Virtual Ethernet Adapter for VMnet8",
    "PANGP Virtual Ethernet Adapter Secure",
    "TAP-Windows Adapter V9",
    "WireGuard Tunnel",
    "Bluetooth Device (Personal Area HomeNetwork)",
]


@pytest.mark.parametrize("home", HOMES)
def test_only_the_home_network_is_found_though_others_look_more_like_one(home):
    others = [(name, f"192.168.{n}.2/24") for n, name in enumerate(OTHERS)]
    adapters = [("lo", "127.0.0.1/8"), *others, (home, "172.30.1.5/24")]
    assert home_addresses(adapters) == ["172.30.1.5"]


def test_wifi_wins_and_a_cable_counts_only_on_the_same_network():
    adapters = [("eth0", "192.168.9.4/24"), ("eth1", "10.0.0.2/24"), ("wlan0", "10.0.0.5/24")]
    assert home_addresses(adapters) == ["10.0.0.5", "10.0.0.2"]


@pytest.mark.parametrize("address", ["169.254.1.1/16", "1.2.3.4/24", "10.8.0.2/32"])
def test_an_address_with_no_home_around_it_is_left_out(address):
    assert home_addresses([("eth0", address)]) == []


def opened(monkeypatch, adapters, share_on=()):
    """The addresses that sharing listens on, and the links that it shows."""
    made_up = [
        SimpleNamespace(nice_name=name, ips=[ifaddr.IP(address, 24, name)])
        for name, address in adapters.items()
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: made_up)
    monkeypatch.setattr(network, "listen", lambda host, _: host)
    listening, server = [], HomeNetwork("127.0.0.1", 7777, share_on)

    async def serve(host):
        listening.append(host)

    server.serve = serve
    # In a thread, since Playwright may have a loop running in this one.
    with ThreadPoolExecutor() as pool:
        pool.submit(asyncio.run, server.share()).result()
    return listening, server.urls


AWAY = {"tun0": "192.168.200.6", "docker0": "172.17.0.1"}


def test_sharing_listens_on_the_home_address_and_shows_it(monkeypatch):
    found = opened(monkeypatch, AWAY | {"wlan0": "10.0.0.5"})
    assert found == (["10.0.0.5"], ["http://10.0.0.5:7777/"])


def test_another_network_opens_only_if_it_is_chosen(monkeypatch):
    with pytest.raises(VegasError, match=r"no home network.*--share-on"):
        opened(monkeypatch, AWAY)
    found = opened(monkeypatch, AWAY | {"wlan0": "10.0.0.5"}, ["192.168.200.6"])
    assert found == (["192.168.200.6"], ["http://192.168.200.6:7777/"])
