"""Bitboards for searching thousands of mazes at once: each maze is one bit in Python's unbounded integers.

A *plane* is an integer whose bit `n` answers one question for board `n`. `Planes` hold one for each place, so they are
a set of places on every board: where a pawn stands, what it can reach, or which tiles are open to the north. One `&`
of two planes then tries a corridor on all boards, and a search of thousands costs little more than a search of one.

A `Push` plays all 48 shifts (32 on the small board) on each of `count` boards.
From the lowest bit up, its planes are laid out so:

    | arrow 0                                       | arrow 1 | ... | arrow 11 |   12 blocks, of 4 * count bits
    | quarter 0 | quarter 1 | quarter 2 | quarter 3 |                              a quarter turn of the spare each
    | count bits: the boards before the push, in their order

So board `n` is board `n % count` after push `n // count`. Shifts that the rules refuse, or that repeat another, keep
their bits so that this sum holds, and `legal` masks them out.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cache, cached_property, reduce
from operator import attrgetter, or_

from doolhof.engine.board import Board
from doolhof.engine.maze import NEIGHBOURS, Maze
from doolhof.engine.squares import SPARE, Line
from doolhof.engine.tiles import SIDES

Planes = list[int]
PLACES = range(SPARE + 1)
QUARTERS = 4  # ways to turn the spare

# Tiles and pawns move differently in a push. Each of these gives a line's table of where each place goes.
Movement = Callable[[Line], Sequence[int]]
TILES: Movement = attrgetter("tile_to")
PAWNS: Movement = attrgetter("pawn_to")


@cache
def _moves_by_place(board: Board, movement: Movement) -> list[list[tuple[int, int]]]:
    """For each place, the arrows that move it, each with where it goes. No pawn stands on the spare."""
    tables = [(*movement(line)[: len(PLACES)], SPARE) for line in board.lines.values()]
    return [[(arrow, to[place]) for arrow, to in enumerate(tables) if to[place] != place] for place in PLACES]


# Tables for `bytes.translate`, which makes a byte for each board into a binary digit without a Python loop.
_HAS_SIDE = [b"".join(b"1" if tile & side else b"0" for tile in range(256)) for side in SIDES]
_IS_PLACE = [b"0" * place + b"1" + b"0" * (255 - place) for place in PLACES]
_FLAGS = bytes.maketrans(b"01", b"\0\1")  # and back, from digits to numbers


def planes_of(places: bytes) -> Planes:
    """The planes in which board `n` has only the place `places[n]`."""
    present, backwards = set(places), places[::-1]
    return [int(backwards.translate(_IS_PLACE[place]), 2) if place in present else 0 for place in PLACES]


def flags(plane: int, count: int) -> bytes:
    """A plane as one 0 or 1 for each board, which is quicker to index and to sum."""
    return format(plane, f"0{count}b").encode()[::-1].translate(_FLAGS)


class Boards:
    def __init__(self, board: Board, count: int, sides: list[Planes], legal: int, forbidden: list[int]) -> None:
        self.board, self.count = board, count
        self.sides = sides  # for north, east, south and west: the tiles that are open there
        self.legal = legal  # the boards that the rules allow; the others only keep the numbering regular
        self.forbidden = forbidden  # for each arrow, the boards that forbid it

    @staticmethod
    def of(mazes: Sequence[Maze]) -> Boards:
        tiles = b"".join([maze.tiles for maze in reversed(mazes)])  # board 0 is the last digit
        columns = [tiles[place :: len(PLACES)] for place in PLACES]
        sides = [[int(column.translate(has_side), 2) for column in columns] for has_side in _HAS_SIDE]
        barred = planes_of(bytes([maze.forbidden or SPARE for maze in mazes]))
        board = mazes[0].board
        return Boards(board, len(mazes), sides, (1 << len(mazes)) - 1, [barred[arrow] for arrow in board.arrows])

    @cached_property
    def _corridors(self) -> list[list[tuple[int, int]]]:
        """For each square, its neighbours and the boards on which the two connect."""
        open_to = dict(zip(SIDES, self.sides, strict=True))
        corridors: list[list[tuple[int, int]]] = [[] for _ in PLACES]
        for square in self.board.squares:
            for side, beyond, back in NEIGHBOURS[square]:
                if beyond > square and (joined := open_to[side][square] & open_to[back][beyond]):
                    corridors[square].append((int(beyond), joined))
                    corridors[beyond].append((int(square), joined))
        return corridors

    def flood(self, start: Planes) -> Planes:
        """Everything connected to `start`. Nothing connects to the spare, not even itself."""
        reached = [plane & self.legal for plane in start[:SPARE]] + [0]
        waiting = dict.fromkeys(place for place in PLACES if reached[place])
        while waiting:
            del waiting[place := next(iter(waiting))]
            here = reached[place]
            for beyond, joined in self._corridors[place]:
                more = reached[beyond] | here & joined
                if more != reached[beyond]:
                    reached[beyond] = more
                    waiting[beyond] = None
        return reached

    @cached_property
    def push(self) -> Push:
        return Push(self)


class Push:
    """Every shift on every board, in the layout above."""

    def __init__(self, before: Boards) -> None:
        self.count = count = before.count
        self._board, arrows = before.board, before.board.arrows
        self._block = block = QUARTERS * count  # the boards that one arrow makes
        self._of_arrow = [((1 << block) - 1) << block * arrow for arrow in range(len(arrows))]
        spare = [plane[SPARE] for plane in before.sides]
        sides = []
        for side, planes in enumerate(before.sides):
            turned = sum(spare[(side - quarters) % QUARTERS] << count * quarters for quarters in range(QUARTERS))
            sides.append(self._carry([*map(self._for_each_quarter, planes[:SPARE]), turned], TILES))
        north, east, south, west = spare
        asymmetric = (north ^ south) | (east ^ west)  # a straight looks the same after half a turn
        distinct = before.legal | (before.legal & asymmetric) << 2 * count  # quarters 0 and 2
        distinct |= distinct << count  # and 1 and 3
        legal = sum(
            (distinct & ~self._for_each_quarter(barred)) << block * arrow
            for arrow, barred in enumerate(before.forbidden)
        )
        forbidden = [self._of_arrow[arrows.index(line.exit)] for line in before.board.lines.values()]
        self.after = Boards(before.board, len(arrows) * block, sides, legal, forbidden)

    def carry(self, planes: Planes, movement: Movement) -> Planes:
        """Where things on these places are after each push."""
        return self._carry([self._for_each_quarter(plane) for plane in planes], movement)

    def carry_back(self, planes: Planes, movement: Movement) -> Planes:
        """The places from which some push carries a thing into `planes`."""
        found = []
        for plane, moves in zip(planes, _moves_by_place(self._board, movement), strict=True):
            landed = plane
            for arrow, destination in moves:
                landed ^= (plane ^ planes[destination]) & self._of_arrow[arrow]
            found.append(self._any_push(landed))
        return found

    def _for_each_quarter(self, plane: int) -> int:
        """One block: the plane four times over."""
        plane |= plane << self.count
        return plane | plane << 2 * self.count

    def _carry(self, blocks: Planes, movement: Movement) -> Planes:
        """Copy each place's block to every arrow, a side at a time. Then correct it where an arrow moves the place."""
        block, a_side = self._block, len(self._board.arrows) // 4
        after = []
        for plane in blocks:
            for _arrow in range(a_side - 1):
                plane |= plane << block
            plane |= plane << a_side * block
            after.append(plane | plane << 2 * a_side * block)
        for place, moves in enumerate(_moves_by_place(self._board, movement)):
            for arrow, destination in moves:
                if change := blocks[place] ^ blocks[destination]:
                    after[destination] ^= change << block * arrow
        return after

    def _any_push(self, plane: int) -> int:
        """Fold the pushes onto the boards that they came from: in halves down to the two or three of a side."""
        a_side = len(self._board.arrows) // 4
        for pushes in (8 * a_side, 4 * a_side, 2 * a_side, a_side):
            plane = plane >> pushes * self.count | plane & (1 << pushes * self.count) - 1
        return reduce(or_, (plane >> push * self.count for push in range(a_side))) & (1 << self.count) - 1
