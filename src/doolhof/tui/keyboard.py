"""What a key meant, on keyboards that send something else for it."""

import sys
import unicodedata

_DIGITS = "1234567"
# The digit row of AZERTY without Shift, French and then Belgian.
_AZERTY = dict(zip("&é\"'(-è", _DIGITS, strict=True)) | {"§": "6"}
# On Windows, Caps Lock shifts the digit row too: that gives AZERTY its digits, and takes them from QWERTZ.
_QWERTZ_LOCKED = dict(zip('!"§$%&/', _DIGITS, strict=True))


def is_capital(key: str) -> bool:
    return len(key) == len(key.lower()) == 1 and key != key.lower()


def is_foreign(key: str) -> bool:
    """Whether it is a letter of another alphabet than the Latin one."""
    return len(key) == 1 and key.isalpha() and key >= "Ͱ" and "LATIN" not in unicodedata.name(key, "")


def as_digit(key: str, *, caps_lock: bool) -> str:
    """The digit on that key, if it has one."""
    rows = _QWERTZ_LOCKED if caps_lock and sys.platform == "win32" else _AZERTY
    return rows.get(key, key)
