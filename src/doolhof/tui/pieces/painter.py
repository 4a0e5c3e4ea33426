"""How a tile's face becomes strips. The board knows only this interface, so the painter can be swapped."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Protocol

from textual.strip import Strip

from doolhof.tui.canvas.look import Look
from doolhof.tui.canvas.strips import strip_of
from doolhof.tui.pieces.face import Face
from doolhof.tui.pieces.tile import tile_sprite


class Painter(Protocol):
    def paint(self, face: Face, height: int) -> Sequence[Strip]:
        """`height` strips, each twice that many cells wide. It is asked often, so it should cache them."""


@dataclass(frozen=True)
class CellPainter:
    """Paints with characters: pixel art in half blocks, emoji or ASCII, whichever suits the look and the size."""

    look: Look

    def paint(self, face: Face, height: int) -> Sequence[Strip]:
        return _strips(face, height, self.look)


@lru_cache(maxsize=1024)
def _strips(face: Face, height: int, look: Look) -> Sequence[Strip]:
    return [strip_of(row, look) for row in tile_sprite(face, height, look)]
