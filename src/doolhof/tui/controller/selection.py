"""What the mover has chosen but not yet played, and how keys change it."""

from __future__ import annotations

from typing import NamedTuple

from doolhof.engine.board import Board
from doolhof.engine.squares import Square
from doolhof.engine.tiles import Tile

Direction = tuple[int, int]  # columns across, and rows down


class Selection(NamedTuple):
    """Both phases open with nothing chosen, so that a doubled Enter never plays on."""

    square: Square | None = None  # an arrow before the shift, a square after it
    tile: Tile | None = None  # the spare, if it has been turned
    column: str = ""  # the first half of a square's name

    def with_square(self, square: Square | None) -> Selection:
        return Selection(square, self.tile)


def next_arrow(board: Board, arrow: Square | None, direction: Direction) -> Square:
    """The next arrow the way a key points: along the edge, round a corner, or else straight across."""
    (across, down), arrows = direction, board.arrows
    if arrow is None:
        facing = [each for each in arrows if board.lines[each].direction == (-across, -down)]
        return sorted(facing)[(len(facing) - 1) // 2]
    at = arrows.index(arrow)
    for neighbour in (arrows[at - 1], arrows[(at + 1) % len(arrows)]):
        if (neighbour.column - arrow.column) * across + (neighbour.row - arrow.row) * down > 0:
            return neighbour
    return board.lines[arrow].exit if board.lines[arrow].direction == direction else arrow


def next_square(board: Board, square: Square, direction: Direction) -> Square:
    beyond = square.step(*direction)
    return beyond if beyond and board.holds(beyond) else square
