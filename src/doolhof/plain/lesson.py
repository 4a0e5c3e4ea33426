"""The first lesson, line by line."""

from collections.abc import Iterator

from doolhof.plain import telling
from doolhof.plain.lines import Request, say, typed
from doolhof.plain.talk import ExerciseTalk
from doolhof.text.language import _
from doolhof.training.lessons import LEARNER, LessonAttempt


class _LessonTalk(ExerciseTalk):
    def __init__(self, attempt: LessonAttempt, lines: Iterator[str]) -> None:
        super().__init__(attempt, lines)
        self._attempt = attempt
        self.begin_afresh()

    def begin_afresh(self) -> None:
        say(f"{self._attempt.title}. {_(self._attempt.lesson.task)}")
        if self.seats.keeps_secrets(LEARNER):
            say(_("Ask like this: {example}", example=Request.CARD.word))
        elif (learner := self.view.seats[LEARNER]).cards:
            say(telling.goals(learner, self.view.maze))


def learn(number: int) -> None:
    extras = ", ".join(request.word for request in (Request.CARD, Request.TIP, Request.RETRY, Request.QUIT))
    say(f"{_('Type {word} for more.', word=Request.HELP.word)} {_('Also: {list}.', list=extras)}")
    lines = typed()
    attempt: LessonAttempt | None = LessonAttempt(number)
    while attempt and _LessonTalk(attempt, lines).run():
        say(attempt.verdict)
        attempt = attempt.onward()
