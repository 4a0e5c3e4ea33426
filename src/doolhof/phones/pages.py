"""The pages that are connected, and which of them gives way when there are too many."""

import json
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from enum import Enum, auto
from typing import Protocol

MOST_PAGES = 24  # at home; and as many again for guests


class Via(Enum):
    """The listeners. Only the one that a page came through says who it is: never its address, nor a header."""

    PHONES = auto()  # on the home network
    BROWSER = auto()  # that the game has opened on its own computer
    LINK = auto()  # for guests in another house


class Connection(Protocol):
    """Neither method waits, and both are safe to call from any thread."""

    def send_text(self, text: str) -> None: ...

    def drop(self) -> None:
        """Close it, after what has been sent."""


@dataclass(eq=False)
class Page:
    """One browser tab. The tabs of one browser share their secret, and so their seat."""

    connection: Connection
    secret: str
    watching: bool = False
    via: Via = Via.PHONES

    def send(self, **message: object) -> None:
        send_json(self.connection, **message)

    def end(self, why: str) -> None:
        """`why` is the name of one of `look.connection_words`."""
        self.send(**{why: True})
        self.connection.drop()


class Pages:
    def __init__(self) -> None:
        self._by_connection: dict[Connection, Page] = {}  # the oldest first

    def __iter__(self) -> Iterator[Page]:
        return iter(list(self._by_connection.values()))

    def on(self, connection: Connection) -> Page | None:
        return self._by_connection.get(connection)

    def of(self, secret: str) -> list[Page]:
        return [page for page in self if page.secret == secret]

    def remove(self, connection: Connection) -> Page | None:
        return self._by_connection.pop(connection, None)

    def add(self, page: Page, seated_secrets: Collection[str]) -> None:
        """If there are then too many, the oldest page is dropped. Each seated player's newest page always stays.

        Guests and those at home are counted apart, so that neither can push out the other.
        """
        self._by_connection[page.connection] = page
        alike = [each for each in self if (each.via is Via.LINK) == (page.via is Via.LINK)]
        if len(alike) > MOST_PAGES:
            playing = {each.secret: each for each in alike if each.secret in seated_secrets and not each.watching}
            oldest = next(each for each in alike if each not in playing.values())
            self.remove(oldest.connection)
            oldest.end("dropped")


def send_json(connection: Connection, **message: object) -> None:
    connection.send_text(json.dumps(message, separators=(",", ":")))
