"""The squares, and the lines that slide. A smaller board uses the top left ones, so a name means one square on both."""

from __future__ import annotations

from itertools import pairwise

from doolhof.engine.errors import NotationError

SIZE = 7
COLUMNS = "abcdefg"
SPARE = SIZE * SIZE  # the place of the tile beside the board, numbered after the squares
NOWHERE = SPARE + 1  # the place of a treasure that a board does not have


class Square(int):
    """A square, numbered in reading order from a1 to g7. An arrow is named by the square where the spare enters."""

    __slots__ = ()

    @staticmethod
    def at(column: int, row: int) -> Square:
        if not (0 <= column < SIZE and 0 <= row < SIZE):
            raise ValueError(f"column {column}, row {row} is off the board")
        return SQUARES[row * SIZE + column]

    @staticmethod
    def parse(text: str) -> Square:
        try:
            return _BY_NAME[str(text).strip().lower()]
        except KeyError:
            raise NotationError(f"{text!r} is not a square") from None

    @property
    def column(self) -> int:
        return self % SIZE

    @property
    def row(self) -> int:
        return self // SIZE

    @property
    def fixed(self) -> bool:
        return self.column % 2 == 0 and self.row % 2 == 0

    def step(self, columns: int, rows: int) -> Square | None:
        """The square that far away, or None past the edge."""
        column, row = self.column + columns, self.row + rows
        return Square.at(column, row) if 0 <= column < SIZE and 0 <= row < SIZE else None

    def distance(self, other: Square) -> int:
        """Steps to the other square if there were no walls."""
        return abs(self.column - other.column) + abs(self.row - other.row)

    def __bool__(self) -> bool:
        return True  # a1 is number 0, and must never be taken for "no square"

    def __repr__(self) -> str:
        return _NAMES[self]


SQUARES = tuple(Square(number) for number in range(SIZE * SIZE))
_NAMES = tuple(f"{COLUMNS[square.column]}{square.row + 1}" for square in SQUARES)
_BY_NAME = dict(zip(_NAMES, SQUARES, strict=True))


def as_square(square: object) -> Square:
    """A square, given as one, by name or by number."""
    if isinstance(square, int) and not isinstance(square, bool) and 0 <= square < SPARE:
        return SQUARES[square]
    return Square.parse(str(square))


class Line:
    """The row or column that slides when the spare is pushed in at one arrow."""

    def __init__(self, arrow: Square, size: int) -> None:
        inward = {0: 1, size - 1: -1}
        self.direction = across, down = inward.get(arrow.column, 0), inward.get(arrow.row, 0)
        self.squares = tuple(Square.at(arrow.column + n * across, arrow.row + n * down) for n in range(size))
        self.exit = self.squares[-1]
        # From place to place: the spare enters, each tile moves up one, and the last becomes the spare.
        self.tile_moves: dict[int, int] = dict(pairwise((SPARE, *self.squares, SPARE)))
        # A pawn rides its tile. Pushed off the board, it comes round to the tile just pushed in.
        pawn_moves = dict(pairwise((*self.squares, arrow)))
        # The same as tables, with an entry for whatever stays put too.
        self.tile_to = bytes(self.tile_moves.get(place, place) for place in range(256))
        self.pawn_to = tuple(pawn_moves.get(square, square) for square in SQUARES)
