"""The base of every screen: its key bindings, closing it, and the hooks that the app calls."""

from typing import Any, ClassVar

from textual import events, getters, on
from textual.binding import Binding, BindingType
from textual.screen import Screen

from doolhof.engine.kinds import Race
from doolhof.storage.keys import DEFAULT_KEYS
from doolhof.text.commands import Command
from doolhof.tui.base_app import BaseApp, keymap_entry
from doolhof.tui.canvas.images import ImageOverlay

_NOTE_SECONDS = 8


def bind(command: Command, action: str) -> Binding:
    """A command's usual keys. The id lets `set_keymap` put those from the settings in their place.

    It has priority, so that a key which the players chose wins over any of a widget's own.
    """
    return Binding(keymap_entry(DEFAULT_KEYS[command]), action, show=False, priority=True, id=command)


class BaseScreen(Screen[Any], inherit_bindings=False):
    app = getters.app(BaseApp)
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+l", "repaint", show=False, priority=True)]
    NAMES_SQUARES = False  # whether the digit row names the board's rows here, whatever the keyboard's layout
    SHOWS_SEATS = False  # whether it shows who is on which screen, so that no remark need say so

    _should_close = False

    @property
    def is_typing(self) -> bool:
        """Whether keys are wanted exactly as they come, with no help for Caps Lock or another alphabet."""
        return False

    @property
    def is_first(self) -> bool:
        return self.app.screen_stack[1] is self

    @property
    def image_overlays(self) -> list[ImageOverlay]:
        return []

    def show_note(self, text: str) -> None:
        """Something to know as the game opens."""
        self.app.remark(text, _NOTE_SECONDS)

    def key_meant(self, key: str) -> str | None:
        """The key that this screen's bindings and widgets are given in place of that one, if any."""
        return key

    def before_input(self, key: str | None) -> None:
        """Called ahead of the bindings for every key, bound or not, and with None for every click."""

    def view_changed(self) -> None:
        """Called just before the game is suspended, and when it is back."""

    def table_changed(self) -> None:
        """Called soon after anything has happened at the table or to the listeners, also while this is covered."""

    def exit_message(self) -> str:
        """What to print when the app has ended, unless a later screen has something to say."""
        return ""

    def close(self) -> None:
        """Go back one screen, or quit from the first. A screen that is covered closes once it is on top again."""
        if not self.is_active:
            self._should_close = True
        elif self.is_first:
            self.app.exit()
        else:
            self.dismiss()

    @on(events.ScreenResume)
    def _close_if_asked(self) -> None:
        if self._should_close:
            self.close()

    def on_unmount(self) -> None:
        self.app.exit_message = self.exit_message() or self.app.exit_message

    def action_repaint(self) -> None:
        self.app.repaint()

    def action_help(self) -> None:
        self.app.open_help(Race())

    def action_back(self) -> None:
        """Esc never leaves the game."""
        if not self.is_first:
            self.close()

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        """A new screen's widgets are styled as they are mounted. Styling them all again would only delay it."""
        if not self.stack_updates:
            event.refresh_styles = False
            self.app.stylesheet.apply(self)
