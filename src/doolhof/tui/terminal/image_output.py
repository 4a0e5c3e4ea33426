"""The app's side of images: it keeps an `ImageWriter` that suits the protocol, the theme and the size of a cell."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from textual.geometry import Size

from doolhof.art import svg
from doolhof.tui.canvas.grid import Sprite
from doolhof.tui.canvas.images import ImageOverlay
from doolhof.tui.canvas.look import ImageNumber, Look, colour
from doolhof.tui.terminal.detection import Protocol, window_pixels

if TYPE_CHECKING:
    from doolhof.tui.terminal.image_writer import ImageWriter

_USUAL_CELL = 10, 20  # pixels, if the terminal does not say
_LARGEST_CELL = 64, 128  # a terminal that claims more is mistaken, and its images would fill the memory


class ImageOutput:
    def __init__(self, overlays: Callable[[], Sequence[ImageOverlay]]) -> None:
        self.window_pixels: tuple[int, int] | None = None  # as the terminal has last answered
        self._overlays = overlays
        self._writer: ImageWriter | None = None
        self._clearing = ""  # codes that take the earlier writer's images away

    def convert(self, output: str) -> str:
        """All that Textual writes to the terminal comes through here."""
        clearing, self._clearing = self._clearing, ""
        return clearing + (self._writer.convert(output, self._overlays()) if self._writer else output)

    def prepare(self, sprite: Sprite) -> None:
        """Do the slow work for an image that is likely to be shown soon."""
        if self._writer and isinstance(image := sprite[0][0][1], ImageNumber):
            self._writer.prepare(image.number)

    def prepare_overlay(self, overlay: ImageOverlay) -> None:
        if self._writer:
            self._writer.prepare_overlay(overlay)

    def restart(self, protocol: Protocol | None, look: Look, size: Size) -> None:
        """Forget what is on the screen, which must then be repainted."""
        if self._writer:
            self._clearing += self._writer.clear()
        window = window_pixels() or self.window_pixels
        self._writer = _new_writer(protocol, look, size, window) if protocol and size else None


def _new_writer(protocol: Protocol, look: Look, size: Size, window: tuple[int, int] | None) -> ImageWriter:
    from doolhof.tui.terminal.image_pixels import CellSize
    from doolhof.tui.terminal.image_protocols import encoder_for
    from doolhof.tui.terminal.image_writer import ImageWriter

    cell = CellSize(window[0] / size.width, window[1] // size.height) if window else CellSize(*_USUAL_CELL)
    if not (2 <= cell.width <= _LARGEST_CELL[0] and 6 <= cell.height <= _LARGEST_CELL[1]):
        cell = CellSize(*_USUAL_CELL)
    in_full = look.theme.by_depth["truecolour"]
    roles = [role for role in in_full if not role.startswith(("night-", "paint-"))]
    backgrounds = [colour(look, role).get_truecolor().hex for role in roles if not role.startswith("day-")]
    colours = [*backgrounds, *sorted(svg.colours_used()), *(in_full[role] for role in roles)]
    return ImageWriter(encoder_for(protocol, colours), cell, size)
