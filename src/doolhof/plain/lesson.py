"""The first lesson, line by line."""

from collections.abc import Iterator

from doolhof.plain import telling
from doolhof.plain.lines import Request, say, typed
from doolhof.plain.talk import Talk
from doolhof.play.lessons import LESSONS, Attempt
from doolhof.text.language import _


class _LessonTalk(Talk):
    def __init__(self, attempt: Attempt, lines: Iterator[str]) -> None:
        super().__init__(attempt.table, lines)
        self._attempt = attempt
        self._retrying = False

    @property
    def over(self) -> bool:
        return self._retrying or self._attempt.passed is not None

    def grant(self, request: Request, line: str) -> bool:
        self._retrying = request in (Request.RETRY, Request.UNDO)
        return self._retrying or super().grant(request, line)


def learn(number: int) -> None:
    extras = ", ".join(request.word for request in (Request.CARD, Request.TIP, Request.RETRY, Request.QUIT))
    say(f"{_('Type {word} for more.', word=Request.HELP.word)} {_('Also: {list}.', list=extras)}")
    lines = typed()
    while number < len(LESSONS):
        attempt = Attempt(number)
        say(f"{attempt.title}. {_(attempt.lesson.task)}")
        view = attempt.table.view
        if attempt.table.keeps_secrets(0):
            say(_("Ask like this: {example}", example=Request.CARD.word))
        elif view.seats[0].cards:
            say(telling.goals(view.seats[0], view.maze))
        if not _LessonTalk(attempt, lines).run():
            return
        if attempt.passed is not None:
            say(_(attempt.lesson.praise) if attempt.passed else _("Not quite. Try it again."))
        number += bool(attempt.passed)
