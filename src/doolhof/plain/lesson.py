"""A lesson in `--plain`."""

from functools import partial

from doolhof.plain import sentences
from doolhof.plain.game_loop import GameLoop, Keyboard, Task
from doolhof.plain.lines import say
from doolhof.plain.parsing import Request
from doolhof.table.table import Table
from doolhof.text.language import _
from doolhof.training.lessons import LEARNER


def play(table: Table, keyboard: Keyboard) -> None:
    attempt = table.exercises.lesson
    _describe(table)
    if GameLoop(table, keyboard, Task(attempt, partial(_describe, table))).run():
        say(attempt.verdict)
        table.exercises.after_the_verdict()


def _describe(table: Table) -> None:
    attempt, view = table.exercises.lesson, table.view_for(table.terminal)
    say(f"{attempt.title}. {_(attempt.lesson.task)}")
    if table.seats.has_secret_on_screen(LEARNER):
        say(_("Ask like this: {example}", example=Request.CARD.word))
    elif (learner := view.seats[LEARNER]).cards:
        say(sentences.goals(learner, view.maze))
