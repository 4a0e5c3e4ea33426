"""What the mover has chosen but not yet played, and how keys change it."""

from __future__ import annotations

from typing import NamedTuple

from doolhof.engine.squares import ARROWS, COLUMNS, LINES, SIZE, Square
from doolhof.engine.tiles import Tile

Direction = tuple[int, int]


class Selection(NamedTuple):
    """Both phases open with nothing chosen, so that a doubled Enter never plays on."""

    square: Square | None = None  # an arrow before the shift, a square after it
    tile: Tile | None = None  # the spare, if it has been turned
    column: str = ""  # the first half of a square's name

    def choosing(self, square: Square | None) -> Selection:
        return Selection(square, self.tile)


def round_the_rim(arrow: Square | None, direction: Direction) -> Square:
    """The next arrow the way a key points: along the rim, round a corner, or else straight across."""
    across, down = direction
    if arrow is None:
        return Square.at(3 + 3 * across, 3 + 3 * down)
    at = ARROWS.index(arrow)
    for neighbour in (ARROWS[at - 1], ARROWS[(at + 1) % len(ARROWS)]):
        if (neighbour.column - arrow.column) * across + (neighbour.row - arrow.row) * down > 0:
            return neighbour
    return LINES[arrow].exit if LINES[arrow].direction == direction else arrow


def across_the_board(square: Square, direction: Direction) -> Square:
    return square.step(*direction) or square


def is_column(key: str) -> bool:
    return len(key) == 1 and key.lower() in COLUMNS


def is_row(key: str) -> bool:
    return len(key) == 1 and "1" <= key <= str(SIZE)
