"""Living in a real terminal: what it can show, its signals, and leaving it as it was found."""

import asyncio
import os
import signal
import sys
from typing import TYPE_CHECKING

from doolhof.tui.painting.look import Depth

if TYPE_CHECKING:
    from textual.app import App


def colour_depth() -> Depth:
    term = os.environ.get("TERM", "")
    if os.environ.get("NO_COLOR") or term.startswith("vt"):
        return "none"
    boasts = os.environ.get("COLORTERM") in ("truecolor", "24bit")
    # tmux and screen inherit COLORTERM from the terminal round them, but may pass on only 256 colours.
    if (
        term.startswith(("tmux", "screen")) or os.environ.get("TMUX") or os.environ.get("STY")
    ) and "direct" not in term:
        return "256" if boasts or "256color" in term else "16"
    if boasts or sys.platform == "win32" or term.endswith(("kitty", "ghostty", "alacritty", "direct")):
        return "truecolour"
    return "256" if "256color" in term else "16"


def prepare(depth: Depth) -> None:
    """Before Textual is imported, which is when it reads its variables."""
    os.environ["TEXTUAL_COLOR_SYSTEM"] = {"truecolour": "truecolor", "256": "256"}.get(depth, "standard")
    # Under kitty's keyboard protocol, Ctrl+C fails on a layout without Latin letters, and iTerm2 loses dead keys.
    os.environ["TEXTUAL_DISABLE_KITTY_KEY"] = "1"
    # Without this, a computer player's thread holds up each key for several frames.
    sys.setswitchinterval(0.001)


def watch_signals(app: "App[None]") -> None:
    if sys.platform == "win32":
        return

    def leave(number: int) -> None:
        leave_soon()
        app.exit(return_code=128 + number)

    loop = asyncio.get_running_loop()
    for number in (signal.SIGTERM, signal.SIGHUP, signal.SIGINT, signal.SIGQUIT):
        loop.add_signal_handler(number, leave, number)
    loop.add_signal_handler(signal.SIGTSTP, app.call_later, suspend, app)


def leave_soon() -> None:
    """Writing to a closed terminal can hang the way out; the alarm then ends the process."""
    if sys.platform != "win32":
        signal.alarm(2)


def suspend(app: "App[None]") -> None:
    """Ctrl+Z: give the terminal back, stop, and draw everything again after `fg`."""
    if sys.platform == "win32" or app.is_headless:
        return
    with app.suspend():
        handler = signal.signal(signal.SIGTSTP, signal.SIG_DFL)
        os.killpg(0, signal.SIGTSTP)  # the whole group, or a shell that is waiting for `make play` would not notice
        signal.signal(signal.SIGTSTP, handler)
    app.screen.refresh()
