"""A whole game: its save, asking before a take-back, leaving it, and its end."""

from functools import partial

from doolhof.engine import Game, Phase
from doolhof.people import adaptive_difficulty
from doolhof.people.rematch_score import RematchScore, next_level, with_this_game
from doolhof.session.actions import Action, PlayOn, TakeBack
from doolhof.session.hot_seat import PHONE_PLAYED_FIRST, WAIT, doubt
from doolhof.session.saving import SavedSession
from doolhof.session.seating import Seating
from doolhof.storage.saves import Save
from doolhof.text import words
from doolhof.text.commands import Command
from doolhof.text.language import _
from doolhof.tui import routes
from doolhof.tui.controller.input import Press
from doolhof.tui.controller.panel import Guidance
from doolhof.tui.kit.dialog import Dialog, Question
from doolhof.tui.kit.form import Button
from doolhof.tui.kit.offers import KeyHint
from doolhof.tui.kit.screen import earliest
from doolhof.tui.kit.shell import Route, Shell
from doolhof.tui.painting.panel import Panel
from doolhof.tui.phone_options import PhoneOptions
from doolhof.tui.screens.end import Ending, EndScreen, Steps
from doolhof.tui.screens.shared import SharedScreen

_RETRY = 3.0  # seconds between attempts to save, while saving fails


class GameScreen(SharedScreen):
    table: SavedSession

    def __init__(self, shell: Shell, game: Game, save: Save, evening: RematchScore, invitation: PhoneOptions) -> None:
        super().__init__(shell, SavedSession(game, save), invitation)
        self._evening = evening
        self._steps: Steps | None = None
        self._retry_at = 0.0
        self._end_shown = False
        self._asking: Question | None = None  # about a take-back

    def panel(self, guidance: Guidance) -> Panel:
        panel = super().panel(guidance)._replace(warning=self.table.warning, evening=self._score())
        if self.view.phase is Phase.OVER and not self.state.animation:
            return panel._replace(main_button=KeyHint(Command.CONFIRM, _("standings"), icon="play"), urged=True)
        return panel

    def tick(self) -> None:
        super().tick()
        if self.table.failing and self.shell.clock() >= self._retry_at:
            self._retry_at = self.shell.clock() + _RETRY
            self.table.save_again()
        if self.view.phase is not Phase.OVER:
            self._end_shown, self._steps = False, None
        elif not self._end_shown and not self.state.animation:
            self._show_end(sudden=True)

    def wake_at(self) -> float | None:
        return earliest(super().wake_at(), self._retry_at if self.table.failing else None)

    def exit_message(self) -> str:
        return self.table.exit_message("--phones" if self._invitation.wanted else "")

    def ask(self, action: Action) -> None:
        asking = doubt(self.state.seats, self.view, self.table.taken_back()) if isinstance(action, TakeBack) else None
        if asking:
            yes, deaf = (_("Take back"), partial(super().ask, action)), WAIT if asking.guarded else 0
            self._asking = Question(self.shell, _("Does everyone agree?"), asking.text, yes, deaf=deaf)
            self.shell.open(self._asking)
        else:
            super().ask(action)

    def played_by_phone(self) -> None:
        super().played_by_phone()
        if self._asking in self.shell.screens:  # a yes would now take back something else
            self.shell.screens.remove(self._asking)
            self.shell.remark(_(PHONE_PLAYED_FIRST))

    def click(self, target: object) -> None:
        if target is Command.CONFIRM and self.view.phase is Phase.OVER:
            self.feed(Press(None))
            self._show_end(sudden=not self._end_shown)
        else:
            super().click(target)

    def obey(self, command: Command) -> None:
        if command is Command.QUIT:
            self._ask_to_quit()
        else:
            super().obey(command)

    def _ask_to_quit(self) -> None:
        shell = self.shell
        if self.view.phase is Phase.OVER and not self.table.failing:
            shell.quit()
            return
        menu = (_("Start screen"), lambda: shell.go(routes.Start()))
        shell.open(
            Question(
                shell,
                _("Quit this game?"),
                self.exit_message(),
                (_("Quit"), shell.quit),
                menu,
                no=_("Keep playing"),
                wary=False,
            )
        )

    def _show_end(self, *, sudden: bool) -> None:
        shell, table = self.shell, self.table
        self._end_shown = True
        if self._steps is None and adaptive_difficulty.has_match(table.players):
            learned = adaptive_difficulty.suitable_level(
                table.players, self.view.board, adaptive_difficulty.readable_scores()
            )
            self._steps = Steps(adaptive_difficulty.lone_persons_level(table.players), learned)
        buttons: list[Button] = [
            (_("Rematch"), lambda: self._again(table.rematch())),
            (_("Review"), lambda: self._visit(routes.Review(table.replay()))),
            (_("Replay"), lambda: self._visit(routes.Watch(table.replay()))),
            (_("Start screen"), lambda: shell.go(routes.Start())),
            (_("Quit"), shell.quit),
        ]
        if table.can_play_on:
            buttons.insert(1, (_("Play on"), lambda: self.ask(PlayOn(self.state.seats.speaker))))
        if level := next_level(self.view):
            buttons.insert(
                1, (_("Try {level}", level=words.level(level)), lambda: self._again(table.rematch().harder()))
            )
        shell.open(EndScreen(shell, Ending(table.story(), self._score(), self._steps), buttons, sudden=sudden))
        if sudden and table.score_fault and not table.save.fault:  # the standings cover the panel's warning
            shell.open(Dialog(shell, _("Scores"), table.warning, [(_("OK"), lambda: None)], deaf=WAIT))

    def _score(self) -> RematchScore | None:
        return with_this_game(self._evening, self.view) if self._evening else None

    def _again(self, seating: Seating) -> None:
        game = adaptive_difficulty.deal(
            adaptive_difficulty.with_level(seating, self._steps.next) if self._steps else seating
        )
        self.shell.go(routes.Play(game, evening=with_this_game(self._evening, self.view)))

    def _visit(self, route: Route) -> None:
        """Go to another screen from the standings, and come back to them."""
        self._show_end(sudden=False)
        self.shell.go(route)
