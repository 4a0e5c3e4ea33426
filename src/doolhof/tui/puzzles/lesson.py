"""One of the lessons, on the real board. The first ones show their answer before they ask for it."""

from doolhof.engine import Board, Phase, Turn
from doolhof.engine.view import View
from doolhof.text.commands import Command
from doolhof.text.language import _
from doolhof.training.lessons import LEARNER, LessonAttempt
from doolhof.tui.board.scene import Scene
from doolhof.tui.controller.demonstration import Demonstration
from doolhof.tui.controller.messages import Press
from doolhof.tui.controller.panel import PanelWriter
from doolhof.tui.panel.buttons import PanelButton
from doolhof.tui.panel.content import PanelContent
from doolhof.tui.panel.hints import KeyHint
from doolhof.tui.play.play_screen import PlayScreen

_NO_USE_HERE = (Command.TAKE_BACK, Command.RECAP, Command.WHOSE_CARD)  # as key hints
_ALWAYS_ALLOWED = (Command.RETRY, Command.TAKE_BACK, Command.HELP, Command.QUIT)


class LessonScreen(PlayScreen):
    session: LessonAttempt

    def __init__(self) -> None:
        super().__init__()
        self.demonstration: Demonstration | None = None
        lesson, pace = self.session.lesson, self.state.timing.pace
        if lesson.board is Board.SMALL and pace and self.table.seats_of(self.table.terminal):
            answer, with_walk = Turn.parse(lesson.answer), lesson.judged_in is Phase.SHIFT
            self.demonstration = Demonstration.of(answer, self.view, with_walk=with_walk, now=self.state.now, pace=pace)
            self.table.exercises.is_demonstrating = True

    def handle(self, press: Press) -> None:
        what, attempt = press.what, self.session
        if self.demonstration:
            self._end_demonstration()
            if press.spot and what not in _ALWAYS_ALLOWED:
                return  # the click was aimed at the demonstration's board
        peeking = what in (Command.PEEK, Command.WHERE) and self.state.hot_seat.card_box_seat == LEARNER
        if what is Command.RETRY:
            attempt.retry()
        elif not attempt.done or peeking or what in _ALWAYS_ALLOWED:
            super().handle(press)
        elif what is not Command.CONFIRM:
            self.feed(Press(None))  # the verdict on the screen says what to do
        elif not self.state.confirm_guard.accepts(self.app.clock(), held=press.held):
            return  # a doubled Enter must not skip the verdict
        elif attempt.is_last_and_passed:
            self.app.go_to_new_game()
        else:
            self.table.exercises.after_the_verdict()

    def advance(self) -> None:
        super().advance()
        if self.demonstration:
            following, target = self.demonstration.advanced(self.state.now, animating=bool(self.state.animation))
            self.demonstration = following
            if target is not None:
                self.feed(Press(target))
            elif following is None:
                self._end_demonstration()

    def _end_demonstration(self) -> None:
        self.demonstration, self.table.exercises.is_demonstrating = None, False
        self.session.retry()

    def wake_at(self) -> float | None:
        moments = (super().wake_at(), self.demonstration and self.demonstration.clicks_at)
        return min((moment for moment in moments if moment is not None), default=None)

    def scene(self, seen: View) -> Scene:
        scene, targets = super().scene(seen), self.demonstration.targets if self.demonstration else ()
        return scene._replace(pointer=targets[0]) if targets else scene

    def panel_content(self, writer: PanelWriter) -> PanelContent:
        attempt = self.session
        content = writer.for_an_exercise()._replace(mover=LEARNER, title=attempt.title, task=_(attempt.lesson.task))
        if self.demonstration:
            return content._replace(prompt=_("Watch first. Then it is your turn."), alarmed=False)
        if not attempt.done:
            return content
        return content._replace(
            prompt=f"✓ {attempt.verdict}" if attempt.passed else attempt.verdict,
            alarmed=not attempt.passed,
            card=writer.card_box(writer.seen, LEARNER),
            main_button=self._next_button(writer),
            buttons=tuple(button._replace(enabled=button.command is Command.TAKE_BACK) for button in content.buttons),
        )

    def hints(self, writer: PanelWriter) -> list[KeyHint]:
        if self.demonstration:
            return [KeyHint(Command.CANCEL, _("skip")), KeyHint(Command.QUIT)]
        if not self.session.done:
            return [hint for hint in super().hints(writer) if hint.command not in _NO_USE_HERE]
        retry = self.own_hints() if self.session.passed else []
        return [*retry, KeyHint(Command.QUIT)]

    def own_hints(self) -> list[KeyHint]:
        return [KeyHint(Command.RETRY)]

    def _next_button(self, writer: PanelWriter) -> PanelButton:
        if not self.session.passed:
            return writer.confirm_button("back", _("retry"))
        return writer.confirm_button("play", _("play a game") if self.session.is_last_and_passed else _("next"))
