"""Replaces the stand-in characters in Textual's output with images, and draws overlays on top of those.

It keeps track of what each cell of the screen shows. So it sends only what has changed, and a terminal that stores
images is told to delete each one as soon as it has left the screen.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple, TypeVar

from PIL import Image as Pillow
from rich.cells import cell_len
from rich.color import Color
from textual.geometry import Region, Size

from doolhof.tui.images.pixels import CellSize, Pixels, image_pixels, paste_drawing
from doolhof.tui.images.protocols import WIDEST_SLICE, Encoder
from doolhof.tui.painting.image import FIRST_STAND_IN, LAST_STAND_IN, ImageOverlay, column_and_row, image_with_number

_OUTPUT = re.compile(
    rf"""\x1b\[ (?P<row>\d+) ; (?P<column>\d+) H
    | \x1b\[ (?P<style>[\d;]*) m
    | (?P<leaving>\x1b\[\?1049l)
    | (?P<image>[{FIRST_STAND_IN}-{LAST_STAND_IN}]+)
    | (?P<text>[^\x00-\x1f{FIRST_STAND_IN}-{LAST_STAND_IN}]+)
    | \x1b\[[ -?]*[@-~] | .""",
    re.VERBOSE | re.DOTALL,
)
_COLOUR = re.compile(r"([34])8;(?:2;(\d+);(\d+);(\d+)|5;(\d+))")
_FOREGROUND, _BACKGROUND = "3", "4"

T = TypeVar("T")


@dataclass(frozen=True, eq=False)
class _Patch:
    """A region of the screen with an overlay drawn over it."""

    pixels: Pixels
    made_of: object


class _Part(NamedTuple):
    """What a cell shows of an image. It is the same for all the cells of one row of that image."""

    image: int | _Patch
    x: int  # where on the screen the image begins
    row: int


class _Sent(NamedTuple):
    part: _Part
    slice_number: int


_Cell = _Part | str  # text is known only by its style


class ImageWriter:
    def __init__(self, encoder: Encoder, cell: CellSize, size: Size) -> None:
        self._encoder, self._cell, self._screen = encoder, cell, size.region
        self._wanted: list[list[_Cell]] = [[""] * size.width for _ in range(size.height)]  # as Textual has drawn it
        self._sent: list[list[_Sent | None]] = [[None] * size.width for _ in range(size.height)]
        self._stored: dict[int, set[int]] = {}  # for each row, the numbers of its slices
        self._patches: dict[Region, _Patch] = {}

    def convert(self, output: str, overlays: Sequence[ImageOverlay]) -> str:
        """What the terminal must be sent in place of this output."""
        converted, rows, x, y, style = [""], set[int](), 0, -1, ""
        for token in _OUTPUT.finditer(output):
            code = token[0]
            match token.lastgroup:
                case "column":
                    x, y = int(token["column"]) - 1, int(token["row"]) - 1
                case "style":
                    style = token["style"]
                case "leaving":
                    return self.clear() + output
                case "text":
                    x += self._note(x, y, [style] * cell_len(code), rows)
                case "image":
                    x += self._note(x, y, _parts(code, style, x), rows)
                    # Its style is left out as well: that holds the image's number, which could tell of a card.
                    converted[-1], code = converted[-1].removesuffix(f"\x1b[{style}m"), f"\x1b[{len(code)}C"
            converted.append(code)
        return "".join(converted) + (self._images(rows, overlays) if rows else "")

    def clear(self) -> str:
        """Takes every image off the screen, and out of the terminal's store."""
        numbers = set[int]().union(*self._stored.values())
        self._stored, self._sent = {}, [[None] * len(row) for row in self._sent]
        return self._encoder.delete(numbers) + "\x1b[0m\x1b[2J"

    def _note(self, x: int, y: int, cells: Sequence[_Cell], changed_rows: set[int]) -> int:
        """Record what Textual has drawn there. Returns its width."""
        if cells and self._screen.contains(x, y):
            changed_rows.add(y)
            end = min(x + len(cells), self._screen.width)
            self._wanted[y][x:end] = cells[: end - x]
            if isinstance(cells[0], str):  # text has taken the place of whatever was there
                self._sent[y][x:end] = [None] * (end - x)
        return len(cells)

    def _images(self, changed_rows: set[int], overlays: Sequence[ImageOverlay]) -> str:
        rows, earlier, self._patches = [list(row) for row in self._wanted], self._patches, {}
        for overlay in overlays:
            if region := overlay.region.intersection(self._screen):
                patch = self._patches[region] = self._patch(overlay, region, rows, earlier.get(region))
                for y in region.line_range:
                    rows[y][region.x : region.right] = [_Part(patch, region.x, y - region.y)] * region.width
        rows[-1][-1] = ""  # an image in the very last cell would scroll the screen
        codes, gone = list[str](), set[int]()
        for y in sorted(changed_rows.union(*(region.line_range for region in (*earlier, *self._patches)))):
            codes += self._slices(y, rows[y])
            stored = {sent.slice_number for sent in self._sent[y] if sent}
            gone |= self._stored.get(y, set()) - stored
            self._stored[y] = stored
        return "".join(codes) + self._encoder.delete(gone)

    def _slices(self, y: int, row: Sequence[_Cell]) -> Iterator[str]:
        """The codes for those cells of a row that do not show their part of an image yet."""
        missing = (None if sent and sent.part == cell else cell for cell, sent in zip(row, self._sent[y], strict=True))
        for start, end, part in list(_runs(missing)):
            if not isinstance(part, _Part):
                continue
            for x in range(start, end, WIDEST_SLICE):
                columns = min(WIDEST_SLICE, end - x)
                number = (y * self._screen.width + x) * WIDEST_SLICE + columns  # the same only for the very same cells
                pixels = self._pixels_of(part, x, columns)
                code = self._encoder.show(pixels, columns, number, in_last_row=y == self._screen.height - 1)
                self._sent[y][x : x + columns] = [_Sent(part, number)] * columns
                behind = "48;2;{};{};{}".format(*pixels.crop((0, pixels.height - 1, 1, pixels.height)).tobytes())
                yield f"\x1b[{y + 1};{x + 1}H\x1b[{behind}m{code}\x1b[0m"

    def _patch(self, overlay: ImageOverlay, region: Region, rows: list[list[_Cell]], earlier: _Patch | None) -> _Patch:
        behind = [rows[y][region.x : region.right] for y in region.line_range]
        if earlier and earlier.made_of == (overlay, behind):
            return earlier
        pixels, at = Pillow.new("RGB", self._cell.pixels(*region.size)), self._cell.pixels
        for y, row in enumerate(behind):
            for start, end, cell in _runs(row):
                if isinstance(cell, _Part):
                    pixels.paste(self._pixels_of(cell, region.x + start, end - start), at(start, y))
                else:
                    pixels.paste(_colour_in(cell, _BACKGROUND), (*at(start, y), *at(end, y + 1)))
        for drawing, x, y_on_screen, width, height in overlay.drawings:
            paste_drawing(pixels, drawing, at(x - region.x, y_on_screen - region.y), at(width, height))
        return _Patch(pixels, (overlay, behind))

    def _pixels_of(self, part: _Part, x: int, columns: int) -> Pixels:
        image, at = part.image, self._cell.pixels
        whole = image.pixels if isinstance(image, _Patch) else image_pixels(image_with_number(image), self._cell)
        return whole.crop((*at(x - part.x, part.row), *at(x - part.x + columns, part.row + 1)))


def _parts(stand_ins: str, style: str, x: int) -> list[_Part]:
    """An image's number is the colour of its stand-ins."""
    number = int.from_bytes(_colour_in(style, _FOREGROUND))
    places = enumerate(map(column_and_row, stand_ins), x)
    return [_Part(number, on_screen - column, row) for on_screen, (column, row) in places]


def _colour_in(style: str, which: str) -> tuple[int, int, int]:
    for kind, red, green, blue, number in _COLOUR.findall(style):
        if kind == which:
            return Color.from_ansi(int(number)).get_truecolor() if number else (int(red), int(green), int(blue))
    return 0, 0, 0


def _runs(cells: Iterable[T]) -> Iterator[tuple[int, int, T]]:
    """Each stretch of equal cells, with its start and its end."""
    start = 0
    for cell, run in groupby(cells):
        end = start + len(list(run))
        yield start, end, cell
        start = end
