"""A short wait before a key counts, so that a doubled or held key cannot reveal a secret or skip a message."""

from __future__ import annotations

from dataclasses import dataclass
from math import inf

WAIT = 0.7  # seconds: time to notice a change on the screen, and more than a held key takes to begin repeating
REPEAT = 0.15  # seconds: a key that comes again within this time is being held down
DOUBLE_CLICK = 0.5  # seconds within which a second click belongs to the first


@dataclass(frozen=True)
class Guard:
    opens_at: float

    @staticmethod
    def starting(now: float) -> Guard:
        return Guard(now + WAIT)

    def is_open(self, now: float) -> bool:
        return now >= self.opens_at

    def accepts(self, now: float, *, held: bool) -> bool:
        """A key counts once the wait is over, unless it is being held down."""
        return self.is_open(now) and not held


OPEN = Guard(-inf)
