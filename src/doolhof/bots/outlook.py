"""Works out, for many mazes at once, whether a pawn can reach a goal now or after one shift."""

from collections.abc import Iterable, Sequence
from functools import cached_property, reduce
from operator import and_, or_

from doolhof.bots.boards import PAWNS, PLACES, TILES, Boards, Planes, flags, planes_of
from doolhof.engine.maze import Maze
from doolhof.engine.pieces import TREASURES, Treasure
from doolhof.engine.squares import Line, Square
from doolhof.engine.tiles import Tile
from doolhof.engine.turn import Phase, to_play
from doolhof.engine.view import Seat, View

Shift = tuple[Square, Tile]
Goal = Treasure | Square  # a treasure wherever it goes, or a home


def first_shifts(view: View) -> list[tuple[Shift, Maze]]:
    """The mover's shifts and their mazes. Between shift and move, that is the one already played."""
    seat = view.seats[view.to_play]
    if seat.left and not seat.cards:
        raise ValueError("this view does not hold the mover's card")
    if view.phase is Phase.MOVE and view.history.last:
        return [(view.history.last.turn[:2], view.maze)]
    return [(shift, view.maze.shift(*shift)) for shift in view.maze.shifts()]


def next_player(view: View) -> int:
    """Who plays next: the mover again, if nobody else is left."""
    return to_play(view.after(view.to_play))


def known_goals(seat: Seat) -> tuple[Goal, ...]:
    return (seat.home,) if seat.going_home else seat.cards


def goals_of(seat: Seat, mazes: Sequence[Maze]) -> Planes:
    return Outlook(mazes).planes(known_goals(seat))


class Outlook:
    """A set of mazes. Each answer is a `bytes` with a 0 or 1 for each maze."""

    def __init__(self, mazes: Sequence[Maze]) -> None:
        self.mazes = mazes
        self._treasures = b"".join([maze.treasures for maze in mazes])

    @cached_property
    def _boards(self) -> Boards:
        return Boards.of(self.mazes)

    def planes(self, goals: Iterable[Goal]) -> Planes:
        planes = [0] * len(PLACES)
        for goal in goals:
            if isinstance(goal, Square):
                places = bytes([goal]) * len(self.mazes)
            else:
                places = self._treasures[TREASURES.index(goal) :: len(TREASURES)]
            planes = list(map(or_, planes, planes_of(places)))
        return planes

    def near(self, goals: Iterable[Goal]) -> list[bytes]:
        """For each square: would a pawn there be one shift away from one of the goals?"""
        push = self._boards.push
        planes = push.carry_back(push.after.flood(push.carry(self.planes(goals), TILES)), PAWNS)
        return [flags(plane, len(self.mazes)) for plane in planes]

    def opened(self, seat: int, goals: Iterable[Goal]) -> dict[Goal, bytes]:
        """For each goal: could this seat's pawn get there with one shift?"""
        push = self._boards.push
        return self._among(push.carry_back(push.after.flood(push.carry(self._pawn(seat), PAWNS)), TILES), goals)

    def connected(self, seat: int, goals: Iterable[Goal]) -> dict[Goal, bytes]:
        """For each goal: could this seat's pawn walk there now?"""
        return self._among(self._boards.flood(self._pawn(seat)), goals)

    def _pawn(self, seat: int) -> Planes:
        return planes_of(bytes([maze.pawns[seat] for maze in self.mazes]))

    def _among(self, places: Planes, goals: Iterable[Goal]) -> dict[Goal, bytes]:
        return {goal: flags(reduce(or_, map(and_, places, self.planes([goal]))), len(self.mazes)) for goal in goals}


class Replies:
    """For each of these mazes, the result of every shift that the next player could play."""

    def __init__(self, mazes: Sequence[Maze]) -> None:
        self._lines: list[list[Line]] = []
        self.spans: list[range] = []
        replied: list[Maze] = []
        for maze in mazes:
            shifts = maze.shifts()
            self._lines.append([maze.board.lines[arrow] for arrow, _ in shifts])
            self.spans.append(range(len(replied), len(replied) + len(shifts)))
            replied += [maze.shift(arrow, tile) for arrow, tile in shifts]
        self.outlook = Outlook(replied)

    def share(self, near: list[bytes], number: int, square: Square, likely: bytes = b"") -> float:
        """The fraction of the replies to maze `number` after which a pawn that was left on `square` is `near`.

        If any of those replies is flagged as `likely`, the others are left out.
        """
        replies = list(zip(self._lines[number], self.spans[number], strict=True))
        if likely:
            replies = [(line, reply) for line, reply in replies if likely[reply]] or replies
        return sum([near[line.pawn_to[square]][reply] for line, reply in replies]) / len(replies)
