"""Those who need a yes from the table: a guest who comes by the link, or a page that wants a computer's seat."""

import random
import secrets
from collections.abc import Iterator
from dataclasses import dataclass

from doolhof.engine.pieces import Colour, Treasure
from doolhof.phones.pages import Page, Via
from doolhof.text import words

MOST_WAITING = 3  # guests who are not admitted yet
WAITING_TIME = 120.0  # seconds


def guest_secret(secret: str) -> str:
    """So that no page that comes by the link can pass for one at home."""
    return f"guest {secret}"


@dataclass(eq=False)
class Visitor:
    secret: str
    treasures: tuple[Treasure, ...] = ()  # two for a guest, which their screen shows too; none for someone at home
    waiting_page: Page | None = None  # until a guest is admitted
    wants: tuple[Colour, ...] = ()  # the seats that they have asked for
    wants_to_share: bool = False

    @property
    def is_waiting(self) -> bool:
        return bool(self.waiting_page or self.wants)

    @property
    def treasure_names(self) -> str:
        return " + ".join(map(words.treasure, self.treasures))


class Visitors:
    def __init__(self) -> None:
        self._by_secret: dict[str, Visitor] = {}  # the first to come first
        self._key = secrets.token_hex(16)

    def __iter__(self) -> Iterator[Visitor]:
        return iter(list(self._by_secret.values()))

    def get(self, secret: str) -> Visitor | None:
        return self._by_secret.get(secret)

    def is_admitted(self, secret: str) -> bool:
        """Safe to call from any thread."""
        visitor = self._by_secret.get(secret)
        return visitor is not None and visitor.waiting_page is None

    def let_wait(self, page: Page) -> Visitor | None:
        """None if too many are waiting. A browser always gets the same treasures, and cannot choose them."""
        if visitor := self.get(page.secret):
            if visitor.waiting_page:
                visitor.waiting_page.end("dropped")
            visitor.waiting_page = page
            return visitor
        treasures = tuple(random.Random(self._key + page.secret).sample(list(Treasure), 2))
        is_mistakable = any(set(each.treasures) == set(treasures) and each.waiting_page for each in self)
        if is_mistakable or sum(each.waiting_page is not None for each in self) >= MOST_WAITING:
            return None
        return self._by_secret.setdefault(page.secret, Visitor(page.secret, treasures, page))

    def ask_for_seats(self, page: Page, colours: tuple[Colour, ...], *, shared: bool) -> None:
        assert page.via is not Via.LINK or self.is_admitted(page.secret)
        visitor = self._by_secret.setdefault(page.secret, Visitor(page.secret))
        visitor.wants, visitor.wants_to_share = colours, shared

    def drop_request(self, visitor: Visitor) -> None:
        """A guest stays admitted."""
        visitor.wants, visitor.wants_to_share = (), False
        if not visitor.treasures:
            self.remove(visitor)

    def drop_requests_for_taken_seats(self, *, free: set[Colour]) -> None:
        for visitor in self:
            if not free.issuperset(visitor.wants):
                self.drop_request(visitor)

    def remove(self, visitor: Visitor) -> None:
        self._by_secret.pop(visitor.secret, None)
