"""Helpers that all commands share: error messages, JSON output, loading a record, and starting a front end."""

from __future__ import annotations

import os
import sys
from argparse import Namespace
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from doolhof.text.language import _

if TYPE_CHECKING:
    from doolhof.engine import Game
    from doolhof.record.notes import Notes
    from doolhof.table.table import Table
    from doolhof.tui.widgets.screen import BaseScreen
    from doolhof.web.listeners import Listeners


class Failure(Exception):
    """A command that cannot be carried out, with the one line that says why."""


def complain(message: str) -> None:
    print(f"doolhof: {message}", file=sys.stderr)


def print_json(value: object) -> None:
    import json

    print(json.dumps(value))


def load(path: str) -> Game:
    return load_with_notes(path)[0]


def load_with_notes(path: str) -> tuple[Game, Notes]:
    from doolhof.record import RecordError
    from doolhof.record.reading import load_with_bytes

    try:
        record, _bytes = load_with_bytes(Path(path))
    except RecordError as error:
        raise Failure(str(error)) from None
    return record.game, record.notes


def need_terminal() -> None:
    streams = (sys.stdin, sys.stdout, sys.stderr)
    if not all(stream and stream.isatty() for stream in streams) or os.environ.get("TERM") == "dumb":
        raise Failure(_("The game needs a terminal. Add --plain to play line by line."))


def new_table(options: Namespace) -> Table:
    from doolhof.table.table import Table

    if options.plain:
        from doolhof.plain.running import TYPING_TIME

        return Table(options.settings.names, reaction_time=TYPING_TIME)
    return Table(options.settings.names)


def show_table(options: Namespace, table: Table) -> int:
    """On the full screen, or line by line. Returns the exit status."""
    if not options.plain:
        return on_screen(options, None, table)
    from doolhof.plain.running import run

    run(table, _listeners(options), options.settings)
    return 0


def on_screen(options: Namespace, first_screen: Callable[[], BaseScreen] | None, table: Table | None = None) -> int:
    """Run the full-screen app. Returns the exit status."""
    need_terminal()
    from doolhof.tui.launch import launch

    return launch(
        table or new_table(options),
        options.settings,
        _listeners(options),
        first_screen=first_screen,
        ascii=options.ascii,
        warning=options.warning,
        remark=options.remark,
    )


def _listeners(options: Namespace) -> Listeners:
    from doolhof.web.listeners import Listeners

    return Listeners(
        options.phones, options.host, options.port, options.browser, options.public_url, options.public_port
    )
