"""`doolhof learn --plain`."""

from collections.abc import Iterator
from functools import partial

from doolhof.plain import sentences
from doolhof.plain.game_loop import GameLoop, Task
from doolhof.plain.lines import read_lines, say
from doolhof.plain.parsing import Request
from doolhof.text.language import _
from doolhof.training.lessons import LEARNER, LessonAttempt


def learn(number: int) -> None:
    extras = ", ".join(request.word for request in (Request.CARD, Request.TIP, Request.RETRY, Request.QUIT))
    say(f"{_('Type {word} for more.', word=Request.HELP.word)} {_('Also: {list}.', list=extras)}")
    lines = read_lines()
    attempt: LessonAttempt | None = LessonAttempt(number)
    while attempt and _run(attempt, lines):
        say(attempt.verdict)
        attempt = attempt.next_attempt()


def _run(attempt: LessonAttempt, lines: Iterator[str]) -> bool:
    """False if the player leaves before the verdict."""
    _describe(attempt)
    return GameLoop(attempt, lines, task=Task(attempt, partial(_describe, attempt))).run()


def _describe(attempt: LessonAttempt) -> None:
    say(f"{attempt.title}. {_(attempt.lesson.task)}")
    view = attempt.view(attempt.seats.screen_seat)
    if attempt.seats.has_secret_on_screen(LEARNER):
        say(_("Ask like this: {example}", example=Request.CARD.word))
    elif (learner := view.seats[LEARNER]).cards:
        say(sentences.goals(learner, view.maze))
