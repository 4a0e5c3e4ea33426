"""Everything that lies on the table for all to see, and how it slides and connects."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from doolhof.engine.errors import IllegalAction, Reason
from doolhof.engine.pieces import FIXED_TREASURES, TREASURES, Treasure
from doolhof.engine.squares import ARROWS, LINES, SPARE, SQUARES, Square
from doolhof.engine.tiles import FACING, ROTATIONS, STEPS, TILES, Tile

# For each square: a side, the neighbour on that side, and the neighbour's side that faces back.
NEIGHBOURS = tuple(
    tuple((side, beyond, FACING[side]) for side, step in STEPS.items() if (beyond := square.step(*step)))
    for square in SQUARES
)
# The same for each square and tile, with only the sides that are open.
_DOORS = tuple(
    tuple([(beyond, back) for side, beyond, back in neighbours if tile & side] for tile in TILES)
    for neighbours in NEIGHBOURS
)
_NUMBER = {treasure: number for number, treasure in enumerate(TREASURES)}
_AS_BYTE = tuple(bytes([square]) for square in SQUARES)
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

    def shifts(self) -> list[tuple[Square, Tile]]:
        """Every legal shift, as an arrow and the spare's orientation."""
        return [(arrow, tile) for arrow in ARROWS if arrow != self.forbidden for tile in self.spare.rotations]

    def shift(self, arrow: Square, tile: Tile) -> Maze:
        """Push the spare in at `arrow`, turned to be `tile`."""
        tiles, treasures, pawns, forbidden = self
        line = LINES.get(arrow)
        if line is None:
            raise IllegalAction(Reason.NO_ARROW, arrow)
        if arrow == forbidden:
            raise IllegalAction(Reason.PUSHED_BACK, arrow)
        if tile not in ROTATIONS[tiles[SPARE]]:
            raise IllegalAction(Reason.WRONG_SHAPE, tile)
        tiles = line.sources.translate(tiles[:SPARE] + _AS_SPARE[tile])
        return make(
            Maze, (tiles, treasures.translate(line.carries_tiles), pawns.translate(line.carries_pawns), line.exit)
        )

    def with_pawn(self, seat: int, square: Square) -> Maze:
        tiles, treasures, pawns, forbidden = self
        return make(Maze, (tiles, treasures, pawns[:seat] + _AS_BYTE[square] + pawns[seat + 1 :], forbidden))

    def reach(self, start: Square) -> tuple[Square, ...]:
        """Every square connected to `start`, nearest first."""
        tiles = self.tiles
        found = [start]
        for square in found:  # breadth first: the list grows while it is read
            for beyond, back in _DOORS[square][tiles[square]]:
                if tiles[beyond] & back and beyond not in found:
                    found.append(beyond)
        return tuple(found)

    def path(self, start: Square, end: Square) -> tuple[Square, ...]:
        """A shortest walk, both ends included; empty if there is none."""
        nearest_first = self.reach(start)
        if end not in nearest_first:
            return ()
        walk = [end]
        while (here := walk[-1]) != start:
            joined = (beyond for beyond, back in _DOORS[here][self.tiles[here]] if self.tiles[beyond] & back)
            walk.append(min(joined, key=nearest_first.index))
        return tuple(reversed(walk))
