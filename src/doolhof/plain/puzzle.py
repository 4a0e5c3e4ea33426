"""A puzzle in `--plain`."""

from doolhof.plain import sentences
from doolhof.plain.game_loop import GameLoop, Keyboard, Task
from doolhof.plain.lines import say
from doolhof.plain.parsing import Request
from doolhof.table.table import Table
from doolhof.text.language import _


def play(table: Table, keyboard: Keyboard) -> None:
    attempt = table.exercises.puzzle
    puzzle = attempt.puzzle

    def show_solution() -> None:
        say(_("The solution: {list}.", list=", ".join(map(str, attempt.show_solution().turns))))

    extras = ", ".join(request.word for request in (Request.BOARD, Request.RETRY, Request.SOLUTION, Request.HELP))
    say(f"{puzzle.title}. {attempt.task}", sentences.where(puzzle.game.start.maze, puzzle.card) if puzzle.card else "")
    say(_("Also: {list}.", list=extras))
    if GameLoop(table, keyboard, Task(attempt, lambda: say(attempt.task), show_solution)).run():
        say(*attempt.verdict, attempt.error, attempt.share_text)
