"""The treasures, pawns, homes and icons as pixel art."""

from functools import cache

from textual.geometry import Region

from doolhof.art import sheets
from doolhof.tui.canvas.look import Look, Paint
from doolhof.tui.canvas.pixels import CLEAR, Pixels

SMALL, LARGE = sheets.SMALL, sheets.LARGE
HUGE = 2 * LARGE  # a large picture, doubled


def size_on(height: int, look: Look) -> int:
    """The size of the pictures on a tile that many rows high; 0 if it shows symbols instead."""
    room = 2 * height - (2 if look.pieces == "large" else 4)  # between walls of one pixel, or two
    return next((size for size in (HUGE, LARGE, SMALL) if size <= room), 0) if look.half_blocks else 0


def is_wanted_but_too_large(tile_height: int, look: Look) -> bool:
    return look.pieces == "large" and look.half_blocks and not size_on(tile_height, look)


def size_in(area: Region, name: str, look: Look) -> int:
    """The largest size of that picture which fits in these cells; 0 if none does."""
    drawn = [size for size in (SMALL, LARGE) if look.half_blocks and name in sheets.sheet(size)]
    sizes = (*drawn, *(2 * size for size in drawn[-1:]))
    return max((size for size in sizes if size <= min(area.width, 2 * area.height)), default=0)


@cache
def picture(name: str, size: int, owner: Paint = CLEAR) -> Pixels:
    """A treasure, a colour's animal, an icon, or the "home" of an `owner`."""
    if size > LARGE:
        return [[paint for paint in row for _ in range(2)] for row in picture(name, size // 2, owner) for _ in range(2)]
    return [
        [{".": CLEAR, "*": owner}.get(letter, f"paint-{letter}") for letter in row] for row in sheets.sheet(size)[name]
    ]
