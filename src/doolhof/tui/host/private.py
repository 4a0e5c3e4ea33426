"""All that leans on Textual's private parts, which is why its minor version is bounded."""

import codecs
import sys

from textual.app import App

from doolhof.tui.host import terminal

_CHUNK = 8192  # Windows' console fails on a longer write


class _Keyboard(codecs.getincrementaldecoder("utf-8")):  # type: ignore[misc]
    """Textual's own decoder raises on a stray byte, and spins on a terminal that has gone."""

    def decode(self, data: bytes, final: bool = False) -> str:
        if not data and not final:
            raise EOFError
        self.errors = "ignore"
        return str(super().decode(data, final))


class DirectApp(App[None], inherit_bindings=False):
    """An app that writes its own cells. Textual would repaint whole rows, which pixel art makes dear."""

    def __init__(self) -> None:
        super().__init__(ansi_color=True)
        self.crash: BaseException | None = None
        if sys.platform != "win32":
            from textual.drivers import linux_driver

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
