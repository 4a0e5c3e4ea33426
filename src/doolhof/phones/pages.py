"""The pages that are connected, and which of them gives way when there are too many."""

import json
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import Protocol

MOST_PAGES = 24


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
    is_own: bool = False  # whether it is the browser that the game has opened on its own computer

    def send(self, **message: object) -> None:
        send_json(self.connection, **message)


class Pages:
    def __init__(self) -> None:
        self._by_connection: dict[Connection, Page] = {}  # the oldest first

    def __iter__(self) -> Iterator[Page]:
        return iter(list(self._by_connection.values()))

    def on(self, connection: Connection) -> Page | None:
        return self._by_connection.get(connection)

    def remove(self, connection: Connection) -> Page | None:
        return self._by_connection.pop(connection, None)

    def add(self, page: Page, seated_secrets: Collection[str]) -> None:
        """If there are then too many, the oldest page is dropped. Each seated player's newest page always stays."""
        self._by_connection[page.connection] = page
        if len(self._by_connection) > MOST_PAGES:
            playing = {each.secret: each for each in self if each.secret in seated_secrets and not each.watching}
            oldest = next(each for each in self if each not in playing.values())
            self.remove(oldest.connection)
            oldest.send(dropped=True)
            oldest.connection.drop()


def send_json(connection: Connection, **message: object) -> None:
    connection.send_text(json.dumps(message, separators=(",", ":")))
