"""Splits what a terminal sends into typed text, whole escape codes and pastes, and drops what is none of those."""

import re
from collections.abc import Iterator
from typing import NamedTuple

ESCAPE = "\x1b"
_PASTE_START, _PASTE_END = "\x1b[200~", "\x1b[201~"
_TERMINAL_NAME = "\x1bP>|"  # how the only reply with text begins that the game asks for
_CTRL_C = "\x03"
_KEY_WAIT = 0.1  # seconds of silence after which Esc, or Esc and one character, was a key and not the start of a code
_CODE_WAIT = 2.0  # seconds after which an unfinished code is dropped, and an unfinished paste may be ended by a key
_PIECE = re.compile(
    r"""(?P<kept>
        [^\x1b]+                                   # typed text
      | \x1b (?=[\x00-\x1f])                       # Esc, and another key at once
      | \x1b\[\[[A-E] | \x1bO[ -~]                 # function and keypad keys
      | \x1b\[ (?![M[]) [ -?]* [@-~]               # other keys, the mouse, and short replies
    )
    | \x1b\[M (?: [^\x1b]{3} | [^\x1b]* (?=\x1b) ) # the oldest mouse report, whose numbers are letters
    | \x1b (?: \][0-9] | P[>!01] | _G ) [^\x00-\x1f]*
      (?: \x07 | \x1b\\ | (?=[\x00-\x1a\x1c-\x1f] | \x1b[^\\]) )  # a reply that holds text, whole or broken off
    | \x1b(?: \[\[? [ -?]* | O ) (?=[^ -~])        # another code that was broken off
    | \x1b\[\[[ -~] | \x1b[^][OP_]                 # a key with Alt
    | \x1b (?: \](?=[^0-9]) | P(?=[^>!01]) | _(?=[^G]) )  # one that looked like the start of a reply
    """,
    re.VERBOSE,
)


class Paste(NamedTuple):
    text: str


class InputSplitter:
    def __init__(self) -> None:
        self._unfinished = ""
        self._since = 0.0  # when that began; for a paste, when its last burst of text came

    def split(self, arrived: str, now: float) -> Iterator[str | Paste]:
        """Call it with "" as well, now and then, so that it notices silence."""
        if self._unfinished.startswith(_PASTE_START):
            self._end_paste_if_lost(arrived, now)
        elif now - self._since >= (_KEY_WAIT if len(self._unfinished) <= 2 else _CODE_WAIT):
            if self._unfinished == ESCAPE:
                yield ESCAPE
            self._unfinished = ""
        text, at = self._unfinished + arrived, 0
        while at < len(text):
            if text.startswith(_PASTE_START, at):
                end = text.rfind(_PASTE_END, at)  # the last: the pasted text may hold one itself
                if end >= 0:
                    yield Paste(text[at + len(_PASTE_START) : end].replace(_PASTE_END + _PASTE_START, ""))
                    at = end + len(_PASTE_END)
                elif text.endswith(_CTRL_C):  # it must always work, even if the end of the paste never comes
                    at = len(text) - 1
                else:
                    break
            elif piece := _PIECE.match(text, at):
                if piece["kept"] or piece[0].startswith(_TERMINAL_NAME):
                    yield piece[0]
                at = piece.end()
            else:
                break
        if at or not self._unfinished:
            self._since = now
        self._unfinished = text[at:]

    def _end_paste_if_lost(self, arrived: str, now: float) -> None:
        """A paste may stall for any time, and then goes on in bursts. A single key after a stall is someone typing."""
        is_one_key = len(arrived) == 1 or (arrived.startswith(ESCAPE) and _PIECE.fullmatch(arrived))
        if is_one_key and arrived != _PASTE_END and now - self._since >= _CODE_WAIT:
            self._unfinished = ""
        elif arrived and not is_one_key:
            self._since = now
