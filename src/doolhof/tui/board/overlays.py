"""What is drawn over the board screen's widgets: moving pieces, stars, the waiting spare and a blocking wall.

The layouts and points given to these functions are in the screen's coordinates.
"""

import math
from collections.abc import Iterator

from textual.geometry import Region

from doolhof.engine.maze import NEIGHBOURS
from doolhof.engine.pieces import Colour
from doolhof.engine.squares import Square
from doolhof.engine.tiles import EAST, NORTH, SOUTH, WEST, Tile
from doolhof.tui.board.layout import Layout
from doolhof.tui.board.margins import can_show_image
from doolhof.tui.canvas.grid import Canvas, cells
from doolhof.tui.canvas.images import Drawing, ImageOverlay, Placed
from doolhof.tui.canvas.look import Look
from doolhof.tui.canvas.pixels import CLEAR, Pixels, draw_pixels
from doolhof.tui.canvas.strips import CellOverlay, Overlay
from doolhof.tui.pieces import drawings, pixel_art, symbols, tile_drawing
from doolhof.tui.pieces.face import Face
from doolhof.tui.pieces.sprites import Piece, draw_pawn, token
from doolhof.tui.pieces.tile import tile_sprite

Point = tuple[float, float]  # in pixels of half a cell: one column wide and half a row high

_STAR = (("", "paint-y", ""), ("paint-y", "white", "paint-y"), ("", "paint-y", ""))
_HEART = (".##.##.", "#o#####", "#######", ".#####.", "..###..", "...#...")


def of_pixels(x: int, y: int, pixels: Pixels, look: Look) -> CellOverlay:
    canvas = Canvas(len(pixels[0]), (y % 2 + len(pixels) + 1) // 2, look, CLEAR)
    draw_pixels(canvas, 0, y % 2, pixels)
    return CellOverlay(x, y // 2, canvas.rows)


def of_drawing(drawing: Drawing, centre: Point, side: float) -> ImageOverlay:
    """A square one, with its side in the same pixels as its centre."""
    x, y = centre[0] - side / 2, (centre[1] - side / 2) / 2
    region = Region.from_corners(math.floor(x), math.floor(y), math.ceil(x + side), math.ceil(y + side / 2))
    return ImageOverlay(region, (Placed(drawing, x, y, side, side / 2),))


def moving_piece(piece: Piece, centre: Point, layout: Layout, screen: Region, look: Look) -> Overlay:
    """It stays on the screen, wherever the point is."""
    size = pixel_art.size_on(layout.height, look)
    half = 0.8 * layout.height if look.images else size // 2 + 2
    x, y = max(half, min(centre[0], screen.width - half)), max(half, min(centre[1], 2 * screen.height - half))
    if look.images:
        return of_drawing(
            drawings.pawn(piece, look) if isinstance(piece, Colour) else drawings.badge(piece), (x, y), 2 * half
        )
    left = round(x - half)
    if size:
        return of_pixels(left, round(y - half), token(piece, size), look)
    canvas = Canvas(4, 1, look)
    if isinstance(piece, Colour):
        draw_pawn(canvas, 0, 0, piece)
    else:
        fg, bg = ("on-white", "white") if look.has_shades else ("on-found", "found")
        canvas.write(0, 0, f" {symbols.treasure(look, piece)} ", fg, bg, bold=True)
    left += (left + 1 - layout.board.x) % 2  # an emoji that lay across the edge between two tiles would not be shown
    lowered = 2 if look.half_blocks and layout.height == 4 else 0  # as the corridor is, on a tile of that height
    return CellOverlay(left, max(0, min((round(centre[1]) + lowered - 1) // 2, screen.height - 1)), canvas.rows)


def ring_of_stars(centre: Point, radius: float, layout: Layout, look: Look) -> Iterator[Overlay]:
    for ray in range(10):
        angle = ray * math.tau / 10
        x, y = centre[0] + radius * math.cos(angle), centre[1] + radius * math.sin(angle)
        if look.images:
            yield of_drawing(drawings.piece("star"), (x, y), 1 + layout.height / 3)
        elif pixel_art.size_on(layout.height, look):
            yield of_pixels(round(x) - 1, round(y) - 1, _STAR, look)
        else:
            yield CellOverlay(round(x), round(y) // 2, [cells(look.spell("★"), "accent", "page", True)])


def heart(centre: Point, layout: Layout, look: Look) -> Overlay:
    """Just above that point."""
    x, y = centre[0], max(4, centre[1] - layout.height - 1)
    if look.images:
        return of_drawing(drawings.piece("heart"), (x, y), 1.3 * layout.height)
    if look.half_blocks:
        pixels = [["paint-r" if dot == "#" else "white" if dot == "o" else CLEAR for dot in row] for row in _HEART]
        return of_pixels(round(x) - 3, round(y) - 3, pixels, look)
    return CellOverlay(round(x) - 1, round(y) // 2, [cells(look.spell(" ♥ "), "on-red", "red", True)])


def waiting_spare(face: Face, arrow: Square, layout: Layout, look: Look) -> Overlay | None:
    """The spare at its arrow, as large as the margin allows. In a margin of one row, only an image can be shown."""
    margin, (across, down) = layout.margin(arrow), layout.shape.lines[arrow].direction
    side = min(2 * layout.height, max(3, margin.width if across else 2 * margin.height))
    tile_x, tile_y = layout.centre(arrow)
    # From the middle of the edge tile to the middle of the spare, which must not stick out of the margin.
    away = layout.height + min(side / 2, (margin.width if across else 2 * margin.height) - side / 2)
    x, y = tile_x - across * away, tile_y - down * away
    if can_show_image(layout, arrow, look):
        return of_drawing(tile_drawing.framed(face, look), (x, y), side)
    if side >= 6:
        return CellOverlay(round(x - side / 2), round(y - side / 2) // 2, tile_sprite(face, side // 2, look))
    if side == 4 and look.half_blocks:
        return of_pixels(round(x - 2), round(y - 2), _small_tile(face.tile), look)
    return None


def _small_tile(tile: Tile) -> Pixels:
    """Only its shape, in four pixels a side."""
    every_side = NORTH | EAST | SOUTH | WEST
    rows = ((0, NORTH, NORTH, 0), *[(WEST, every_side, every_side, EAST)] * 2, (0, SOUTH, SOUTH, 0))
    return [["day-floor" if tile & side else "day-wall" for side in row] for row in rows]


def blocking_wall(lit: tuple[Square, ...], wanted: Square, layout: Layout, look: Look) -> Overlay:
    """Crosses on the wall that ends the way to a square which is out of reach."""
    end = min(lit, key=wanted.distance)
    beyond = min((square for _side, square, _back in NEIGHBOURS[end]), key=wanted.distance)
    if look.images:
        (x0, y0), (x1, y1) = layout.centre(end), layout.centre(beyond)
        return of_drawing(drawings.no_entry(look), ((x0 + x1) / 2, (y0 + y1) / 2), layout.height)
    x, y, width, height = layout.tile(max(end, beyond))
    wall = Region(x - 1, y, 2, height) if end.row == beyond.row else Region(x, y - 1, width, 1 if height < 5 else 2)
    return CellOverlay(wall.x, wall.y, [cells(look.spell("✕") * wall.width, "on-red", "red", True)] * wall.height)
