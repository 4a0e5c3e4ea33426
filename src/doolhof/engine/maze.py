"""Everything that lies on the table for all to see, and how it slides and connects."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import cache
from typing import NamedTuple

from doolhof.engine.board import Board
from doolhof.engine.errors import IllegalAction, Reason
from doolhof.engine.pieces import TREASURES, Treasure
from doolhof.engine.squares import NOWHERE, SPARE, SQUARES, Square, as_square
from doolhof.engine.tiles import FACING, STEPS, TILES, Tile
from doolhof.engine.turn import checked_seat

# For each square: a side, the neighbour on that side, and the neighbour's side that faces back.
NEIGHBOURS = tuple(
    tuple((side, beyond, FACING[side]) for side, step in STEPS.items() if (beyond := square.step(*step)))
    for square in SQUARES
)


class Maze(NamedTuple):
    """A *place* is a square, or `SPARE` for the tile beside the board.

    Tiles and treasures are bytes because `expert` tries 8,000 shifts a turn: on tuples it thinks twice as long.
    """

    tiles: bytes  # the tile on each place; off a small board, one with no openings
    treasures: bytes  # the place of each treasure
    pawns: tuple[Square, ...]  # the square of each seat's pawn
    forbidden: Square | None = None  # the arrow where the spare has just come out
    board: Board = Board.CLASSIC

    @staticmethod
    def lay(board: Board, tiles: Mapping[int, Tile], loose: Mapping[Treasure, int], pawns: Iterable[Square]) -> Maze:
        places = {**board.fixed_treasures, **loose}
        treasures = bytes(places.get(treasure, NOWHERE) for treasure in TREASURES)
        return Maze(bytes(tiles.get(place, 0) for place in range(SPARE + 1)), treasures, tuple(pawns), None, board)

    @property
    def spare(self) -> Tile:
        return TILES[self.tiles[SPARE]]

    def tile_at(self, place: int | str) -> Tile:
        return TILES[self.tiles[_place(place)]]

    def treasure_at(self, place: int | str) -> Treasure | None:
        place = _place(place)
        return TREASURES[self.treasures.index(place)] if place in self.treasures else None

    def place_of(self, treasure: Treasure) -> int:
        return self.treasures[TREASURES.index(treasure)]

    def square_of(self, treasure: Treasure) -> Square | None:
        """Where a treasure lies; None while it is on the spare, or if this board does not have it."""
        place = self.place_of(Treasure(treasure))
        return None if place in (SPARE, NOWHERE) else SQUARES[place]

    def pawn(self, seat: int) -> Square:
        return self.pawns[checked_seat(seat, len(self.pawns))]

    def shifts(self) -> tuple[tuple[Square, Tile], ...]:
        """Every legal shift, as an arrow and the spare's orientation."""
        return _shifts(self.board, self.spare, self.forbidden)

    def shift(self, arrow: Square | str, tile: Tile | str) -> Maze:
        """Push the spare in at `arrow`, turned to be `tile`. Treasures and pawns go with their tiles."""
        if type(arrow) is not Square:
            arrow = as_square(arrow)
        if not isinstance(tile, int):
            tile = Tile.parse(tile)
        if (line := self.board.lines.get(arrow)) is None:
            raise self.refusing(arrow, Reason.NO_ARROW)
        if arrow == self.forbidden:
            raise IllegalAction(Reason.PUSHED_BACK, arrow)
        if tile not in self.spare.rotations:
            raise IllegalAction(Reason.WRONG_SHAPE, tile)
        tiles = bytearray(self.tiles)
        for here, there in line.tile_moves.items():
            tiles[there] = tile if here == SPARE else self.tiles[here]
        treasures = self.treasures.translate(line.tile_to)  # looks each place up in that table
        pawns = [line.pawn_to[square] for square in self.pawns]
        return Maze(bytes(tiles), treasures, tuple(pawns), line.exit, self.board)

    def refusing(self, square: Square, reason: Reason) -> IllegalAction:
        """For that reason, unless the board does not even have the square."""
        return IllegalAction(
            Reason.OFF_BOARD if square in SQUARES and square not in self.board.squares else reason, square
        )

    def with_pawn(self, seat: int, square: Square | str) -> Maze:
        pawns = list(self.pawns)
        pawns[checked_seat(seat, len(pawns))] = self._own(square)
        return self._replace(pawns=tuple(pawns))

    def _own(self, named: Square | str) -> Square:
        if not self.board.holds(square := as_square(named)):
            raise IllegalAction(Reason.OFF_BOARD, square)
        return square

    def reach(self, start: Square | str) -> tuple[Square, ...]:
        """Every square connected to `start`, nearest first."""
        return tuple(self._explore(self._own(start)))

    def path(self, start: Square | str, end: Square | str) -> tuple[Square, ...]:
        """A shortest walk, both ends included; empty if there is none."""
        return self._explore(self._own(start)).get(as_square(end), ())

    def _explore(self, start: Square) -> dict[Square, tuple[Square, ...]]:
        """Breadth first: the walk to each square that corridors lead to."""
        walks: dict[Square, tuple[Square, ...]] = {start: (start,)}
        queue = [start]
        for here in queue:
            for side, there, back in NEIGHBOURS[here]:
                if self.tiles[here] & side and self.tiles[there] & back and there not in walks:
                    walks[there] = (*walks[here], there)
                    queue.append(there)
        return walks


def _place(place: int | str) -> int:
    return place if isinstance(place, int) and 0 <= place <= SPARE else as_square(place)


@cache  # against three others, `expert` asks this 7,000 times a turn
def _shifts(board: Board, spare: Tile, forbidden: Square | None) -> tuple[tuple[Square, Tile], ...]:
    return tuple((arrow, tile) for arrow in board.arrows if arrow != forbidden for tile in sorted(spare.rotations))
