"""The candles of a Together game: as images, in pixel art or in characters, as large as they all fit."""

from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from textual.geometry import Region

from doolhof.art import svg
from doolhof.tui.canvas.grid import Canvas
from doolhof.tui.canvas.images import Drawing, Layer, draw_image
from doolhof.tui.canvas.look import Look
from doolhof.tui.canvas.pixels import CLEAR, draw_pixels


class Candle(StrEnum):
    """The values are the names of their drawings."""

    BURNING = "candle"
    SMOKING = "smoke"  # it has just gone out
    OUT = "stub"


class Candles(NamedTuple):
    burning: int
    at_start: int
    smoking: bool = False  # whether one has just gone out

    def each(self) -> tuple[Candle, ...]:
        out = self.at_start - self.burning - self.smoking
        return (*[Candle.BURNING] * self.burning, *[Candle.SMOKING] * self.smoking, *[Candle.OUT] * out)


class _Size(NamedTuple):
    rows: int
    pitch: float  # columns from one candle to the next

    def in_a_line(self, width: int) -> int:
        return max(1, int(width / self.pitch))

    def height(self, count: int, width: int) -> int:
        return self.rows * -(-count // self.in_a_line(width))


_IMAGE_SIZES = (_Size(4, 3), _Size(3, 2.2), _Size(3, 1.8), _Size(2, 1.4), _Size(2, 1), _Size(1, 0.6))
_PIXEL_SIZES = (_Size(4, 4), _Size(3, 2))
_CHARACTER_SIZES = (_Size(2, 2), _Size(2, 1), _Size(1, 1))
# By the pitch. The letters are in art/paints.txt.
_PIXELS = {
    4: {
        Candle.BURNING: ".o. oyo oho .d. ttt ttt ttt ttt",
        Candle.SMOKING: "..e .e. e.. .e. .o. eee eee eee",
        Candle.OUT: "... ... ... ... ... .d. ddd ddd",
    },
    2: {Candle.BURNING: "o y . t t t", Candle.SMOKING: "e . e . e e", Candle.OUT: ". . . . . d"},
}
_TWO_CHARACTERS = {Candle.BURNING: "♦┃", Candle.SMOKING: "~┃", Candle.OUT: " ╻"}
_ONE_CHARACTER = {Candle.BURNING: "i", Candle.SMOKING: "~", Candle.OUT: "."}


def _size(count: int, area: Region, look: Look) -> _Size:
    """The largest size at which they fit in one row, or else in two or three. If none does, the smallest size."""
    sizes = _IMAGE_SIZES if look.images else (*(_PIXEL_SIZES if look.half_blocks else ()), *_CHARACTER_SIZES)
    fitting = (
        size
        for lines in (1, 2, 3)
        for size in sizes[:-1]
        if size.height(count, area.width) <= min(lines * size.rows, area.height, 6)
    )
    return next(fitting, sizes[-1])


def candles_height(count: int, area: Region, look: Look) -> int:
    return _size(count, area, look).height(count, area.width)


def draw_candles(canvas: Canvas, area: Region, candles: Candles) -> None:
    """On a dark background in every theme, so that the flames show. One line of them stands in the middle."""
    look, each = canvas.look, candles.each()
    size = _size(len(each), area, look)
    in_a_line = min(len(each), size.in_a_line(area.width))
    if look.has_shades:
        canvas.fill(area, "paint-k")
    for line, first in enumerate(range(0, len(each), in_a_line)):
        place, shown = Region(area.x, area.y + line * size.rows, area.width, size.rows), each[first:][:in_a_line]
        margin = (area.width - in_a_line * size.pitch) / 2
        if look.images:
            draw_image(canvas, place, _line_drawing(shown, size, margin, area.width))
            continue
        for number, candle in enumerate(shown):
            _draw_in_cells(
                canvas, area.x + int(margin + 0.5 * (size.pitch > 1) + number * size.pitch), place.y, candle, size
            )


@lru_cache(maxsize=32)
def _line_drawing(candles: tuple[Candle, ...], size: _Size, margin: float, columns: int) -> Drawing:
    column = 50 / size.rows  # the width of one, where the line is 100 high
    places = ((margin + (number + 0.5) * size.pitch) * column for number in range(len(candles)))
    pieces = (svg.piece(candle, x, 50, 94) for candle, x in zip(candles, places, strict=True))
    return (Layer("".join(pieces), columns * column, stretched=True),)


def _draw_in_cells(canvas: Canvas, x: int, y: int, candle: Candle, size: _Size) -> None:
    if size.rows > 2:
        rows = _PIXELS[int(size.pitch)][candle].split()
        draw_pixels(canvas, x, 2 * y, [[CLEAR if dot == "." else f"paint-{dot}" for dot in row] for row in rows])
        return
    flame, wax, grey = ("paint-y", "paint-t", "paint-e") if canvas.look.has_shades else ("accent", "text", "dim")
    colours = (flame, wax) if candle is Candle.BURNING else (grey, grey)
    for row, character in enumerate((_TWO_CHARACTERS if size.rows == 2 else _ONE_CHARACTER)[candle]):
        canvas.write(x, y + row, character, colours[row], bold=candle is Candle.BURNING)
