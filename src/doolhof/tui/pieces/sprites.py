"""Treasures and pawns that are not on a tile: on a card, as a portrait, or moving."""

from functools import cache

from textual.geometry import Region

from doolhof.engine.pieces import Colour, Treasure
from doolhof.tui.canvas.grid import Canvas, Sprite
from doolhof.tui.canvas.images import draw_image
from doolhof.tui.canvas.look import Blend, Paint
from doolhof.tui.canvas.pixels import Pixels, blank, put_pixels, rounded, sprite_of
from doolhof.tui.pieces import drawings, pixel_art, symbols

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
    put_pixels(pixels := blank(size + 2, size + 2, f"day-{colour}-stage"), 1, 1, rounded(size, "white"))
    put_pixels(pixels, 1, 1, pixel_art.of(colour, size))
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


def draw_symbol(canvas: Canvas, x: int, y: int, piece: Piece, fg: Paint = "text", bg: Paint = "") -> int:
    """A treasure or a pawn in two cells: an image, an emoji or letters. Returns the column after them."""
    look = canvas.look
    if isinstance(piece, Treasure) and look.has_shades and not bg:  # on the page itself, the bat could not be seen
        bg = "day-badge"
    if look.images:
        if bg:
            canvas.fill(Region(x, y, 2, 1), bg)
        draw_image(canvas, Region(x, y, 2, 1), drawings.piece(piece, 100))
        return x + 2
    symbol = symbols.pawn(look, piece) if isinstance(piece, Colour) else symbols.treasure(look, piece)
    return canvas.write(x, y, symbol, fg, bg, bold=True)


def draw_pawn(canvas: Canvas, x: int, y: int, colour: Colour) -> int:
    """Its symbol on its colour, in four cells. Returns the column after them."""
    bg = symbols.behind_pawn(canvas.look, colour)
    canvas.fill(Region(x, y, 4, 1), colour)
    return draw_symbol(canvas, x + 1, y, colour, f"on-{bg}", bg) + 1


@cache
def token(piece: Piece, size: int) -> Pixels:
    """A piece that is moving: its picture on a counter, which is 4 pixels larger."""
    side, rim = size + 4, f"day-{piece}-stage" if isinstance(piece, Colour) else "paint-y"
    pixels = [list(row) for row in rounded(side, rim)]
    put_pixels(pixels, 1, 1, rounded(side - 2, "white"))
    put_pixels(pixels, 2, 2, pixel_art.of(piece, size))
    return pixels
