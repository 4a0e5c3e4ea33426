"""Extracts a record from a mail or chat message, without its greeting, signature, quote marks or fences."""

import re

from doolhof.record import text
from doolhof.record.errors import RecordError
from doolhof.text.language import _

_FENCE = re.compile(r"^[ \t]*(?:`{3,}|~{3,})(?:[ \t]*\w+[ \t]*$|toml )?|^`(?=\w)|(?<![`~])(?:`++|~{3,}+)[ \t]*$")
_SENDER = re.compile(r"^[^=#]{1,80}: (?=\W*format\s*=)")  # as a chat puts it before a message
_QUOTING = re.compile(r"[ \t]*>[ \t>]*")
_KEY = re.compile(r"\s*\w+\s*=")
_FORMAT = re.compile(r"\s*format\s*=", re.IGNORECASE)
_TOML = re.compile(r"""\s*(?:\w+\s*=|\[\[?(?:rules|treasures|players)|["']\w+["']\s*=|["'][a-g][1-7]|\]\s*$)""", re.I)


def parse(source: str | bytes) -> dict[str, object]:
    """A text that is good TOML is taken as it stands, so that no name is ever changed."""
    message = text.as_text(source)
    try:
        return text.parse(message)
    except RecordError:
        if (written := _unwrapped(message)) == message:
            raise
    return text.parse(written)


def _unwrapped(message: str) -> str:
    """Blank the lines that are not part of the record, so that errors still give the right line number."""
    lines = _unescaped(message).replace("\ufeff", "").split("\n")
    lines = [_SENDER.sub("", line) for line in lines]
    quoted = [_QUOTING.match(line) for line in lines]
    lines = [_FENCE.sub("", line[mark.end() :] if mark else line) for line, mark in zip(lines, quoted, strict=True)]
    starts = [number for number, line in enumerate(lines) if _FORMAT.match(line)]
    if len(starts) > 1 and any(line.lstrip().startswith("[") for line in lines[starts[0] : starts[-1]]):
        raise RecordError(_("A second record begins here. Keep one in each file."), text.line_place(starts[1] + 1))
    first = next((number for number, line in enumerate(lines) if _KEY.match(line)), None)
    if first is None:
        return message
    lines = [
        text.straighten_quotes(line) if bool(mark) == bool(quoted[first]) else ""
        for line, mark in zip(lines, quoted, strict=True)
    ]
    last = max(number for number, line in enumerate(lines) if _TOML.match(line) or number == first)
    # What follows without a gap may be a mistyped line of the record, which must not vanish.
    end = next((number for number in range(last, len(lines)) if not lines[number].strip(" -_")), len(lines))
    return "\n".join([""] * first + lines[first:end] + [""] * (len(lines) - end))


def _unescaped(message: str) -> str:
    """For a mail that was saved as its source."""
    if re.search(r"(?i)format ?=3D", message):
        import quopri

        message = text.as_text(quopri.decodestring(message.encode(errors="replace")))
    if "= &quot;" in message:
        import html

        message = html.unescape(message)
    return message
