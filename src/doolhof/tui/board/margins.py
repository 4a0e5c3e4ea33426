"""The board's margins: the names of the columns and rows, and the arrows."""

from typing import NamedTuple

from doolhof.engine.pieces import Colour
from doolhof.engine.squares import COLUMNS, Square
from doolhof.tui.board.layout import Layout
from doolhof.tui.board.scene import Scene
from doolhof.tui.canvas.grid import Canvas
from doolhof.tui.canvas.look import Look
from doolhof.tui.canvas.pixels import CLEAR, draw_pixels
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
    """The mover's column and row have the mover's colour, and so lead the eye to the pawn."""
    for arrow in layout.shape.arrows:
        _draw_arrow(canvas, layout, margins, arrow)
    pawn, colour = margins.mover
    for number in range(layout.shape.size):
        _draw_letter(canvas, layout, margins, number, colour if number == pawn.column else None)
        y = layout.tile(Square.at(0, number)).y + layout.height // 2
        x = layout.arrow(Square.at(0, 1)).x - 2
        _draw_name(canvas, x, y, str(number + 1), colour if number == pawn.row else None)


def _draw_letter(canvas: Canvas, layout: Layout, margins: Margins, column: int, mover: Colour | None) -> None:
    """Over the corridor of its column: between two small arrows, on a large one, or beside the image of one."""
    top, letter, look = Square.at(column, 0), COLUMNS[column], canvas.look
    x, y = layout.tile(top).x + layout.height - 1, layout.board.y - 1
    has_large_arrows = look.half_blocks and not look.images and layout.arrow(Square.at(1, 0)).height > 1
    if top not in layout.shape.arrows:
        _draw_name(canvas, x, y - has_large_arrows, letter, mover)
    elif look.images:
        _draw_name(canvas, layout.arrow(top).x - 1, y, letter, mover)
    elif has_large_arrows and top not in (margins.barred, margins.crossed):
        fg, bg = _arrow_colours(margins, top)
        canvas.write(x, y - 1, letter, "text" if fg == "faint" else bg, fg, bold=True)
    else:
        sign = canvas.rows[y][x][0]
        left, right = "\\/" if sign == "v" else (sign, sign)  # in ASCII, "vbv" would read as a word
        canvas.write(x - 1, y, f"{left} {right}", *_arrow_colours(margins, top), bold=True)
        _draw_name(canvas, x, y, letter, mover)


def _draw_name(canvas: Canvas, x: int, y: int, name: str, mover: Colour | None) -> None:
    bg = canvas.rows[y][x][2]
    fg = f"on-{bg}" if bg != "page" else f"{mover}-text" if mover else "dim"
    canvas.write(x, y, name, fg, bg, bold=mover is not None)


def _arrow_colours(margins: Margins, arrow: Square) -> tuple[str, str]:
    """Its own, and its background's."""
    barred = arrow in (margins.barred, margins.crossed)
    if arrow in (margins.chosen, margins.hovered, margins.crossed) or (margins.arrows_highlighted and not barred):
        return ("on-red", "red") if barred else ("on-accent", "accent")
    if margins.pushed and arrow == margins.pushed[0]:
        return f"{margins.pushed[1]}-text", "page"
    return "faint" if not margins.can_push else "alert" if barred else "accent", "page"


def _draw_arrow(canvas: Canvas, layout: Layout, margins: Margins, arrow: Square) -> None:
    (fg, bg), place, look = _arrow_colours(margins, arrow), layout.arrow(arrow), canvas.look
    barred = arrow in (margins.barred, margins.crossed)
    canvas.fill(layout.beside(arrow), bg)
    if look.images and not look_at(layout, arrow, look).images and not barred:
        draw_pixels(canvas, place.x, 2 * place.y, [[CLEAR, fg, fg, CLEAR], [fg] * 4])  # as large as the images
    else:
        pieces = pieces_for(look_at(layout, arrow, look))
        pieces.arrow(canvas, place, layout.shape.lines[arrow].direction, fg, barred=barred)
