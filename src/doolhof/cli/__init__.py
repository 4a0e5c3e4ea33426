"""The `doolhof` command. Each command's code is imported only when it runs."""

import io
import os
import sys
from argparse import Namespace
from collections.abc import Sequence
from importlib import import_module

from doolhof.cli.arguments import language_in, parse
from doolhof.cli.console import Failure, complain
from doolhof.storage import files, settings
from doolhof.text import language, spelling, words
from doolhof.text.language import _


def main(argv: Sequence[str] | None = None) -> int:
    """Returns the exit status: 1 for something that cannot be done, 2 for a wrong command line."""
    try:
        options = _prepare(sys.argv[1:] if argv is None else list(argv))
        module, _colon, function = options.run.partition(":")
        status: int = getattr(import_module(f"doolhof.cli.{module}"), function)(options)
        if sys.stdout:
            sys.stdout.flush()
    except Failure as failure:
        complain(str(failure))
        return 1
    except KeyboardInterrupt:
        return 130
    except OSError as error:  # errors in files are handled elsewhere, so this is stdout: a closed pipe or a full disk
        if not isinstance(error, BrokenPipeError):
            complain(words.os_error_text(error))
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python complains again as it exits
        return 1
    return status


def _set_output_encoding(encoding: str | None) -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=encoding, errors=spelling.ASCII_FALLBACK)


def _prepare(argv: list[str]) -> Namespace:
    """Parse the options, and apply them to the stored settings. The language is set first: messages need it."""
    _set_output_encoding("ascii" if "--ascii" in argv else None)
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    language.set_language(language_in(argv) or language.AUTOMATIC)
    try:
        files.move_mac_files()
    except OSError as error:
        complain(words.labelled(words.printable(error.filename), words.os_error_text(error)))
    stored, warning = settings.Settings(), ""
    try:
        stored = settings.load()
    except settings.SettingsError as error:
        warning = _("{cause} The usual settings apply.", cause=error)
    language.set_language(language_in(argv) or stored.language)
    options = parse(argv)
    flags = {"language": options.lang, "theme": options.theme, "animation": options.animation, "pieces": options.pieces}
    options.settings = stored._replace(**{name: value for name, value in flags.items() if value})
    options.ascii = options.ascii or spelling.needs_ascii()
    full_screen = options.has_screen and not options.plain
    if stored.ascii and not full_screen:  # the full screen reads this setting itself, because it can change there
        options.ascii = True
        _set_output_encoding("ascii")
    options.warning, options.remark = warning, ""
    if warning:
        complain(warning)
    return options
