"""The pages that are connected, and which of them gives way when there are too many."""

import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from doolhof.table.screens import Screen
from doolhof.web.mazes import Message
from doolhof.web.server.connection import Connection

MOST_PAGES = 24  # at home; and as many again for guests


@dataclass(eq=False)
class Page:
    """One browser tab. The tabs of one browser are one screen, and so have the same seats."""

    connection: Connection
    screen: Screen
    asked_to_watch: bool = False
    _shown: Message | None = None

    @property
    def is_watching(self) -> bool:
        return self.asked_to_watch or self.screen.watches

    def send(self, **message: object) -> None:
        send_json(self.connection, **message)

    def show(self, message: Message) -> None:
        """Send all that it shows, unless that has not changed."""
        if message != self._shown:
            self._shown = message
            self.send(**message)


class Pages:
    def __init__(self) -> None:
        self._by_connection: dict[Connection, Page] = {}  # the oldest first

    def __iter__(self) -> Iterator[Page]:
        return iter(list(self._by_connection.values()))

    @property
    def admitted(self) -> list[Page]:
        return [page for page in self if page.screen.is_admitted]

    def on(self, connection: Connection) -> Page | None:
        return self._by_connection.get(connection)

    def of(self, screen: Screen) -> list[Page]:
        return [page for page in self if page.screen is screen]

    def remove(self, page: Page) -> None:
        del self._by_connection[page.connection]

    def end(self, page: Page, why: str) -> None:
        self.remove(page)
        end_connection(page.connection, why)

    def add(self, page: Page) -> None:
        self._by_connection[page.connection] = page

    def one_too_many(self, newest: Page, holds_anyone: Callable[[Screen], bool]) -> Page | None:
        """The page that must give way to the `newest`: the oldest, though each player's newest page always stays.

        Guests and those at home are counted apart, so that neither can push out the other.
        """
        if not newest.screen.is_admitted:  # a visitor waits with one page
            return next((page for page in self.of(newest.screen) if page is not newest), None)
        alike = [page for page in self.admitted if page.screen.is_guest == newest.screen.is_guest]
        playing = {page.screen: page for page in alike if holds_anyone(page.screen) and not page.is_watching}
        return next(page for page in alike if page not in playing.values()) if len(alike) > MOST_PAGES else None


def send_json(connection: Connection, **message: object) -> None:
    connection.send_text(json.dumps(message, separators=(",", ":")))


def end_connection(connection: Connection, why: str) -> None:
    """`why` is the name of one of `look.connection_words`."""
    send_json(connection, **{why: True})
    connection.drop()
