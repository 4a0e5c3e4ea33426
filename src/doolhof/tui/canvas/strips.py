"""Turns cells into strips (Textual's rows of styled text), and draws moving things over a widget's strips."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from rich.cells import cell_len
from rich.color import Color
from rich.segment import Segment
from rich.style import Style
from textual.geometry import Region
from textual.strip import Strip

from doolhof.tui.canvas.grid import Cell, Sprite
from doolhof.tui.canvas.images import ImageOverlay
from doolhof.tui.canvas.look import QR_DARK, QR_LIGHT, Look, Paint, colour
from doolhof.tui.canvas.pixels import CLEAR, LOWER_HALF, halves


class CellOverlay(NamedTuple):
    """Cells that are drawn over the widgets, such as a walking pawn. Clear pixels let the widgets show through."""

    x: int  # on the screen
    y: int
    sprite: Sprite

    @property
    def region(self) -> Region:
        return Region(self.x, self.y, len(self.sprite[0]), len(self.sprite))

    def cropped(self, area: Region) -> "CellOverlay":
        """Without its rows below the area."""
        return self._replace(sprite=self.sprite[: max(0, area.bottom - self.y)] or [[]])


Overlay = CellOverlay | ImageOverlay
Point = tuple[float, float]  # in pixels of half a cell: one column wide and half a row high


@lru_cache(maxsize=8192)
def style_of(look: Look, fg: Paint, bg: Paint, bold: bool) -> Style:
    if bg in (QR_DARK, QR_LIGHT):
        return Style(color=colour(look, fg if fg in (QR_DARK, QR_LIGHT) else bg), bgcolor=colour(look, bg))
    if look.depth == "none":
        return Style(bold=bold, reverse=bg in look.theme.reverse, underline=bg == "button")
    # With 16 colours bold often means bright, which would turn black letters grey.
    return Style(color=colour(look, fg), bgcolor=colour(look, bg), bold=bold and look.depth != "16")


def strip_of(cells: Sequence[Cell], look: Look) -> Strip:
    """Cached, so that equal rows share one strip, and with it Textual's caches for cropping and writing it."""
    return _strip_of(tuple(cells), look)


@lru_cache(maxsize=2048)
def _strip_of(row: tuple[Cell, ...], look: Look) -> Strip:
    cells = list(row)
    if not cells[0][0]:  # half of a wide character cannot be shown
        cells[0] = (" ", *cells[0][1:])
    if cell_len(cells[-1][0]) > 1:
        cells[-1] = (" ", *cells[-1][1:])
    runs = groupby(cells, key=lambda cell: cell[1:])
    return Strip(
        [Segment("".join(cell[0] for cell in run), style_of(look, *paints)) for paints, run in runs], len(cells)
    )


def cropped(strips: Sequence[Strip], crop: Region) -> list[Strip]:
    rows = strips[crop.y : crop.bottom]
    if rows and crop.width < rows[0].cell_length:
        return [strip.crop(crop.x, crop.right) for strip in rows]
    return list(rows)


def with_overlays(strips: list[Strip], region: Region, overlays: Sequence[CellOverlay], look: Look) -> list[Strip]:
    """The strips, which fill that region of the screen, with the overlays drawn over them."""
    strips = list(strips)
    for overlay in overlays:
        shared = overlay.region.intersection(region)
        for y in shared.line_range if shared else ():
            cells = overlay.sprite[y - overlay.y][shared.x - overlay.x : shared.right - overlay.x]
            strips[y - region.y] = _with_cells(strips[y - region.y], shared.x - region.x, cells, look)
    return strips


def _with_cells(strip: Strip, x: int, cells: Sequence[Cell], look: Look) -> Strip:
    if len(cells) == strip.cell_length and all(fg and bg for _text, fg, bg, _bold in cells):  # nothing shows through
        return strip_of(cells, look)
    for clear_pixels, group in groupby(cells, key=lambda cell: halves(cell).count(CLEAR)):
        run = list(group)
        if clear_pixels == 0:
            strip = Strip.join([strip.crop(0, x), strip_of(run, look), strip.crop(x + len(run))])
        elif clear_pixels == 1:
            segments = [_half_over(strip.crop(at, at + 1), cell, look) for at, cell in enumerate(run, x)]
            strip = Strip.join([strip.crop(0, x), Strip(segments), strip.crop(x + len(run))])
        x += len(run)
    return strip


def _half_over(behind: Strip, cell: Cell, look: Look) -> Segment:
    """A cell with one clear pixel, which takes its colour from the cell behind it."""
    text, style, _control = next(segment for segment in behind if segment.text)
    style = style or Style()
    upper, lower = halves(cell)
    lower_behind: Color | None = style.color if text == LOWER_HALF else style.bgcolor
    return Segment(
        LOWER_HALF,
        Style(
            color=colour(look, lower) if lower else lower_behind,
            bgcolor=colour(look, upper) if upper else style.bgcolor,
        ),
    )
