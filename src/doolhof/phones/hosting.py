"""Opening the table to phones: an address, a server on it, and the party that it serves."""

import errno
from collections.abc import Callable
from functools import partial
from math import inf

from doolhof.phones import addresses
from doolhof.phones.http_handler import new_token
from doolhof.phones.seats import PhoneSeats, Post
from doolhof.phones.server import Server, Tell
from doolhof.text import words
from doolhof.text.language import _

PORTS = range(7749, 7759)  # the same each time, so that a firewall's rule lasts and an old page learns of a restart
_SILENCE = 30.0  # seconds without a visit


class HostingError(Exception):
    """Why phones cannot join."""


class Hosting:
    def __init__(
        self, host: str | None, port: int | None, post: Post, clock: Callable[[], float], *, drawn: bool = False
    ) -> None:
        found = [] if host else addresses.likeliest_first(addresses.adapters())
        self._adapters = {host: ""} if host else {str(each.address.ip): each.name for each in found}
        if not self._adapters:
            raise HostingError(_("This computer is on no home network. Connect it, or name an address with --host."))
        self.party = PhoneSeats(post if drawn else None)
        self._ports, self._post, self._token = PORTS if port is None else [port], post, new_token()
        self._clock = clock
        self._server = self._serve_one_of(list(self._adapters))

    @property
    def url(self) -> str:
        return self._server.door.url

    @property
    def worry_at(self) -> float:
        """When to name the likely causes: never, once a phone has found the way."""
        return inf if self._server.door.visited else self._opened_at + _SILENCE

    @property
    def adapter(self) -> str:
        """Its name, if there is a choice of them."""
        return words.printable(self._adapters[self._host]) if len(self._adapters) > 1 else ""

    def move_on(self) -> None:
        """To the next address that will serve. Everyone scans again: a browser keeps its secret for one address."""
        hosts = list(self._adapters)
        at = hosts.index(self._host)
        old, self._server = self._server, self._serve_one_of(hosts[at + 1 :] + hosts[:at])
        self.party.dismiss()
        old.close()

    def close(self) -> None:
        self.party.say_goodbye()
        self._server.close()

    def _serve_one_of(self, hosts: list[str]) -> Server:
        faults = []
        for host in hosts:
            for port in self._ports:
                try:
                    server = Server(host, port, self._token, self._hear)
                except OSError as error:
                    faults.append(_fault(error, host, port))
                else:
                    self._host, self._opened_at = host, self._clock()
                    return server
        raise HostingError(faults[0] if faults else _("There is no other address."))

    def _hear(self, tell: Tell, text: str | None) -> None:
        self._post(partial(self.party.hear, tell, text))


def _fault(error: OSError, host: str, port: int) -> str:
    if error.errno == errno.EADDRINUSE:
        return _("Port {port} is in use. Choose another with --port.", port=port)
    if error.errno == errno.EADDRNOTAVAIL:
        return _("{host} is not an address of this computer.", host=host)
    return words.labelled(f"{host}:{port}", words.os_fault(error))


def likely_causes() -> list[str]:
    return [
        _("No phone has come yet. Check:"),
        _("Is it on this Wi-Fi, and not on mobile data?"),
        _("A guest network keeps devices apart."),
        _("A firewall here may block Python."),
    ]


def without_phones(error: HostingError) -> str:
    return f"{error} {_('The game goes on without phones.')}"
