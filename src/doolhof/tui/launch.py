"""Runs the app for the command line, and prints what is left to say once the full screen has closed."""

import gc
import sys
from collections.abc import Callable
from contextlib import suppress

from doolhof.storage.settings import Settings
from doolhof.table.table import Table
from doolhof.tui.app import DoolhofApp
from doolhof.tui.terminal import signals
from doolhof.tui.widgets.screen import BaseScreen
from doolhof.web.listeners import Listeners


def launch(
    table: Table,
    settings: Settings,
    listeners: Listeners,
    *,
    first_screen: Callable[[], BaseScreen] | None,
    ascii: bool,
    warning: str,
    remark: str,
) -> int:
    """Run until the players leave. Returns the exit status."""
    sys.setswitchinterval(0.001)  # without this, a computer player's thread holds up each key for several frames
    gc.freeze()  # what has been imported lives for good, and need not be scanned again
    depth = signals.colour_depth()
    app = DoolhofApp(
        table, settings, listeners, first_screen=first_screen, warning=warning, remark=remark, depth=depth, ascii=ascii
    )
    app.gives_advice = True
    app.run()
    table.listeners.clear()
    listeners.close()
    with suppress(OSError):  # the terminal may have gone
        if app.crash_report:
            print(app.crash_report, file=sys.stderr)
        if app.exit_message:
            print(app.look.spell(app.exit_message), flush=True)
    return 1 if app.crash_report else app.return_code or 0
