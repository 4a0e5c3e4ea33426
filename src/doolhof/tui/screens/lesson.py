"""The first lesson, on the real board."""

from doolhof.engine import Board
from doolhof.session.hot_seat import SHUT, Guard
from doolhof.storage.settings import PACES
from doolhof.text.commands import Command
from doolhof.text.language import _
from doolhof.training.lessons import LEARNER, LessonAttempt
from doolhof.tui import routes
from doolhof.tui.controller.input import Press
from doolhof.tui.controller.panel import Guidance
from doolhof.tui.kit.offers import KeyHint
from doolhof.tui.kit.shell import Shell
from doolhof.tui.painting.canvas import Canvas
from doolhof.tui.painting.panel import Panel
from doolhof.tui.screens.demonstration import Demonstration
from doolhof.tui.screens.exercise import ExerciseScreen

_AFTER_THE_VERDICT = (Command.RETRY, Command.TAKE_BACK, Command.HELP, Command.QUIT)


def open_lesson(shell: Shell, number: int) -> None:
    shell.open(LessonScreen(shell, LessonAttempt(number)))


class LessonScreen(ExerciseScreen):
    table: LessonAttempt
    _reading = SHUT  # raised with the verdict, so that a doubled Enter does not skip it

    def __init__(self, shell: Shell, attempt: LessonAttempt) -> None:
        super().__init__(shell, attempt)
        shown = attempt.lesson.board is Board.SMALL and PACES[shell.settings.animation]
        self._demonstration = Demonstration(shell, LessonAttempt(attempt.number)) if shown else None

    def draw(self, canvas: Canvas) -> None:
        if self._demonstration:
            self._demonstration.draw(canvas)
        else:
            super().draw(canvas)

    def wake_at(self) -> float | None:
        return self.shell.clock() if self._demonstration else super().wake_at()

    def panel(self, guidance: Guidance) -> Panel:
        attempt = self.table
        panel = guidance.panel()._replace(mover=LEARNER, banner=attempt.title, task=_(attempt.lesson.task))
        if not attempt.done:
            return panel
        verdict, card = (
            f"✓ {attempt.verdict}" if attempt.passed else attempt.verdict,
            guidance.card(guidance.seen, LEARNER),
        )
        panel = panel._replace(prompt=verdict, alarmed=not attempt.passed, card=card, buttons=(), urged=True, step="")
        panel = panel._replace(
            tools=tuple(tool._replace(ready=tool.offer.command is Command.TAKE_BACK) for tool in panel.tools)
        )
        return panel._replace(main_button=self._onward())

    def offers(self, guidance: Guidance) -> list[KeyHint]:
        if not self.table.done:
            return [offer for offer in super().offers(guidance) if offer.command is not Command.TAKE_BACK]
        return [self._onward(), *([KeyHint(Command.RETRY)] if self.table.passed else []), KeyHint(Command.QUIT)]

    def _onward(self) -> KeyHint:
        if not self.table.passed:
            return KeyHint(Command.CONFIRM, _("retry"), icon="back")
        return KeyHint(Command.CONFIRM, _("play a game") if self.table.is_last else _("next"), icon="play")

    def tick(self) -> None:
        super().tick()
        if self._demonstration:
            self._demonstration.tick()
            self._demonstration = None if self._demonstration.over else self._demonstration
        if not self.table.done:
            self._reading = SHUT
        elif self._reading == SHUT:
            self._reading = Guard.raised(self.shell.clock())

    def click(self, target: object) -> None:
        watching, self._demonstration = self._demonstration, None
        if watching and self.shell.spot and target not in _AFTER_THE_VERDICT:
            return  # the board that it was aimed at has gone
        peeking = target in (Command.PEEK, Command.WHERE) and self.state.seats.owner == LEARNER
        if not self.table.done or peeking or target in _AFTER_THE_VERDICT:
            super().click(target)
        elif target is not Command.CONFIRM or not self._reading.passes(self.shell.clock(), held=self.shell.held):
            self.feed(Press(None))  # the verdict on the screen says what to do
        elif attempt := self.table.onward():
            self.shell.replace(LessonScreen(self.shell, attempt))
        else:
            self.shell.go(routes.Start())
