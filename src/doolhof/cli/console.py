"""Helpers that all commands share: error messages, JSON output, loading a record, and starting the full screen."""

from __future__ import annotations

import os
import sys
from argparse import Namespace
from collections.abc import Callable
from typing import TYPE_CHECKING

from doolhof.text.language import _

if TYPE_CHECKING:
    from doolhof.engine import Game
    from doolhof.phones.options import PhoneOptions
    from doolhof.tui.widgets.screen import BaseScreen


class Failure(Exception):
    """A command that cannot be carried out, with the one line that says why."""


def complain(message: str) -> None:
    print(f"doolhof: {message}", file=sys.stderr)


def print_json(value: object) -> None:
    import json

    print(json.dumps(value))


def load(path: str) -> Game:
    from doolhof import record

    try:
        return record.load(path)
    except record.RecordError as error:
        raise Failure(str(error)) from None


def need_terminal() -> None:
    streams = (sys.stdin, sys.stdout, sys.stderr)
    if not all(stream and stream.isatty() for stream in streams) or os.environ.get("TERM") == "dumb":
        raise Failure(_("The game needs a terminal. Add --plain to play line by line."))


def phone_options(options: Namespace) -> PhoneOptions:
    from doolhof.phones.options import PhoneOptions

    return PhoneOptions(
        options.phones, options.host, options.port, options.browser, options.public_url, options.public_port
    )


def on_screen(options: Namespace, first_screen: Callable[[], BaseScreen]) -> int:
    """Run the full-screen app. Returns the exit status."""
    need_terminal()
    from doolhof.tui.launch import launch

    phones = phone_options(options)
    return launch(
        first_screen, options.settings, phones, ascii=options.ascii, warning=options.warning, remark=options.remark
    )
