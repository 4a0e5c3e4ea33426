"""The treasures, pawns, homes and icons as pixel art, read from the text files in `art`."""

from functools import cache
from pathlib import Path

from doolhof.engine.pieces import Colour, Treasure
from doolhof.tui.kit.look import Look, Paint
from doolhof.tui.kit.pixels import CLEAR, Pixels

ART = Path(__file__).with_name("art")
SMALL, LARGE, HUGE = 8, 12, 24  # pixels a side. A huge picture is a large one doubled
_ANIMALS = dict(zip(Colour, ("fox", "chick", "whale", "frog"), strict=True))


def size_on(height: int, look: Look) -> int:
    """Of the pictures on a tile that many rows high; 0 where it has signs."""
    if not look.draws:
        return 0
    room = 2 * height - (2 if look.pieces == "large" or height == 5 else 4)  # between walls of one pixel, or two
    return next((size for size in (HUGE, LARGE, SMALL) if size <= room), 0)


def paints() -> dict[str, tuple[str, str]]:
    """Each paint's role, with its colour in full and among 256."""
    rows = (line.split() for line in (ART / "paints.txt").read_text(encoding="ascii").splitlines()[1:])
    return {f"paint-{letter}": (full, f"color({number})") for letter, full, number, _name in rows}


def of(piece: Treasure | Colour, size: int) -> Pixels:
    """A treasure, or the portrait of a colour's animal."""
    return _picture(piece, size)


def pawn(colour: Colour, size: int) -> Pixels:
    """Its animal in white, to stand on a counter of its colour. No treasure looks like that."""
    return _picture(_ANIMALS[colour], size)


def icon(name: str, size: int) -> Pixels:
    """For a button. Each is drawn small or large, and can be had at that size and at twice it."""
    return _picture(name, size)


def home(owner: Colour, size: int) -> Pixels:
    return _picture("home", size, owner)


@cache
def _picture(name: str, size: int, owner: Paint = CLEAR) -> Pixels:
    if size > LARGE:
        return [
            [paint for paint in row for _ in range(2)] for row in _picture(name, size // 2, owner) for _ in range(2)
        ]
    return [[{".": CLEAR, "*": owner}.get(letter, f"paint-{letter}") for letter in row] for row in _sheet(size)[name]]


@cache
def _sheet(size: int) -> dict[str, list[str]]:
    _comment, *bands = (ART / f"{size}.txt").read_text(encoding="ascii").split("\n\n")
    columns = (column for band in bands for column in zip(*map(str.split, band.splitlines()), strict=True))
    return {name: rows for name, *rows in columns}
