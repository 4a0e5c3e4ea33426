"""Where the board and the panel go in a terminal of a given size."""

from functools import lru_cache
from typing import NamedTuple

from doolhof.engine.squares import LINES, SIZE, Square
from doolhof.tui.kit.canvas import Rect

_RIM = 4  # columns beside the board for a row's number and its arrow
_NARROW_PANEL, _WIDE_PANEL = 30, 46
# A tile's height, and whether there is room for the spare to wait at its arrow. The last that fits is used.
_SCALES = ((3, False), (3, True), (4, False), (4, True), *((height, True) for height in range(5, 12)))


class Layout(NamedTuple):
    height: int  # of a tile; it is twice as many cells wide, which makes it square
    waiting: bool
    board: Rect
    surround: Rect  # the board with its margins
    panel: Rect

    def tile(self, square: Square, across: int = 0, down: int = 0) -> Rect:
        """Where a square lies, or the place that many tiles away from it."""
        width = 2 * self.height
        x, y = self.board.x + (square.column + across) * width, self.board.y + (square.row + down) * self.height
        return Rect(x, y, width, self.height)

    def middle(self, square: Square) -> tuple[int, int]:
        """The left one of the two cells where a treasure lies."""
        x, y, _width, height = self.tile(square)
        return x + height - 1, y + (height - 1) // 2

    def arrow(self, arrow: Square) -> tuple[int, int]:
        """The left one of an arrow's two cells."""
        x, y = self.middle(arrow)
        across, down = LINES[arrow].direction
        board = self.board
        return {1: board.x - 2, -1: board.right}.get(across, x), {1: board.y - 1, -1: board.bottom}.get(down, y)

    def margin(self, arrow: Square) -> Rect:
        """All of the margin beside an arrow's tile."""
        tile, board, outer = self.tile(arrow), self.board, self.surround
        across, down = LINES[arrow].direction
        if across:
            return tile._replace(x=outer.x if across > 0 else board.right, width=board.x - outer.x)
        return tile._replace(y=outer.y if down > 0 else board.bottom, height=board.y - outer.y)

    def waiting_place(self, arrow: Square) -> Rect:
        across, down = LINES[arrow].direction
        beside = self.tile(arrow, -across, -down)
        return beside._replace(x=beside.x - across * _RIM, y=beside.y - down)


def _surround(height: int, waiting: bool) -> tuple[int, int]:
    tiles = SIZE + 2 if waiting else SIZE
    return tiles * 2 * height + 2 * _RIM, tiles * height + 2


@lru_cache(maxsize=4)
def lay_out(columns: int, rows: int) -> Layout:
    rows -= 1  # the footer
    height, waiting = _SCALES[0]
    for scale in _SCALES:
        across, down = _surround(*scale)
        if across + _NARROW_PANEL <= columns and down <= rows:
            height, waiting = scale
    across, down = _surround(height, waiting)
    gap = min(3, (columns - across - _NARROW_PANEL) // 4)
    panel_width = min(_WIDE_PANEL, columns - across - 2 * gap)
    whole = Rect(0, 0, columns, rows).centred(across + gap + panel_width, down)
    surround = whole._replace(width=across)
    board = surround.centred(SIZE * 2 * height, SIZE * height)
    beside = board if board.height >= 35 else whole
    return Layout(height, waiting, board, surround, Rect(surround.right + gap, beside.y, panel_width, beside.height))
