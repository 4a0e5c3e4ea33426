"""The first lesson, on the real board."""

from doolhof.play.lessons import Attempt
from doolhof.storage.keys import Command
from doolhof.text.language import _
from doolhof.tui.board.glimpse import Refusal
from doolhof.tui.board.guidance import Guidance
from doolhof.tui.drawing.panel import Panel
from doolhof.tui.kit.commands import Offer
from doolhof.tui.kit.shell import Shell
from doolhof.tui.screens import routes
from doolhof.tui.screens.exercise import ExerciseScreen

_READING = 0.7  # seconds before Enter leaves a verdict, so that a doubled one does not skip it


class LessonScreen(ExerciseScreen):
    def __init__(self, shell: Shell, number: int) -> None:
        self.attempt = Attempt(number)
        super().__init__(shell, self.attempt.table)
        self._judged_at = 0.0

    def again(self) -> "LessonScreen":
        return LessonScreen(self.shell, self.attempt.number)

    def panel(self, guidance: Guidance) -> Panel:
        attempt = self.attempt
        panel = guidance.panel()._replace(mover=0, banner=attempt.title, task=_(attempt.lesson.task))
        if attempt.passed is None:
            return panel
        verdict = f"✓ {_(attempt.lesson.praise)}" if attempt.passed else _("Not quite. Try it again.")
        card = guidance.card(self.view, 0)
        panel = panel._replace(prompt=verdict, alarmed=not attempt.passed, card=card, button=None, urged=True)
        return panel._replace(main_button=self._onward())

    def offers(self, guidance: Guidance) -> list[Offer]:
        if self.attempt.passed is None:
            return [offer for offer in super().offers(guidance) if offer.command is not Command.TAKE_BACK]
        return [self._onward(), *[Offer(Command.RETRY)] * self.attempt.passed, Offer(Command.QUIT)]

    def _onward(self) -> Offer:
        if not self.attempt.passed:
            return Offer(Command.CONFIRM, _("retry"))
        return Offer(Command.CONFIRM, _("play a game") if self.attempt.is_last else _("next"))

    def tick(self) -> None:
        super().tick()
        if self.attempt.passed is not None and not self._judged_at:
            self._judged_at = self.shell.clock()

    def may_act(self) -> bool:
        if self.attempt.passed is not None:
            raise Refusal("")  # the verdict on the screen says what to do
        return super().may_act()

    def obey(self, command: Command) -> None:
        passed = self.attempt.passed
        if command is Command.TAKE_BACK:
            super().obey(Command.RETRY)
        elif command is not Command.CONFIRM or passed is None:
            super().obey(command)
        elif self.shell.clock() >= self._judged_at + _READING:
            if passed and self.attempt.is_last:
                routes.start(self.shell)
            else:
                self.shell.replace(LessonScreen(self.shell, self.attempt.number + passed))
