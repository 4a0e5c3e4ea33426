"""`doolhof puzzle --plain`."""

from doolhof.plain import sentences
from doolhof.plain.game_loop import GameLoop, Task
from doolhof.plain.lines import read_lines, say
from doolhof.plain.parsing import Request
from doolhof.text.language import _
from doolhof.training.puzzles.making import Puzzle
from doolhof.training.puzzles.solving import PuzzleAttempt


def solve(puzzle: Puzzle, name: str) -> None:
    attempt = PuzzleAttempt(puzzle, name)

    def show_solution() -> None:
        say(_("The solution: {list}.", list=", ".join(map(str, attempt.show_solution().turns))))

    extras = ", ".join(request.word for request in (Request.BOARD, Request.RETRY, Request.SOLUTION, Request.HELP))
    say(f"{puzzle.title}. {attempt.task}", sentences.where(puzzle.game.start.maze, puzzle.card) if puzzle.card else "")
    say(_("Also: {list}.", list=extras))
    if GameLoop(attempt, read_lines(), task=Task(attempt, lambda: say(attempt.task), show_solution)).run():
        say(*attempt.verdict, attempt.error, attempt.share_text)
