"""Where the board, the panel and the footer go in a terminal of a given size."""

from functools import lru_cache
from typing import NamedTuple

from doolhof.engine.board import Board
from doolhof.engine.squares import Square
from doolhof.tui.painting.canvas import Rect

_RIM = 4  # columns beside the board for a row's number and its arrow
_NARROW_PANEL = 30
_FULL_PANEL = 42  # rows that it can use beside a small board


class Layout(NamedTuple):
    shape: Board
    height: int  # of a tile; it is twice as many cells wide, which makes it square
    board: Rect
    surround: Rect  # the board with its margins
    panel: Rect
    footer: Rect

    def tile(self, square: Square, across: int = 0, down: int = 0) -> Rect:
        """Where a square lies, or the place that many tiles away from it."""
        width = 2 * self.height
        x, y = self.board.x + (square.column + across) * width, self.board.y + (square.row + down) * self.height
        return Rect(x, y, width, self.height)

    def centre(self, square: Square) -> tuple[int, int]:
        """In pixels."""
        x, y, _width, height = self.tile(square)
        return x + height, 2 * y + height

    def margin(self, arrow: Square) -> Rect:
        """All of the margin beside an arrow's tile."""
        tile, board, outer = self.tile(arrow), self.board, self.surround
        across, down = self.shape.lines[arrow].direction
        if across:
            return tile._replace(x=outer.x if across > 0 else board.right, width=board.x - outer.x)
        return tile._replace(y=outer.y if down > 0 else board.bottom, height=board.y - outer.y)


@lru_cache(maxsize=4)
def lay_out(columns: int, rows: int, shape: Board = Board.CLASSIC) -> Layout:
    """The board takes the tallest tiles that fit, and the rest makes do with what is left."""
    size = shape.size
    height = min((rows - 2) // size, (columns - 2 * _RIM - _NARROW_PANEL) // (2 * size))
    spare_rows, spare_columns = rows - size * height - 2, columns - 2 * size * height - 2 * _RIM - _NARROW_PANEL
    deep = height >= 5 and spare_rows >= 3 and spare_columns >= 16  # margins with room for drawn arrows
    across, down = 2 * size * height + 2 * (_RIM + 3 if deep else _RIM), size * height + (4 if deep else 2)
    gap = min(2, (columns - across - _NARROW_PANEL) // 8)
    width = min(max(54, 2 * size * height - 4), columns - across - 2 * gap)
    page = Rect(0, 0, columns, rows - 1 if spare_rows else rows)
    surround = page.centred(across + gap + width, down)._replace(width=across)
    board = surround.centred(2 * size * height, size * height)
    tall = (
        board.height
        if board.height >= _FULL_PANEL
        else min(page.height, max(down, size * height * 10 // 7, 28), _FULL_PANEL)
    )
    panel = page.centred(width, tall)._replace(x=surround.right + gap)
    if spare_rows:
        return Layout(shape, height, board, surround, panel, Rect(0, rows - 1, columns))
    lines = 2 if width >= 50 else 3  # the footer folds up under the panel
    footer = Rect(panel.x, rows - lines, width, lines)
    return Layout(shape, height, board, surround, panel._replace(height=footer.y - panel.y), footer)
