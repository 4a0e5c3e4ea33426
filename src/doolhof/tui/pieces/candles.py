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
    gap: float  # more columns after each group

    def x_of(self, number: int) -> float:
        return number * self.pitch + number // _GROUP * self.gap

    def in_a_line(self, width: int) -> int:
        """Whole groups, if more than one fits."""
        groups = int((width + self.gap + (self.pitch > 1)) / self.x_of(_GROUP))
        return groups * _GROUP or max(1, int(width / self.pitch))

    def height(self, count: int, width: int) -> int:
        return self.rows * -(-count // self.in_a_line(width))


_GROUP = 5  # candles stand in groups, which can be counted at a glance
_IMAGE_SIZES = (_Size(4, 3, 2), _Size(3, 2.2, 2), _Size(2, 1.6, 2), _Size(2, 1, 1), _Size(1, 0.8, 1))
_PIXEL_SIZE = _Size(4, 4, 2)
_CHARACTER_SIZES = (_Size(2, 2, 2), _Size(2, 1, 3), _Size(1, 1, 3), _Size(1, 1, 1))
_PIXELS = {  # the letters are in art/paints.txt
    Candle.BURNING: ".o. oyo oho .d. ttt ttt ttt ttt",
    Candle.SMOKING: "..e .e. e.. .e. .o. eee eee eee",
    Candle.OUT: "... ... ... ... ... .d. ddd ddd",
}
_TWO_CHARACTERS = {Candle.BURNING: "♦┃", Candle.SMOKING: "~╻", Candle.OUT: " ╻"}
_ONE_CHARACTER = {Candle.BURNING: "i", Candle.SMOKING: "~", Candle.OUT: "."}


def _size(count: int, area: Region, look: Look) -> _Size | None:
    """The largest size at which they fit in four rows, or else in six."""
    sizes = _IMAGE_SIZES if look.images else (*[_PIXEL_SIZE] * look.half_blocks, *_CHARACTER_SIZES)
    fitting = (each for rows in (4, 6) for each in sizes if each.height(count, area.width) <= min(area.height, rows))
    return next(fitting, None)


def candles_height(count: int, area: Region, look: Look) -> int:
    """It is 0 if they do not fit."""
    size = _size(count, area, look)
    return size.height(count, area.width) if size else 0


def draw_candles(canvas: Canvas, area: Region, candles: Candles) -> None:
    """On a dark background in every theme, so that the flames show."""
    look, each = canvas.look, candles.each()
    if (size := _size(len(each), area, look)) is None:
        return
    in_a_line = min(len(each), size.in_a_line(area.width))
    margin = max(0, (area.width - size.x_of(in_a_line - 1) - size.pitch) / 2)
    if look.has_shades:
        canvas.fill(area, "paint-k")
    for line, first in enumerate(range(0, len(each), in_a_line)):
        place, shown = Region(area.x, area.y + line * size.rows, area.width, size.rows), each[first:][:in_a_line]
        if look.images:
            draw_image(canvas, place, _line_drawing(shown, size, margin, area.width))
            continue
        for number, candle in enumerate(shown):
            _draw_in_cells(canvas, area.x + int(margin + size.x_of(number)), place.y, candle, size)


@lru_cache(maxsize=32)
def _line_drawing(candles: tuple[Candle, ...], size: _Size, margin: float, columns: int) -> Drawing:
    column = 50 / size.rows  # the width of one, where the line is 100 high
    places = ((margin + size.x_of(number) + size.pitch / 2) * column for number in range(len(candles)))
    pieces = (svg.piece(candle, x, 50, 94) for candle, x in zip(candles, places, strict=True))
    return (Layer("".join(pieces), columns * column, stretched=True),)


def _draw_in_cells(canvas: Canvas, x: int, y: int, candle: Candle, size: _Size) -> None:
    if size == _PIXEL_SIZE:
        rows = _PIXELS[candle].split()
        draw_pixels(canvas, x, 2 * y, [[CLEAR if dot == "." else f"paint-{dot}" for dot in row] for row in rows])
        return
    flame, wax, grey = ("paint-y", "paint-t", "paint-e") if canvas.look.has_shades else ("accent", "text", "dim")
    for row, character in enumerate((_TWO_CHARACTERS if size.rows == 2 else _ONE_CHARACTER)[candle]):
        if candle is Candle.SMOKING:
            canvas.write(x, y + row, character, "on-red", "red", bold=True)
        else:
            canvas.write(x, y + row, character, (flame, wax)[row] if candle is Candle.BURNING else grey)
