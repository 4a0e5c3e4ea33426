"""All that leans on Textual's private parts, which is why its minor version is bounded."""

import codecs
import re
import sys
import time
from collections.abc import Iterator
from contextlib import suppress

from textual import events
from textual._xterm_parser import XTermParser
from textual.app import App
from textual.message import Message

from doolhof.tui import terminal
from doolhof.tui.input_splitter import ESCAPE, InputSplitter, Paste

_CHUNK = 8192  # Windows' console fails on a longer write
_MOUSE = re.compile(r"\x1b\[<(\d{1,3});\d{1,5};\d{1,5}[Mm]")
_EXTRA_BUTTONS = 128  # from Back and Forward on, which Textual takes for the first three


class _Keyboard(codecs.getincrementaldecoder("utf-8")):  # type: ignore[misc]
    """Textual's own decoder raises on a stray byte, and spins on a terminal that has gone."""

    def decode(self, data: bytes, final: bool = False) -> str:
        if not data and not final:
            raise EOFError
        self.errors = "ignore"
        return str(super().decode(data, final))


class Reader(XTermParser):
    """Textual turns each code that it does not know into key presses, so it is handed only those that it knows."""

    def __init__(self, debug: bool = False) -> None:
        super().__init__(debug)
        self._sieve = InputSplitter()

    def feed(self, data: str) -> Iterator[Message]:
        for piece in self._sieve.sift(data, time.monotonic()):
            if isinstance(piece, Paste):
                yield events.Paste(piece.text)
            elif piece == ESCAPE:
                yield events.Key("escape", piece)
            elif not piece.startswith(ESCAPE) or _is_known(piece):
                yield from super().feed(piece)

    def tick(self) -> Iterator[Message]:
        return self.feed("")


def _is_known(code: str) -> bool:
    if mouse := _MOUSE.fullmatch(code):
        return int(mouse[1]) < _EXTRA_BUTTONS
    trial = XTermParser()
    with suppress(ValueError, OverflowError):  # a number that is no character
        return (
            not code.startswith("\x1b[<") and not list(trial.feed(code[:-1])) and len(list(trial.feed(code[-1]))) == 1
        )
    return False


class DirectApp(App[None], inherit_bindings=False):
    """An app that writes its own cells. Textual would repaint whole rows, which pixel art makes dear."""

    def __init__(self) -> None:
        super().__init__(ansi_color=True)
        self.crash: BaseException | None = None
        if sys.platform == "win32":
            from textual.drivers import win32

            vars(win32)["XTermParser"] = Reader
        else:
            from textual.drivers import linux_driver

            vars(linux_driver)["XTermParser"] = Reader
            vars(linux_driver)["getincrementaldecoder"] = lambda _encoding: _Keyboard

    def repaint_all(self) -> None:
        """Called where Textual would have painted: at the start, and after a resize or a suspension."""
        raise NotImplementedError

    def write(self, codes: str) -> None:
        if codes and self._driver and self._running and not self._exit:
            self._begin_update()
            for start in range(0, len(codes), _CHUNK):
                self._driver.write(codes[start : start + _CHUNK])
            self._end_update()
            self._driver.flush()

    def _display(self, screen: object, renderable: object) -> None:
        if renderable is not None:
            self.repaint_all()

    def _fatal_error(self) -> None:
        # Textual would print every local variable here, secret cards included.
        self.crash = self._exception
        self.panic()

    def panic(self, *renderables: object) -> None:
        if not self.is_headless:
            terminal.leave_soon()
        self._return_code = 1
        super().panic()
