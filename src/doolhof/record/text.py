"""Decodes a file's bytes and parses them as TOML, allowing for what editors and mail programs do to text."""

import re
import tomllib
from contextlib import suppress
from math import inf
from pathlib import Path

from doolhof.record.errors import SIZE_LIMIT, TURN_LIMIT, RecordError, too_many_turns
from doolhof.text.language import _

_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
_CURLY = r"[“”„‟″]|«\s?|\s?»"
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


def as_text(source: str | bytes) -> str:
    if len(source if isinstance(source, bytes) else source.encode(errors="replace")) > SIZE_LIMIT:
        raise RecordError(_("The file is larger than 1 MiB."))
    text = _decode(source) if isinstance(source, bytes) else source
    if text is None or "\0" in text:
        raise RecordError(_("This is not a text file in one encoding. Save it as UTF-8, UTF-16 or Windows-1252."))
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _decode(data: bytes) -> str | None:
    from charset_normalizer import from_bytes

    # The first that fits counts, however unlikely its text looks to the library: a name can be anything.
    fitting = from_bytes(data, cp_isolation=_ENCODINGS, threshold=inf, preemptive_behaviour=False)
    best = min(fitting, key=lambda match: _ENCODINGS.index(match.encoding), default=None)
    return None if best is None else str(best)


def parse(source: str | bytes) -> dict[str, object]:
    """The values in a TOML text. Raises `RecordError`, quickly, whatever is wrong with it."""
    return _parsed(as_text(source))[1]


def as_strict_toml(source: str | bytes) -> str:
    """The text as `parse` has understood it, for a library that forgives nothing."""
    return _parsed(as_text(source))[0]


def _parsed(text: str) -> tuple[str, dict[str, object]]:
    """Curly quotes are straightened only in a text that is no TOML with them, so that no name is ever changed."""
    text = re.sub(r"(?m)^```\w* *$", "", text)  # as pasted from a chat or a bug report
    if (straight := "\n".join(map(straighten_quotes, text.split("\n")))) != text:
        with suppress(RecordError):
            return _with_loose_spelling_mended(text)
    return _with_loose_spelling_mended(straight)


def straighten_quotes(line: str) -> str:
    """Curly quotes in a comment, or inside a pair of straight ones, are left as they are."""
    if line.isascii() or line.lstrip().startswith("#"):
        return line
    if line.count('"') % 2:
        return re.sub(_CURLY, '"', line)
    line = re.sub(rf'("[^"]*")|{_CURLY}', lambda match: match[1] or '"', line)
    return line if '"' in line else re.sub(r"(?<!\w)[‘’]|[‘’](?!\w)", "'", line)


def _with_loose_spelling_mended(text: str) -> tuple[str, dict[str, object]]:
    """The text without odd spaces, `True` and `FALSE`, and its values."""
    _check_complexity(text)
    text = re.sub(_LOOSE_SPELLING, lambda match: match[1] or (match[2] or " ").lower(), text, flags=re.DOTALL)
    try:
        return text, tomllib.loads(text)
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


def _too_complex() -> RecordError:
    return RecordError(_("The text is too deeply nested or has too many parts."))
