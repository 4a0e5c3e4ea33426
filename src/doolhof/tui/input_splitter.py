"""Cutting what a terminal sends into whole pieces, so that no part of a paste or a report passes for a key."""

import re
from collections.abc import Iterator
from typing import NamedTuple

ESCAPE = "\x1b"
_PASTE, _PASTED = "\x1b[200~", "\x1b[201~"
_ESCAPE_WAIT, _PATIENCE = 0.1, 2.0  # seconds of silence that end a lone Esc, and anything else that is unfinished
_PIECE = re.compile(
    r"""(?P<kept>
        [^\x1b]+                                   # typed text
      | \x1b (?=[\x00-\x1f])                       # Esc, and another key at once
      | \x1b\[\[[A-E] | \x1bO[ -~]                 # function and keypad keys
      | \x1b\[ (?![M[]) [ -?]* [@-~]               # other keys, the mouse, and short replies
    )
    | \x1b\[M (?: [^\x1b]{3} | [^\x1b]* (?=\x1b) ) # the oldest mouse report, whose numbers are letters
    | \x1b[]PX^_] [^\x1b\x07\x03]* (?: \x07 | \x1b\\ | (?=\x03|\x1b[^\\]) )  # a reply that holds text
    | \x1b(?: \[\[? [ -?]* | O ) (?=[^ -~])        # a code that was broken off
    | \x1b\[\[[ -~] | \x1b[^][OPX^_]               # a key with Alt
    """,
    re.VERBOSE,
)


class Paste(NamedTuple):
    text: str


class InputSplitter:
    def __init__(self) -> None:
        self._held, self._since = "", 0.0

    def sift(self, arrived: str, now: float) -> Iterator[str | Paste]:
        """Each is typed text, one whole escape code, or a paste. Call it with nothing, too, to let time pass."""
        if not arrived:
            if self._held and now - self._since >= (_ESCAPE_WAIT if self._held == ESCAPE else _PATIENCE):
                held, self._held = self._held, ""
                if held == ESCAPE:
                    yield held
            return
        text, at = self._held + arrived, 0
        while at < len(text):
            if text.startswith(_PASTE, at):
                end = text.rfind(_PASTED, at)  # the last: the pasted text may hold one itself
                if end < 0:
                    break
                yield Paste(text[at + len(_PASTE) : end].replace(_PASTED + _PASTE, ""))
                at = end + len(_PASTED)
            elif piece := _PIECE.match(text, at):
                if piece["kept"]:
                    yield piece["kept"]
                at = piece.end()
            else:
                break
        self._held, self._since = text[at:], now
