"""How a tile, pawn, treasure or card looks. `pieces_for` chooses between images and cells, so that no caller has to."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING

from doolhof.tui.canvas.look import Look

if TYPE_CHECKING:
    from doolhof.tui.pieces.as_images import ImagePieces
    from doolhof.tui.pieces.in_cells import CellPieces


@cache
def pieces_for(look: Look) -> CellPieces | ImagePieces:
    """Both have the same methods. Only the one that is used is imported."""
    if look.images:
        from doolhof.tui.pieces.as_images import ImagePieces

        return ImagePieces(look)
    from doolhof.tui.pieces.in_cells import CellPieces

    return CellPieces(look)
