"""A stretch of corridor with pawns and treasures in it, to show what the game looks like."""

from collections.abc import Sequence

from doolhof.engine.pieces import Colour, Treasure
from doolhof.engine.tiles import Tile
from doolhof.tui.painting.canvas import Canvas
from doolhof.tui.painting.face import Face, Wall
from doolhof.tui.painting.tile import tile_sprite

_SHAPES = tuple(map(Tile.parse, ("ESW", "EW", "NEW", "EW")))


def draw_corridor(canvas: Canvas, pieces: Sequence[Treasure | Colour | None]) -> None:
    """One tile for each, as high as the canvas and centred on it."""
    area = canvas.area
    x = area.centred(2 * area.height * len(pieces), area.height).x
    for number, piece in enumerate(pieces):
        face = Face(_SHAPES[number % len(_SHAPES)], Wall.FIXED if number % 2 else Wall.LOOSE)
        face = face._replace(pawns=(piece,)) if isinstance(piece, Colour) else face._replace(treasure=piece)
        canvas.paste(x + 2 * area.height * number, area.y, tile_sprite(face, area.height, canvas.look))
