"""Finds the fewest turns to the mover's goal by exhaustive search, as if nobody else played."""

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from operator import and_, or_
from typing import NamedTuple

from doolhof.bots.boards import PAWNS, QUARTERS, TILES, Boards, Planes, flags, planes_of
from doolhof.bots.outlook import Outlook, Shift, first_shifts, goals_of
from doolhof.engine.maze import Maze
from doolhof.engine.pieces import Treasure
from doolhof.engine.squares import Square
from doolhof.engine.turn import Turn
from doolhof.engine.view import View, checked_view

LIMIT = 4  # turns; each one more takes about forty times as long
_AT_ONCE = 3  # turns whose boards are all held at the same time: some 100,000, at one bit each

Plan = tuple[Turn, ...]


class Routes(NamedTuple):
    """Sequences of shifts, all of one length, that bring the goal within reach."""

    view: View
    firsts: Sequence[tuple[Shift, Maze]]
    turns: int
    boards: int  # one bit for each sequence

    @property
    def total(self) -> int:
        return self.boards.bit_count()

    def numbers(self) -> list[int]:
        return [number for number, works in enumerate(flags(self.boards, 1)) if works]

    def plan(self, number: int) -> Plan:
        number, first = divmod(number, len(self.firsts))
        shifts, arrows = [self.firsts[first]], self.view.board.arrows
        for _ in range(self.turns - 1):
            number, push = divmod(number, QUARTERS * len(arrows))
            maze = shifts[-1][1]
            shift = arrows[push // QUARTERS], maze.spare.turned(push % QUARTERS)
            shifts.append((shift, maze.shift(*shift)))
        return _walks(self.view, shifts)

    def plans(self) -> Iterator[Plan]:
        return map(self.plan, self.numbers())


def solve(view: View, limit: int = LIMIT) -> Plan | None:
    """A plan with the fewest turns; None if it takes more than `limit`."""
    checked_view(view)
    found = routes(view, limit)
    return next(found.plans()) if found else None


def routes(view: View, limit: int) -> Routes | None:
    """Up to three turns, every shortest route. Beyond that, only those with the first shift that has any."""
    firsts = first_shifts(view)
    if found := _search(view, firsts, min(limit, _AT_ONCE)):
        return found
    deeper = (_search(view, [first], turns) for turns in range(_AT_ONCE + 1, limit + 1) for first in firsts)
    return next(filter(None, deeper), None)


def _search(view: View, firsts: Sequence[tuple[Shift, Maze]], limit: int) -> Routes | None:
    mazes = [maze for _, maze in firsts]
    boards = Boards.of(mazes)
    pawn = planes_of(bytes(maze.pawns[view.to_play] for maze in mazes))
    goals = goals_of(view.seats[view.to_play], mazes)
    for turns in range(1, limit + 1):
        if turns > 1:
            push = boards.push
            boards, pawn, goals = push.after, push.carry(pawn, PAWNS), push.carry(goals, TILES)
        pawn = boards.flood(pawn)
        if arrived := reduce(or_, map(and_, pawn, goals)):
            return Routes(view, firsts, turns, arrived)
    return None


def _walks(view: View, shifts: list[tuple[Shift, Maze]]) -> Plan:
    """Where to end each move, given shifts that are known to work. The pawn walks no further than it must."""
    ways: dict[Square, Plan] = {shifts[0][1].pawn(view.to_play): ()}
    for number, ((arrow, tile), maze) in enumerate(shifts):
        if number:
            ways = {view.board.lines[arrow].pawn_to[square]: way for square, way in ways.items()}
        further: dict[Square, Plan] = {}
        for start, way in ways.items():
            if start not in further:
                further |= {square: (*way, Turn(arrow, tile, square)) for square in maze.reach(start)}
        ways = further
    goals = view.seats[view.to_play].goals(shifts[-1][1])
    return next(way for square, way in ways.items() if square in goals)


def too_far(maze: Maze, goals: Iterable[Treasure], turns: int) -> Iterator[list[Square]]:
    """For each goal, the squares from which a pawn cannot get there in that many turns."""
    boards, outlook = Boards.of([maze]), Outlook([maze])  # shared: laying out the pushes is most of the work
    return (_search_backwards(boards, outlook.planes([goal]), turns) for goal in goals)


def _search_backwards(start: Boards, planes: Planes, turns: int) -> list[Square]:
    layers = [start]
    for _ in range(turns):
        planes = layers[-1].push.carry(planes, TILES)
        layers.append(layers[-1].push.after)
    for boards in reversed(layers[:-1]):
        planes = boards.push.carry_back(boards.push.after.flood(planes), PAWNS)
    return [square for square in start.board.squares if not planes[square]]
