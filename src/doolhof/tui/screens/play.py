"""A board to play on: it feeds the interface state, carries what that asks to the table, and draws it."""

from functools import partial

from doolhof.engine import IllegalAction, Turn, View
from doolhof.session.actions import Action, Refusal, refusal_text
from doolhof.session.hot_seat import lone_person
from doolhof.session.session import Session
from doolhof.storage.settings import PACES
from doolhof.text.commands import Command
from doolhof.text.language import _
from doolhof.tui.controller.computer import Think
from doolhof.tui.controller.input import AskTip, Press
from doolhof.tui.controller.panel import Guidance
from doolhof.tui.controller.scene import moving, scene_of
from doolhof.tui.controller.state import State, Timing
from doolhof.tui.controller.step import Covered, Decided, Hover, Input, Refused, Tick, step
from doolhof.tui.keyboard import as_digit
from doolhof.tui.kit.offers import KeyHint
from doolhof.tui.kit.screen import Screen
from doolhof.tui.kit.shell import Shell
from doolhof.tui.painting.canvas import Canvas
from doolhof.tui.painting.panel import Panel
from doolhof.tui.painting.tabletop import draw_tabletop


class PlayScreen(Screen):
    """Games, puzzles and lessons each add how they end."""

    def __init__(self, shell: Shell, table: Session) -> None:
        super().__init__(shell)
        self.table = table
        self.state = State.opening(table.listen(self.feed, lone_person(table.players)), self._timing, shell.clock())

    @property
    def view(self) -> View:
        return self.state.view

    @property
    def _timing(self) -> Timing:
        return Timing(PACES[self.shell.settings.animation], self.shell.settings.peek_seconds)

    def feed(self, event: Input) -> None:
        self.state, action = step(self.state, event, self.shell.clock())
        if action:
            self.ask(action)

    def ask(self, action: Action) -> None:
        try:
            if isinstance(action, Think):
                self.shell.in_background(self.table.thought(action.seat), partial(self._decided, self.view))
            elif isinstance(action, AskTip):
                self.feed(self.table.tip(action.seat))
            else:
                self.table.act(action)
        except (IllegalAction, Refusal) as error:
            self.feed(Refused(refusal_text(error)))

    def _decided(self, view: View, turn: Turn) -> None:
        self.feed(Decided(view, turn))

    def press(self, key: str) -> None:
        if not key.startswith("wheel"):
            self.click(self.shell.command(key) or as_digit(key, caps_lock=self.shell.caps_lock))

    def click(self, target: object) -> None:
        self.feed(Press(target, self.shell.held, self.shell.spot))
        if isinstance(target, Command):
            self.obey(target)

    def hover(self, target: object) -> None:
        self.feed(Hover(target))

    def obey(self, command: Command) -> None:
        """What a command does besides stepping the state."""
        if command in (Command.HELP, Command.QUIT):
            super().obey(command)

    def tick(self) -> None:
        self.feed(Tick(self._timing))

    def cover(self) -> None:
        self.feed(Covered())

    def wake_at(self) -> float | None:
        return self.state.wake_at()

    def draw(self, canvas: Canvas) -> None:
        guidance = Guidance(canvas, self.state, self.table.view(self.state.onlooker))
        if self.state.recap:
            panel, offers = guidance.panel(), [KeyHint(Command.RECAP, _("stop")), KeyHint(Command.QUIT)]
        else:
            panel, offers = self.panel(guidance), self.offers(guidance)
        draw_tabletop(canvas, scene_of(self.state, guidance.seen), panel, offers, moving(self.state))

    def panel(self, guidance: Guidance) -> Panel:
        return guidance.panel()

    def offers(self, guidance: Guidance) -> list[KeyHint]:
        return [*guidance.offers(), KeyHint(Command.HELP), KeyHint(Command.QUIT)]
