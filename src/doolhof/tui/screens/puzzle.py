"""Solving a puzzle."""

from doolhof.engine import Phase
from doolhof.play.puzzles.solving import Solving
from doolhof.storage.keys import Command
from doolhof.text.language import _
from doolhof.tui.board.guidance import Guidance
from doolhof.tui.drawing.panel import Panel
from doolhof.tui.kit.commands import Offer
from doolhof.tui.kit.dialog import Dialog, Question
from doolhof.tui.kit.shell import Shell
from doolhof.tui.screens import routes
from doolhof.tui.screens.exercise import ExerciseScreen


class PuzzleScreen(ExerciseScreen):
    def __init__(self, shell: Shell, solving: Solving) -> None:
        super().__init__(shell, solving.table)
        self._solving = solving
        self._kept = self._told = False

    def again(self) -> "PuzzleScreen":
        self._solving.retry()
        return PuzzleScreen(self.shell, self._solving)

    def panel(self, guidance: Guidance) -> Panel:
        view, solving = self.view, self._solving
        turn = len(view.history) + (view.phase is Phase.SHIFT)
        task = f"{solving.task}\n{_('This is turn {turn}.', turn=turn)}"
        panel = guidance.panel()._replace(banner=solving.puzzle.title, task=task)
        if solving.solved and not self.animator.motion:
            return panel._replace(main_button=Offer(Command.CONFIRM, _("result")), urged=True)
        return panel

    def offers(self, guidance: Guidance) -> list[Offer]:
        *others, help_, quit_ = super().offers(guidance)
        return [*others, Offer(Command.SOLUTION), help_, quit_]

    def tick(self) -> None:
        super().tick()
        if not self._solving.solved:
            self._kept = self._told = False
            return
        if not self._kept:
            self._kept = True
            self._solving.finish()
        if not self._told and not self.animator.motion and self.shell.top is self:
            self._tell_result()

    def obey(self, command: Command) -> None:
        if command is Command.SOLUTION:
            yes = _("Show it"), lambda: routes.replay(self.shell, self._solving.show_solution(), playing=True)
            self.shell.open(Question(self.shell, _("Show the solution?"), _("This puzzle then earns no stars."), yes))
        elif command is Command.CONFIRM and self._kept:
            self._tell_result()
        else:
            super().obey(command)

    def farewell(self) -> str:
        return self._solving.share  # on the ordinary screen, where it can be copied

    def _tell_result(self) -> None:
        shell, solving = self.shell, self._solving
        buttons = [
            (_("More puzzles"), self._more),
            (_("Retry"), lambda: shell.replace(self.again())),
            (_("Copy the line"), self._copy),
            (_("Quit"), shell.quit),
        ]
        text = "\n".join([*solving.verdict, "", *solving.share.split(": ", 1), *filter(None, [solving.fault])])
        shell.open(Dialog(shell, f"★ {_('Solved!')} ★", text, buttons, sudden=not self._told))
        self._told = True

    def _copy(self) -> None:
        self.shell.copy(self._solving.share)
        routes.tell(
            self.shell, self._solving.share, _("Copied, if this terminal allows it. It is also printed when you quit.")
        )

    def _more(self) -> None:
        routes.start(self.shell)
        routes.puzzles(self.shell)
