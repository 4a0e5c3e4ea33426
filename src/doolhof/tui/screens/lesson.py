"""The first lesson, on the real board."""

from doolhof.play.hot_seat import SHUT, Guard
from doolhof.play.lessons import LEARNER, Attempt
from doolhof.text.commands import Command
from doolhof.text.language import _
from doolhof.tui import routes
from doolhof.tui.board.guidance import Guidance
from doolhof.tui.board.hands import Press
from doolhof.tui.drawing.panel import Panel
from doolhof.tui.kit.offers import Offer
from doolhof.tui.kit.shell import Shell
from doolhof.tui.screens.exercise import ExerciseScreen

_AFTER_THE_VERDICT = (Command.RETRY, Command.TAKE_BACK, Command.HELP, Command.QUIT)


def open_lesson(shell: Shell, number: int) -> None:
    shell.open(LessonScreen(shell, Attempt(number)))


class LessonScreen(ExerciseScreen):
    table: Attempt
    _reading = SHUT  # raised with the verdict, so that a doubled Enter does not skip it

    def panel(self, guidance: Guidance) -> Panel:
        attempt = self.table
        panel = guidance.panel()._replace(mover=LEARNER, banner=attempt.title, task=_(attempt.lesson.task))
        if not attempt.done:
            return panel
        verdict, card = (
            f"✓ {attempt.verdict}" if attempt.passed else attempt.verdict,
            guidance.card(guidance.seen, LEARNER),
        )
        panel = panel._replace(prompt=verdict, alarmed=not attempt.passed, card=card, buttons=(), urged=True)
        return panel._replace(main_button=self._onward())

    def offers(self, guidance: Guidance) -> list[Offer]:
        if not self.table.done:
            return [offer for offer in super().offers(guidance) if offer.command is not Command.TAKE_BACK]
        return [self._onward(), *([Offer(Command.RETRY)] if self.table.passed else []), Offer(Command.QUIT)]

    def _onward(self) -> Offer:
        if not self.table.passed:
            return Offer(Command.CONFIRM, _("retry"))
        return Offer(Command.CONFIRM, _("play a game") if self.table.is_last else _("next"))

    def tick(self) -> None:
        super().tick()
        if not self.table.done:
            self._reading = SHUT
        elif self._reading == SHUT:
            self._reading = Guard.raised(self.shell.clock())

    def click(self, target: object) -> None:
        peeking = target in (Command.PEEK, Command.WHERE) and self.state.seats.owner == LEARNER
        if not self.table.done or peeking or target in _AFTER_THE_VERDICT:
            super().click(target)
        elif target is not Command.CONFIRM or not self._reading.passes(self.shell.clock(), held=self.shell.held):
            self.feed(Press(None))  # the verdict on the screen says what to do
        elif attempt := self.table.onward():
            self.shell.replace(LessonScreen(self.shell, attempt))
        else:
            self.shell.go(routes.Start())
