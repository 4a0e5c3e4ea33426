"""The board's margins: the names of the columns and rows, and the arrows."""

from typing import NamedTuple

from doolhof.engine.pieces import Colour
from doolhof.engine.squares import COLUMNS, Square
from doolhof.tui.board.layout import Layout
from doolhof.tui.board.scene import Scene
from doolhof.tui.canvas.grid import Canvas
from doolhof.tui.canvas.look import Look
from doolhof.tui.pieces import pieces_for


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


def look_at(layout: Layout, arrow: Square, look: Look) -> Look:
    """The look for the margin at that arrow. Most terminals cannot show an image in the window's last row."""
    in_last_row = layout.fills_window and layout.margin(arrow).y == layout.board.bottom
    return look._replace(images=False) if in_last_row and not look.images_in_last_row else look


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
    """The mover's column and row have the mover's colour, and so lead the eye to the pawn."""
    bg = canvas.rows[y][x][2]
    fg = f"on-{bg}" if bg != "page" else f"{mover}-text" if mover else "dim"
    canvas.write(x, y, name, fg, bg, bold=mover is not None)


def _draw_arrow(canvas: Canvas, layout: Layout, margins: Margins, arrow: Square) -> None:
    barred = arrow in (margins.barred, margins.crossed)
    fg = "faint" if not margins.can_push else "alert" if barred else "accent"
    if arrow in (margins.chosen, margins.hovered, margins.crossed) or (margins.arrows_highlighted and not barred):
        bg = "red" if barred else "accent"
        canvas.fill(layout.margin(arrow) if arrow == margins.chosen else layout.beside(arrow), bg)
        fg = f"on-{bg}"
    elif margins.pushed and arrow == margins.pushed[0]:
        fg = f"{margins.pushed[1]}-text"
    pieces = pieces_for(look_at(layout, arrow, canvas.look))
    pieces.arrow(canvas, layout.arrow(arrow), layout.shape.lines[arrow].direction, fg, barred=barred)
