"""The app's side of images: it keeps an `ImageWriter` that suits the protocol, the theme and the size of a cell."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING

from textual.geometry import Region, Size

from doolhof.art import svg
from doolhof.tui.canvas.grid import Sprite
from doolhof.tui.canvas.images import ImageOverlay
from doolhof.tui.canvas.look import ImageNumber, Look, colour
from doolhof.tui.canvas.strips import Overlay
from doolhof.tui.terminal.detection import Protocol, window_pixels

if TYPE_CHECKING:
    from doolhof.tui.terminal.image_writer import ImageWriter

_DRAWS_OR_LEAVES = re.compile(r"\x1b\[(\d+;\d+H|\?1049l)")
_USUAL_CELL = 10, 20  # pixels, if the terminal does not say
_LARGEST_CELL = 64, 128  # a terminal that claims more is mistaken, and its images would fill the memory


class ImageOutput:
    def __init__(self, overlays: Callable[[], Sequence[ImageOverlay]]) -> None:
        self.system_size_is_wrong = False
        self._answered_cell: tuple[float, int] | None = None  # a resize keeps it, where it changes the window's pixels
        self._overlays = overlays
        self._writer: ImageWriter | None = None
        self._clearing = ""  # codes that take the earlier writer's images away

    @property
    def must_ask_for_pixels(self) -> bool:
        return self.system_size_is_wrong or not window_pixels()

    def note_window_pixels(self, pixels: tuple[int, int], size: Size) -> bool:
        """As the terminal has answered. Returns whether that changes the size of a cell."""
        before, self._answered_cell = self._cell(size), _cell_in(pixels, size)
        return self._cell(size) != before

    def _cell(self, size: Size) -> tuple[float, int]:
        by_system = _cell_in(window_pixels(), size)
        best = (self._answered_cell or by_system) if self.system_size_is_wrong else (by_system or self._answered_cell)
        return best or _USUAL_CELL

    def convert(self, output: str) -> Iterator[str]:
        """All that Textual writes to the terminal comes through here. Some of the pieces may be empty."""
        if _DRAWS_OR_LEAVES.search(output):  # only now, so that it falls within the frame's synchronised output
            clearing, self._clearing = self._clearing, ""
            yield clearing
        yield from self._writer.convert(output, self._overlays()) if self._writer else (output,)

    def replace(self, area: Region, old: Sprite, new: Sprite) -> bool:
        """If that area shows the whole of one image, it shows the other from the next frame on. Otherwise False."""
        was, now = old[0][0][1], new[0][0][1]
        if not (self._writer and isinstance(was, ImageNumber) and isinstance(now, ImageNumber)):
            return False
        return self._writer.replace(area, was.number, now.number)

    def prepare(self, sprite: Sprite) -> None:
        """Do the slow work for any images in a sprite that is likely to be shown soon."""
        if self._writer:
            for paint in {cell[1] for row in sprite for cell in row}:
                if isinstance(paint, ImageNumber):
                    self._writer.prepare(paint.number)

    def prepare_overlay(self, overlay: Overlay | None) -> None:
        if self._writer and isinstance(overlay, ImageOverlay):
            self._writer.prepare_overlay(overlay)

    def restart(self, protocol: Protocol | None, look: Look, size: Size) -> None:
        """Forget what is on the screen, which must then be repainted."""
        if self._writer:
            self._clearing += self._writer.clear()
        self._writer = _new_writer(protocol, look, size, self._cell(size)) if protocol and size else None


def _cell_in(window: tuple[int, int] | None, size: Size) -> tuple[float, int] | None:
    if not (window and size):
        return None
    width, height = window[0] / size.width, window[1] // size.height
    return (width, height) if 2 <= width <= _LARGEST_CELL[0] and 6 <= height <= _LARGEST_CELL[1] else None


def _new_writer(protocol: Protocol, look: Look, size: Size, cell: tuple[float, int]) -> ImageWriter:
    from doolhof.tui.terminal.image_pixels import CellSize
    from doolhof.tui.terminal.image_protocols import encoder_for
    from doolhof.tui.terminal.image_writer import ImageWriter

    in_full = look.theme.by_depth["truecolour"]
    roles = [role for role in in_full if not role.startswith(("night-", "paint-"))]
    backgrounds = [colour(look, role).get_truecolor().hex for role in roles if not role.startswith("day-")]
    colours = [*backgrounds, *sorted(svg.colours_used()), *(in_full[role] for role in roles)]
    return ImageWriter(encoder_for(protocol, colours), CellSize(*cell), size)
