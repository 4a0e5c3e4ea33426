"""Replaces the stand-in characters in Textual's output with images, and draws overlays on top of those.

It keeps track of what each cell of the screen shows. So it sends only what has changed, and a terminal that stores
images is told to delete each one as soon as it has left the screen.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from typing import TypeVar, cast

from PIL import Image as Pillow
from textual.geometry import Region, Size

from doolhof.tui.canvas.images import ImageOverlay, image_with_number
from doolhof.tui.terminal.image_pixels import CellSize, Pixels, image_pixels, paste_drawing
from doolhof.tui.terminal.image_protocols import WIDEST_SLICE, Encoder
from doolhof.tui.terminal.output_reader import Colour, ImageRow, image_row, read

_LEAVE_FULL_SCREEN = "\x1b[?1049l"
_BLACK = 0, 0, 0
_ROWS_IN_A_PIECE = 8

T = TypeVar("T")


@dataclass(frozen=True, eq=False)
class _OverlayRow:
    """One row of cells with an overlay drawn over them."""

    pixels: Pixels
    x: int


_Cell = ImageRow | _OverlayRow | Colour


class ImageWriter:
    def __init__(self, encoder: Encoder, cell: CellSize, size: Size) -> None:
        self._encoder, self._cell, self._screen = encoder, cell, size.region
        self._wanted: list[list[_Cell]] = self._grid(_BLACK)  # as Textual has drawn it
        self._shown: list[list[_Cell]] = self._grid(_BLACK)  # as the terminal has been sent it
        self._numbers = self._grid(0)  # of the slice that each cell shows
        self._overlays: dict[ImageOverlay, tuple[list[list[_Cell]], list[_OverlayRow]]] = {}  # with what lay behind
        self._replaced_in: set[int] = set()  # the rows that `replace` has changed since the last frame
        self._encoded_slice = lru_cache(maxsize=4096)(self._encode_slice)
        self._encoded_bytes = lru_cache(maxsize=512)(self._encode_bytes)

    def convert(self, output: str, overlays: Sequence[ImageOverlay]) -> Iterator[str]:
        """What the terminal must be sent in place of this output. It can take in each piece while the next is made."""
        if _LEAVE_FULL_SCREEN in output:
            yield self.clear() + output
            return
        output, drawn = read(output)
        yield output
        if not (drawn := [each for each in drawn if each.cells and self._screen.contains(each.x, each.y)]):
            return
        under_overlays = (each.region.intersection(self._screen).line_range for each in (*self._overlays, *overlays))
        changed, self._replaced_in = self._replaced_in.union((y for _x, y, _cells in drawn), *under_overlays), set()
        stored = self._numbers_in(changed)
        for x, y, cells in drawn:
            end = min(x + len(cells), self._screen.width)
            self._wanted[y][x:end] = cells[: end - x]
            if not isinstance(cells[0], ImageRow):  # text has taken the place of whatever was there
                self._shown[y][x:end], self._numbers[y][x:end] = cells[: end - x], [0] * (end - x)
        rows = self._with_overlays(overlays)
        for _piece, lines in groupby(sorted(changed), key=lambda y: y // _ROWS_IN_A_PIECE):
            yield "".join([code for y in lines for code in self._update_row(y, rows[y])])
        yield self._encoder.delete(stored - self._numbers_in(changed))

    def replace(self, area: Region, old: int, new: int) -> bool:
        x, top, width, _height = area
        rows = self._wanted[top : area.bottom]
        if [row[x : x + width] for row in rows] != [[image_row(old, x, each)] * width for each in range(area.height)]:
            return False
        for number, row in enumerate(rows):
            row[x : x + width] = [image_row(new, x, number)] * width
        self._replaced_in.update(area.line_range)
        return True

    def clear(self) -> str:
        """Takes every image off the screen, and out of the terminal's store."""
        stored = self._numbers_in(self._screen.line_range)
        self._shown, self._numbers = self._grid(_BLACK), self._grid(0)
        return self._encoder.delete(stored) + "\x1b[0m\x1b[2J"

    def prepare(self, number: int) -> None:
        """Do the slow work for an image now, so that it shows at once if it is wanted."""
        image = image_with_number(number)
        for row in range(image.rows):
            self._encoded_slice(number, row, 0, min(WIDEST_SLICE, image.columns))

    def prepare_overlay(self, overlay: ImageOverlay) -> None:
        for drawing, _x, _y, width, height in overlay.drawings:
            size = self._cell.pixels(width, height)
            paste_drawing(Pillow.new("RGB", size), drawing, (0, 0), size)  # this fills the cache of layers

    def _grid(self, value: T) -> list[list[T]]:
        return [[value] * self._screen.width for _ in range(self._screen.height)]

    def _numbers_in(self, rows: Iterable[int]) -> set[int]:
        return set[int]().union(*(self._numbers[y] for y in rows)) - {0}

    # Slices

    def _update_row(self, y: int, row: list[_Cell]) -> Iterator[str]:
        """The codes for each image that this row of the screen does not show whole yet."""
        if row == self._shown[y]:
            return
        erased = False  # whether the slice on the left has blanked the first cell of this run
        for start, end, part in _runs(row):
            if not isinstance(part, ImageRow | _OverlayRow):
                if erased:
                    yield "{}\x1b[48;2;{};{};{}m \x1b[0m".format(_go_to(start, y), *part)
                erased = False
            elif erased or not self._is_there_already(part, start, self._shown[y][start:end]):
                erased = self._encoder.ERASES_NEXT_CELL
                for x in range(start, end, WIDEST_SLICE):
                    yield self._show(part, x, y, min(WIDEST_SLICE, end - x)) + "\x1b[0m"
        self._shown[y] = row

    def _is_there_already(self, part: ImageRow | _OverlayRow, x: int, shown: list[_Cell]) -> bool:
        """Also if another image with the same pixels is there, as when a tile changes only in its other rows."""
        old, columns = shown[0], len(shown)
        if shown.count(old) < columns:
            return False
        if old is part or not (isinstance(old, ImageRow) and isinstance(part, ImageRow)) or columns > WIDEST_SLICE:
            return old is part
        was, now = (self._encoded_slice(each.image, each.row, x - each.x, columns) for each in (old, part))
        return was == now

    def _show(self, part: ImageRow | _OverlayRow, x: int, y: int, columns: int) -> str:
        if y == self._screen.height - 1 and not self._encoder.CAN_USE_LAST_ROW:
            return _go_to(x, y) + _in_half_blocks(self._pixels_of(part, x, columns), columns)
        number = (y * self._screen.width + x) * WIDEST_SLICE + columns  # the same only for the very same cells
        self._numbers[y][x : x + columns] = [number] * columns
        if isinstance(part, ImageRow):
            encoded, background = self._encoded_slice(part.image, part.row, x - part.x, columns)
        else:
            encoded, background = self._encode(self._pixels_of(part, x, columns))
        return background + self._encoder.show(encoded, _go_to(x, y), columns, number)

    def _encode_slice(self, image: int, row: int, column: int, columns: int) -> tuple[str, str]:
        pixels = self._pixels_of(ImageRow(image, 0, row), column, columns)
        return self._encoded_bytes(pixels.tobytes(), pixels.size)  # many tiles have rows in common

    def _encode_bytes(self, data: bytes, size: tuple[int, int]) -> tuple[str, str]:
        return self._encode(Pillow.frombytes("RGB", size, data))

    def _encode(self, pixels: Pixels) -> tuple[str, str]:
        """Also a style for the cells behind it, which show for a moment in some terminals."""
        return self._encoder.encode(pixels), "\x1b[48;2;{};{};{}m".format(*cast(Colour, pixels.getpixel((0, 0))))

    def _pixels_of(self, part: ImageRow | _OverlayRow, x: int, columns: int) -> Pixels:
        if isinstance(part, ImageRow):
            whole, row = image_pixels(image_with_number(part.image), self._cell), part.row
        else:
            whole, row = part.pixels, 0
        return whole.crop((*self._cell.pixels(x - part.x, row), *self._cell.pixels(x - part.x + columns, row + 1)))

    # Overlays

    def _with_overlays(self, overlays: Sequence[ImageOverlay]) -> list[list[_Cell]]:
        rows, earlier, self._overlays = [list(row) for row in self._wanted], self._overlays, {}
        for overlay in overlays:
            if not (region := overlay.region.intersection(self._screen)):
                continue
            behind = [rows[y][region.x : region.right] for y in region.line_range]
            was_behind, drawn = earlier.get(overlay, ([], []))
            if behind != was_behind:
                drawn = self._draw_overlay(overlay, region, behind)
            self._overlays[overlay] = behind, drawn
            for y, row in enumerate(drawn, region.y):
                rows[y][region.x : region.right] = [row] * region.width
        rows[-1][-1] = _BLACK  # an image in the very last cell would scroll the screen
        return rows

    def _draw_overlay(self, overlay: ImageOverlay, region: Region, behind: list[list[_Cell]]) -> list[_OverlayRow]:
        pixels, at = Pillow.new("RGB", self._cell.pixels(*region.size)), self._cell.pixels
        for row, cells in enumerate(behind):
            for start, end, cell in _runs(cells):
                if isinstance(cell, ImageRow | _OverlayRow):
                    pixels.paste(self._pixels_of(cell, region.x + start, end - start), at(start, row))
                else:
                    pixels.paste(cell, (*at(start, row), *at(end, row + 1)))
        for drawing, x, y, width, height in overlay.drawings:
            paste_drawing(pixels, drawing, at(x - region.x, y - region.y), at(width, height))
        boxes = ((*at(0, row), *at(region.width, row + 1)) for row in range(region.height))
        return [_OverlayRow(pixels.crop(box), region.x) for box in boxes]


def _go_to(x: int, y: int) -> str:
    return f"\x1b[{y + 1};{x + 1}H"


def _in_half_blocks(pixels: Pixels, columns: int) -> str:
    channels = pixels.resize((columns, 2), Pillow.Resampling.BOX).tobytes()
    colours = ["2;{};{};{}".format(*channels[start : start + 3]) for start in range(0, len(channels), 3)]
    return "".join(f"\x1b[48;{colours[x]};38;{colours[columns + x]}m▄" for x in range(columns))


def _runs(cells: Iterable[T]) -> Iterator[tuple[int, int, T]]:
    """Each stretch of equal cells, with its start and its end."""
    start = 0
    for cell, run in groupby(cells):
        end = start + len(list(run))
        yield start, end, cell
        start = end
