"""The treasures, pawns, homes and icons as pixel art."""

from functools import cache

from doolhof.art import sheets
from doolhof.engine.pieces import Colour, Treasure
from doolhof.tui.canvas.look import Look, Paint
from doolhof.tui.canvas.pixels import CLEAR, Pixels

SMALL, LARGE = sheets.SMALL, sheets.LARGE
HUGE = 2 * LARGE  # a large picture, doubled


def size_on(height: int, look: Look) -> int:
    """The size of the pictures on a tile that many rows high; 0 if it shows something else instead."""
    if look.images or not look.half_blocks:
        return 0
    room = 2 * height - (2 if look.pieces == "large" else 4)  # between walls of one pixel, or two
    return next((size for size in (HUGE, LARGE, SMALL) if size <= room), 0)


def of(piece: Treasure | Colour, size: int) -> Pixels:
    """A treasure, or the portrait of a colour's animal."""
    return _picture(piece, size)


def icon_sizes(name: str) -> list[int]:
    """The sizes at which an icon can be had, the largest first."""
    drawn = [size for size in (SMALL, LARGE) if name in sheets.sheet(size)]
    return sorted((*drawn, *(2 * size for size in drawn)), reverse=True)


def icon(name: str, size: int) -> Pixels:
    return _picture(name, size)


def home(owner: Colour, size: int) -> Pixels:
    return _picture("home", size, owner)


@cache
def _picture(name: str, size: int, owner: Paint = CLEAR) -> Pixels:
    if size > LARGE:
        return [
            [paint for paint in row for _ in range(2)] for row in _picture(name, size // 2, owner) for _ in range(2)
        ]
    return [
        [{".": CLEAR, "*": owner}.get(letter, f"paint-{letter}") for letter in row] for row in sheets.sheet(size)[name]
    ]
