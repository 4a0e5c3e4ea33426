"""Pieces away from the board: on a card, as a portrait, or on the move. A size of 0 stands for signs."""

from functools import cache

from doolhof.engine.pieces import Colour, Treasure
from doolhof.tui.painting import pixel_art, symbols
from doolhof.tui.painting.canvas import Canvas, Rect, Sprite
from doolhof.tui.painting.look import Blend, Paint
from doolhof.tui.painting.pixels import Pixels, blank, lay, rounded, sprite_of, stamp

Piece = Treasure | Colour


@cache
def plate(piece: Piece, size: int, paper: Paint) -> Sprite:
    """A picture with nothing round it."""
    lay(pixels := blank(size, size, paper), 0, 0, pixel_art.of(piece, size))
    return sprite_of(pixels)


def house(owner: Colour, size: int) -> Sprite:
    lay(pixels := blank(size, size, "found-face"), 0, 0, pixel_art.home(owner, size))
    return sprite_of(pixels)


@cache
def portrait(colour: Colour, size: int, ground: Paint) -> Sprite:
    """A pawn on white. It is 4 pixels larger than its picture."""
    lay(pixels := blank(size + 4, size + 4, ground), 1, 1, rounded(size + 2, "white"))
    lay(pixels, 2, 2, pixel_art.of(colour, size))
    return sprite_of(pixels)


@cache
def framed(colour: Colour, size: int) -> Sprite:
    """A pawn on its counter, which is 2 pixels larger than its picture."""
    lay(pixels := blank(size + 2, size + 2, f"day-{colour}-stage"), 1, 1, pixel_art.pawn(colour, size))
    return sprite_of(pixels)


@cache
def card_back(width: int, height: int) -> Sprite:
    """In pixels: a lattice within a border."""
    pixels = blank(width, height, "card-back")
    for y in range(1, height - 1):
        for x in range(1, width - 1):
            on_the_lattice = (abs(2 * x - width + 1) + abs(2 * y - height + 1)) % 8 == 2
            pixels[y][x] = Blend("card", "card-back") if on_the_lattice else "card"
    return sprite_of(pixels)


def draw_pawn(canvas: Canvas, x: int, y: int, colour: Colour) -> int:
    """Its sign, in four cells. Returns the column after them."""
    paper = symbols.behind_pawn(canvas.look, colour)
    canvas.fill(Rect(x, y, 4), colour)
    return canvas.write(x + 1, y, symbols.pawn(canvas.look, colour), f"on-{paper}", paper, bold=True) + 1


def draw_token(canvas: Canvas, centre: tuple[int, int], piece: Piece, size: int) -> None:
    """A piece in motion, round a point in pixels. It stays on the screen, whatever the point."""
    half = size // 2 + 2
    x = max(half, min(centre[0], canvas.area.width - half))
    if size:
        y = max(half, min(centre[1], 2 * canvas.area.height - half))
        stamp(canvas, x - half, y - half, _token(piece, size))
        return
    row = max(0, min((centre[1] - 1) // 2, canvas.area.height - 1))
    if isinstance(piece, Colour):
        draw_pawn(canvas, x - 2, row, piece)
    else:
        canvas.write(x - 2, row, f" {symbols.treasure(canvas.look, piece)} ", "on-found", "found", bold=True)


@cache
def _token(piece: Piece, size: int) -> Pixels:
    side = size + 4
    if isinstance(piece, Colour):
        rim, ground, picture = "white", f"day-{piece}-stage", pixel_art.pawn(piece, size)
    else:
        rim, ground, picture = "paint-y", "white", pixel_art.of(piece, size)
    pixels = [list(row) for row in rounded(side, rim)]
    lay(pixels, 1, 1, rounded(side - 2, ground))
    lay(pixels, 2, 2, picture)
    return pixels
