"""Asks a terminal what it is, and works out from its answers whether and how it shows images."""

import os
import re
import struct
import sys
from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple

ASK_WINDOW_PIXELS = "\x1b[14t"
ASK_IF_READY, IS_READY = "\x1b[5n", "\x1b[0n"
# Its name, its size in pixels and its number of sixel colours. Last come its features, which every terminal answers.
QUESTIONS = f"\x1b[>q{ASK_WINDOW_PIXELS}\x1b[?1;1;0S\x1b[c"
_NAME = re.compile(r"\x1bP>\|([^\s(\x1b]+)[ (]?(\d*)\.?(\d*)")
_PIXELS = re.compile(r"\x1b\[4;(\d{1,5});(\d{1,5})t")
_SIXEL_COLOURS = re.compile(r"\x1b\[\?1;0;(\d{1,9})S")
_FEATURES = re.compile(r"\x1b\[\?([\d;]*)c")
_SIXEL_FEATURE = "4"
_SEEN_TO_WORK = ("kitty", "XTerm", "foot")


class Protocol(Enum):
    KITTY = auto()
    SIXEL = auto()
    OSC_1337 = auto()


class Terminal(NamedTuple):
    name: str = ""
    protocol: Protocol | None = None  # the one that it claims to have

    @property
    def seen_to_work(self) -> bool:
        return self.name in _SEEN_TO_WORK

    @property
    def system_size_is_wrong(self) -> bool:
        """Ghostty gives the system a size that includes leftover pixels. Its own answer is exact; iTerm2's is not."""
        return self.name == "ghostty"


def is_last_answer(answer: str) -> bool:
    return _FEATURES.fullmatch(answer) is not None


def identify(answers: str, variables: Mapping[str, str] = os.environ) -> Terminal:
    """`answers` are what the terminal has said to `QUESTIONS`. Without the last one it gets no images."""
    named = _NAME.search(answers)
    unnamed = "Windows Terminal" if "WT_SESSION" in variables else variables.get("TERM_PROGRAM", variables.get("TERM"))
    name = named[1] if named else unnamed or "unknown"
    features, colours = _FEATURES.search(answers), _SIXEL_COLOURS.search(answers)
    if not features:
        return Terminal(name)
    if name == "tmux" or "TMUX" in variables or "STY" in variables:  # tmux claims sixel whatever it runs in
        return Terminal(name)
    if named and name == "kitty":  # no question tells whether it has placeholders, which came with 0.28
        has_placeholders = (int(named[2] or 0), int(named[3] or 0)) >= (0, 28)
        return Terminal(name, Protocol.KITTY if has_placeholders else None)
    if name == "ghostty":
        return Terminal(name, Protocol.KITTY)
    if name == "Konsole":  # its sixel spills into the row below
        return Terminal(name, Protocol.OSC_1337)
    has_sixel = _SIXEL_FEATURE in features[1].split(";")[1:]
    return Terminal(name, Protocol.SIXEL if has_sixel and (not colours or int(colours[1]) >= 256) else None)


def window_pixels_in(answer: str) -> tuple[int, int] | None:
    """The width and height, if this is the answer to `ASK_WINDOW_PIXELS`."""
    found = _PIXELS.fullmatch(answer)
    return (int(found[2]), int(found[1])) if found and int(found[1]) and int(found[2]) else None


def window_pixels() -> tuple[int, int] | None:
    """The width and height, if the system knows them. Windows never does."""
    if sys.platform == "win32" or not os.isatty(1):
        return None
    import fcntl
    import termios

    rows, columns, width, height = struct.unpack("4H", fcntl.ioctl(1, termios.TIOCGWINSZ, bytes(8)))
    if not (rows and columns and width and height):
        return None
    return width - width % columns, height - height % rows  # some terminals count their border too
