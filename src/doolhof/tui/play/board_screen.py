"""The base of the screens that show a board: its keys and clicks, and the timer that draws it again."""

from pathlib import Path
from typing import ClassVar

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.geometry import Offset
from textual.timer import Timer

from doolhof.engine.board import Board
from doolhof.engine.squares import COLUMNS
from doolhof.storage.keys import command_for
from doolhof.text.commands import Command
from doolhof.tui.canvas.images import ImageOverlay
from doolhof.tui.canvas.targets import Target
from doolhof.tui.controller.messages import ColumnKey, Press, Pressed, RowKey
from doolhof.tui.panel.content import PanelContent
from doolhof.tui.play.game_view import GameView
from doolhof.tui.terminal.keyboard import ROW_KEYS
from doolhof.tui.widgets.screen import BaseScreen, bind

_SHORTEST_WAIT = 1 / 100  # seconds between two frames of an animation, besides the time to draw one
_SHORTEST_WAIT_WITH_IMAGES = 1 / 60  # every frame differs then, and more of them would only flood the terminal


class BoardScreen(BaseScreen):
    """A subclass gives `handle`, `advance`, `draw` and `wake_at`. Nothing on this screen takes the focus."""

    CSS_PATH = Path(__file__).with_name("board.tcss")
    BINDINGS: ClassVar[list[BindingType]] = [
        *(bind(command, f"command('{command}')") for command in Command),
        *(Binding(letter, f"column('{letter}')", show=False, priority=True) for letter in COLUMNS),
        *(Binding(digit, f"row('{digit}')", show=False, priority=True) for digit in ROW_KEYS),
    ]
    NAMES_SQUARES = True
    AUTO_FOCUS: ClassVar[str | None] = ""

    def __init__(self, board: Board) -> None:
        super().__init__()
        self.game_view = GameView(board)
        self._timer: Timer | None = None
        self._may_draw = False
        self._note = ""

    def handle(self, press: Press) -> None:
        """Do what a key or a click asks."""
        raise NotImplementedError

    def advance(self) -> None:
        """Let time pass, up to the app's clock."""
        raise NotImplementedError

    def draw(self) -> None:
        raise NotImplementedError

    def wake_at(self) -> float | None:
        """When this screen next changes by itself."""
        raise NotImplementedError

    @property
    def is_covered(self) -> bool:
        return not self.is_active or self.app.suspending

    def tick(self) -> None:
        """Catch up with the clock, draw, and set the timer for the next change."""
        if not self._may_draw or self not in self.app.screen_stack:
            return
        self.advance()
        self.draw()
        if self._timer:
            self._timer.stop()
        if (when := self.wake_at()) is not None:
            shortest = max(_SHORTEST_WAIT, _SHORTEST_WAIT_WITH_IMAGES if self.app.look.images else 0)
            self._timer = self.set_timer(max(shortest, when - self.app.clock() + 0.001), self.tick)

    @property
    def image_overlays(self) -> list[ImageOverlay]:
        return [each for each in self.game_view.overlays if isinstance(each, ImageOverlay)]

    def show_note(self, text: str) -> None:
        """In the panel, where it covers nothing, until the next key or click."""
        self._note = f"{self._note}\n{text}".strip()
        self.tick()

    def with_note(self, content: PanelContent) -> PanelContent:
        if content.warning or not self._note:
            return content
        return content._replace(warning=self._note, warning_is_a_note=True)

    def compose(self) -> ComposeResult:
        yield self.game_view

    def on_mount(self) -> None:
        self._may_draw = True
        self.tick()

    @on(events.Resize)
    @on(events.ScreenResume)
    def view_changed(self) -> None:
        self.tick()
        self.call_after_refresh(self.tick)  # what is drawn over the widgets needs to know where they have ended up

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        if not self.stack_updates:  # it is new, and styling all its tiles a second time would only delay it
            event.refresh_styles = False

    def on_screen_suspend(self) -> None:
        self.tick()

    def action_command(self, name: str) -> None:
        self.pressed(Command(name))

    def action_column(self, letter: str) -> None:
        self.pressed(ColumnKey(letter))

    def action_row(self, digit: str) -> None:
        self.pressed(RowKey(digit))

    def before_input(self, key: str | None) -> None:
        """A key that means nothing here still hides a card and skips an animation."""
        if key and key not in (*COLUMNS, *ROW_KEYS) and command_for(key, self.app.settings.keys) is None:
            self.pressed(None)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        if self.is_active:
            self.clicked(self.game_view.target_at(event.screen_offset), event.screen_offset)

    def clicked(self, target: Target | None, spot: Offset) -> None:
        self.pressed(target, spot)

    def pressed(self, what: Pressed, spot: tuple[int, int] | None = None) -> None:
        self._note = ""
        self.handle(Press(what, self.app.keyboard.held, spot))
        self.tick()
