"""Finds the address of this computer that a phone at home can most likely reach. It sends no packets."""

import re
from collections.abc import Iterable
from ipaddress import IPv4Interface, IPv4Network
from typing import NamedTuple

import ifaddr

# The private ranges, with the most common one on home routers first.
_PRIVATE = tuple(map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))
# Adapters of containers, virtual machines and VPNs: name prefixes on Linux and macOS, then descriptions on Windows.
_VIRTUAL = re.compile(
    r"^(docker|podman|cni|br-|bridge|veth|virbr|lx[cd]|incus|vmnet|vnic|vboxnet|u?tun|tap|wg|ppp|ipsec|zt|nordlynx)"
    r"|virtual|vmware|hyper-v|vpn|tunnel|wintun|wireguard|tailscale|zerotier|bluetooth",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"^wl|wi-?fi|wireless|802\.11", re.IGNORECASE)
_POINT_TO_POINT = 30  # a prefix this long leaves no room for a phone


class Adapter(NamedTuple):
    name: str
    address: IPv4Interface


def adapters() -> list[Adapter]:
    try:
        found = ifaddr.get_adapters()
    except OSError:  # a sandbox may forbid it; --host still works
        return []
    return [
        Adapter(adapter.nice_name, IPv4Interface((ip.ip, ip.network_prefix)))
        for adapter in found
        for ip in adapter.ips
        if ip.is_IPv4
    ]


def likeliest_first(found: Iterable[Adapter]) -> list[Adapter]:
    """The adapters that have a private address, with the one most likely to be the home network first."""

    def rank(adapter: Adapter) -> tuple[bool, bool, list[bool]]:
        name, address = adapter
        virtual = bool(_VIRTUAL.search(name)) or address.network.prefixlen >= _POINT_TO_POINT
        return virtual, not _WIRELESS.search(name), [address.ip not in network for network in _PRIVATE]

    return sorted((each for each in found if any(each.address.ip in network for network in _PRIVATE)), key=rank)
