"""Running the app from the command line."""

import gc
import os
import sys
import traceback
from contextlib import suppress
from pathlib import Path

from doolhof.storage import saves
from doolhof.storage.settings import Settings, path
from doolhof.text.language import _
from doolhof.tui import terminal
from doolhof.tui.kit.dialog import tell
from doolhof.tui.kit.shell import Route
from doolhof.tui.phone_options import PhoneOptions
from doolhof.tui.router import shell_at

_LONG = 8.0  # seconds


def launch(
    route: Route, settings: Settings, invitation: PhoneOptions, *, ascii: bool, warning: str, remark: str
) -> int:
    """Run until the players leave. Returns the exit status."""
    shell = shell_at(route, settings, depth=terminal.colour_depth(), ascii=ascii, invitation=invitation)
    terminal.prepare(shell.look.depth)
    # Importing Textual makes many objects that live for good; scanning them would slow the launch, and later keys.
    gc.disable()
    from doolhof.tui.app import DoolhofApp

    gc.freeze()
    gc.enable()
    if remark:
        shell.remark(remark, _LONG)
    elif _is_first_start() and not shell.look.ascii and not invitation.hosting:
        shell.remark(_("Do the pieces look wrong? Try Settings on the start screen, or --ascii."), _LONG)
    if warning:
        tell(shell, _("Settings"), warning)
    app = DoolhofApp(shell)
    app.run()
    invitation.close()
    if app.crash:
        print(_crash_report(app.crash), file=sys.stderr)
    if exit_message := shell.exit_message():
        with suppress(OSError):  # the terminal may have gone
            print(shell.look.spell(exit_message), flush=True)
    return app.return_code or 0


def _is_first_start() -> bool:
    return not any(map(os.path.exists, (path(), saves.folder())))


def _crash_report(error: BaseException) -> str:
    """Where it went wrong, but not the error's message: that could name a hidden card."""
    frames = traceback.extract_tb(error.__traceback__)[-3:]
    where = ", ".join(f"{Path(frame.filename).name}:{frame.lineno}" for frame in reversed(frames))
    return _("Doolhof has crashed, sorry: {error} at {where}.", error=type(error).__name__, where=where)
