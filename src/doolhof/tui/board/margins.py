"""The board's margins: the names of the columns and rows, and the arrows."""

from typing import NamedTuple

from textual.geometry import Region

from doolhof.engine.pieces import Colour
from doolhof.engine.squares import COLUMNS, Square
from doolhof.tui.board.layout import Layout
from doolhof.tui.board.scene import Scene
from doolhof.tui.canvas.grid import Canvas, centred
from doolhof.tui.canvas.images import draw_image
from doolhof.tui.canvas.look import Look
from doolhof.tui.canvas.pixels import CLEAR, draw_pixels
from doolhof.tui.pieces import drawings

_POINTERS = {(0, 1): "▼", (0, -1): "▲", (1, 0): "►", (-1, 0): "◄"}
_POINTING_DOWN = ("######", ".####.", "..##..")
_CROSS = (".#..#.", "..##..", ".#..#.")


class Margins(NamedTuple):
    """The part of a scene that shows in the margins."""

    can_push: bool
    barred: Square | None
    chosen: Square | None
    pushed: tuple[Square, Colour] | None  # the last arrow, and who pushed there
    mover: tuple[Square, Colour]
    hovered: Square | None
    crossed: Square | None
    arrows_highlighted: bool

    @staticmethod
    def of(scene: Scene) -> "Margins":
        return Margins(
            scene.shifting,
            scene.maze.forbidden,
            scene.arrow,
            scene.last and (scene.last.turn.arrow, scene.players[scene.last.seat].colour),
            (scene.shown.pawn(scene.mover), scene.players[scene.mover].colour),
            scene.hovered,
            scene.crossed,
            scene.arrows_highlighted,
        )


def can_show_image(layout: Layout, arrow: Square, look: Look) -> bool:
    """Whether the margin at that arrow can."""
    in_last_row = layout.fills_window and layout.margin(arrow).y == layout.board.bottom
    return look.images and (look.images_in_last_row or not in_last_row)


def draw_margins(canvas: Canvas, layout: Layout, margins: Margins) -> None:
    for arrow in layout.shape.arrows:
        _draw_arrow(canvas, layout, margins, arrow)
    pawn, colour = margins.mover
    for number in range(layout.shape.size):
        tile = layout.tile(Square.at(number, number))
        beside_its_arrow = max(tile.x, layout.arrow(Square.at(number, 0)).x - 2) if number % 2 else None
        x = tile.x + tile.width // 2 - 1 if beside_its_arrow is None else beside_its_arrow
        name = COLUMNS[number] + ("" if number % 2 else " ")
        _draw_name(canvas, x, layout.board.y - 1, name, colour if number == pawn.column else None)
        y = tile.y + tile.height // 2
        _draw_name(
            canvas, layout.arrow(Square.at(0, 1)).x - 2, y, f"{number + 1} ", colour if number == pawn.row else None
        )


def _draw_name(canvas: Canvas, x: int, y: int, name: str, mover: Colour | None) -> None:
    """The mover's column and row stand out, and so lead the eye to the pawn."""
    bg = mover or canvas.rows[y][x][2]
    canvas.write(x, y, name, "dim" if bg == "page" else f"on-{bg}", bg, bold=mover is not None)


def _draw_arrow(canvas: Canvas, layout: Layout, margins: Margins, arrow: Square) -> None:
    look, direction = canvas.look, layout.shape.lines[arrow].direction
    area, barred = layout.arrow(arrow), arrow in (margins.barred, margins.crossed)
    as_image = can_show_image(layout, arrow, look)
    fg, bg = "faint" if not margins.can_push else "alert" if barred else "accent", "page"
    if arrow in (margins.chosen, margins.hovered, margins.crossed) or (margins.arrows_highlighted and not barred):
        bg = "red" if barred else "accent"
        canvas.fill(layout.margin(arrow) if arrow == margins.chosen else layout.beside(arrow), bg)
    elif margins.pushed and arrow == margins.pushed[0]:
        if as_image:
            fg = margins.pushed[1]
        else:
            canvas.fill(area, bg := margins.pushed[1])
    if bg != "page":
        fg = f"on-{bg}"
    if as_image:
        draw_image(canvas, area, drawings.arrow(direction, drawings.colours(look)[fg], barred=barred))
    elif look.half_blocks and layout.board.y - layout.surround.y > 1:
        _draw_in_pixels(canvas, area, direction, _CROSS if barred else _POINTING_DOWN, fg)
    else:
        sign, doubled = "✕" if barred else _POINTERS[direction], layout.height >= 6
        spot = centred(area, 4 if doubled and direction[1] else 2, 2 if doubled and direction[0] else 1)
        if spot.height == 1:  # level with the corridor
            spot = spot._replace(y=area.y + area.height // 2)
        for y in range(spot.y, spot.bottom):
            canvas.write(spot.x, y, sign * spot.width, fg, bold=True)


def _draw_in_pixels(canvas: Canvas, area: Region, direction: tuple[int, int], rows: tuple[str, ...], fg: str) -> None:
    across, down = direction
    shape = [[fg if pixel == "#" else CLEAR for pixel in row] for row in rows][:: across + down]
    pixels = list(map(list, zip(*shape, strict=True))) if across else shape
    x, y, _width, _height = centred(
        Region(area.x, 2 * area.y, area.width, 2 * area.height), len(pixels[0]), len(pixels)
    )
    draw_pixels(canvas, x, y, pixels)
