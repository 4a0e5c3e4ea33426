"""Starts the phone server on a suitable address and port, and connects it to the `PhoneSeats`."""

import errno
from collections.abc import Callable
from functools import partial
from math import inf

from doolhof.phones import addresses
from doolhof.phones.http_handler import new_token
from doolhof.phones.seats import PhoneSeats, Post
from doolhof.phones.server import Send, Server
from doolhof.text import words
from doolhof.text.language import _

PORTS = range(7749, 7759)  # fixed, so that a firewall rule keeps working and an old page notices a restart
_ADVICE_DELAY = 30.0  # seconds without a visit, after which the likely causes are shown


class HostingError(Exception):
    """Why phones cannot join."""


class Hosting:
    """The server's thread calls `post(job)` to have a job run in the game's thread.

    `after_drawing(job)`, if it is given, runs a job once the terminal has been drawn.
    """

    def __init__(
        self,
        host: str | None,
        port: int | None,
        post: Post,
        clock: Callable[[], float],
        after_drawing: Post | None = None,
    ) -> None:
        found = [] if host else addresses.likeliest_first(addresses.adapters())
        self._adapters = {host: ""} if host else {str(each.address.ip): each.name for each in found}
        if not self._adapters:
            raise HostingError(_("This computer is on no home network. Connect it, or name an address with --host."))
        self.seats = PhoneSeats(after_drawing)
        self._ports, self._post, self._token = PORTS if port is None else [port], post, new_token()
        self._clock = clock
        self._server = self._serve_one_of(list(self._adapters))

    @property
    def url(self) -> str:
        return self._server.http.url

    @property
    def advice_at(self) -> float:
        """When to show `likely_causes`. Never, once a phone has reached the server."""
        return inf if self._server.http.visited else self._opened_at + _ADVICE_DELAY

    @property
    def adapter(self) -> str:
        """The name of the network adapter in use, if there is more than one."""
        return words.printable(self._adapters[self._host]) if len(self._adapters) > 1 else ""

    def next_address(self) -> None:
        """Move to the next address that works. Everyone must scan again: a browser's secret is for one address."""
        hosts = list(self._adapters)
        at = hosts.index(self._host)
        old, self._server = self._server, self._serve_one_of(hosts[at + 1 :] + hosts[:at])
        self.seats.disconnect_all()
        old.close()

    def close(self) -> None:
        self.seats.say_goodbye()
        self._server.close()

    def _serve_one_of(self, hosts: list[str]) -> Server:
        errors = []
        for host in hosts:
            for port in self._ports:
                try:
                    server = Server(host, port, self._token, self._receive)
                except OSError as error:
                    errors.append(_error_text(error, host, port))
                else:
                    self._host, self._opened_at = host, self._clock()
                    return server
        raise HostingError(errors[0] if errors else _("There is no other address."))

    def _receive(self, send: Send, text: str | None) -> None:
        self._post(partial(self.seats.receive, send, text))


def _error_text(error: OSError, host: str, port: int) -> str:
    if error.errno == errno.EADDRINUSE:
        return _("Port {port} is in use. Choose another with --port.", port=port)
    if error.errno == errno.EADDRNOTAVAIL:
        return _("{host} is not an address of this computer.", host=host)
    return words.labelled(f"{host}:{port}", words.os_error_text(error))


def likely_causes() -> list[str]:
    return [
        _("No phone has come yet. Check:"),
        _("Is it on this Wi-Fi, and not on mobile data?"),
        _("A guest network keeps devices apart."),
        _("A firewall here may block Python."),
    ]


def without_phones(error: HostingError) -> str:
    return f"{error} {_('The game goes on without phones.')}"
