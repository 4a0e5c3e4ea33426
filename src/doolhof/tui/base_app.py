"""What every screen and widget can get from `self.app`: the table, the settings, the look and the keyboard."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from textual.app import App
from textual.driver import Driver
from textual.filter import LineFilter

from doolhof.engine.kinds import Kind
from doolhof.session.actions import Refusal
from doolhof.storage import settings as stored_settings
from doolhof.storage.keys import DEFAULT_KEYS
from doolhof.storage.settings import Settings
from doolhof.table.questions import Question
from doolhof.table.table import Table
from doolhof.text import language
from doolhof.tui.canvas.images import ImageOverlay
from doolhof.tui.canvas.look import Depth, Look
from doolhof.tui.canvas.palettes import PALETTES
from doolhof.tui.terminal.detection import ASK_IF_READY, Protocol
from doolhof.tui.terminal.image_output import ImageOutput
from doolhof.tui.terminal.keyboard import Keyboard
from doolhof.tui.terminal.themes import TerminalFilter, textual_theme
from doolhof.tui.terminal.workarounds import PatchedApp
from doolhof.web.listeners import Listeners

_KITTY_KEYS_ON = "\x1b[>1u"
_DEPTHS: dict[str, Depth] = {"truecolour": "truecolour", "256": "256", "16": "16", "none": "none"}


def keymap_entry(keys: Sequence[str]) -> str:
    """Keys as Textual lists them. An empty list would leave the usual keys bound."""
    return ",".join("comma" if key == "," else key for key in keys) or "no_key"


class BaseApp(PatchedApp, inherit_bindings=False):
    """`app.DoolhofApp` adds the screens. This half knows none of them, so that they can all import it."""

    look: Look

    def __init__(self, table: Table, settings: Settings, listeners: Listeners, *, depth: Depth, ascii: bool) -> None:
        """`depth` and `ascii` are what the terminal can show; the settings may ask for something else."""
        super().__init__()
        self.table, self.settings, self.listeners, self.clock = table, settings, listeners, table.clock
        self.keyboard = Keyboard()
        self.suspending = False
        self.gives_advice = False  # on how to get better pictures, only once
        self.exit_message = ""  # printed on the ordinary screen, after the app has ended
        self._terminal_depth, self._terminal_is_ascii = depth, ascii
        self.frames_unseen: bool | None = None  # None until the terminal has once said that it is ready
        self._remark_is_up = False
        self.image_output = ImageOutput(lambda: self.image_overlays)
        self._protocol = Protocol.SIXEL  # if images are forced on a terminal that claims none
        self._images_work = False
        self._apply_settings()

    @property
    def appearance(self) -> object:
        """When this changes, screens and pictures must be built again."""
        return self.look, language.current_language(), self.settings.keys

    def change_settings(self, **changes: Any) -> str:
        """Apply and store them. Returns a message if they could not be stored."""
        self.settings, error = stored_settings.changed(self.settings, **changes)
        self._apply_settings()
        return error

    def use_ascii(self) -> None:
        self._terminal_is_ascii = True
        self._apply_settings()

    def use_images(self, protocol: Protocol, *, known_to_work: bool) -> None:
        self._protocol, self._images_work = protocol, known_to_work
        self._apply_settings()

    @property
    def could_show_images(self) -> bool:
        """Whether nothing but the terminal's answer and the `pieces` setting stand in the way."""
        return not self.look.ascii and self.look.depth != "none" and self.settings.colours != "16"

    @property
    def image_overlays(self) -> Sequence[ImageOverlay]:
        raise NotImplementedError

    @property
    def terminal_is_behind(self) -> bool:
        """Whether it has yet to show the last frame of an animation, as over a slow link."""
        return bool(self.frames_unseen) or self.has_unwritten_output

    def note_frame(self) -> None:
        """Have the terminal say when it has taken in all that was written so far."""
        self.frames_unseen = None if self.frames_unseen is None else True
        self.ask_terminal(ASK_IF_READY)

    def repaint(self) -> None:
        """Draw the whole screen again, images too."""
        self.frames_unseen = None  # an answer may have been lost while the game was suspended
        self.image_output.restart(self._protocol if self.look.images else None, self.look, self.size)
        self.screen.refresh()

    def get_driver_class(self) -> type[Driver]:
        """Textual's own for this system, with all its output passed through `image_output`."""
        app = self

        class DriverWithImages(super().get_driver_class()):  # type: ignore[misc]
            def write(self, data: str) -> None:
                # Textual turns kitty's keyboard protocol on for Windows regardless: see `tui/__init__.py`.
                for piece in filter(None, app.image_output.convert(data.replace(_KITTY_KEYS_ON, ""))):
                    super().write(piece)

        return DriverWithImages

    def go_to_new_game(self) -> None:
        raise NotImplementedError

    def go_to_puzzles(self, person: str, *, on_path: bool) -> None:
        raise NotImplementedError

    def open_help(self, kind: Kind) -> None:
        raise NotImplementedError

    def show_other_screens(self) -> None:
        raise NotImplementedError

    def open_question(self, question: Question) -> None:
        raise NotImplementedError

    @property
    def waiting_question(self) -> Question | None:
        """One that opens only when the players ask for it."""
        return next((each for each in self.table.questions.for_screen(self.table.terminal) if each.reminder), None)

    def open_waiting_question(self) -> None:
        if question := self.waiting_question:
            self.open_question(question)

    def post_web_job(self, job: Callable[[], object]) -> None:
        """From the server's thread: run the job in the app's."""
        self.call_later(job)

    def attempt(self, change: Callable[[], object]) -> None:
        """If the table refuses it, say why."""
        try:
            change()
        except Refusal as refusal:
            self.remark(str(refusal), 8)

    def remark(self, text: str, seconds: float = 4) -> None:
        """Show a notification in place of any other. The next key or click takes it away."""
        self.clear_remark()
        self.notify(self.look.spell(text), timeout=seconds, markup=False)
        self._remark_is_up = True

    def clear_remark(self) -> None:
        if self._remark_is_up:
            self._remark_is_up = False
            self.call_later(self.clear_notifications)  # later, as `notify` is, so that the two keep their order

    def get_line_filters(self) -> Sequence[LineFilter]:
        """In place of Textual's own, which would turn `NO_COLOR` into shades of grey."""
        return [self._terminal_filter] if self._terminal_filter.enabled else []

    def _apply_settings(self) -> None:
        settings = self.settings
        depth = _DEPTHS.get(settings.colours, self._terminal_depth)
        self.look = Look(PALETTES[settings.theme], depth, self._terminal_is_ascii or settings.ascii, settings.pieces)
        wanted = settings.pieces == "images" or (settings.pieces == "auto" and self._images_work)
        if wanted and self.could_show_images:  # a terminal that shows images has full colour, whatever `TERM` says
            last_row = self._protocol is Protocol.KITTY
            self.look = self.look._replace(
                images=True, images_in_last_row=last_row, depth=_DEPTHS.get(settings.colours, "truecolour")
            )
        self._terminal_filter = TerminalFilter(self.look)
        self.register_theme(theme := textual_theme(settings.theme, self.look))
        if self.is_running:
            self.theme = theme.name
            self.repaint()
        else:  # assigning it would have the stylesheet parsed a second time, which delays the launch
            self.set_reactive(App.theme, theme.name)
            self.stylesheet.set_variables(self.get_css_variables())
        self.set_keymap(
            {name: keymap_entry(keys) for name, keys in settings.keys.items() if keys != DEFAULT_KEYS[name]}
        )
        if self.listeners.browsers:
            self.listeners.browsers.showing.set_settings(settings)
