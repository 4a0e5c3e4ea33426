"""What the mover has chosen but not yet played, and how keys change it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from doolhof.engine.board import Board
from doolhof.engine.squares import Square
from doolhof.engine.tiles import Tile

Direction = tuple[int, int]  # columns across, and rows down


class Selection(NamedTuple):
    square: Square | None = None  # an arrow before the shift, a square after it
    tile: Tile | None = None  # the spare, if it has been turned
    column: str = ""  # the first half of a square's name
    clockwise: Direction | None = None  # the key that goes on clockwise, once the keys are going round the arrows

    def with_square(self, square: Square | None) -> Selection:
        return Selection(square, self.tile)


def next_arrow(board: Board, selection: Selection, direction: Direction) -> Selection:
    """A key first goes the way that it points. Pressed again it goes on round the board; its opposite goes back."""
    arrows, arrow, opposite = board.arrows, selection.square, (-direction[0], -direction[1])
    if arrow is None:
        on_that_side = sorted(each for each in arrows if board.lines[each].direction == opposite)
        return selection.with_square(on_that_side[(len(on_that_side) - 1) // 2])
    before, after = arrows[arrows.index(arrow) - 1], arrows[(arrows.index(arrow) + 1) % len(arrows)]
    if selection.clockwise in (direction, opposite):
        clockwise = selection.clockwise
    elif _ahead(arrow, before, direction) > 0:
        clockwise = opposite
    elif _ahead(arrow, after, direction) > 0 or board.lines[arrow].direction != direction:
        clockwise = direction
    else:  # straight across the board
        return selection.with_square(board.lines[arrow].exit)
    return Selection(after if direction == clockwise else before, selection.tile, clockwise=clockwise)


def next_square(lit: Sequence[Square], square: Square, direction: Direction) -> Square:
    """The nearest lit square that way. A lit neighbour always comes first, so the keys get to every lit square."""
    that_way = [each for each in lit if _ahead(square, each, direction) > 0]
    if not that_way:
        return min(lit, key=square.distance)

    def distance(other: Square) -> int:
        sideways = square.distance(other) - _ahead(square, other, direction)
        return square.distance(other) + sideways  # a step sideways counts twice

    return min(that_way, key=distance)


def _ahead(start: Square, other: Square, direction: Direction) -> int:
    """How many squares further that way the other one lies."""
    across, down = direction
    return (other.column - start.column) * across + (other.row - start.row) * down
