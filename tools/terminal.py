"""A program in a real pseudo-terminal, for tests and benchmarks."""

import contextlib
import fcntl
import os
import re
import select
import struct
import subprocess
import sys
import termios
import time
from pathlib import Path

import pyte

DOOLHOF = str(Path(sys.executable).with_name("doolhof"))
_BEYOND_PYTE = re.compile(rb"\x1b\[[<>?][\d;]*([uqS]|\$p)|\x1b[P_][^\x1b]*\x1b\\")
# What terminals say when the game asks what they are.
WITHOUT_IMAGES = "\x1b[?62;22c"
KITTY = "\x1bP>|kitty(0.41.1)\x1b\\\x1b[?62;c"
XTERM = "\x1bP>|XTerm(379)\x1b\\\x1b[?1;0;1024S\x1b[?63;1;2;4;6;9;15;22c"
_LAST_QUESTION = b"\x1b[c"
_TAKE_TERMINAL = "import fcntl,os,sys,termios; fcntl.ioctl(0,termios.TIOCSCTTY,0); os.execvp(sys.argv[1],sys.argv[1:])"


class Terminal:
    def __init__(
        self,
        *argv: str,
        size: tuple[int, int] = (80, 24),
        controlling: bool = True,
        answer: str = WITHOUT_IMAGES,
        **variables: str,
    ):
        self._answer = answer
        self.master, self.slave = os.openpty()
        self.output = bytearray()
        self._screen, self._taken_in = pyte.Screen(*size), 0
        self._stream = pyte.ByteStream(self._screen)
        self.resize(*size)
        self.modes_at_start = self.modes()
        inherited = {key: value for key, value in os.environ.items() if key not in ("COLUMNS", "LINES", "NO_COLOR")}
        env = inherited | {"TERM": "xterm-256color", "COLORTERM": "truecolor", "LC_ALL": "C.UTF-8"} | variables
        command = [sys.executable, "-S", "-c", _TAKE_TERMINAL, *argv] if controlling else argv
        self.process = subprocess.Popen(
            command, stdin=self.slave, stdout=self.slave, stderr=self.slave, env=env, start_new_session=True
        )

    def __enter__(self) -> "Terminal":
        return self

    def __exit__(self, *_: object) -> None:
        self.process.kill()
        self.hang_up()
        self.process.wait()

    def hang_up(self) -> None:
        for descriptor in (self.master, self.slave):
            with contextlib.suppress(OSError):
                os.close(descriptor)
        self.master = self.slave = -1

    def modes(self) -> list[object]:
        return termios.tcgetattr(self.master)

    def resize(self, columns: int, rows: int) -> None:
        self.size = columns, rows
        self._screen.resize(rows, columns)
        fcntl.ioctl(self.master, termios.TIOCSWINSZ, struct.pack("4H", rows, columns, 0, 0))

    def type(self, keys: str | bytes) -> None:
        os.write(self.master, keys.encode() if isinstance(keys, str) else keys)

    def click(self, x: int, y: int) -> None:
        self.type(f"\x1b[<0;{x + 1};{y + 1}M\x1b[<0;{x + 1};{y + 1}m")

    def read(self, patience: float) -> bool:
        if not select.select([self.master], [], [], patience)[0]:
            return False
        self.output += os.read(self.master, 1 << 16)
        if self._answer and _LAST_QUESTION in self.output:
            self.type(self._answer)
            self._answer = ""
        return True

    def drain(self, quiet: float = 0.1) -> None:
        while self.read(quiet):
            pass

    def expect(self, text: str | bytes, patience: float = 20, since: int | None = None) -> None:
        """Read until `text` is written, counting from now or from that place in the output."""
        wanted, since = text.encode() if isinstance(text, str) else text, len(self.output) if since is None else since
        deadline = time.monotonic() + patience
        while self.output.find(wanted, since) < 0:
            if time.monotonic() > deadline:
                raise TimeoutError(f"no {text!r} in:\n{self.text()}")
            since = max(since, len(self.output) - len(wanted))  # searching it all again would be timed with the game
            self.read(0.05)

    def see(self, text: str, patience: float = 20) -> None:
        """Read until `text` stands on the screen. Only changed cells are written, so it may never come in one piece."""
        deadline = time.monotonic() + patience
        while text not in self.text():
            if time.monotonic() > deadline:
                raise TimeoutError(f"no {text!r} in:\n{self.text()}")
            self.drain(0.05)

    def wait(self, patience: float = 10) -> int:
        deadline = time.monotonic() + patience
        while self.process.poll() is None and time.monotonic() < deadline:
            self.read(0.02)
        self.drain(0.02)
        return self.process.wait(0)

    def text(self) -> str:
        self._stream.feed(_BEYOND_PYTE.sub(b"", self.output[self._taken_in :]))
        self._taken_in, screen, (columns, rows) = len(self.output), self._screen, self.size
        return "\n".join("".join(screen.buffer[y][x].data for x in range(columns)) for y in range(rows))

    def restored(self) -> bool:
        """Whether line editing is back, and the other screen, the mouse and the hidden cursor are gone."""
        last = self.output.rfind
        switches = ((b"1049l", b"1049h"), (b"1000l", b"1000h"), (b"25h", b"25l"))
        undone = all(last(b"\x1b[?" + off) > last(b"\x1b[?" + on) for off, on in switches)
        return undone and self.modes() == self.modes_at_start
