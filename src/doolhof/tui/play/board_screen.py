"""The base of the screens that show a board: its keys and clicks, and the timer that draws it again."""

from functools import partial
from pathlib import Path
from typing import ClassVar

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.timer import Timer

from doolhof.engine.board import Board
from doolhof.engine.squares import COLUMNS
from doolhof.storage.keys import command_for
from doolhof.text.commands import Command
from doolhof.text.language import _
from doolhof.tui.canvas.images import ImageOverlay
from doolhof.tui.controller.messages import ColumnKey, Press, Pressed, RowKey
from doolhof.tui.panel.content import PanelContent
from doolhof.tui.pieces import pieces_for, pixel_art
from doolhof.tui.play.game_view import GameView
from doolhof.tui.terminal.keyboard import ROW_KEYS
from doolhof.tui.widgets.screen import BaseScreen, bind

_AFTER_A_SKIPPED_FRAME = 0.002  # seconds until the next try, since a fast terminal is behind only for a moment


class BoardScreen(BaseScreen):
    """A subclass gives `handle`, `advance`, `draw`, `wake_at` and `is_animating`. Nothing here takes the focus."""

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
    def is_animating(self) -> bool:
        raise NotImplementedError

    @property
    def is_covered(self) -> bool:
        return not self.is_active or self.app.suspending

    def tick(self, *, may_skip: bool = False) -> None:
        """Catch up with the clock, draw, and set the timer for the next change.

        A frame in the middle of an animation is skipped if the terminal has not shown the one before.
        """
        if not self._may_draw or self not in self.app.screen_stack:
            return
        self.advance()
        is_skipped = may_skip and self.is_animating and self.app.terminal_is_behind
        if not is_skipped:
            self.draw()
            if self.is_animating:
                self.call_after_refresh(self.app.note_frame)
        if self._timer:
            self._timer.stop()
        if (when := self.wake_at()) is not None:
            shortest = _AFTER_A_SKIPPED_FRAME if is_skipped else pieces_for(self.app.look).FRAME_TIME
            delay = max(shortest, when - self.app.clock() + 0.001)
            self._timer = self.set_timer(delay, partial(self.tick, may_skip=True))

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
        if pixel_art.is_wanted_but_too_large(self.game_view.board.screen_layout.height, self.app.look):
            self._note = f"{self._note}\n{_('This window is too small for large pixel art.')}".strip()
        self.tick()

    @on(events.Resize)
    @on(events.ScreenResume)
    def view_changed(self) -> None:
        self.tick()
        self.call_after_refresh(self.tick)  # what is drawn over the widgets needs to know where they have ended up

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

    def on_game_view_clicked(self, event: GameView.Clicked) -> None:
        if self.is_active:
            self.pressed(event.what, event.spot)

    def pressed(self, what: Pressed, spot: tuple[int, int] | None = None) -> None:
        self._note = ""
        self.handle(Press(what, self.app.keyboard.held, spot))
        self.tick()
