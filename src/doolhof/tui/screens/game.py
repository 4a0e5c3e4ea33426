"""A whole game: leaving it, and its end."""

from doolhof.engine import Game, Phase
from doolhof.keys import Command
from doolhof.language import _
from doolhof.table import Table
from doolhof.tui.commands import Offer
from doolhof.tui.drawing.panel import Panel
from doolhof.tui.guidance import Guidance
from doolhof.tui.screens import routes
from doolhof.tui.screens.dialog import Question
from doolhof.tui.screens.end import EndScreen
from doolhof.tui.screens.play import PlayScreen
from doolhof.tui.shell import Shell


class GameScreen(PlayScreen):
    def __init__(self, shell: Shell, game: Game) -> None:
        super().__init__(shell, Table(game))
        self._end_shown = False

    def panel(self, guidance: Guidance) -> Panel:
        panel = super().panel(guidance)
        if self.view.phase is Phase.OVER and not self.animator.motion:
            return panel._replace(main_button=Offer(Command.CONFIRM, _("standings")), urged=True)
        return panel

    def tick(self) -> None:
        super().tick()
        if self.view.phase is not Phase.OVER:
            self._end_shown = False
        elif not self._end_shown and not self.animator.motion and self.shell.top is self:
            self._show_end(sudden=True)

    def obey(self, command: Command) -> None:
        if command is Command.QUIT:
            self._ask_to_quit()
        elif command is Command.CONFIRM and self.view.phase is Phase.OVER:
            self._show_end(sudden=not self._end_shown)
        else:
            super().obey(command)

    def _ask_to_quit(self) -> None:
        shell = self.shell
        if self.view.phase is Phase.OVER:
            shell.quit()
            return
        menu = (_("Start screen"), lambda: routes.start(shell))
        shell.open(
            Question(shell, _("Quit this game?"), "", (_("Quit"), shell.quit), menu, no=_("Keep playing"), wary=False)
        )

    def _show_end(self, *, sudden: bool) -> None:
        shell, table = self.shell, self.table
        self._end_shown = True
        buttons = [
            (_("Rematch"), lambda: routes.play(shell, table.rematch())),
            (_("Start screen"), lambda: routes.start(shell)),
            (_("Quit"), shell.quit),
        ]
        shell.open(EndScreen(shell, self.view, buttons, sudden=sudden))
