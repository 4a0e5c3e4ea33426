"""The rim of the board: the names of the columns and rows, and the 12 arrows."""

from typing import NamedTuple

from doolhof.engine.squares import ARROWS, COLUMNS, LINES, SIZE, Square
from doolhof.engine.tiles import Tile
from doolhof.tui.drawing.layout import Layout
from doolhof.tui.kit.canvas import Canvas, Rect

_POINTERS = {(0, 1): "▼▼", (0, -1): "▲▲", (1, 0): "►►", (-1, 0): "◄◄"}
_LARGE_POINTERS = {
    (0, 1): ("▄▄▄▄▄▄", " ▀██▀ "),
    (0, -1): (" ▄██▄ ", "▀▀▀▀▀▀"),
    (1, 0): ("█▄ ", "███", "█▀ "),
    (-1, 0): (" ▄█", "███", " ▀█"),
}


class ArrowTarget(NamedTuple):
    """What a click in the margin means; a click on a tile means its square."""

    arrow: Square


class Rim(NamedTuple):
    on_offer: bool
    barred: Square | None
    chosen: Square | None
    spare: Tile | None  # as it would go in at the chosen arrow


def draw_rim(canvas: Canvas, layout: Layout, rim: Rim) -> None:
    large = layout.waiting and layout.height >= 5 and canvas.look.smooth
    for number in range(SIZE):
        x, y = layout.middle(Square.at(number, number))
        canvas.write(x - 2 * (number % 2), layout.board.y - 1, COLUMNS[number], "dim")
        canvas.write(layout.board.x - (6 if large else 4), y, str(number + 1), "dim")
    for arrow in ARROWS:
        if large and arrow not in (rim.chosen, rim.barred):
            _draw_large(canvas, layout, arrow, "accent" if rim.on_offer else "faint")
        else:
            _draw_small(canvas, layout, rim, arrow, large)
        canvas.clickable(layout.margin(arrow), ArrowTarget(arrow))


def _draw_large(canvas: Canvas, layout: Layout, arrow: Square, ink: str) -> None:
    x, y = layout.arrow(arrow)
    across, down = direction = LINES[arrow].direction
    x, y = (x - 2 if across > 0 else x + 1, y - 1) if across else (x - 2, y - max(down, 0))
    for row, line in enumerate(_LARGE_POINTERS[direction], y):
        canvas.write(x, row, line, ink)
    if down > 0:
        canvas.write(x + 2, y + 1, f"{COLUMNS[arrow.column]} ", "on-accent" if ink == "accent" else "text", ink)


def _draw_small(canvas: Canvas, layout: Layout, rim: Rim, arrow: Square, large: bool) -> None:
    x, y = layout.arrow(arrow)
    across, down = LINES[arrow].direction
    chosen, barred = arrow == rim.chosen, arrow == rim.barred
    sign, ink, paper = _POINTERS[across, down], "accent" if rim.on_offer else "faint", "page"
    if barred:
        sign, ink, paper = ("✕✕", "on-red", "red") if rim.on_offer else ("✕✕", "faint", "page")
    elif chosen:
        ink, paper = "on-accent", "accent"
    if chosen or (large and rim.on_offer):  # a bar along the whole tile
        tile = layout.tile(arrow)
        canvas.fill(Rect(x, tile.y, 2, tile.height) if across else Rect(tile.x, y, tile.width), paper)
        if down > 0:
            canvas.write(x - 2, y, COLUMNS[arrow.column], ink)
    canvas.write(x, y, sign, ink, paper, bold=True)
    if chosen and not barred and rim.spare and not layout.waiting and not canvas.look.ascii:
        canvas.write(*((x - min(across, 0), y + 1) if across else (x + 3, y)), rim.spare.glyph, ink, bold=True)
