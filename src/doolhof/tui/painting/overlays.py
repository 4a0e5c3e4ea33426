"""What is drawn over the board screen's widgets: moving pieces, stars, the pointing hand and a blocking wall.

The layouts and points given to these functions are in the screen's coordinates.
"""

import math
from collections.abc import Iterator

from doolhof.engine.maze import NEIGHBOURS
from doolhof.engine.pieces import Colour
from doolhof.engine.squares import Square
from doolhof.tui.painting import pixel_art, symbols
from doolhof.tui.painting.canvas import Canvas, Rect, cells
from doolhof.tui.painting.layout import Layout
from doolhof.tui.painting.look import Look
from doolhof.tui.painting.pieces import Piece, draw_pawn, token
from doolhof.tui.painting.pixels import CLEAR, Pixels, draw_pixels
from doolhof.tui.painting.strips import Overlay

Point = tuple[int, int]  # in pixels, which are one column wide and half a row high

_STAR = (("", "paint-y", ""), ("paint-y", "white", "paint-y"), ("", "paint-y", ""))


def _of_pixels(x: int, y: int, pixels: Pixels, look: Look) -> Overlay:
    canvas = Canvas(len(pixels[0]), (y % 2 + len(pixels) + 1) // 2, look, CLEAR)
    draw_pixels(canvas, 0, y % 2, pixels)
    return Overlay(x, y // 2, canvas.rows)


def moving_piece(piece: Piece, centre: Point, layout: Layout, screen: Rect, look: Look) -> Overlay:
    """It stays on the screen, wherever the point is."""
    size = pixel_art.size_on(layout.height, look)
    half = size // 2 + 2
    x = max(half, min(centre[0], screen.width - half)) - half
    if size:
        return _of_pixels(x, max(half, min(centre[1], 2 * screen.height - half)) - half, token(piece, size), look)
    canvas = Canvas(4, 1, look)
    if isinstance(piece, Colour):
        draw_pawn(canvas, 0, 0, piece)
    else:
        canvas.write(0, 0, f" {symbols.treasure(look, piece)} ", "on-found", "found", bold=True)
    x += (x + 1 - layout.board.x) % 2  # an emoji that lay across the edge between two tiles would not be shown
    return Overlay(x, max(0, min((centre[1] - 1) // 2, screen.height - 1)), canvas.rows)


def ring_of_stars(centre: Point, radius: float, layout: Layout, look: Look) -> Iterator[Overlay]:
    for ray in range(10):
        angle = ray * math.tau / 10
        x, y = centre[0] + round(radius * math.cos(angle)), centre[1] + round(radius * math.sin(angle))
        if pixel_art.size_on(layout.height, look):
            yield _of_pixels(x - 1, y - 1, _STAR, look)
        else:
            yield Overlay(x, y // 2, [cells(look.spell("★"), "accent", "page", True)])


def fingertip(area: Rect) -> Point:
    """Where to point at something without hiding it."""
    return area.x + area.width // 2, 2 * area.bottom - max(1, area.height // 2)


def hand(at: Point, screen: Rect, look: Look) -> Overlay:
    """It points up at that pixel; at the foot of the screen, it points down."""
    x, y = at
    if not look.half_blocks:
        symbol = cells(f" {symbols.icon(look, 'hand')} ", "on-accent", "accent", True)
        return Overlay(max(0, min(x - 2, screen.width - 4)), min(y // 2 + 1, screen.bottom - 1), [symbol])
    pixels = pixel_art.icon("hand", pixel_art.LARGE if screen.height >= 29 else pixel_art.SMALL)
    upright = y + len(pixels) <= 2 * screen.height
    return _of_pixels(
        x - len(pixels) // 3, y if upright else y - len(pixels), pixels if upright else pixels[::-1], look
    )


def blocking_wall(lit: tuple[Square, ...], wanted: Square, layout: Layout, look: Look) -> Overlay:
    """Crosses on the wall that ends the way to a square which is out of reach."""
    end = min(lit, key=wanted.distance)
    beyond = min((square for _side, square, _back in NEIGHBOURS[end]), key=wanted.distance)
    x, y, width, height = layout.tile(max(end, beyond))
    wall = Rect(x - 1, y, 2, height) if end.row == beyond.row else Rect(x, y - 1, width, 1 if height < 5 else 2)
    return Overlay(wall.x, wall.y, [cells(look.spell("✕") * wall.width, "on-red", "red", True)] * wall.height)
