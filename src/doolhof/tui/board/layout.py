"""How large the board's tiles are in a window of a given size, and where its squares and arrows lie."""

from functools import lru_cache
from typing import NamedTuple

from textual.geometry import Region

from doolhof.engine.board import Board
from doolhof.engine.squares import Square
from doolhof.tui.canvas.grid import centred

SMALLEST_WINDOW = 80, 23
_MARGIN = 4  # columns beside the board for a row's number and its arrow
_DEEPEST_MARGIN = 4  # rows
_NARROW_PANEL = 30  # the fewest columns that the panel needs


class Layout(NamedTuple):
    shape: Board
    height: int  # of a tile; it is twice as many cells wide, which makes it square
    board: Region
    surround: Region  # the board with its margins
    fills_window: bool  # whether those reach down to the window's last row

    def moved_to(self, x: int, y: int) -> "Layout":
        """With the top left corner of the margins there."""
        across, down = x - self.surround.x, y - self.surround.y
        board = self.board._replace(x=self.board.x + across, y=self.board.y + down)
        return self._replace(board=board, surround=self.surround._replace(x=x, y=y))

    def tile(self, square: Square, across: int = 0, down: int = 0) -> Region:
        """Where a square lies, or the place that many tiles away from it."""
        width = 2 * self.height
        x, y = self.board.x + (square.column + across) * width, self.board.y + (square.row + down) * self.height
        return Region(x, y, width, self.height)

    def middle(self, square: Square) -> Region:
        """The part of a square that its treasure or pawn takes."""
        return self.tile(square).shrink((self.height // 5, self.height // 3) * 2)

    def centre(self, square: Square) -> tuple[int, int]:
        """The middle of a square, in pixels."""
        x, y, _width, height = self.tile(square)
        return x + height, 2 * y + height

    def margin(self, arrow: Square) -> Region:
        """All of the margin beside an arrow's tile."""
        tile, board, outer = self.tile(arrow), self.board, self.surround
        across, down = self.shape.lines[arrow].direction
        if across:
            return tile._replace(x=outer.x if across > 0 else board.right, width=board.x - outer.x)
        return tile._replace(y=outer.y if down > 0 else board.bottom, height=board.y - outer.y)

    def beside(self, arrow: Square) -> Region:
        """The part of that margin which touches the tile, and is just deep enough for the arrow."""
        margin, rows = self.margin(arrow), min(2, self.board.y - self.surround.y)
        across, down = self.shape.lines[arrow].direction
        if across:
            return margin._replace(x=margin.right - 2 * rows if across > 0 else margin.x, width=2 * rows)
        return margin._replace(y=margin.bottom - rows if down > 0 else margin.y, height=rows)

    def arrow(self, arrow: Square) -> Region:
        """Where the arrow itself is drawn."""
        beside, deep = self.beside(arrow), self.board.y - self.surround.y > 1
        if self.shape.lines[arrow].direction[0]:
            return centred(beside, beside.width, (4 - self.height % 2) if deep else 2 - self.height % 2)
        return centred(beside, 6 if deep else 4, beside.height)


@lru_cache(maxsize=4)
def lay_out(columns: int, rows: int, shape: Board = Board.CLASSIC) -> Layout:
    """The board takes the tallest tiles that fit, and the rest makes do with what is left."""
    size, (columns, rows) = shape.size, map(max, (columns, rows), SMALLEST_WINDOW)
    height = min((rows - 2) // size, (columns - 2 * _MARGIN - _NARROW_PANEL) // (2 * size))
    spare_rows, spare_columns = rows - size * height - 2, columns - 2 * size * height - 2 * _MARGIN - _NARROW_PANEL
    # Room that is left over goes to the margins, for larger arrows and for the spare. One row stays for the key hints.
    margin_y = max(1, min(_DEEPEST_MARGIN, height - 2, (spare_rows + 1) // 2, (spare_columns - 12) // 4))
    margin_x = _MARGIN + 2 * (margin_y - 1)
    board = Region(margin_x, margin_y, 2 * size * height, size * height)
    return Layout(shape, height, board, board.grow((margin_y, margin_x, margin_y, margin_x)), spare_rows == 0)


def places(columns: int, rows: int, layout: Layout) -> tuple[Region, Region]:
    """Of the board with its margins, and of the panel. The two are centred together in the window."""
    outer, (columns, rows) = layout.surround, map(max, (columns, rows), SMALLEST_WINDOW)
    gap = max(0, min(2, (columns - outer.width - _NARROW_PANEL - 1) // 2))
    width = min(columns - outer.width - gap - 1, max(54, layout.board.width - 12))  # a column stays free beside it
    window = Region(0, 0, columns, max(outer.height, rows - 1))  # the last row is for key hints, if the board leaves it
    board = centred(window, outer.width + gap + width, outer.height)._replace(width=outer.width)
    board = board._replace(x=board.x - board.x % 2)  # so that every tile begins in an even column
    height = min(window.height, max(outer.height, 28, min(42, layout.board.height * 10 // 7)))
    return board, centred(window, width, height)._replace(x=board.right + gap)
