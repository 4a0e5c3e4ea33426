"""Which address is offered. The lists are made up, and nothing here opens a socket."""

import platform
from ipaddress import IPv4Interface
from itertools import permutations
from types import SimpleNamespace

import ifaddr
import pytest

from doolhof.table.screens import Place
from doolhof.table.table import Table
from doolhof.web import hosting
from doolhof.web.browsers import Browsers
from doolhof.web.hosting import Hosting, HostingError
from doolhof.web.server import addresses
from doolhof.web.server.addresses import Adapter, likeliest_first
from doolhof.web.server.addresses import adapters as listed
from tests.support import run


def adapters(text):
    return [Adapter(name, IPv4Interface(address)) for name, address in (each.split("=") for each in text.split(", "))]


@pytest.mark.parametrize(
    "best_first",
    [
        "wlp3s0=192.168.1.20/24, tun0=10.8.0.2/24, docker0=172.17.0.1/16",
        "enp4s0=10.0.0.7/24, virbr0=192.168.122.1/24, br-5f2c=172.18.0.1/16",
        "en0=172.20.10.2/28, bridge100=192.168.64.1/24, utun3=10.2.0.2/32",
        "wlan0=10.0.0.7/24, eth0=192.168.0.2/24, eth1=172.16.0.2/24, office=192.168.9.2/32",
        "Realtek PCIe GbE=10.0.0.7/24, VirtualBox Host-Only=192.168.56.1/24, Hyper-V Virtual Ethernet=172.28.0.1/20",
        "eth0=10.0.0.7/24, mpqemubr0=192.168.64.1/24, waydroid0=192.168.240.1/24",
        "en0=172.16.3.9/24, feth2715=192.168.196.5/24, proton0=192.168.2.2/24",
        "eno1=10.0.0.7/24, unknown7=192.168.5.2/24, docker0=192.168.7.1/24",
        "wlan0=100.70.1.5/10, docker0=172.17.0.1/16",
        "en0=192.168.1.20/24, en5=192.168.8.3/24",
    ],
)
def test_the_home_network_comes_first_in_any_order(best_first):
    wanted = adapters(best_first)
    assert all(likeliest_first(found) == wanted for found in permutations(wanted))


def test_only_a_private_address_is_offered():
    found = adapters("lo=127.0.0.1/8, eth0=203.0.113.9/24, eth1=169.254.3.3/16, eth2=172.32.0.1/16")
    found += adapters("ts0=100.64.0.1/10, tailscale0=100.64.0.2/32")
    assert likeliest_first(found) == []


def test_the_librarys_list_is_read_and_its_failure_is_no_network(monkeypatch):
    def forbidden():
        raise PermissionError

    ips = [ifaddr.IP(("::1", 0, 0), 128, "lo"), ifaddr.IP("127.0.0.1", 8, "lo")]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [ifaddr.Adapter("{1}", "Loopback", ips)])
    assert listed() == adapters("Loopback=127.0.0.1/8")
    ips[1] = ifaddr.IP("127.0.0.1", 255, "lo")  # as Windows says that it does not know
    assert listed() == adapters("Loopback=127.0.0.1/24")
    monkeypatch.setattr(ifaddr, "get_adapters", forbidden)
    assert listed() == []


def test_with_loopback_alone_there_is_no_home_network():
    with pytest.raises(HostingError, match="no home network"):
        Hosting(Browsers(Table(clock=lambda: 0)), Place.HOME, None, 0, print, print)


def test_the_next_address_that_serves_takes_the_place_of_this_one(monkeypatch):
    listening, found = [], adapters("wlan0=192.168.1.20/24, eth0=10.0.0.7/24, docker0=172.17.0.1/16")

    def fake_server(host, port, token, *_others):
        if host == "10.0.0.7" or port == hosting.PORTS[0]:
            raise OSError
        listening.append(host)
        http = SimpleNamespace(url=f"{host}:{port}/{token}", visited=False, without_socket={}, met_old_browser=False)
        return SimpleNamespace(http=http, close=lambda: listening.remove(host))

    monkeypatch.setattr(hosting, "Server", fake_server)
    monkeypatch.setattr(addresses, "likeliest_first", lambda _loopback: found)
    host = Hosting(Browsers(Table(clock=lambda: 0)), Place.HOME, None, None, print, print)
    first = host.url
    assert (listening, host.adapter) == (["192.168.1.20"], "wlan0") and f":{hosting.PORTS[1]}/" in first
    host.next_address()
    assert (listening, host.adapter) == (["172.17.0.1"], "docker0")
    host.next_address()
    assert (listening, host.url) == (["192.168.1.20"], first)


@pytest.mark.parametrize("host", ["0.0.0.0", "255.255.255.255", "224.0.0.1", "laptop", "::1", "192.168.1", ""])
def test_a_host_must_be_one_address(capsys, host):
    status, _out, error = run(capsys, "play", "--host", host)
    assert status == 2 and "is not one address" in error


@pytest.mark.parametrize(
    ("release", "address", "told"),
    [
        ("6.6.87.2-microsoft-standard-WSL2", "172.28.5.9/20", True),
        ("6.6.87.2-microsoft-standard-WSL2", "192.168.1.20/24", False),  # with mirrored networking
        ("6.1.0-18-amd64", "172.28.5.9/20", False),
    ],
)
def test_inside_wsl2_it_says_at_once_that_phones_cannot_reach_it(monkeypatch, release, address, told):
    monkeypatch.setattr(platform, "release", lambda: release)
    monkeypatch.setattr(addresses, "adapters", lambda: adapters(f"eth0={address}"))
    http = SimpleNamespace(visited=False, without_socket={}, met_old_browser=False)
    monkeypatch.setattr(hosting, "Server", lambda *_arguments: SimpleNamespace(http=http))
    assert (
        "WSL2" in " ".join(Hosting(Browsers(Table(clock=lambda: 0)), Place.HOME, None, None, print, print).advice)
    ) == told
