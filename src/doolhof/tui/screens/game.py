"""A whole game: its save, asking before a take-back, leaving it, and its end."""

from collections.abc import Callable

from doolhof.engine import Game, Phase
from doolhof.play.replay import Replay
from doolhof.play.table import Table
from doolhof.storage.keys import Command
from doolhof.storage.saves import Save
from doolhof.text import words
from doolhof.text.language import _
from doolhof.tui.board.guidance import Guidance
from doolhof.tui.drawing.panel import Panel
from doolhof.tui.kit.commands import Offer
from doolhof.tui.kit.dialog import Question
from doolhof.tui.kit.screen import earliest
from doolhof.tui.kit.shell import Shell
from doolhof.tui.screens import routes
from doolhof.tui.screens.end import EndScreen
from doolhof.tui.screens.play import PlayScreen

_RETRY = 3.0  # seconds between attempts to save, while saving fails


class GameScreen(PlayScreen):
    def __init__(self, shell: Shell, game: Game, save: Save) -> None:
        super().__init__(shell, Table(game, save))
        self._save = save
        self._retry_at = 0.0
        self._end_shown = False

    def panel(self, guidance: Guidance) -> Panel:
        panel = super().panel(guidance)
        if self._save.fault or self._save.parted:
            panel = panel._replace(
                warning=words.saving_fails(self._save.fault) if self._save.fault else words.save_parted()
            )
        if self.view.phase is Phase.OVER and not self.animator.motion:
            return panel._replace(main_button=Offer(Command.CONFIRM, _("standings")), urged=True)
        return panel

    def tick(self) -> None:
        super().tick()
        if self._save.fault and self.shell.clock() >= self._retry_at:
            self._retry_at = self.shell.clock() + _RETRY
            self.table.keep()
        if self.view.phase is not Phase.OVER:
            self._end_shown = False
        elif not self._end_shown and not self.animator.motion and self.shell.top is self:
            self._show_end(sudden=True)

    def wake_at(self) -> float | None:
        return earliest(super().wake_at(), self._retry_at if self._save.fault else None)

    def farewell(self) -> str:
        return self.table.farewell()

    def take_back(self) -> None:
        if doubt := self.table.doubt():
            yes = _("Take back"), super().take_back
            self.shell.open(Question(self.shell, _("Does everyone agree?"), doubt, yes))
        else:
            super().take_back()

    def obey(self, command: Command) -> None:
        if command is Command.QUIT:
            self._ask_to_quit()
        elif command is Command.CONFIRM and self.view.phase is Phase.OVER:
            self._show_end(sudden=not self._end_shown)
        else:
            super().obey(command)

    def _ask_to_quit(self) -> None:
        shell = self.shell
        if self.view.phase is Phase.OVER and not self._save.fault:
            shell.quit()
            return
        menu = (_("Start screen"), lambda: routes.start(shell))
        shell.open(
            Question(
                shell,
                _("Quit this game?"),
                self.farewell(),
                (_("Quit"), shell.quit),
                menu,
                no=_("Keep playing"),
                wary=False,
            )
        )

    def _show_end(self, *, sudden: bool) -> None:
        shell, table = self.shell, self.table
        self._end_shown = True
        buttons = [
            (_("Rematch"), lambda: routes.play(shell, table.rematch())),
            (_("Review"), lambda: self._visit(routes.review)),
            (_("Replay"), lambda: self._visit(routes.replay)),
            (_("Start screen"), lambda: routes.start(shell)),
            (_("Quit"), shell.quit),
        ]
        if table.can_play_on:
            buttons.insert(1, (_("Play on"), lambda: self.act(table.play_on)))
        shell.open(EndScreen(shell, self.view, buttons, sudden=sudden))

    def _visit(self, route: Callable[[Shell, Replay], None]) -> None:
        """Go to another screen from the standings, and come back to them."""
        self._show_end(sudden=False)
        route(self.shell, self.table.replay())
