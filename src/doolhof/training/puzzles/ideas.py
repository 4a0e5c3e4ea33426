"""Detects which tricks a puzzle's solution uses, such as riding on a pushed tile."""

from enum import StrEnum

from doolhof.engine import Maze, Square, Treasure, Turn
from doolhof.engine.squares import SPARE
from doolhof.text.language import N_


class Idea(StrEnum):
    RIDE = N_("riding a tile")
    WRAP = N_("coming round the edge")
    OUT_AND_IN = N_("pushing the treasure out and in again")
    AWAY = N_("walking away from it first")


def ideas_in(maze: Maze, card: Treasure, plan: tuple[Turn, ...]) -> set[Idea]:
    ideas, on_board = set(), False
    for arrow, tile, square in plan:
        line, pawn = maze.board.lines[arrow], maze.pawn(0)
        if pawn in line.squares:
            ideas.add(Idea.WRAP if pawn == line.exit else Idea.RIDE)
        if on_board and maze.place_of(card) == SPARE:
            ideas.add(Idea.OUT_AND_IN)
        on_board = on_board or maze.place_of(card) != SPARE
        maze = maze.shift(arrow, tile)
        end: Square = square or maze.pawn(0)
        if (goal := maze.square_of(card)) and end.distance(goal) > maze.pawn(0).distance(goal):
            ideas.add(Idea.AWAY)
        maze = maze.with_pawn(0, end)
    return ideas
