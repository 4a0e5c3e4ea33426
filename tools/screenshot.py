"""The README's screenshot, taken of the game in a real xterm. It needs Xvfb, xterm, xdotool and the DejaVu fonts."""

import os
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from PIL import ImageGrab

from doolhof import record
from doolhof.engine import Game
from tools.terminal import DOOLHOF

_XTERM = ("xterm", "-ti", "vt340", "-fa", "DejaVu Sans Mono", "-fs", "14", "-b", "0", "-bw", "0")
_WINDOW = "120x31+0+0"


def take_screenshot(game: Game, keys: str, path: Path) -> None:
    """Open that game, type the keys, and save what the window shows."""
    virtual_screen = ("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1920x1080x24")
    with TemporaryDirectory() as home, _running(virtual_screen, stdout=subprocess.PIPE, text=True) as screen:
        display, saved = f":{screen.stdout.readline().strip()}", Path(home, "game.toml")
        saved.write_text(record.dumps(game), encoding="utf-8")
        variables = {"DISPLAY": display, "DOOLHOF_HOME": home, "COLORTERM": "truecolor", "LC_ALL": "C.UTF-8"}
        env = os.environ | variables
        with _running((*_XTERM, "-geometry", _WINDOW, "-e", DOOLHOF, "play", str(saved)), env=env):
            time.sleep(5)
            subprocess.run(["xdotool", "mousemove", "1", "1", "type", "--delay", "300", keys], env=env, check=True)
            time.sleep(1)
            whole_screen = ImageGrab.grab(xdisplay=display)
    whole_screen.crop(whole_screen.getbbox()).save(path, optimize=True)


@contextmanager
def _running(command: tuple[str, ...], **options: Any) -> Iterator[Any]:
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()
