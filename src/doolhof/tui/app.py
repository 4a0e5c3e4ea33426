"""The Textual app. It opens the first screen, passes keys and clicks on in order, and handles quitting and Ctrl+Z."""

import asyncio
import os
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from traceback import extract_tb
from typing import Any, ClassVar

from rich.console import RenderableType
from textual import events, work
from textual.binding import Binding, BindingType
from textual.dom import DOMNode
from textual.worker import WorkerFailed

from doolhof.engine.kinds import Kind
from doolhof.storage import terminals
from doolhof.storage.settings import Settings
from doolhof.table.questions import Question
from doolhof.table.table import Table
from doolhof.text.language import _
from doolhof.tui.base_app import BaseApp
from doolhof.tui.canvas.images import ImageOverlay
from doolhof.tui.following import TableFollower
from doolhof.tui.menus.too_small import TooSmallScreen, is_too_small
from doolhof.tui.terminal import detection, signals
from doolhof.tui.terminal.keyboard import key_as_in_settings
from doolhof.tui.terminal.mouse import ClickFilter
from doolhof.tui.terminal.workarounds import InputFailed, TerminalAnswer
from doolhof.tui.widgets.base import widget_at
from doolhof.tui.widgets.screen import BaseScreen
from doolhof.web.listeners import Listeners

# Shift on the way to R is no key press, though some terminals report it: Windows' console as ctrl+@.
_NOT_KEYS = ("shift", "control", "alt", "super", "hyper", "meta", "_lock", "<ignore>", "ctrl+@")
# Write a line character and ask where the cursor is. That tells whether the terminal draws such characters double-wide.
_MEASURE_WIDTH = "\x1b[1;1H─\x1b[6n"
_LONGEST_WAIT, _WAIT_FOR_IMAGES = 0.9, 3  # seconds for the terminal's answers; and when the settings insist on images
_ASK_SYNCHRONISED_OUTPUT = "\x1b[?2026$p"  # Textual asks this everywhere but on Windows
_IN_ORDER = (events.InputEvent, events.Paste, events.AppBlur, events.AppFocus)


class DoolhofApp(BaseApp, inherit_bindings=False):
    CSS_PATH = Path(__file__).with_name("app.tcss")
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+c", "quit", show=False, priority=True),
        Binding("ctrl+z", "suspend_process", show=False, priority=True),
    ]

    def __init__(
        self,
        table: Table,
        settings: Settings,
        listeners: Listeners,
        *,
        first_screen: Callable[[], BaseScreen] | None = None,
        warning: str = "",
        remark: str = "",
        **options: Any,
    ) -> None:
        """Without a `first_screen`, it opens on what is being played, or else on the start screen."""
        super().__init__(table, settings, listeners, **options)
        self._follower = TableFollower(self)
        self.animation_level = "none"  # Textual's own, such as smooth scrolling
        self.crash_report = ""
        self._first_screen, self._opening_warning, self._opening_remark = first_screen, warning, remark
        self._answers: list[str] = []  # what the terminal has said about itself
        self._has_opened = self._is_leaving = False
        self._input: asyncio.Queue[events.Event] = asyncio.Queue()
        self._clicks = ClickFilter(lambda spot: widget_at(self.screen, spot))
        self._button_is_down = False
        self._measuring_width = False

    def on_mount(self) -> None:
        if not self.is_headless:
            signals.handle_signals(self, on_stop=self.action_suspend_process, on_continue=self._take_terminal_again)
        if sys.platform == "win32":
            self.ask_terminal(_ASK_SYNCHRONISED_OUTPUT)
        if not self.look.ascii:
            self._measuring_width = True
            self.ask_terminal(_MEASURE_WIDTH)
        if self.is_headless or not self.could_show_images:
            self._stop_waiting()
        else:
            self.ask_terminal(detection.QUESTIONS)
            self.set_timer(_WAIT_FOR_IMAGES if self.settings.pieces == "images" else _LONGEST_WAIT, self._stop_waiting)

    def _stop_waiting(self) -> None:
        if not self._has_opened:
            self._open_first_screen()
            self._pass_input_on()

    def _open_first_screen(self) -> None:
        self._has_opened = True
        first = self._follower.open(self._first_screen)
        if self._opening_remark:
            first.show_note(self._opening_remark)
        if self._opening_warning:
            from doolhof.tui.widgets.dialog import Notice

            self.push_screen(Notice(_("Settings"), self._opening_warning))
        self._check_size()

    # Asking the terminal whether it shows images

    def on_terminal_answer(self, answer: TerminalAnswer) -> None:
        if answer.text == detection.IS_READY:
            self.frames_unseen = False
        elif pixels := detection.window_pixels_in(answer.text):
            if self.image_output.note_window_pixels(pixels, self.size):
                self.repaint()
        else:
            self._answers.append(answer.text)
            if detection.is_last_answer(answer.text):
                self._use_answers(detection.identify("".join(self._answers)))

    def _use_answers(self, found: detection.Terminal) -> None:
        """Late ones count too, but the players are not asked about them in the middle of something else."""
        self.image_output.system_size_is_wrong = found.system_size_is_wrong
        works = found.protocol and (found.seen_to_work or terminals.shows_images(found.name))
        if found.protocol and works is None and self.settings.pieces == "auto" and not self._has_opened:
            self._ask_about_images(found.name, found.protocol)
            return
        if found.protocol:
            self.use_images(found.protocol, known_to_work=bool(works))
            self.screen.post_message(events.ScreenResume())
        self._stop_waiting()

    def _ask_about_images(self, name: str, protocol: detection.Protocol) -> None:
        from doolhof.tui.menus.image_test import ImageTest

        def answered(shown: bool | None) -> None:
            if shown is not None:  # after Esc, it asks again the next time
                terminals.remember_images(name, shown=shown)
            self.use_images(protocol, known_to_work=bool(shown))
            self._open_first_screen()

        self._has_opened, self._input = True, asyncio.Queue()  # what was typed so far is no answer to this
        self.use_images(protocol, known_to_work=True)
        self.push_screen(ImageTest(), answered)
        self._pass_input_on()

    @property
    def image_overlays(self) -> Sequence[ImageOverlay]:
        screen = self.screen_stack[-1] if self.screen_stack else None
        return screen.image_overlays if isinstance(screen, BaseScreen) else ()

    # Going from screen to screen

    def go_to_new_game(self) -> None:
        from doolhof.tui.menus.new_game import NewGameScreen
        from doolhof.tui.menus.start import StartScreen

        self._follower.stop_for(lambda: [StartScreen(), NewGameScreen()])

    def go_to_puzzles(self, person: str, *, on_path: bool) -> None:
        from doolhof.tui.menus.start import StartScreen
        from doolhof.tui.puzzles.menu import PuzzlesScreen

        def screens() -> list[BaseScreen]:
            puzzles = PuzzlesScreen(person)
            return [StartScreen(), puzzles, *([puzzles.path_screen()] if on_path else [])]

        self._follower.stop_for(screens)

    def show_other_screens(self) -> None:
        self._follower.other_screens.show()

    def open_question(self, question: Question) -> None:
        from doolhof.tui.game.questions import open_question

        open_question(self, question)

    def open_help(self, kind: Kind) -> None:
        from doolhof.tui.menus.help import HelpScreen

        if not isinstance(self.screen, HelpScreen):
            self.push_screen(HelpScreen(kind))

    def on_resize(self, event: events.Resize) -> None:
        self.call_later(self._check_size)
        self.call_later(self.repaint)  # even at the same size: the font may have changed, or the window and back
        if self.look.images and self.image_output.must_ask_for_pixels:
            self.ask_terminal(detection.ASK_WINDOW_PIXELS)

    def _check_size(self) -> None:
        if len(self.screen_stack) > 1 and is_too_small(self.size) and not isinstance(self.screen, TooSmallScreen):
            self.push_screen(TooSmallScreen())

    def on_cursor_position(self, event: events.CursorPosition) -> None:
        measuring, self._measuring_width = self._measuring_width, False
        if measuring and (event.x, event.y) == (2, 0):
            self.use_ascii()
            self.screen.post_message(events.ScreenResume())

    # Input

    async def on_event(self, event: events.Event) -> None:
        """Every key and click comes through here once, straight from the terminal."""
        if isinstance(event, _IN_ORDER) and not event.is_forwarded:
            self._input.put_nowait(event)
        else:
            await super().on_event(event)

    @work
    async def _pass_input_on(self) -> None:
        """One at a time. Textual alone would let a letter overtake a binding, or a key overtake a change of screen."""
        while event := await self._input.get():
            await self._wait_for(self.screen)
            if self._is_leaving:
                return
            if accepted := self._read(event):
                await self._pass_on(accepted)

    async def _pass_on(self, event: events.Event) -> None:
        receiver = widget_at(self.screen, event.screen_offset) if isinstance(event, events.MouseEvent) else self.focused
        nodes = (receiver or self.screen).ancestors_with_self
        await super().on_event(event)
        if not isinstance(event, events.MouseMove):
            # A key goes up to the app, which runs its binding; what that sends goes up the same way.
            await self._wait_for(*nodes, *nodes)

    async def _wait_for(self, *nodes: DOMNode) -> None:
        """Let each handle the messages that it has."""
        for node in nodes:
            done = asyncio.Event()
            if node.call_later(done.set):
                with suppress(TimeoutError):  # the node was removed meanwhile
                    await asyncio.wait_for(done.wait(), 1)

    def exit(self, result: None = None, return_code: int = 0, message: RenderableType | None = None) -> None:
        self._is_leaving = True  # input that waits behind a quit is dropped
        super().exit(result, return_code, message)

    def _read(self, event: events.Event) -> events.Event | None:
        """What to pass on for it, if anything."""
        if isinstance(event, events.Key):
            return self._read_key(event)
        if isinstance(event, events.MouseDown | events.MouseUp):
            return self._read_click(event)
        if isinstance(event, events.AppBlur):
            self._clicks.window_lost_focus()
        elif isinstance(event, events.AppFocus):
            self._clicks.window_got_focus(self.clock())
            if self.look.images:  # xterm loses most of its images while its window is covered
                self.repaint()
        return event

    def _read_key(self, event: events.Key) -> events.Key | None:
        """The key that the player meant."""
        screen = self.screen
        if event.key.endswith(_NOT_KEYS):
            return None
        if not isinstance(screen, BaseScreen):
            return event
        if not self.keyboard.caps_lock:  # that remark comes once, and the row that follows a column must not wipe it
            self.clear_remark()
        typed = key_as_in_settings(event)
        bound = [typed] if screen.is_typing else [key for keys in self.settings.keys.values() for key in keys]
        key, hint = self.keyboard.read(typed, event.time, bound=bound, rows=screen.NAMES_SQUARES)
        if hint:
            self.remark(hint)
        screen.before_input(key)
        if (meant := screen.key_meant(key)) is None:
            return None
        return event if meant == typed else events.Key(meant, meant if len(meant) == 1 else None)

    def _read_click(self, event: events.MouseDown | events.MouseUp) -> events.Event | None:
        if isinstance(event, events.MouseDown):
            self._button_is_down = self._clicks.accepts(event.button, event.screen_offset, self.clock())
            self.keyboard.held = False
            if self._button_is_down and isinstance(self.screen, BaseScreen):
                self.clear_remark()
                self.screen.before_input(None)
        return event if self._button_is_down else None

    # Suspending and crashing

    def action_suspend_process(self) -> None:
        self._suspend(stop=True)

    def _take_terminal_again(self) -> None:
        """After `kill -STOP` and `fg`, the terminal is as the shell left it."""
        self._suspend(stop=False)

    def _suspend(self, *, stop: bool) -> None:
        """A card that is on view is hidden first."""

        def suspend_and_resume() -> None:
            signals.suspend(self, stop=stop)
            self._set_suspending(False)

        if not self.suspending:
            self._set_suspending(True)
            self.call_after_refresh(suspend_and_resume)

    def _set_suspending(self, suspending: bool) -> None:
        self.suspending = suspending
        if isinstance(self.screen, BaseScreen):
            self.screen.view_changed()
        self.screen.refresh()

    def on_input_failed(self, message: InputFailed) -> None:
        raise message.error

    def crashed(self, error: BaseException) -> None:
        cause = error.error if isinstance(error, WorkerFailed) else error
        self._report_crash(
            type(cause).__name__, [(each.filename, each.lineno) for each in extract_tb(cause.__traceback__)]
        )

    def panic(self, *renderables: RenderableType) -> None:
        """Textual calls this with a traceback when its input thread has failed. Nothing of that is printed."""
        from rich.traceback import Traceback

        for stack in (each.trace.stacks[0] for each in renderables if isinstance(each, Traceback)):
            self._report_crash(stack.exc_type, [(frame.filename, frame.lineno) for frame in stack.frames])
        self._is_leaving = True
        if not (self.is_headless or os.isatty(0)):  # otherwise there is a terminal to restore, however long that takes
            signals.end_process_soon()
        super().panic()

    def _report_crash(self, error: str, frames: list[tuple[str, int | None]]) -> None:
        """It names the error's kind and place. The error's message is left out, as that could name a hidden card."""
        where = ", ".join(f"{Path(file).name}:{line}" for file, line in frames[:-4:-1])
        report = _("Doolhof has crashed, sorry: {error} at {where}.", error=error, where=where)
        self.crash_report = self.crash_report or report
