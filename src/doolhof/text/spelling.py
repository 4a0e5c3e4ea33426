"""Converts text to ASCII, and detects the terminals that need that."""

import codecs
import os
import sys
import unicodedata

from doolhof.text.language import current_language

_IN_ASCII = str.maketrans(
    dict(zip("←↑↓→◄▲▼►◂▸✕★☆✦✓·•▮↻…", "<^v><^v><>X*-*+.o#>~", strict=True))
    | dict(zip("─│╭╮╰╯└┬┤━┏┓┗┛▁▂▃▄▅▆▇█", "-|+++++++=++++__--==##", strict=True))
    | dict(zip("«»„“”’–\xa0", '"""""\'- ', strict=True))
    | {"♦": "*", "┃": "|", "╻": ".", "♥": "<3"}
    | {"ß": "ss", "œ": "oe", "Œ": "Oe", "æ": "ae", "ø": "o", "Ø": "O", "ł": "l", "Ł": "L"}
)
_GERMAN = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "Ä": "Ae", "Ö": "Oe", "Ü": "Ue"})


def to_ascii(text: str) -> str:
    text = (text.translate(_GERMAN) if current_language() == "de" else text).translate(_IN_ASCII)
    bare = (character for character in unicodedata.normalize("NFKD", text) if not unicodedata.combining(character))
    return "".join(bare).encode("ascii", "replace").decode()


def needs_ascii() -> bool:
    """On the Linux console, and wherever the encoding is not UTF-8."""
    if os.environ.get("TERM") == "linux":
        return True
    # Python writes UTF-8 even in the C locale, so the stream's encoding is not enough to go by.
    name = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_CTYPE", "LANG"))), "")
    encodings = (name.partition(".")[2].partition("@")[0] or "utf8", getattr(sys.stdout, "encoding", None) or "utf8")
    return name in ("C", "POSIX") or any(encoding.lower().replace("-", "") != "utf8" for encoding in encodings)


def _ascii_fallback(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return to_ascii(error.object[error.start : error.end]), error.end


ASCII_FALLBACK = "doolhof-ascii"  # for a stream's `errors`: converts what the stream cannot encode
codecs.register_error(ASCII_FALLBACK, _ascii_fallback)
