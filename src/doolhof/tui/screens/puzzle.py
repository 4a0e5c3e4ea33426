"""The board screen for solving a puzzle."""

import asyncio

from textual import work

from doolhof.text.commands import Command
from doolhof.text.language import _
from doolhof.training.puzzles import path
from doolhof.training.puzzles.making import Puzzle
from doolhof.training.puzzles.solving import PuzzleAttempt
from doolhof.tui.controller.messages import Press
from doolhof.tui.controller.panel import PanelWriter
from doolhof.tui.painting.buttons import PanelButton
from doolhof.tui.painting.hints import KeyHint
from doolhof.tui.painting.panel import PanelContent
from doolhof.tui.screens.dialog import Answer, Notice, Question
from doolhof.tui.screens.play import PlayScreen
from doolhof.tui.screens.puzzle_result import PuzzleResult
from doolhof.tui.screens.replay import ReplayScreen


class PuzzleScreen(PlayScreen):
    session: PuzzleAttempt

    def __init__(self, puzzle: Puzzle, person: str = "") -> None:
        super().__init__(PuzzleAttempt(puzzle, person))
        self._person = person
        self._result_was_shown = False

    def handle(self, press: Press) -> None:
        if press.what is Command.CONFIRM and self.session.done:
            self.feed(Press(None))
            self._show_result()
            return
        super().handle(press)
        if press.what is Command.SOLUTION and self.session.puzzle.from_review:  # it has no stars to lose
            self._show_solution()
        elif press.what is Command.RETRY:
            self.session.retry()
        elif press.what is Command.SOLUTION:
            yes = Answer(_("Show it"), self._show_solution)
            self.app.push_screen(Question(_("Show the solution?"), _("This puzzle then earns no stars."), yes))

    def advance(self) -> None:
        super().advance()
        if not self.session.done:
            self._result_was_shown = False
        elif not (self._result_was_shown or self.state.animation or self.is_covered):
            self._show_result()

    def panel_content(self, writer: PanelWriter) -> PanelContent:
        attempt = self.session
        task = f"{attempt.task}\n{_('This is turn {turn}.', turn=self.view.turn_number)}"
        content = writer.content()._replace(title=attempt.puzzle.title, task=task)
        if attempt.done and not self.state.animation:
            return content._replace(main_button=PanelButton(Command.CONFIRM, "play", _("result"), highlighted=True))
        return content

    def own_hints(self) -> list[KeyHint]:
        return [KeyHint(Command.RETRY), KeyHint(Command.SOLUTION)]

    def exit_message(self) -> str:
        return self.session.share_text  # on the ordinary screen it can be copied

    def _show_solution(self) -> None:
        self.app.push_screen(ReplayScreen(self.session.show_solution(), playing=True))

    def _show_result(self) -> None:
        number = self.session.puzzle.number
        if number and number + 1 in path.NUMBERS:
            onward = Answer(_("Next on the path"), lambda: self._open_on_path(number + 1))
        else:
            onward = Answer(_("More puzzles"), lambda: self.app.go_to_puzzles(self._person, on_path=bool(number)))
        retry, copy = Answer(_("Retry"), self.session.retry), Answer(_("Copy my result"), self._copy)
        answers = [onward, retry, copy, Answer(_("Quit"), self.app.exit)]
        if self.session.puzzle.from_review:
            answers = [Answer(_("Back to the review"), self.close), retry]
        guarded, self._result_was_shown = not self._result_was_shown, True
        self.app.push_screen(PuzzleResult(self.session, answers, guarded=guarded))

    def _copy(self) -> None:
        self.app.copy_to_clipboard(self.session.share_text)
        text = _("Copied, if this terminal allows it. It is also printed when you quit.")
        self.app.push_screen(Notice(self.session.share_text, text))

    @work(exclusive=True)
    async def _open_on_path(self, number: int) -> None:
        puzzle = await asyncio.to_thread(path.puzzle, number)
        if self.is_active:
            self.app.switch_screen(PuzzleScreen(puzzle, self._person))
