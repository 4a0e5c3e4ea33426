"""Whether the players want phones, the browser or a link for guests, and those listeners. All last from game to game.

It imports nothing more of this package until a listener is started.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from doolhof.phones.hosting import Hosting
    from doolhof.phones.pages import Via
    from doolhof.phones.seats import PhoneSeats
    from doolhof.phones.showing import Post
    from doolhof.phones.tunnel import Tunnel


class FrontEnd(NamedTuple):
    """What the listeners need of the full screen, or of `--plain`."""

    post: Post
    clock: Callable[[], float]
    warn: Callable[[str], None]
    after_drawing: Post | None = None


@dataclass
class PhoneOptions:
    wanted: bool = False
    host: str | None = None
    port: int | None = None
    browser: bool = False
    public_url: str | None = None  # of a proxy that the family runs, until the link is withdrawn
    public_port: int | None = None
    hosting: Hosting | None = None  # for phones
    own: Hosting | None = None  # for this computer's browser
    link: Hosting | None = None  # for guests
    tunnel: Tunnel | None = None
    seats: PhoneSeats | None = None  # from the first listener on. All share them

    @property
    def flags(self) -> str:
        """For the command that goes on with a game, so that it listens where this one did. A link is asked for anew."""
        given = {"--browser": self.browser, "--phones": self.wanted, f"--host {self.host}": self.host}
        return " ".join(flag for flag, value in (given | {f"--port {self.port}": self.port}).items() if value)

    @property
    def link_url(self) -> str:
        """Empty until guests can use it."""
        return self.link.url if self.link and (self.tunnel is None or self.tunnel.is_open) else ""

    @property
    def listeners_wanted(self) -> list[Via]:
        if not (self.browser or self.wanted or self.public_url):
            return []
        from doolhof.phones.pages import Via

        wanted = {Via.BROWSER: self.browser, Via.PHONES: self.wanted, Via.LINK: self.public_url}
        return [via for via, is_wanted in wanted.items() if is_wanted]

    def listen(self, via: Via, front_end: FrontEnd) -> Hosting:
        """Start that listener, unless it runs already. Raises `HostingError`, and it is then no longer wanted."""
        from doolhof.phones.hosting import Hosting, HostingError
        from doolhof.phones.pages import Via
        from doolhof.phones.seats import PhoneSeats

        post, clock, warn, after_drawing = front_end
        seats = self.seats = self.seats or PhoneSeats(after_drawing, clock)
        try:
            if via is Via.PHONES:
                self.hosting = self.hosting or Hosting(seats, self.host, self.port, post, clock, warn)
                return self.hosting
            if via is Via.BROWSER:
                self.own = self.own or Hosting(seats, "127.0.0.1", 0, post, clock, warn, via)
                return self.own
            self.link = self.link or Hosting(seats, "127.0.0.1", self.public_port or 0, post, clock, warn, via)
        except HostingError:
            self.browser, self.wanted = self.browser and via is not Via.BROWSER, self.wanted and via is not Via.PHONES
            if via is Via.LINK:
                self.withdraw_link()
            raise
        if self.public_url:
            self.link.publish_at(self.public_url)
        return self.link

    def start_tunnel(self, post: Post, failed: Callable[[str], None]) -> None:
        """To the listener for guests, which must have been started."""
        from doolhof.phones.tunnel import Tunnel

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
        if self.hosting and not self.wanted:
            self.hosting.close()
            self.hosting = None
        if self.own and not self.browser:
            self.own.close()
            self.own = None

    def close(self) -> None:
        """At the very end, when nothing is left to tell the game."""
        if self.seats:
            self.seats.leave()
        self.withdraw_link()
        for hosting in filter(None, (self.hosting, self.own)):
            hosting.close()
        self.hosting = self.own = self.seats = None
