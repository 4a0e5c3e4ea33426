"""The Textual app: it hands keys, clicks, size and time to the shell, and shows what the shell draws."""

import asyncio
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from textual import events

from doolhof.tui import terminal
from doolhof.tui.host.escapes import repaint
from doolhof.tui.kit.shell import Shell
from doolhof.tui.painting.canvas import Canvas
from doolhof.tui.workarounds import DirectApp

FRAME = 1 / 60
# Shift on the way to R is no key press, though some terminals report it: Windows' console as ctrl+@.
_NOT_KEYS = ("shift", "control", "alt", "super", "hyper", "meta", "_lock", "<ignore>", "ctrl+@")
_MEASURE = "\x1b[1;1H─\x1b[6n"  # the cursor's place then tells whether the terminal draws lines and arrows double-wide


class DoolhofApp(DirectApp, inherit_bindings=False):
    ENABLE_COMMAND_PALETTE = False

    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self.shell = shell
        self._shown: Canvas | None = None  # what the terminal shows, if that is known
        self._alarm: asyncio.TimerHandle | None = None
        self._measuring = False
        shell.runner, shell.copy = self._run_in_thread, self.copy_to_clipboard

    def repaint_all(self) -> None:
        if self._shown is None and not self.shell.look.ascii:
            self._measuring = True
            self.write(_MEASURE)
        self._shown = self.shell.canvas
        self.write(repaint(None, self._shown))

    def on_mount(self) -> None:
        if not self.is_headless:
            terminal.watch_signals(self)
        self.shell.post = partial(self._post, asyncio.get_running_loop())
        self.shell.resize(*self.size)
        self._show()

    def on_resize(self, event: events.Resize) -> None:
        self.shell.resize(*event.size)
        if self._shown:
            self.repaint_all()  # even at the same size: the window may have been smaller meanwhile
        self._show()

    async def on_event(self, event: events.Event) -> None:
        # Input is taken here, in the order it came, and never travels through Textual's widgets.
        if isinstance(event, events.Key):
            self._press(event)
        elif isinstance(event, events.MouseDown) and event.button == 1:
            self.shell.click(event.x, event.y)
        elif isinstance(event, events.MouseScrollUp | events.MouseScrollDown):
            self.shell.press("wheel-up" if isinstance(event, events.MouseScrollUp) else "wheel-down")
        elif isinstance(event, events.MouseMove):
            if not self.shell.hover(event.x, event.y):
                return
        elif isinstance(event, events.CursorPosition) and self._measuring:
            self._measuring = False
            if (event.x, event.y) == (2, 0):
                self.shell.keep_to_ascii()
        elif isinstance(event, events.Paste):
            self.shell.paste(event.text)
        else:
            if not isinstance(event, events.MouseEvent):
                await super().on_event(event)
            return
        self._show()

    def _press(self, event: events.Key) -> None:
        if event.key == "ctrl+c":
            self.shell.quit()
        elif event.key == "ctrl+z":
            terminal.suspend(self)
        elif self.shell.finished or event.key.endswith(_NOT_KEYS):
            return
        elif event.is_printable and event.character not in (None, " ") and not event.key.startswith(("ctrl+", "alt+")):
            self.shell.press(str(event.character))
        else:
            self.shell.press(event.key)

    def _show(self, began: float | None = None) -> None:
        """The time since this frame `began` comes off the wait for the next."""
        if self.shell.finished:
            self.exit()
            return
        if self._shown:
            self.write(repaint(self._shown, self.shell.canvas))
            self._shown = self.shell.canvas
        if self._alarm:
            self._alarm.cancel()
        if (delay := self.shell.next_tick()) is not None:
            loop = asyncio.get_running_loop()
            when = max(loop.time() + delay, (began or loop.time()) + FRAME)
            self._alarm = loop.call_at(when, self.call_later, self._tick)

    def _tick(self) -> None:
        began = asyncio.get_running_loop().time()
        self.shell.tick()
        self._show(began)

    def _post(self, loop: asyncio.AbstractEventLoop, job: Callable[[], object]) -> None:
        def run() -> None:
            if not self.shell.finished and job():
                self._tick()

        with suppress(RuntimeError):  # the app has gone, and nobody is waiting
            loop.call_soon_threadsafe(self.call_later, run)

    def _run_in_thread(self, work: Callable[[], Any], done: Callable[[Any], None]) -> None:
        def deliver(outcome: Any, error: Exception | None) -> bool:
            if error:
                raise error
            done(outcome)
            return True

        def run() -> None:
            try:
                outcome, error = work(), None
            except Exception as caught:
                outcome, error = None, caught
            self.shell.post(partial(deliver, outcome, error))

        # Not a Textual worker: quitting would wait for its thread.
        self.call_after_refresh(threading.Thread(target=run, daemon=True).start)
