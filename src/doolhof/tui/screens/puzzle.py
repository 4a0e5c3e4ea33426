"""PuzzleAttempt a puzzle."""

from functools import partial

from doolhof.session.hot_seat import WAIT
from doolhof.text.commands import Command
from doolhof.text.language import _
from doolhof.training.puzzles import path
from doolhof.training.puzzles.making import Puzzle
from doolhof.training.puzzles.solving import PuzzleAttempt
from doolhof.tui import routes
from doolhof.tui.controller.input import Press
from doolhof.tui.controller.panel import Guidance
from doolhof.tui.kit.dialog import Question, tell
from doolhof.tui.kit.form import Button
from doolhof.tui.kit.offers import KeyHint
from doolhof.tui.kit.shell import Shell
from doolhof.tui.painting.panel import Panel
from doolhof.tui.screens.exercise import ExerciseScreen
from doolhof.tui.screens.result import ResultScreen


class PuzzleScreen(ExerciseScreen):
    table: PuzzleAttempt

    def __init__(self, shell: Shell, puzzle: Puzzle) -> None:
        super().__init__(shell, PuzzleAttempt(puzzle))
        self._told = False

    def panel(self, guidance: Guidance) -> Panel:
        view, solving = self.view, self.table
        task = f"{solving.task}\n{_('This is turn {turn}.', turn=view.turn_number)}"
        panel = guidance.panel()._replace(banner=solving.puzzle.title, task=task)
        if solving.done and not self.state.animation:
            return panel._replace(main_button=KeyHint(Command.CONFIRM, _("result"), icon="play"), urged=True)
        return panel

    def offers(self, guidance: Guidance) -> list[KeyHint]:
        *others, help_, quit_ = super().offers(guidance)
        return [*others, KeyHint(Command.SOLUTION), help_, quit_]

    def tick(self) -> None:
        super().tick()
        if not self.table.done:
            self._told = False
        elif not self._told and not self.state.animation:
            self._tell_result()

    def click(self, target: object) -> None:
        if target is Command.CONFIRM and self.table.done:
            self.feed(Press(None))
            self._tell_result()
        else:
            super().click(target)

    def obey(self, command: Command) -> None:
        if command is Command.SOLUTION:
            yes = _("Show it"), lambda: self.shell.go(routes.Watch(self.table.show_solution(), playing=True))
            self.shell.open(Question(self.shell, _("Show the solution?"), _("This puzzle then earns no stars."), yes))
        else:
            super().obey(command)

    def exit_message(self) -> str:
        return self.table.share  # on the ordinary screen, where it can be copied

    def _tell_result(self) -> None:
        shell, solving = self.shell, self.table
        number = solving.puzzle.number
        onward: list[Button] = (
            [(_("Next on the path"), partial(self._next, number + 1))] if number and number + 1 in path.NUMBERS else []
        )
        buttons = [
            *(onward or [(_("More puzzles"), self._more)]),
            (_("Retry"), solving.retry),
            (_("Copy the line"), self._copy),
            (_("Quit"), shell.quit),
        ]
        shell.open(ResultScreen(shell, solving, buttons, deaf=0 if self._told else WAIT))
        self._told = True

    def _copy(self) -> None:
        self.shell.copy(self.table.share)
        tell(self.shell, self.table.share, _("Copied, if this terminal allows it. It is also printed when you quit."))

    def _more(self) -> None:
        self.shell.go(routes.Start())
        self.shell.go(routes.Puzzles())
        if self.table.puzzle.number:
            self.shell.go(routes.Path())

    def _next(self, number: int) -> None:
        self.shell.in_background(partial(path.puzzle, number), self._open)

    def _open(self, puzzle: Puzzle) -> None:
        if self.shell.top is self:
            self.shell.replace(PuzzleScreen(self.shell, puzzle))
