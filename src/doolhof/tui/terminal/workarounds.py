"""Workarounds for faults in Textual 8.2. This is the only file that uses Textual's private names.

`tests/tui/test_workarounds.py` fails when one of those names is gone.
"""

import codecs
import re
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from textual import events
from textual._xterm_parser import XTermParser
from textual.app import App
from textual.message import Message

from doolhof.tui.terminal.input_splitter import ESCAPE, InputSplitter, Paste

_MOUSE = re.compile(r"\x1b\[<(\d{1,3});\d{1,5};\d{1,5}[Mm]")
_ANSWER = re.compile(r"\x1bP.*|\x1b\[\?[\d;]*[cS]|\x1b\[4;[\d;]*t|\x1b\[0n", re.DOTALL)
_FIRST_EXTRA_BUTTON = 128


@dataclass
class InputFailed(Message):
    """Fault: on Windows an error in the input thread is only logged, and the app goes on without a keyboard."""

    error: Exception


@dataclass
class TerminalAnswer(Message):
    """Fault: Textual has no message for the terminal's name, features or size in pixels."""

    text: str


class StrictParser(XTermParser):
    """Fault: Textual replays every escape code that it does not know as key presses, and pastes too if they stall."""

    def __init__(self, debug: bool = False) -> None:
        super().__init__(debug)
        self._splitter = InputSplitter()

    def feed(self, data: str) -> Iterator[Message]:
        try:
            for piece in self._splitter.split(data, time.monotonic()):
                if isinstance(piece, Paste):
                    yield events.Paste(piece.text)
                elif piece == ESCAPE:
                    yield events.Key("escape", piece)
                elif _ANSWER.fullmatch(piece):
                    yield TerminalAnswer(piece)
                elif not piece.startswith(ESCAPE) or _is_known(piece):
                    yield from super().feed(piece)
        except Exception as error:
            yield InputFailed(error)

    def tick(self) -> Iterator[Message]:
        return self.feed("")


def _is_known(code: str) -> bool:
    if mouse := _MOUSE.fullmatch(code):
        # Fault: Textual takes the mouse's Back and Forward buttons for its first ones.
        return int(mouse[1]) < _FIRST_EXTRA_BUTTON
    if code.startswith("\x1b[48;"):
        # Fault (#6706): after this report of a window of 0x0 pixels, a mouse move divides by zero. We never ask for it.
        return False
    trial = XTermParser()
    with suppress(ValueError, OverflowError):  # a number that is no character
        return (
            not code.startswith("\x1b[<") and not list(trial.feed(code[:-1])) and len(list(trial.feed(code[-1]))) == 1
        )
    return False


class _LenientDecoder(codecs.getincrementaldecoder("utf-8")):  # type: ignore[misc]
    """Fault: Textual's input thread dies of a byte that is not UTF-8, and spins once the terminal is closed."""

    def decode(self, data: bytes, final: bool = False) -> str:
        if not data and not final:
            raise EOFError
        self.errors = "ignore"
        return str(super().decode(data, final))


def patch_input() -> None:
    """The drivers make their parser and decoder themselves, and offer no way to give them others."""
    if sys.platform == "win32":
        from textual.drivers import win32

        vars(win32)["XTermParser"] = StrictParser
    else:
        from textual.drivers import linux_driver

        vars(linux_driver)["XTermParser"] = StrictParser
        vars(linux_driver)["getincrementaldecoder"] = lambda _encoding: _LenientDecoder


class PatchedApp(App[None], inherit_bindings=False):
    def __init__(self) -> None:
        super().__init__()
        patch_input()

    def crashed(self, error: BaseException) -> None:
        """Called in place of printing a traceback."""
        raise NotImplementedError

    def _handle_exception(self, error: Exception) -> None:
        """Fault: Textual prints every local variable after a crash, secret cards too, with no way to stop it."""
        self.crashed(error)
        super()._handle_exception(error)

    def _fatal_error(self) -> None:
        self.panic()

    @property
    def has_unwritten_output(self) -> bool:
        """Fault: Textual queues thirty writes for a terminal that does not take them, and does not tell the app."""
        writer = getattr(self._driver, "_writer_thread", None)
        return writer is not None and not writer._queue.empty()

    def ask_terminal(self, code: str) -> None:
        """Fault: Textual reports the terminal's answer as `CursorPosition`, but has no public way to ask."""
        if self._driver:
            self._driver.write(code)
