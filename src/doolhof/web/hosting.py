"""Starts a server on a suitable address and port, and connects it to the `Browsers`."""

import errno
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from doolhof.session.actions import Refusal
from doolhof.table.screens import Place
from doolhof.text import words
from doolhof.text.language import _
from doolhof.web.browsers import Browsers
from doolhof.web.look import connection_words
from doolhof.web.requests import Hello, parse_request
from doolhof.web.server import addresses
from doolhof.web.server.connection import Connection, Post
from doolhof.web.server.http_handler import Site, new_token
from doolhof.web.server.sockets import RateLimit, Server

PORTS = range(7749, 7759)  # fixed, so that a firewall rule keeps working and an old page notices a restart
_ADVICE_DELAY = 30.0  # seconds without a visit, after which the likely causes are shown
_STRANGERS_A_SECOND = 3  # that come by the link and are passed on to the game
_SOCKET_DELAY = 5.0  # seconds within which a page that has loaded should have opened its socket


class HostingError(Exception):
    """Why there is no listener."""


class Hosting:
    """One listener. Its thread calls `post(job)` to have a job run in the game's thread.

    `warn` is then called with a sentence about a fault in the server.
    """

    def __init__(
        self,
        browsers: Browsers,
        place: Place,
        host: str | None,
        port: int | None,
        post: Post,
        warn: Callable[[str], None],
    ) -> None:
        found = [] if host else addresses.likeliest_first(addresses.adapters())
        self._adapters = {host: ""} if host else {str(each.address.ip): each.name for each in found}
        if not self._adapters:
            raise HostingError(_("This computer is on no home network. Connect it, or name an address with --host."))
        self.browsers, self._place, self._strangers = browsers, place, RateLimit(_STRANGERS_A_SECOND)
        self._ports, self._post = PORTS if port is None else [port], post
        self._site = Site(Path(__file__).with_name("page"), new_token(), partial(connection_words, place))
        self._clock, self._warn = browsers.table.clock, warn
        self._reported: set[str] = set()
        self._server = self._serve_one_of(list(self._adapters))

    @property
    def url(self) -> str:
        return self._server.http.url

    @property
    def port(self) -> int:
        return self._server.port

    def publish_at(self, origin: str) -> None:
        self._server.http.publish_at(origin)

    @property
    def proxy_trouble(self) -> str:
        drops_sockets = self._server.http.proxy_drops_sockets
        return _("A guest has the page, but your proxy does not pass WebSockets on.") if drops_sockets else ""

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
        """Move to the next address that works. Everyone must scan again: a browser's id is for one address."""
        hosts = list(self._adapters)
        at = hosts.index(self._host)
        old, self._server = self._server, self._serve_one_of(hosts[at + 1 :] + hosts[:at])
        self.browsers.close(self._place)
        old.close()

    def close(self) -> None:
        self.browsers.close(self._place)
        self._server.close()

    def _serve_one_of(self, hosts: list[str]) -> Server:
        errors, lets_in = [], self._lets_in if self._place is Place.FAR_AWAY else None
        for host in hosts:
            for port in self._ports:
                try:
                    server = Server(host, port, self._site, self._receive, self._report, lets_in)
                except OSError as error:
                    errors.append(_error_text(error, host, port, "--port" if lets_in is None else "--public-port"))
                else:
                    self._host, self._opened_at = host, self._clock()
                    server.http.socket_was_dropped = partial(self._post, self._say_proxy_trouble)
                    return server
        raise HostingError(errors[0] if errors else _("There is no other address."))

    def _receive(self, connection: Connection, text: str | None) -> None:
        self._post(partial(self.browsers.receive, connection, text, self._place))

    def _lets_in(self, first_message: str) -> bool:
        """In the server's thread, so that a flood through the link never reaches the game's."""
        try:
            hello = parse_request(first_message)
        except Refusal:
            return False
        if not isinstance(hello, Hello):
            return False
        screen = self.browsers.table.screens.find(self._place, hello.browser_id)
        return (screen is not None and screen.is_admitted) or self._strangers.allows(1)

    def _say_proxy_trouble(self) -> None:
        if self.proxy_trouble not in self._reported:
            self._reported.add(self.proxy_trouble)
            self.browsers.table.tell_news(self.proxy_trouble, only_for=self.browsers.table.terminal)

    def _report(self, fault: str) -> None:
        """Each fault once, since some come again every second."""
        if fault not in self._reported:
            self._reported.add(fault)
            sentence = _("The connection to the phones has a fault: {cause}", cause=words.printable(fault[:120]))
            self._post(partial(self._warn, sentence))


def _error_text(error: OSError, host: str, port: int, flag: str) -> str:
    if error.errno == errno.EADDRINUSE:
        return _("Port {port} is in use. Choose another with {flag}.", port=port, flag=flag)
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


def goes_on_without(place: Place, error: HostingError) -> str:
    is_link = place is Place.FAR_AWAY
    return f"{error} {_('There is no link for guests.') if is_link else _('The game goes on without phones.')}"
