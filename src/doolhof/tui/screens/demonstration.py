"""A lesson's answer, clicked by a moving hand on a board of its own, before the learner is asked."""

from doolhof.engine import Phase, Turn
from doolhof.text.commands import Command
from doolhof.text.language import _
from doolhof.training.lessons import LEARNER, LessonAttempt
from doolhof.tui.controller.input import Press
from doolhof.tui.controller.panel import Guidance
from doolhof.tui.kit.offers import KeyHint
from doolhof.tui.kit.shell import Shell
from doolhof.tui.painting.buttons import draw_hand, fingertip
from doolhof.tui.painting.canvas import Canvas
from doolhof.tui.painting.margins import ArrowTarget
from doolhof.tui.painting.panel import Panel
from doolhof.tui.screens.play import PlayScreen

_TRAVEL, _PRESS, _STEP = 0.8, 1.1, 1.3  # seconds until the hand is there, until it goes down, and until it has clicked


class Demonstration(PlayScreen):
    table: LessonAttempt

    def __init__(self, shell: Shell, attempt: LessonAttempt) -> None:
        super().__init__(shell, attempt)
        arrow, tile, square = Turn.parse(attempt.lesson.answer)
        self._targets: list[object] = []
        if self.view.phase is Phase.SHIFT:
            self._targets += [*[Command.TURN] * self.view.maze.spare.rotations.index(tile), *[ArrowTarget(arrow)] * 2]
        if attempt.lesson.judged_in is Phase.SHIFT:
            self._targets.append(square)
        self._last: object = None
        self._since = shell.clock()
        self.over = False

    @property
    def _elapsed(self) -> float:
        return (self.state.now - self._since) / (self.state.timing.pace or 1)

    def tick(self) -> None:
        super().tick()
        if self.state.animation:
            self._since = self.state.now
        elif self._elapsed >= _STEP and self._targets:
            self._last, self._since = self._targets.pop(0), self.state.now
            self.feed(Press(self._last))
        elif self._elapsed >= _STEP:
            self.over = True

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self._targets and not self.state.animation and (goal := canvas.area_of(self._targets[0])):
            start = canvas.area_of(self._last) if self._last else None
            (x0, y0), (x1, y1) = fingertip(start or canvas.area.centred(2, 2)), fingertip(goal)
            progress, down = min(1, self._elapsed / _TRAVEL), 2 if self._elapsed >= _PRESS else 0
            x, y = round(x0 + (x1 - x0) * progress), round(y0 + (y1 - y0) * progress)
            draw_hand(canvas, x, y - down)

    def panel(self, guidance: Guidance) -> Panel:
        panel = guidance.panel()._replace(mover=LEARNER, banner=self.table.title, task=_(self.table.lesson.task))
        return panel._replace(prompt=_("Watch first. Then it is your turn."), alarmed=False, urged=False)

    def offers(self, guidance: Guidance) -> list[KeyHint]:
        return [KeyHint(Command.CANCEL, _("skip")), KeyHint(Command.QUIT)]
