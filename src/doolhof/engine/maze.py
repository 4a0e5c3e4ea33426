"""Everything that lies on the table for all to see, and how it slides and connects."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from doolhof.engine.errors import IllegalAction, Reason
from doolhof.engine.pieces import FIXED_TILES, FIXED_TREASURES, TREASURES, Treasure
from doolhof.engine.squares import ARROWS, LINES, SPARE, SQUARES, Square
from doolhof.engine.tiles import FACING, ROTATIONS, STEPS, TILES, Tile

# For each square: a side, the neighbour on that side, and the neighbour's side that faces back.
NEIGHBOURS = tuple(
    tuple((side, beyond, FACING[side]) for side, step in STEPS.items() if (beyond := square.step(*step)))
    for square in SQUARES
)
# A door leads into a square. For each tile that could lie there it lists the doors onward, or None for a wall.
Door = tuple[int, Square, list["list[Door] | None"]]


def _doors() -> list[list[list[Door]]]:
    """The doors out of each square, for each tile. There is none into the wall of a fixed tile."""
    into: dict[tuple[Square, int], Door] = {
        (square, side): (int(square), square, []) for square in SQUARES for side in STEPS
    }

    def out_of(square: Square, sides: int) -> list[Door]:
        ways = ((beyond, back) for side, beyond, back in NEIGHBOURS[square] if sides & side)
        return [into[beyond, back] for beyond, back in ways if FIXED_TILES.get(beyond, back) & back]

    doors = [[out_of(square, tile) for tile in TILES] for square in SQUARES]
    for (square, side), (_, _, onward) in into.items():
        onward += [doors[square][tile & ~side] if tile & side else None for tile in TILES]
    return doors


_DOORS = _doors()
# The legal shifts for each forbidden arrow and each spare.
_PUSHES = {arrow: [tuple((arrow, tile) for tile in sorted(turned)) for turned in ROTATIONS] for arrow in ARROWS}
_SHIFTS = {
    barred: [sum((_PUSHES[arrow][spare] for arrow in ARROWS if arrow != barred), ()) for spare in TILES]
    for barred in (None, *ARROWS)
}
_NUMBER = {treasure: number for number, treasure in enumerate(TREASURES)}
_AS_BYTE = tuple(bytes([square]) for square in SQUARES)
_NO_TILES = bytearray()
_AS_SPARE = tuple(bytes([tile]).ljust(256 - SPARE) for tile in TILES)  # padded: bytes.translate wants 256 entries

# Calling a NamedTuple runs a Python function; this makes the same value in half the time.
make = tuple.__new__


class Maze(NamedTuple):
    """Tiles, treasures and pawns. They are kept as bytes, so that a shift is three table look-ups."""

    tiles: bytes  # the tile on each square, then the spare
    treasures: bytes  # the place of each treasure
    pawns: bytes  # the square of each seat's pawn
    forbidden: Square | None = None

    @staticmethod
    def lay(tiles: Iterable[Tile], loose: Mapping[Treasure, int], pawns: Iterable[Square]) -> Maze:
        places = {**FIXED_TREASURES, **loose}
        return Maze(bytes(tiles), bytes(places[treasure] for treasure in TREASURES), bytes(pawns))

    @property
    def spare(self) -> Tile:
        return TILES[self.tiles[SPARE]]

    def tile_at(self, place: int) -> Tile:
        return TILES[self.tiles[place]]

    def treasure_at(self, place: int) -> Treasure | None:
        number = self.treasures.find(place)
        return TREASURES[number] if number >= 0 else None

    def place_of(self, treasure: Treasure) -> int:
        return self.treasures[_NUMBER[treasure]]

    def square_of(self, treasure: Treasure) -> Square | None:
        """Where a treasure lies; None while it is on the spare."""
        place = self.place_of(treasure)
        return None if place == SPARE else SQUARES[place]

    def pawn(self, seat: int) -> Square:
        return SQUARES[self.pawns[seat]]

    def shifts(self) -> tuple[tuple[Square, Tile], ...]:
        """Every legal shift, as an arrow and the spare's orientation."""
        return _SHIFTS[self.forbidden][self.tiles[SPARE]]

    def shift(self, arrow: Square, tile: Tile) -> Maze:
        """Push the spare in at `arrow`, turned to be `tile`."""
        tiles, treasures, pawns, forbidden = self
        try:
            line = LINES[arrow]
        except KeyError:
            raise IllegalAction(Reason.NO_ARROW, arrow) from None
        if arrow == forbidden:
            raise IllegalAction(Reason.PUSHED_BACK, arrow)
        if tile not in ROTATIONS[tiles[SPARE]]:
            raise IllegalAction(Reason.WRONG_SHAPE, tile)
        tiles = line.sources.translate(tiles[:SPARE] + _AS_SPARE[tile])
        treasures, pawns = treasures.translate(line.carries_tiles), pawns.translate(line.carries_pawns)
        return make(Maze, (tiles, treasures, pawns, line.exit))

    def with_pawn(self, seat: int, square: Square) -> Maze:
        tiles, treasures, pawns, forbidden = self
        return make(Maze, (tiles, treasures, pawns[:seat] + _AS_BYTE[square] + pawns[seat + 1 :], forbidden))

    def reach(self, start: int) -> tuple[Square, ...]:
        """Every square connected to `start`, nearest first."""
        unvisited = _NO_TILES + self.tiles  # a bytearray, sooner than by calling its type
        doors = _DOORS[start][unvisited[start]].copy()
        unvisited[start] = 0  # a visited tile is walled up
        found = [SQUARES[start]]
        for place, square, onward in doors:  # breadth first: the list grows while it is read
            further = onward[unvisited[place]]
            if further is not None:
                unvisited[place] = 0
                found.append(square)
                doors += further
        return tuple(found)

    def path(self, start: Square, end: Square) -> tuple[Square, ...]:
        """A shortest walk, both ends included; empty if there is none."""
        nearest_first = self.reach(start)
        if end not in nearest_first:
            return ()
        walk = [end]
        while (here := walk[-1]) != start:
            joined = (
                there for _, there, onward in _DOORS[here][self.tiles[here]] if onward[self.tiles[there]] is not None
            )
            walk.append(min(joined, key=nearest_first.index))
        return tuple(reversed(walk))
