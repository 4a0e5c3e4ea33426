"""The real terminal: how many colours it has, its signals, and suspending the game with Ctrl+Z."""

import asyncio
import os
import signal
import sys
from collections.abc import Callable

from textual.app import App

from doolhof.tui.canvas.look import Depth


def colour_depth() -> Depth:
    term = os.environ.get("TERM", "")
    if os.environ.get("NO_COLOR") or term.startswith("vt"):
        return "none"
    claims_full = os.environ.get("COLORTERM") in ("truecolor", "24bit")
    # tmux and screen inherit COLORTERM from the terminal round them, but may pass on only 256 colours.
    if (
        term.startswith(("tmux", "screen")) or os.environ.get("TMUX") or os.environ.get("STY")
    ) and "direct" not in term:
        return "256" if claims_full or "256color" in term else "16"
    if claims_full or sys.platform == "win32" or term.endswith(("kitty", "ghostty", "alacritty", "direct")):
        return "truecolour"
    return "256" if "256color" in term else "16"


def handle_signals(app: App[None], *, on_stop: Callable[[], None], on_continue: Callable[[], None]) -> None:
    """Call it once the app runs. It replaces Textual's handlers, which enter the full screen twice after a SIGSTOP."""
    if sys.platform == "win32":
        return

    def leave(number: int) -> None:
        end_process_soon()
        app.exit(return_code=128 + number)

    loop = asyncio.get_running_loop()
    for number in (signal.SIGTERM, signal.SIGHUP, signal.SIGINT, signal.SIGQUIT):
        loop.add_signal_handler(number, leave, number)
    loop.add_signal_handler(signal.SIGTSTP, app.call_later, on_stop)
    loop.add_signal_handler(signal.SIGCONT, app.call_later, on_continue)


def end_process_soon() -> None:
    """Leaving can hang while it writes to a terminal that has closed. The alarm then ends the process."""
    if sys.platform != "win32":
        signal.alarm(2)


def suspend(app: App[None], *, stop: bool) -> None:
    """Give the terminal back, `stop` until the shell's `fg` if so asked, and take the terminal again."""
    if sys.platform == "win32" or app.is_headless:
        return
    import termios

    with app.suspend():
        on_continue = signal.signal(signal.SIGCONT, signal.SIG_DFL)
        on_stop = signal.signal(signal.SIGTSTP, signal.SIG_IGN)
        if stop:
            os.killpg(0, signal.SIGTSTP)  # the others in the job: a shell that waits for `make play` must notice
            signal.signal(signal.SIGTSTP, signal.SIG_DFL)
            signal.raise_signal(signal.SIGTSTP)  # to this very thread, which so cannot run on before it has stopped
        termios.tcdrain(sys.stdin)  # after `bg`, this stops the job again until it is in the foreground
        signal.signal(signal.SIGTSTP, on_stop)
        signal.signal(signal.SIGCONT, on_continue)
