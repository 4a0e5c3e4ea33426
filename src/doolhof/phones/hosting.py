"""Starts the phone server on a suitable address and port, and connects it to the `PhoneSeats`."""

import errno
import time
from collections.abc import Callable
from functools import partial

from doolhof.phones import addresses
from doolhof.phones.http_handler import new_token
from doolhof.phones.pages import Connection
from doolhof.phones.seats import PhoneSeats, Post
from doolhof.phones.server import Server
from doolhof.text import words
from doolhof.text.language import _

PORTS = range(7749, 7759)  # fixed, so that a firewall rule keeps working and an old page notices a restart
_ADVICE_DELAY = 30.0  # seconds without a visit, after which the likely causes are shown
_SOCKET_DELAY = 5.0  # seconds within which a page that has loaded should have opened its socket


class HostingError(Exception):
    """Why phones cannot join."""


class Hosting:
    """One listener. Its thread calls `post(job)` to have a job run in the game's thread.

    `warn` is then called with a sentence about a fault in the server.
    `own` is for the listener that serves the browser on this computer, which takes its seats without asking.
    """

    def __init__(
        self,
        seats: PhoneSeats,
        host: str | None,
        port: int | None,
        post: Post,
        clock: Callable[[], float],
        warn: Callable[[str], None],
        *,
        own: bool = False,
    ) -> None:
        found = [] if host else addresses.likeliest_first(addresses.adapters())
        self._adapters = {host: ""} if host else {str(each.address.ip): each.name for each in found}
        if not self._adapters:
            raise HostingError(_("This computer is on no home network. Connect it, or name an address with --host."))
        self.seats, self._is_own = seats, own
        self._ports, self._post, self._token = PORTS if port is None else [port], post, new_token()
        self._clock, self._warn = clock, warn
        self._reported: set[str] = set()
        self._server = self._serve_one_of(list(self._adapters))

    @property
    def url(self) -> str:
        return self._server.http.url

    @property
    def was_visited(self) -> bool:
        return self._server.http.visited

    @property
    def advice(self) -> list[str]:
        """A heading and some causes, if phones seem unable to join. It changes with time, so ask it now and then."""
        http = self._server.http
        if any(time.monotonic() > loaded + _SOCKET_DELAY for loaded in list(http.without_socket.values())):
            return [
                _("A phone has the page, but no game:"),
                _("On an iPhone, turn off Private Relay."),
                _("Turn off its VPN, or try another browser."),
            ]
        if http.met_old_browser:
            return [_("A browser is too old for the game:"), _("Try a newer one, or another device.")]
        if http.visited:
            return []
        if addresses.is_inside_wsl(self._host):
            return [
                _("Phones cannot reach the game in WSL2:"),
                _("Run it in Windows itself."),
                _("Or turn on WSL's mirrored networking."),
            ]
        return _likely_causes() if self._clock() >= self._opened_at + _ADVICE_DELAY else []

    @property
    def adapter(self) -> str:
        """The name of the network adapter in use, if there is more than one."""
        return words.printable(self._adapters[self._host]) if len(self._adapters) > 1 else ""

    def next_address(self) -> None:
        """Move to the next address that works. Everyone must scan again: a browser's secret is for one address."""
        hosts = list(self._adapters)
        at = hosts.index(self._host)
        old, self._server = self._server, self._serve_one_of(hosts[at + 1 :] + hosts[:at])
        self.seats.say_goodbye(own=False)
        old.close()

    def close(self) -> None:
        self.seats.say_goodbye(own=self._is_own)
        self._server.close()

    def _serve_one_of(self, hosts: list[str]) -> Server:
        errors = []
        for host in hosts:
            for port in self._ports:
                try:
                    server = Server(host, port, self._token, self._receive, self._report)
                except OSError as error:
                    errors.append(_error_text(error, host, port))
                else:
                    self._host, self._opened_at = host, self._clock()
                    return server
        raise HostingError(errors[0] if errors else _("There is no other address."))

    def _receive(self, connection: Connection, text: str | None) -> None:
        self._post(partial(self.seats.receive, connection, text, own=self._is_own))

    def _report(self, fault: str) -> None:
        """Each fault once, since some come again every second."""
        if fault not in self._reported:
            self._reported.add(fault)
            sentence = _("The connection to the phones has a fault: {cause}", cause=words.printable(fault[:120]))
            self._post(partial(self._warn, sentence))


def _error_text(error: OSError, host: str, port: int) -> str:
    if error.errno == errno.EADDRINUSE:
        return _("Port {port} is in use. Choose another with --port.", port=port)
    if error.errno == errno.EADDRNOTAVAIL:
        return _("{host} is not an address of this computer.", host=host)
    return words.labelled(f"{host}:{port}", words.os_error_text(error))


def _likely_causes() -> list[str]:
    return [
        _("No phone has come yet. Check:"),
        _("Is it on this Wi-Fi, and not on mobile data?"),
        _("A guest network keeps devices apart."),
        _("A firewall here may block Python."),
    ]


def without_phones(error: HostingError) -> str:
    return f"{error} {_('The game goes on without phones.')}"
