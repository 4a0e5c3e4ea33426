"""Shortens names for a narrow place, so that they can still be told apart."""

from collections.abc import Collection, Sequence
from itertools import takewhile
from operator import eq

from doolhof.engine.pieces import Colour, Player
from doolhof.text import words

USUAL_LENGTH = 12


def short_names(players: Sequence[Player], longest: int = USUAL_LENGTH) -> dict[Colour, str]:
    """Those that would still be alike end in the number of their seat."""
    full = [words.name(player) for player in players]
    short = [shortened(name, full, longest) for name in full]
    numbered = (name if short.count(name) == 1 else f"{name[: longest - 2]} {n}" for n, name in enumerate(short, 1))
    return dict(zip((player.colour for player in players), numbered, strict=True))


def shortened(name: str, among: Collection[str], longest: int) -> str:
    """Without its end; or without its middle, if another name begins the same way."""
    if len(name) <= longest:
        return name
    alike = max((_common_prefix_length(name, other) for other in among if other != name), default=0)
    if alike <= max(0, longest - 5):  # a few letters of the difference then show
        return f"{name[: longest - 1].rstrip()}…"
    # From the start of the word in which it differs from the other, if that difference then still shows.
    head = (longest - 1) // 2
    tail, word = longest - head - 1, name.rfind(" ", 0, alike) + 1
    start = word if alike - word < tail else min(alike, len(name) - tail)
    return f"{name[:head]}…{name[start:][:tail]}"


def _common_prefix_length(name: str, other: str) -> int:
    """The number of characters with which both begin."""
    return len(list(takewhile(bool, map(eq, name, other))))
