"""Shortens the players' names for a narrow screen, so that they can still be told apart."""

from collections.abc import Sequence
from itertools import takewhile
from operator import eq

from doolhof.engine.pieces import Colour, Player
from doolhof.text import words

_LONGEST, _HEAD = 12, 5  # characters of a short name, and of its beginning if its middle is left out


def short_names(players: Sequence[Player]) -> dict[Colour, str]:
    full = [words.name(player) for player in players]
    short = [_shortened(name, [other for other in full if other != name]) for name in full]
    numbered = (
        name if short.count(name) == 1 else f"{name[: _LONGEST - 2]} {seat}" for seat, name in enumerate(short, 1)
    )
    return dict(zip((player.colour for player in players), numbered, strict=True))


def _shortened(name: str, others: list[str]) -> str:
    if len(name) <= _LONGEST:
        return name
    alike = max((_common_prefix_length(name, other) for other in others), default=0)
    first_word = name.split()[0] if name.strip() else name
    if alike < len(first_word) <= _LONGEST:
        return first_word
    if alike < _LONGEST - 2:
        return f"{name[: _LONGEST - 1].rstrip()}…"
    # From the start of the word in which it differs from the other, if that difference then still shows.
    tail = _LONGEST - _HEAD - 1
    word = name.rfind(" ", 0, alike) + 1
    start = word if alike - word < tail else min(alike, len(name) - tail)
    return f"{name[:_HEAD]}…{name[start:][:tail]}"


def _common_prefix_length(name: str, other: str) -> int:
    """The number of characters with which both begin."""
    return len(list(takewhile(bool, map(eq, name, other))))
