"""Decodes a file's bytes and parses them as TOML, allowing for what editors and mail programs do to text."""

import codecs
import re
import tomllib
from pathlib import Path

from doolhof.record.errors import SIZE_LIMIT, TURN_LIMIT, RecordError, too_many_turns
from doolhof.text.language import _

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# Closing quotes are optional, so that a cut-off file is scanned only once.
_STRINGS_AND_COMMENTS = "|".join(
    (
        r'"""(?:[^"\\]++|\\.|"(?!""))*+(?:"{3,5})?',
        r"'{3}.*?(?:'{3,5}|\Z)",
        r'"(?:[^"\\\n]++|\\.)*+"?',
        r"'[^'\n]*+'?",
        r"#[^\n]*+",
    )
)
_LOOSE_SPELLING = rf"({_STRINGS_AND_COMMENTS})|(?i:\b(true|false)\b)|[\xa0\u2000-\u200b\u202f\u3000\ufeff]"
_STRUCTURE_LIMIT = 1000  # of brackets, dots and equals signs; the fullest record has about 100


def read(path: Path) -> bytes:
    """A file's bytes, or enough of them to know that it is too large."""
    with path.open("rb") as file:
        return file.read(SIZE_LIMIT + 1)


def decode(data: bytes) -> str:
    encoding = next((name for mark, name in _BYTE_ORDER_MARKS if data.startswith(mark)), None)
    if encoding is None and data[:2].count(0) == 1:  # UTF-16 without a byte order mark
        encoding = "utf-16-be" if data[0] == 0 else "utf-16-le"
    try:
        if encoding:
            return data.decode(encoding)
        try:
            return data.decode()
        except UnicodeDecodeError:
            return "\n".join(map(_decode_line, data.splitlines()))
    except UnicodeDecodeError:
        raise _not_text() from None


def _decode_line(line: bytes) -> str:
    # Line by line, because a name typed in Windows-1252 may stand below a board drawn in UTF-8.
    try:
        return line.decode()
    except UnicodeDecodeError:
        return line.decode("cp1252")


def parse(source: str | bytes) -> dict[str, object]:
    """The values in a TOML text. Raises `RecordError`, quickly, whatever is wrong with it."""
    return values_in(as_text(source))


def as_text(source: str | bytes) -> str:
    if len(source if isinstance(source, bytes) else source.encode(errors="replace")) > SIZE_LIMIT:
        raise RecordError(_("The file is larger than 1 MiB."))
    text = decode(source) if isinstance(source, bytes) else source
    if "\0" in text:
        raise _not_text()
    return text.replace("\r\n", "\n").replace("\r", "\n")


def as_strict_toml(text: str) -> str:
    """With odd spaces, `True` and `FALSE` mended."""
    text = re.sub(r"(?m)^```\w* *$", "", text)  # as pasted from a chat or a bug report
    _check_complexity(text)
    return re.sub(_LOOSE_SPELLING, lambda match: match[1] or (match[2] or " ").lower(), text, flags=re.DOTALL)


def values_in(text: str) -> dict[str, object]:
    text = as_strict_toml(text)
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise _too_complex() from None
    except ValueError as error:
        raise _syntax_error(str(error), text) from None


def _check_complexity(text: str) -> None:
    """tomllib takes seconds over a megabyte of brackets or dotted keys, so count those first."""
    skeleton, pieces = re.subn(_STRINGS_AND_COMMENTS, "", text, count=4 * TURN_LIMIT, flags=re.DOTALL)
    if sum(map(skeleton.count, "[{.=")) > _STRUCTURE_LIMIT:
        raise _too_complex()
    if skeleton.count(",") > TURN_LIMIT + _STRUCTURE_LIMIT:
        raise too_many_turns() if "turns" in skeleton.lower() else _too_complex()
    if pieces == 4 * TURN_LIMIT:
        raise _too_complex()


def _syntax_error(message: str, text: str) -> RecordError:
    match = re.search(r"at line (\d+), column (\d+)", message)
    if match is None and "end of document" not in message:
        return _too_complex()  # such as a number with thousands of digits
    place = line_place(int(match[1]) if match else text.rstrip().count("\n") + 1)
    if re.search("overwrite|twice|Duplicate", message):
        return RecordError(_("This key is given twice."), place)
    ends_there = match is not None and int(match[1]) > text.rstrip().count("\n")
    if match is None or (ends_there and int(match[2]) > len(text.rstrip().rpartition("\n")[2])):
        return RecordError(_("The text stops too soon. Was it cut off?"), place)
    return RecordError(_("This is not valid TOML, at column {column}.", column=match[2]), place)


def line_place(number: int) -> str:
    return _("line {number}", number=number)


def _not_text() -> RecordError:
    return RecordError(_("This is not a text file, or it is damaged."))


def _too_complex() -> RecordError:
    return RecordError(_("The text is too deeply nested or has too many parts."))
