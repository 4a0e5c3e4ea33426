"""Whether the players want phones, the browser or a link for guests, and those listeners. All last from game to game.

It imports nothing more of this package until a listener is started.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from doolhof.table.screens import Place

if TYPE_CHECKING:
    from doolhof.web.browsers import Browsers
    from doolhof.web.front_end import FrontEnd
    from doolhof.web.hosting import Hosting
    from doolhof.web.link import Link


@dataclass
class Listeners:
    wants_phones: bool = False
    host: str | None = None
    port: int | None = None
    wants_browser: bool = False
    public_url: str | None = None  # of a proxy that the family runs
    public_port: int | None = None
    home: Hosting | None = None  # for the home network
    own: Hosting | None = None  # for this computer's browser
    link: Link | None = None  # for guests
    was_link_withdrawn: bool = False
    browsers: Browsers | None = None  # from the first listener on. All share them

    @property
    def flags(self) -> str:
        """For the command that goes on with a game, so that it listens where this one did. A link is asked for anew."""
        given = {"--browser": self.wants_browser, "--phones": self.wants_phones, f"--host {self.host}": self.host}
        return " ".join(flag for flag, value in (given | {f"--port {self.port}": self.port}).items() if value)

    @property
    def link_url(self) -> str:
        """Empty while guests cannot use it."""
        return self.link.url if self.link else ""

    @property
    def places_wanted(self) -> list[Place]:
        wants_link = self.public_url and not self.was_link_withdrawn
        wanted = {Place.COMPUTER: self.wants_browser, Place.HOME: self.wants_phones, Place.FAR_AWAY: wants_link}
        return [place for place, is_wanted in wanted.items() if is_wanted]

    def listen(self, place: Place, front_end: FrontEnd, link_failed: Callable[[str], None] | None = None) -> None:
        """Start that listener, unless it runs already. Raises `HostingError`, and it is then no longer wanted.

        Without a `public_url`, a link needs a tunnel. If that fails later, `link_failed` is told why.
        """
        from doolhof.web.hosting import Hosting
        from doolhof.web.link import Link

        def close_and_tell(sentence: str) -> None:
            self.withdraw_link()
            (link_failed or front_end.warn)(sentence)

        browsers = self._browsers_for(front_end)
        if place is Place.HOME:
            self.wants_phones = False
            self.home = self.home or Hosting(browsers, place, self.host, self.port, front_end.post, front_end.warn)
            self.wants_phones = True
        elif place is Place.COMPUTER:
            self.wants_browser = False
            self.own = self.own or Hosting(browsers, place, "127.0.0.1", 0, front_end.post, front_end.warn)
            self.wants_browser = True
        elif self.link is None:
            self.was_link_withdrawn = True
            hosting = Hosting(browsers, place, "127.0.0.1", self.public_port or 0, front_end.post, front_end.warn)
            self.link, self.was_link_withdrawn = Link(hosting, self.public_url, front_end.post, close_and_tell), False
        front_end.table.tell_news()

    def _browsers_for(self, front_end: FrontEnd) -> Browsers:
        from doolhof.web.browsers import Browsers
        from doolhof.web.host import WebHost

        if self.browsers is None:
            front_end.table.host = WebHost(self, front_end)
            self.browsers = Browsers(front_end.table, front_end.after_drawing)
            self.browsers.showing.how_to_free = front_end.how_to_free
            self.browsers.showing.set_settings(front_end.settings())
        return self.browsers

    def close_own(self) -> None:
        """Its address admits only one browser, so the next needs a fresh one."""
        if self.own:
            self.own.close()
            self.own = None

    def withdraw_link(self) -> None:
        link, self.link, self.was_link_withdrawn = self.link, None, True
        if link:
            link.close()

    def close_unwanted(self) -> None:
        if self.home and not self.wants_phones:
            self.home.close()
            self.home = None
        if not self.wants_browser:
            self.close_own()

    def close(self) -> None:
        """At the very end. No front end may be listening to the table any more."""
        self.withdraw_link()
        self.close_own()
        if self.home:
            self.home.close()
        self.home = self.browsers = None
