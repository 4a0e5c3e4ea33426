"""A puzzle, line by line."""

from collections.abc import Iterator

from doolhof.plain import telling
from doolhof.plain.lines import Request, say, typed
from doolhof.plain.talk import ExerciseTalk
from doolhof.text.language import _
from doolhof.training.puzzles.making import Puzzle
from doolhof.training.puzzles.solving import PuzzleAttempt


class _PuzzleTalk(ExerciseTalk):
    def __init__(self, solving: PuzzleAttempt, lines: Iterator[str]) -> None:
        super().__init__(solving, lines)
        self._solving = solving

    def begin_afresh(self) -> None:
        say(self._solving.task)

    def grant(self, request: Request, line: str) -> bool:
        if request is not Request.SOLUTION:
            return super().grant(request, line)
        say(_("The solution: {list}.", list=", ".join(map(str, self._solving.show_solution().turns))))
        return True


def solve(puzzle: Puzzle) -> None:
    solving = PuzzleAttempt(puzzle)
    extras = ", ".join(request.word for request in (Request.BOARD, Request.RETRY, Request.SOLUTION, Request.HELP))
    say(f"{puzzle.title}. {solving.task}", telling.where(puzzle.game.start.maze, puzzle.card))
    say(_("Also: {list}.", list=extras))
    if _PuzzleTalk(solving, typed()).run():
        say(*solving.verdict, solving.fault, solving.share)
