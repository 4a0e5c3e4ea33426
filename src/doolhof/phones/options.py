"""Whether the players want phones or the browser, and the listeners once there are any. All last from game to game.

It imports nothing more of this package until a listener is started.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from doolhof.phones.hosting import Hosting
    from doolhof.phones.seats import PhoneSeats, Post


@dataclass
class PhoneOptions:
    wanted: bool = False
    host: str | None = None
    port: int | None = None
    browser: bool = False
    hosting: Hosting | None = None  # for phones
    own: Hosting | None = None  # for this computer's browser

    @property
    def seats(self) -> PhoneSeats | None:
        """Both listeners share them."""
        hosting = self.hosting or self.own
        return hosting.seats if hosting else None

    @property
    def flags(self) -> str:
        """For the command that goes on with a game, so that it listens where this one did."""
        given = {"--browser": self.browser, "--phones": self.wanted, f"--host {self.host}": self.host}
        return " ".join(flag for flag, value in (given | {f"--port {self.port}": self.port}).items() if value)

    def listen(
        self,
        post: Post,
        clock: Callable[[], float],
        warn: Callable[[str], None],
        after_drawing: Post | None,
        *,
        own: bool,
    ) -> Hosting:
        """Start that listener, unless it runs already. Raises `HostingError`, and it is then no longer wanted."""
        from doolhof.phones.hosting import Hosting, HostingError
        from doolhof.phones.seats import PhoneSeats

        seats = self.seats or PhoneSeats(after_drawing)
        try:
            if own:
                self.own = self.own or Hosting(seats, "127.0.0.1", 0, post, clock, warn, own=True)
                return self.own
            self.hosting = self.hosting or Hosting(seats, self.host, self.port, post, clock, warn)
        except HostingError:
            self.browser, self.wanted = self.browser and not own, self.wanted and own
            raise
        return self.hosting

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
        for hosting in filter(None, (self.hosting, self.own)):
            hosting.close()
        self.hosting = self.own = None
