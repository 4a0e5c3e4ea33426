"""What a key press meant: whether it is held down, and the key behind it on Caps Lock, AZERTY and other layouts."""

import sys
import unicodedata
from collections.abc import Collection
from math import inf

from textual import events

from doolhof.table.guard import REPEAT
from doolhof.text.language import _

ROW_KEYS = "1234567"
# The digit row of AZERTY without Shift, French and then Belgian.
_AZERTY = dict(zip("&é\"'(-è", ROW_KEYS, strict=True)) | {"§": "6"}
# On Windows, Caps Lock shifts the digit row too: that gives AZERTY its digits, and takes them from QWERTZ.
_QWERTZ_LOCKED = dict(zip('!"§$%&/', ROW_KEYS, strict=True))


def key_as_in_settings(event: events.Key) -> str:
    """The character itself, such as "?", or else the key's name, such as "space" or "ctrl+t"."""
    is_character = event.is_printable and event.character != " " and not event.key.startswith(("ctrl+", "alt+"))
    return event.character if is_character and event.character else event.key


class Keyboard:
    def __init__(self) -> None:
        self.held = False  # whether the last key was repeating by itself
        self.caps_lock = False  # whether the last letter was a capital that is not bound to anything
        self._last_key, self._last_at = "", -inf

    def read(self, key: str, now: float, *, bound: Collection[str], rows: bool) -> tuple[str, str]:
        """The key that was meant, and a hint for the player or "". A key that is `bound` is taken as it comes.

        With `rows`, a key on the digit row stands for its digit.
        """
        hint = ""
        if key in bound:
            self.caps_lock = self.caps_lock and not (len(key) == 1 and key.islower())
        elif _is_other_alphabet(key):
            hint = _("The keys are Latin letters. Switch your keyboard's layout, or use the mouse.")
        elif len(key) == len(key.lower()) == 1 and key != key.lower():
            hint = "" if self.caps_lock else _("Is Caps Lock on? Then R and U work the other way.")
            key, self.caps_lock = key.lower(), True
        elif len(key) == 1 and key.islower():
            self.caps_lock = False
        if rows and key not in bound:
            key = (_QWERTZ_LOCKED if self.caps_lock and sys.platform == "win32" else _AZERTY).get(key, key)
        self.held = key == self._last_key and now - self._last_at <= REPEAT
        self._last_key, self._last_at = key, now
        return key, hint


def _is_other_alphabet(key: str) -> bool:
    return len(key) == 1 and key.isalpha() and key >= "Ͱ" and "LATIN" not in unicodedata.name(key, "")
