"""Lists every turn that the mover can play, and scores how well each leaves them placed."""

from typing import NamedTuple

from doolhof.bots.outlook import Replies, first_shifts, known_goals
from doolhof.engine.maze import Maze
from doolhof.engine.pieces import Treasure
from doolhof.engine.squares import SPARE, Square
from doolhof.engine.turn import Turn
from doolhof.engine.view import View


class Option(NamedTuple):
    turn: Turn
    square: Square
    shift: int  # the number of its shift, and of `maze`
    maze: Maze  # after the shift, before the move
    arrives: bool  # whether it ends on a goal
    distance: int  # from the nearest goal, ignoring walls
    walks: bool

    @property
    def found(self) -> Treasure | None:
        return self.maze.treasure_at(self.square) if self.arrives else None


def options(view: View) -> tuple[list[Maze], list[Option]]:
    """The mazes after the mover's shifts, and every turn."""
    firsts = first_shifts(view)
    found, to_the_spare = [], view.board.size // 2  # a goal that is off the board could come in anywhere
    for number, (shift, maze) in enumerate(firsts):
        goals = view.seats[view.to_play].goals(maze)
        on_board = [Square(goal) for goal in goals if goal != SPARE]
        for square in maze.reach(pawn := maze.pawn(view.to_play)):
            distance = min(map(square.distance, on_board), default=to_the_spare)
            found.append(Option(Turn(*shift, square), square, number, maze, square in goals, distance, square != pawn))
    return [maze for _, maze in firsts], found


def prospects(view: View, mazes: list[Maze], turns: list[Option]) -> list[float]:
    """For each turn, the share of the next player's shifts that leave the mover's goal one shift away."""
    replies = Replies(mazes)
    near = replies.outlook.near(known_goals(view.seats[view.to_play]))
    return [replies.share(near, option.shift, option.square) for option in turns]
