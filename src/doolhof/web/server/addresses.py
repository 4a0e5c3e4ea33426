"""Finds the address of this computer that a phone at home can most likely reach. It sends no packets."""

import platform
import re
from collections.abc import Iterable
from enum import IntEnum, auto
from ipaddress import IPv4Address, IPv4Interface, IPv4Network
from typing import NamedTuple

import ifaddr

# The private ranges, with the most common one on home routers first.
_PRIVATE = tuple(map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))
_SHARED = IPv4Network("100.64.0.0/10")  # some routers and hotspots use it, and so does Tailscale
# Adapters of containers, virtual machines and VPNs: name prefixes on Linux and macOS, then descriptions on Windows.
_VIRTUAL = re.compile(
    r"^(docker|podman|cni|br-|bridge|veth|virbr|lx[cd]|incus|vmnet|vnic|vboxnet|u?tun|tap|wg|ppp|ipsec|zt|nordlynx)"
    r"|^(mpqemubr|waydroid|proton|feth)"
    r"|virtual|vmware|hyper-v|vpn|tunnel|wintun|wireguard|tailscale|zerotier|bluetooth",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"^wl|wi-?fi|wireless|802\.11", re.IGNORECASE)
_WIRED = re.compile(r"^(en|eth)|ethernet|gbe", re.IGNORECASE)  # on macOS, Wi-Fi is called en0 or en1 too
_USUAL_PREFIX = 24  # Windows gives 255 for a prefix that it does not know
_POINT_TO_POINT = 30  # a prefix this long leaves no room for a phone


class Kind(IntEnum):
    """The likeliest to be the home network first."""

    WIRELESS = auto()
    WIRED = auto()
    UNKNOWN = auto()  # so a VPN or a virtual machine with a new name does not beat a real adapter
    VIRTUAL = auto()


class Adapter(NamedTuple):
    name: str
    address: IPv4Interface

    @property
    def kind(self) -> Kind:
        if _VIRTUAL.search(self.name) or self.address.network.prefixlen >= _POINT_TO_POINT:
            return Kind.VIRTUAL
        return (
            Kind.WIRELESS if _WIRELESS.search(self.name) else Kind.WIRED if _WIRED.search(self.name) else Kind.UNKNOWN
        )

    @property
    def is_at_home(self) -> bool:
        ip = self.address.ip
        return any(ip in network for network in _PRIVATE) or (ip in _SHARED and self.kind <= Kind.WIRED)


def adapters() -> list[Adapter]:
    try:
        found = ifaddr.get_adapters()
    except OSError:  # a sandbox may forbid it; --host still works
        return []
    return [
        Adapter(
            adapter.nice_name, IPv4Interface((ip.ip, ip.network_prefix if ip.network_prefix <= 32 else _USUAL_PREFIX))
        )
        for adapter in found
        for ip in adapter.ips
        if ip.is_IPv4
    ]


def likeliest_first(found: Iterable[Adapter]) -> list[Adapter]:
    """The adapters that have a private address, with the one most likely to be the home network first."""

    def rank(adapter: Adapter) -> tuple[Kind, list[bool], str]:
        return adapter.kind, [adapter.address.ip not in network for network in _PRIVATE], adapter.name

    return sorted((each for each in found if each.is_at_home), key=rank)


def is_inside_wsl(host: str) -> bool:
    """Whether this address is on the network that WSL2 makes inside Windows, which no other device can reach."""
    return "microsoft-standard" in platform.release().lower() and IPv4Address(host) in _PRIVATE[-1]
