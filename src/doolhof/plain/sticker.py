"""A little one's puzzle in `--plain`, for someone who reads it to them."""

from doolhof.plain import sentences
from doolhof.plain.game_loop import GameLoop, Keyboard, Task
from doolhof.plain.lines import say
from doolhof.table.table import Table


def play(table: Table, keyboard: Keyboard) -> None:
    attempt = table.exercises.sticker

    def describe() -> None:
        say(f"{attempt.puzzle.title}. {sentences.where(attempt.puzzle.maze, attempt.puzzle.treasure)}")

    describe()
    if GameLoop(table, keyboard, Task(attempt, describe)).run():
        say(attempt.verdict, attempt.error)
