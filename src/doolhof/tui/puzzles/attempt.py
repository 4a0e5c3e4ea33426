"""What the board does for any puzzle: it can be tried again, and its result opens once it is solved."""

from doolhof.text.commands import Command
from doolhof.text.language import _
from doolhof.training.exercise import Exercise
from doolhof.tui.controller.messages import Press
from doolhof.tui.controller.panel import PanelWriter
from doolhof.tui.panel.buttons import PanelButton
from doolhof.tui.panel.content import PanelContent
from doolhof.tui.panel.hints import KeyHint
from doolhof.tui.play.play_screen import PlayScreen


class AttemptScreen(PlayScreen):
    """A subclass gives `show_result`."""

    session: Exercise
    _result_was_shown = False

    def show_result(self, *, is_first_time: bool) -> None:
        raise NotImplementedError

    def handle(self, press: Press) -> None:
        if press.what is Command.CONFIRM and self.session.done:
            self.feed(Press(None))
            self._open_result()
            return
        super().handle(press)
        if press.what is Command.RETRY:
            self.session.retry()

    def advance(self) -> None:
        super().advance()
        if not self.session.done:
            self._result_was_shown = False
        elif not (self._result_was_shown or self.state.animation or self.is_covered):
            self._open_result()

    def panel_content(self, writer: PanelWriter) -> PanelContent:
        content = writer.for_an_exercise()
        if self.session.done and not self.state.animation:
            return content._replace(main_button=PanelButton(Command.CONFIRM, "play", _("result"), highlighted=True))
        return content

    def hints(self, writer: PanelWriter) -> list[KeyHint]:
        return [hint for hint in super().hints(writer) if hint.command is not Command.RECAP]

    def _open_result(self) -> None:
        is_first_time, self._result_was_shown = not self._result_was_shown, True
        self.show_result(is_first_time=is_first_time)
