"""Parses a computer player's level as it is typed: `hard`, `match` or `match:0.4`."""

from typing import NamedTuple

from doolhof.engine import Level
from doolhof.engine.pieces import checked_strength
from doolhof.text import words
from doolhof.text.language import _


class Bot(NamedTuple):
    level: Level
    strength: float | None = None


def bot_named(text: str) -> Bot:
    """Raises `ValueError`, whose text says what is wrong."""
    name, colon, number = text.strip().lower().partition(":")
    if name not in list(Level) or (colon and name != Level.MATCH):
        raise ValueError(words.unknown(text, list(Level)))
    try:
        return Bot(Level(name), checked_strength(float(number)) if colon else None)
    except ValueError:
        raise ValueError(
            _("{word} is not a strength from 0 to 1, as in match:0.4.", word=words.quoted(number))
        ) from None
