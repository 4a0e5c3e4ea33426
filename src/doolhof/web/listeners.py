"""Whether the players want phones, the browser or a link for guests, and those listeners. All last from game to game.

It imports nothing more of this package until a listener is started.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from doolhof.table.screens import Place

if TYPE_CHECKING:
    from doolhof.table.table import Table
    from doolhof.web.browsers import Browsers
    from doolhof.web.hosting import Hosting
    from doolhof.web.server.connection import Post
    from doolhof.web.server.tunnel import Tunnel


class FrontEnd(NamedTuple):
    """What the listeners need of the full screen, or of `--plain`."""

    table: Table
    post: Post
    warn: Callable[[str], None]
    how_to_free: Callable[[], str]  # a sentence that says how the keyboard frees a seat
    after_drawing: Post | None = None


@dataclass
class Listeners:
    wants_phones: bool = False
    host: str | None = None
    port: int | None = None
    wants_browser: bool = False
    public_url: str | None = None  # of a proxy that the family runs, until the link is withdrawn
    public_port: int | None = None
    home: Hosting | None = None  # for the home network
    own: Hosting | None = None  # for this computer's browser
    link: Hosting | None = None  # for guests
    tunnel: Tunnel | None = None
    browsers: Browsers | None = None  # from the first listener on. All share them

    @property
    def flags(self) -> str:
        """For the command that goes on with a game, so that it listens where this one did. A link is asked for anew."""
        given = {"--browser": self.wants_browser, "--phones": self.wants_phones, f"--host {self.host}": self.host}
        return " ".join(flag for flag, value in (given | {f"--port {self.port}": self.port}).items() if value)

    @property
    def link_url(self) -> str:
        """Empty until guests can use it."""
        return self.link.url if self.link and (self.tunnel is None or self.tunnel.is_open) else ""

    @property
    def places_wanted(self) -> list[Place]:
        wanted = {Place.COMPUTER: self.wants_browser, Place.HOME: self.wants_phones, Place.FAR_AWAY: self.public_url}
        return [place for place, is_wanted in wanted.items() if is_wanted]

    def listen(self, place: Place, front_end: FrontEnd) -> Hosting:
        """Start that listener, unless it runs already. Raises `HostingError`, and it is then no longer wanted."""
        from doolhof.web.browsers import Browsers
        from doolhof.web.hosting import Hosting, HostingError

        table, post, warn, how_to_free, after_drawing = front_end
        browsers = self.browsers = self.browsers or Browsers(table, after_drawing)
        browsers.showing.how_to_free = how_to_free
        try:
            if place is Place.HOME:
                self.home = self.home or Hosting(browsers, place, self.host, self.port, post, warn)
                return self.home
            if place is Place.COMPUTER:
                self.own = self.own or Hosting(browsers, place, "127.0.0.1", 0, post, warn)
                return self.own
            self.link = self.link or Hosting(browsers, place, "127.0.0.1", self.public_port or 0, post, warn)
        except HostingError:
            self.wants_browser &= place is not Place.COMPUTER
            self.wants_phones &= place is not Place.HOME
            if place is Place.FAR_AWAY:
                self.withdraw_link()
            raise
        if self.public_url:
            self.link.publish_at(self.public_url)
        return self.link

    def start_tunnel(self, post: Post, failed: Callable[[str], None]) -> None:
        """To the listener for guests, which must have been started."""
        from doolhof.web.server.tunnel import Tunnel

        def close_and_tell(sentence: str) -> None:
            self.withdraw_link()
            failed(sentence)

        assert self.link is not None
        self.tunnel = Tunnel(self.link.port, post, self.link.publish_at, close_and_tell)

    def withdraw_link(self) -> None:
        link, tunnel = self.link, self.tunnel
        self.link = self.tunnel = self.public_url = self.public_port = None
        if link:
            link.close()
        if tunnel:
            tunnel.close()

    def close_unwanted(self) -> None:
        if self.home and not self.wants_phones:
            self.home.close()
            self.home = None
        if self.own and not self.wants_browser:
            self.own.close()
            self.own = None

    def close(self) -> None:
        """At the very end. No front end may be listening to the table any more."""
        self.withdraw_link()
        for hosting in filter(None, (self.home, self.own)):
            hosting.close()
        self.home = self.own = self.browsers = None
