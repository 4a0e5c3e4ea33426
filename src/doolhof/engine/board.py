"""The two boards. Everything in which they differ is here, so one engine, one search and one drawing serve both."""

from enum import StrEnum
from math import isqrt
from typing import Self

from doolhof.engine.pieces import Colour, Treasure
from doolhof.engine.squares import COLUMNS, Line, Square
from doolhof.engine.tiles import CORNER, STRAIGHT, TEE, Tile

_CLASSIC = """
    a1 ES -        c1 ESW book     e1 ESW gold    g1 SW -
    a3 NES scroll  c3 NES crown    e3 ESW key     g3 NSW skull
    a5 NES ring    c5 NEW vase     e5 NSW gem     g5 NSW bow
    a7 NE -        c7 NEW lantern  e7 NEW cup     g7 NW -
"""
_SMALL = """
    a1 ES -        c1 ESW book     e1 SW -
    a3 NES key     c3 NEW crown    e3 NSW gem
    a5 NE -        c5 NEW cup      e5 NW -
"""


class Board(StrEnum):
    """Its name, its fixed tiles, its plain straights and corners, and the treasures on its loose corners and Ts."""

    CLASSIC = (
        "classic",
        _CLASSIC,
        12,
        10,
        "scorpion butterfly owl rat snail ladybird",
        "bat dragon ghost orb unicorn mushroom",
    )
    SMALL = "small", _SMALL, 6, 4, "butterfly owl snail ladybird", "dragon ghost unicorn"

    def __new__(cls, name: str, *_parts: object) -> Self:
        board = str.__new__(cls, name)
        board._value_ = name
        return board

    def __init__(
        self, _name: str, fixed: str = "", straights: int = 0, corners: int = 0, on_corners: str = "", on_tees: str = ""
    ) -> None:
        printed = list(zip(*[iter(fixed.split())] * 3, strict=True))
        self.fixed_tiles = {Square.parse(square): Tile.parse(tile) for square, tile, _ in printed}
        self.fixed_treasures = {Treasure(name): Square.parse(square) for square, _, name in printed if name != "-"}
        self.loose_tiles: tuple[tuple[Tile, Treasure | None], ...] = (
            *[(STRAIGHT, None)] * straights,
            *[(CORNER, None)] * corners,
            *((CORNER, Treasure(name)) for name in on_corners.split()),
            *((TEE, Treasure(name)) for name in on_tees.split()),
        )
        self.loose_treasures = tuple(treasure for _tile, treasure in self.loose_tiles if treasure)
        self.treasures = (*self.fixed_treasures, *self.loose_treasures)

        self.size = size = 2 * isqrt(len(printed)) - 1
        self.columns = COLUMNS[:size]
        self.rows = tuple(tuple(Square.at(column, row) for column in range(size)) for row in range(size))
        self.squares = tuple(square for row in self.rows for square in row)
        self.homes = {colour: colour.corner(size) for colour in Colour}
        loose, last = range(1, size, 2), size - 1
        self.arrows = (  # clockwise round the rim
            *(Square.at(column, 0) for column in loose),
            *(Square.at(last, row) for row in loose),
            *(Square.at(column, last) for column in reversed(loose)),
            *(Square.at(0, row) for row in reversed(loose)),
        )
        self.lines = {arrow: Line(arrow, size) for arrow in self.arrows}

    def holds(self, square: Square) -> bool:
        return square.column < self.size and square.row < self.size


ARROWS = Board.CLASSIC.arrows
