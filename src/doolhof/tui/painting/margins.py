"""The board's margins: the names of the columns and rows, and the arrows."""

from typing import NamedTuple

from doolhof.engine.pieces import Colour
from doolhof.engine.squares import COLUMNS, Square
from doolhof.engine.tiles import Tile
from doolhof.tui.painting.canvas import Canvas, Rect
from doolhof.tui.painting.layout import Layout
from doolhof.tui.painting.pixels import CLEAR, draw_pixels
from doolhof.tui.painting.scene import Scene

_POINTERS = {(0, 1): "▼", (0, -1): "▲", (1, 0): "►", (-1, 0): "◄"}
_POINTING_DOWN = ("########", ".######.", "..####..", "...##...")
_CROSS = ("..#..#..", "...##...", "...##...", "..#..#..")


class Margins(NamedTuple):
    """The part of a scene that shows in the margins."""

    can_push: bool
    barred: Square | None
    chosen: Square | None
    spare: Tile | None  # as it would go in at the chosen arrow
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
            scene.spare,
            scene.last and (scene.last.turn.arrow, scene.players[scene.last.seat].colour),
            (scene.shown.pawn(scene.mover), scene.players[scene.mover].colour),
            scene.hovered,
            scene.crossed,
            scene.arrows_highlighted,
        )


def draw_margins(canvas: Canvas, layout: Layout, margins: Margins) -> None:
    for arrow in layout.shape.arrows:
        _draw_arrow(canvas, layout, margins, arrow)
    pawn, colour = margins.mover
    for number in range(layout.shape.size):
        tile = layout.tile(Square.at(number, number))
        x = tile.x + (max(0, tile.width // 2 - (6 if layout.height > 4 else 3)) if number % 2 else tile.width // 2 - 1)
        _name(canvas, x, layout.board.y - 1, COLUMNS[number], colour if number == pawn.column else None)
        y = tile.y + (tile.height - 1) // 2
        _name(canvas, layout.surround.x, y, str(number + 1), colour if number == pawn.row else None)


def _name(canvas: Canvas, x: int, y: int, name: str, mover: Colour | None) -> None:
    """The mover's column and row stand out, and so lead the eye to the pawn."""
    bg = mover or canvas.rows[y][x][2]
    canvas.write(
        x,
        y,
        f"{name} ",
        {"page": "dim", "day-line": "white"}.get(str(bg), f"on-{bg}"),
        bg,
        bold=mover is not None,
    )


def _draw_arrow(canvas: Canvas, layout: Layout, margins: Margins, arrow: Square) -> None:
    across, down = layout.shape.lines[arrow].direction
    bar, barred = layout.margin(arrow), arrow in (margins.barred, margins.crossed)
    drawn = canvas.look.half_blocks and layout.board.y - layout.surround.y > 1
    if across:
        width = 4 if drawn else 2
        bar = bar._replace(x=bar.right - width if across > 0 else bar.x, width=width)
    fg, bg = "accent" if margins.can_push else "button" if drawn else "faint", "page"
    if arrow in (margins.chosen, margins.hovered, margins.crossed) or (margins.arrows_highlighted and not barred):
        bg = "red" if barred else "accent"
    elif margins.pushed and arrow == margins.pushed[0]:
        bg = margins.pushed[1]
        bar = (
            bar
            if drawn
            else bar.centred(
                min(bar.width, 8 if layout.height > 4 else 4),
                min(bar.height, 4 if layout.height >= 6 else 2 - layout.height % 2),
            )
        )
    elif barred and margins.can_push:
        fg = "alert"
    elif margins.can_push and not drawn and layout.height >= 6 and canvas.look.has_shades:
        canvas.fill(bar.centred(min(bar.width, 8), min(bar.height, 4)), "button")
    if bg != "page":
        # Drawn dark on its bar, an arrow would look like a hole between two others.
        fg, bg = ("white", "day-line") if drawn and bg == "accent" else (f"on-{bg}", bg)
        canvas.fill(bar, bg)
    if drawn:
        shape = [[fg if pixel == "#" else CLEAR for pixel in row] for row in (_CROSS if barred else _POINTING_DOWN)]
        shape = shape[:: across + down]
        x, y, _width, _height = Rect(bar.x, 2 * bar.y, bar.width, 2 * bar.height).centred(
            *((4, 8) if across else (8, 4))
        )
        draw_pixels(canvas, x, y, list(zip(*shape, strict=True)) if across else shape)
        return
    sign = "✕" if barred else _POINTERS[across, down]
    doubled = layout.height >= 6
    spot = bar.centred(4 if doubled and down else 2, 2 if doubled and across else 1)
    for y in range(spot.y, spot.bottom):
        canvas.write(spot.x, y, sign * spot.width, fg, bold=True)
    if arrow == margins.chosen and not barred and margins.spare and not canvas.look.ascii:
        canvas.write(
            *((spot.x, spot.bottom) if across else (spot.right + 1, spot.y)), margins.spare.glyph, fg, bold=True
        )
