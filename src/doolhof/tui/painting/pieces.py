"""Treasures and pawns that are not on a tile: on a card, as a portrait, or moving."""

from functools import cache

from doolhof.engine.pieces import Colour, Treasure
from doolhof.tui.painting import pixel_art, symbols
from doolhof.tui.painting.canvas import Canvas, Rect, Sprite
from doolhof.tui.painting.look import Blend, Paint
from doolhof.tui.painting.pixels import Pixels, blank, put_pixels, rounded, sprite_of

Piece = Treasure | Colour


@cache
def piece_sprite(piece: Piece, size: int, bg: Paint) -> Sprite:
    """A picture with nothing round it."""
    put_pixels(pixels := blank(size, size, bg), 0, 0, pixel_art.of(piece, size))
    return sprite_of(pixels)


def house(owner: Colour, size: int) -> Sprite:
    put_pixels(pixels := blank(size, size, "found-face"), 0, 0, pixel_art.home(owner, size))
    return sprite_of(pixels)


@cache
def pawn_on_counter(colour: Colour, size: int) -> Sprite:
    """A pawn on its counter, which is 2 pixels larger than its picture."""
    put_pixels(pixels := blank(size + 2, size + 2, f"day-{colour}-stage"), 1, 1, pixel_art.pawn(colour, size))
    return sprite_of(pixels)


@cache
def card_back(width: int, height: int) -> Sprite:
    """The back of a card, with its size in pixels: a lattice within a border."""
    pixels = blank(width, height, "card-back")
    for y in range(1, height - 1):
        for x in range(1, width - 1):
            on_the_lattice = (abs(2 * x - width + 1) + abs(2 * y - height + 1)) % 8 == 2
            pixels[y][x] = Blend("card", "card-back") if on_the_lattice else "card"
    return sprite_of(pixels)


def draw_pawn(canvas: Canvas, x: int, y: int, colour: Colour) -> int:
    """Its emoji or letters, in four cells. Returns the column after them."""
    bg = symbols.behind_pawn(canvas.look, colour)
    canvas.fill(Rect(x, y, 4), colour)
    return canvas.write(x + 1, y, symbols.pawn(canvas.look, colour), f"on-{bg}", bg, bold=True) + 1


@cache
def token(piece: Piece, size: int) -> Pixels:
    """A piece that is moving: its picture on a counter, which is 4 pixels larger."""
    side = size + 4
    if isinstance(piece, Colour):
        rim, ground, picture = "white", f"day-{piece}-stage", pixel_art.pawn(piece, size)
    else:
        rim, ground, picture = "paint-y", "white", pixel_art.of(piece, size)
    pixels = [list(row) for row in rounded(side, rim)]
    put_pixels(pixels, 1, 1, rounded(side - 2, ground))
    put_pixels(pixels, 2, 2, picture)
    return pixels
